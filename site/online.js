// The build of the shell that can play online, which `main.js` loads in place of the ordinary one.
import instantiate, { start } from "#bindings/online";

export async function load() {
  await instantiate({ module_or_path: fetch("online_bg.wasm") });
  return start;
}
