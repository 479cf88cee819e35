// Replays as files, as links and in the native binary.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { RINGSIDE } from "./ringside-server.mjs";

export const fixturePath = (name) => new URL(`../../../crates/rules/replay/tests/fixtures/1-${name}.replay`, import.meta.url);
export const fixture = (name) => readFileSync(fixturePath(name));
export const fragmentOf = (bytes) => `#replay=${bytes.toString("base64url")}`;

/** What `ringside replay --json` says of a file. */
export async function rerunNatively(path) {
  return JSON.parse((await promisify(execFile)(RINGSIDE, ["replay", path, "--json"])).stdout);
}

/** Presses the viewer's Save, and resolves to the file's path. */
export async function saveFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("[data-action=save-replay]").press("Enter")]);
  return download.path();
}

export function dropFile(page, bytes, name = "round.replay") {
  const drop = ([text, name]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  return page.evaluate(drop, [bytes.toString("base64"), name]);
}
