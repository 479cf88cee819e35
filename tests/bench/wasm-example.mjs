// Runs one of a crate's examples as WebAssembly, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../browser/support/chromium.mjs";

/** `measure` runs in the page, and is given the example's exports. */
export async function runInPage(folder, example, measure) {
  const [glue, wasm] = [".js", "_bg.wasm"].map((end) => readFileSync(join(folder, example + end), "base64"));
  async function load({ glue, wasm }) {
    const module = await import(`data:text/javascript;base64,${glue}`);
    await module.default({ module_or_path: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)) });
    return module;
  }
  const browser = await launchChromium();
  try {
    const exports = await (await browser.newPage()).evaluateHandle(load, { glue, wasm });
    return await exports.evaluate(measure);
  } finally {
    await browser.close();
  }
}
