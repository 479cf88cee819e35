// Loads the game's WebAssembly. Its code is a file, and its data is in the page, which arrives a round trip sooner.
import instantiate from "#bindings/web";

/** The build puts the digits here. `xtask/src/site/module_data.rs` says what they are. */
const DATA = "module.data";

/** @param {string} digits */
const bytesOf = (digits) => new Uint8Array(digits.length / 2).map((_, at) => parseInt(digits.slice(2 * at, 2 * at + 2), 16));

/** Tells whether it could. */
export async function loadModule() {
  try {
    const [{ memory }, data] = await Promise.all([
      // A default fetch matches the page's preload, so the file is downloaded once.
      instantiate({ module_or_path: fetch("web_bg.wasm") }),
      WebAssembly.compile(bytesOf(DATA)),
    ]);
    await WebAssembly.instantiate(data, { page: { memory } });
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}
