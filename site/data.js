// The screen that exports and imports everything that the browser keeps.
import * as messages from "#messages";
import { html, nothing, render } from "lit-html";

import { download } from "./download.js";
import { element } from "./page.js";
import { readArchive, writeArchive } from "./store/archive.js";
import { gather, SECRETS } from "./store/exporting.js";
import { planImport } from "./store/importing.js";

/** @typedef {import("./characters.js").Characters} Characters */
/** @typedef {import("./store/importing.js").Change} Change */

/** @param {import("./app.js").App} app The characters' part must be there already. */
export async function open(app) {
  const characters = /** @type {Characters} */ (await app.use("characters"));
  return { exportData: () => exportData(characters), importData: (/** @type {File} */ file) => importData(characters, file) };
}

/** @param {Characters} characters */
function exportData({ records, library }) {
  report(messages.exporting(), async () => {
    const { leftOut, ...archive } = await gather(records, library, /** @type {HTMLInputElement} */ (document.getElementById("data-secret")).checked);
    const isSecret = SECRETS.some((name) => name in archive.records);
    const name = `ringside-${new Date().toISOString().slice(0, 10)}${isSecret ? "-private" : ""}.ringside`;
    download(await writeArchive(archive, isSecret), name);
    const secrecy = isSecret ? messages.export_has_code() : records.listRecords("identity").length > 0 && messages.export_lacks_code();
    const gaps = leftOut.length > 0 && messages.export_left_out({ names: leftOut.join(", ") });
    return [messages.saved_as({ name }), secrecy, gaps].filter(Boolean).join(" ");
  });
}

/**
 * A file that only adds is taken at once. One that would replace anything waits for the player.
 * @param {Characters} characters
 * @param {File} file
 */
function importData(characters, file) {
  report(messages.reading(), async () => {
    const changes = await planImport(await readArchive(file), characters.records, characters.library);
    if (changes.every(({ isTaken }) => isTaken === undefined)) return apply(changes, characters);
    showPlan(changes, (taken) => report(messages.data_importing(), () => apply(taken, characters)));
    return "";
  });
}

/**
 * @param {Change[]} changes
 * @param {Characters} characters
 */
async function apply(changes, { records }) {
  if (changes.length === 0) return messages.data_nothing_has_changed();
  for (const change of changes) await change.apply();
  records.askToPersist();
  // The browser raises this event only in other tabs.
  dispatchEvent(new Event("storage"));
  const added = changes.filter(({ isTaken }) => isTaken === undefined).map(({ text }) => ` ${text}.`);
  return messages.import_done() + added.join("");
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
    html`<p>${messages.data_nothing_changed_yet()}</p>
      <ul>${changes.map(row)}</ul>
      <button id="data-apply" class="primary" @click=${agree}>${messages.import_these()}</button>
      <button @click=${hidePlan}>${messages.cancel()}</button>`,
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
