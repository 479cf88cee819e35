// What the shell calls for characters. The rest, `wardrobe.js`, is downloaded only once there is one to show.
import { CAST_KEY, HOSTED, hostedFiles } from "./hosted.js";

/**
 * @typedef {object} Order
 * @property {number} slot 0 and 1 are the sides, and 2 is the preview.
 * @property {import("../importer.js").Character} [character] None brings back the game's own figure.
 * @property {import("../importer.js").Choices} [choices]
 * @property {number} [role] What the preview acts out.
 */

/** @typedef {{ dress: (order: Order) => void, largestTexture: number, game: string }} Shell */

/** @type {Shell} */
let shell;
/** @type {Promise<import("../wardrobe.js").Wardrobe> | undefined} */
let wardrobe;

/**
 * @param {Shell["dress"]} dress
 * @param {number} largestTexture
 */
export function connect(dress, largestTexture) {
  shell = { dress, largestTexture, game: "" };
}

/** @param {string} game Empty at home. */
export async function enterGame(game) {
  shell.game = game;
  const defaults = HOSTED[game] ?? [];
  const hasHosted = defaults.length > 0 && (await hostedFiles()).some((file) => defaults.includes(file));
  if (wardrobe || hasHosted || (game && hasCast())) use((loaded) => loaded.dressCast());
}

export function openScreen() {
  use((loaded) => loaded.openScreen());
}

/** @param {DataTransfer | HTMLInputElement} source */
export function importFrom(source) {
  // Both are emptied as soon as their event is over.
  const entries = "items" in source ? [...source.items].filter(({ kind }) => kind === "file") : [];
  const folders = entries.map((item) => item.webkitGetAsEntry());
  const dropped = [...(source.files ?? [])].map((file, index) => (folders[index]?.isDirectory ? folders[index] : file));
  use((loaded) => loaded.importDropped(dropped));
}

/** @param {(wardrobe: import("../wardrobe.js").Wardrobe) => void} work */
function use(work) {
  wardrobe ??= import(new URL("wardrobe.js", import.meta.url).href).then(({ open }) => open(shell, hostedFiles));
  wardrobe.then(work, () => {
    wardrobe = undefined;
    const status = document.getElementById("character-status");
    if (status) status.textContent = "This screen could not be downloaded. Check your connection and reload the page.";
  });
}

function hasCast() {
  try {
    return localStorage.getItem(CAST_KEY) !== null;
  } catch {
    return false;
  }
}
