// Opens an address in the machine's own Firefox. Playwright drives only its patched build, so the page reports back itself.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PREFERENCES = {
  // WebGL2 without a graphics card.
  "webgl.force-enabled": true,
  // No traffic but the page's own.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

/** Even headless, Firefox on Linux gets WebGL only through an X server. Resolves to `{ DISPLAY, stop }`. */
async function startDisplay() {
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"];
  const server = spawn(process.env.XVFB ?? "Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  await once(server, "spawn");
  const [number] = await once(server.stdout, "data");
  return { DISPLAY: `:${parseInt(number)}`, stop: () => server.kill() };
}

/** Resolves once Firefox has started, and closes it after the test `t`. */
export async function openInFirefox(t, url) {
  const profile = await mkdtemp(join(tmpdir(), "ringside-firefox-"));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  await writeFile(join(profile, "user.js"), lines.join("\n"));
  const options = ["--headless", "--no-remote", "--profile", profile, url];
  const { DISPLAY, stop } = process.platform === "linux" ? await startDisplay() : {};
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", options, { stdio: "ignore", env: { ...process.env, DISPLAY } });
  const exited = once(firefox, "exit");
  t.after(async () => {
    firefox.kill();
    await exited.finally(stop);
    await rm(profile, { recursive: true, maxRetries: 10 });
  });
  await once(firefox, "spawn");
}
