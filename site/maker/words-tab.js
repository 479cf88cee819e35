// What the fighter is called and says, and the whole of its file as text.
import * as messages from "#messages";
import { words } from "#say";
import { readText } from "#bindings/workshop";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { element } from "../page.js";
import { chips, textField } from "./controls.js";
import { redraw } from "./screen.js";

/** @typedef {import("./editor.js").Editor} Editor */

/** @param {Editor} editor */
function wordsOf(editor) {
  /** @type {(label: string, name: "name" | "plays_by" | "good_at" | "weak_to" | "victory" | "ending", longest: number) => unknown} */
  const field = (label, name, longest) => textField(label, name === "name" ? editor.fighter.name : words(editor.fighter[name]), longest, (text) => editor.change((fighter) => (fighter[name] = text), name));
  return html`${[
      field(messages.words_name(), "name", 16),
      field(messages.words_plays_by(), "plays_by", 40),
      field(messages.words_good_at(), "good_at", 120),
      field(messages.words_weak_to(), "weak_to", 120),
      field(messages.words_victory(), "victory", 120),
      field(messages.words_ending(), "ending", 300),
    ]}
    <p>${editor.fighter.remix_of && messages.words_remix_of({ name: editor.fighter.remix_of })}</p>`;
}

/**
 * @param {string} text
 * @returns {import("#bindings/workshop").Refusal | undefined}
 */
function mistakeIn(text) {
  try {
    return void readText(text);
  } catch (refusal) {
    return /** @type {import("#bindings/workshop").Refusal} */ (refusal);
  }
}

/** @param {Editor} editor Text with a mistake in it is stored too, beside the fighter as it last was. */
function file(editor) {
  /** @type {{ text: string, over: string } | undefined} */
  const typed = editor.own.record.unfinished;
  const mistake = typed && mistakeIn(typed.text);
  // The file drops spaces at the ends of lines, which must stay while they are typed.
  const text = typed && (mistake || typed.over === editor.draft.link) ? typed.text : editor.draft.text;
  const isOutdated = mistake && typed?.over !== editor.draft.link;
  function type(/** @type {any} */ { target: { value } }) {
    if (!mistakeIn(value)) editor.take(() => readText(value), "text");
    editor.own.write({ unfinished: { text: value, over: isOutdated && mistakeIn(value) ? typed?.over : editor.draft.link } });
    redraw();
  }
  function showLine() {
    const field = /** @type {HTMLTextAreaElement} */ (/** @type {HTMLElement} */ (element("maker-text")));
    const start = text.split("\n").slice(0, (mistake?.line ?? 1) - 1).join("\n").length + 1;
    field.setSelectionRange(start, start);
    field.focus();
    field.scrollTo(0, (field.scrollHeight * ((mistake?.line ?? 1) - 3)) / text.split("\n").length);
  }
  const discard = () => (editor.own.write({ unfinished: undefined }), redraw());
  return html`<div class="mistake" role="status">${mistake
      ? html`<span>${mistake.line ? messages.model_line({ line: mistake.line, cause: mistake.cause }) : mistake.cause} ${isOutdated ? messages.text_is_outdated() : ""}</span>
          <button @click=${showLine}>${messages.text_show_line()}</button><button data-ask=${messages.text_discard_question()} @click=${discard}>${messages.text_discard()}</button>`
      : messages.text_about()}</div>
    <textarea id="maker-text" aria-label=${messages.words_file()} wrap="off" spellcheck="false" autocapitalize="off" autocorrect="off"
      .style=${`--line:${mistake?.line ?? -1}`} .value=${live(text)} @input=${type}></textarea>`;
}

/** @type {import("./editor.js").Tab} */
export const wordsTab = {
  panel(editor) {
    const section = editor.place.section ?? "words";
    return html`${chips([["words", messages.tab_words()], ["file", messages.words_file()]], section, (section) => editor.go({ tab: "words", section }))}
      ${section === "file" ? file(editor) : wordsOf(editor)}`;
  },
};
