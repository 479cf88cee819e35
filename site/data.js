// The screen that exports and imports everything that the browser keeps.
import { html, nothing, render } from "lit-html";

import { download } from "./download.js";
import { loadStyles } from "./load-styles.js";
import { element } from "./page.js";
import { readArchive, writeArchive } from "./store/archive.js";
import { gather, SECRETS } from "./store/exporting.js";
import { planImport } from "./store/importing.js";

/** @typedef {import("./characters.js").Characters} Characters */
/** @typedef {import("./store/importing.js").Change} Change */

/** @param {Characters} characters */
export function exportData({ records, library }) {
  report("Exporting…", async () => {
    const { leftOut, ...archive } = await gather(records, library, /** @type {HTMLInputElement} */ (document.getElementById("data-secret")).checked);
    const isSecret = SECRETS.some((name) => name in archive.records);
    const name = `ringside-${new Date().toISOString().slice(0, 10)}${isSecret ? "-private" : ""}.ringside`;
    download(await writeArchive(archive, isSecret), name);
    const secrecy = isSecret ? " It holds your recovery code, so keep it private." : records.listRecords("identity").length > 0 ? " It does not hold your recovery code." : "";
    return `Saved as ${name}.${secrecy}${leftOut.length > 0 ? ` These could not be read: ${leftOut.join(", ")}.` : ""}`;
  });
}

/**
 * A file that only adds is taken at once. One that would replace anything waits for the player.
 * @param {Characters} characters
 * @param {File} file
 */
export function importData(characters, file) {
  report("Reading…", async () => {
    const changes = await planImport(await readArchive(file), characters.records, characters.library);
    if (changes.every(({ isTaken }) => isTaken === undefined)) return apply(changes, characters);
    await loadStyles("data.css");
    showPlan(changes, (taken) => report("Importing…", () => apply(taken, characters)));
    return "";
  });
}

/**
 * @param {Change[]} changes
 * @param {Characters} characters
 */
async function apply(changes, { records }) {
  if (changes.length === 0) return "Nothing has changed.";
  for (const change of changes) await change.apply();
  records.askToPersist();
  // The browser raises this event only in other tabs.
  dispatchEvent(new Event("storage"));
  const added = changes.filter(({ isTaken }) => isTaken === undefined).map(({ text }) => ` ${text}.`);
  return `Imported.${added.join("")}`;
}

/**
 * @param {Change[]} changes
 * @param {(taken: Change[]) => void} onAgreed
 */
function showPlan(changes, onAgreed) {
  const place = element("data-plan");
  function agree() {
    const ticked = [...place.querySelectorAll("input")].filter((box) => box.checked).map((box) => changes[Number(box.value)]);
    onAgreed(changes.filter((change) => change.isTaken === undefined || ticked.includes(change)));
  }
  /** @type {(change: Change, index: number) => unknown} */
  const row = ({ text, isTaken }, index) =>
    html`<li>${isTaken === undefined ? text : html`<label><input type="checkbox" value=${index} .checked=${isTaken}> ${text}</label>`}</li>`;
  render(
    html`<p>Nothing has changed yet. The import will do this, apart from what you untick:</p>
      <ul>${changes.map(row)}</ul>
      <button id="data-apply" class="primary" @click=${agree}>Import these</button>
      <button @click=${hidePlan}>Cancel</button>`,
    place,
  );
  element("data").addEventListener("close", hidePlan, { once: true });
  place.querySelector("input")?.focus();
}

function hidePlan() {
  render(nothing, element("data-plan"));
}

/**
 * @param {string} meanwhile
 * @param {() => Promise<string>} work
 */
async function report(meanwhile, work) {
  const status = element("data-status");
  hidePlan();
  status.textContent = meanwhile;
  status.textContent = await work().catch((error) => error.message);
}
