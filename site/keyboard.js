// What the player's keyboard has printed on its keys. Few browsers say, so it is also learnt from presses.
import { readRecord, writeField } from "./store/records.js";

const RECORD = "keyboard";

/** @param {typeof import("#bindings/web").Shell} shell */
export function followLayout(shell) {
  /** @type {Record<string, string>} */
  let told = {};
  function show() {
    const labels = { ...readRecord(RECORD).labels, ...told };
    shell.setKeyboardLayout(Object.keys(labels), Object.values(labels).map((label) => `${label}`.toUpperCase()));
  }
  if (readRecord(RECORD).labels) show();
  /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().then((/** @type {any} */ map) => ((told = Object.fromEntries(map)), show()), () => {});

  addEventListener("keydown", ({ code, key, shiftKey, ctrlKey, altKey, metaKey }) => {
    const labels = readRecord(RECORD).labels ?? {};
    const isPlain = /^(Key.|Semicolon|Quote|Comma|Period|Slash)$/.test(code) && key.length === 1 && !(shiftKey || ctrlKey || altKey || metaKey);
    const label = key?.toUpperCase();
    if (!isPlain || code in told || label === (labels[code] ?? US_LABELS[code] ?? code.slice(3))) return;
    // Where a letter has moved, it has mostly changed places with the one that it replaces, as A has with Q on AZERTY.
    const guess = /^Key. [A-Z]$/.test(`${code} ${label}`) && { [`Key${label}`]: code.slice(3) };
    writeField(RECORD, "labels", { ...guess, ...labels, [code]: label });
    show();
  });
}

/** @type {Record<string, string>} */
const US_LABELS = { Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/" };
