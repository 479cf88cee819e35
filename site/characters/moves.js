// The part of the character screen that is about moving: the preview of a move, and the way into the joint editor.
import * as messages from "#messages";
import { words } from "#say";
import markup from "#screens/joints";
import { element, fields, fillList } from "./form.js";
import { Editor } from "./joints/editor.js";
import { Projection } from "./joints/projection.js";

/** @typedef {import("../importer.js").Corrections} Corrections */
/** @typedef {{ entry: import("../store/library.js").Entry, character: import("../importer.js").Character }} Shown */

/**
 * @typedef {object} Owner
 * @property {(change: (corrections: Corrections) => Corrections) => void} correct
 */

/** @type {Record<string, () => string>} */
const SOURCES = {
  table: messages.bones_table,
  names: messages.bones_names,
  tree: messages.bones_tree,
  fitted: messages.bones_fitted,
  picked: messages.bones_picked,
};
const AT_REST = "";
const STANDING = "0";

export class Moves {
  #characters;
  #editor;
  #correct;
  /** @type {Shown | undefined} */
  #shown;
  #isEditing = false;

  /**
   * @param {import("../characters.js").Characters} characters
   * @param {Owner} owner
   */
  constructor(characters, { correct }) {
    this.#characters = characters;
    this.#correct = correct;
    element("#character-parts").insertAdjacentHTML("beforebegin", markup);
    this.#editor = new Editor({ correct, rest: () => fields("move")[0].value === AT_REST || this.#play(AT_REST) });
    fields("move")[0].onchange = () => this.preview();
    fields("view")[0].onchange = () => this.#play(AT_REST);
    fields("body")[0].onchange = () => {
      const isHuman = fields("body")[0].selectedIndex === 0;
      correct((old) => ({ ...old, isHuman }));
    };
    element("#joints-open").onclick = () => this.#edit(true);
    element("#joints-close").onclick = () => this.#edit(false);
    // The page's own observer is older, so its timer has moved the camera by the time that this one runs.
    new ResizeObserver(() => setTimeout(() => this.#isEditing && this.preview())).observe(element(".arena"));
  }

  /** @param {Shown} [shown] */
  show(shown) {
    const isAnother = shown?.entry.id !== this.#shown?.entry.id || shown?.character.picked !== this.#shown?.character.picked;
    this.#shown = shown;
    if (isAnother) {
      const motions = shown?.character.motions.map((title, index) => /** @type {[string, string]} */ ([words(title), String(index)]));
      fillList("move", [[messages.at_rest(), AT_REST], ...(motions ?? [])], STANDING);
      fields("view")[0].selectedIndex = 0;
      this.#setEditing(false);
    }
    this.preview();
  }

  /**
   * Shows the character as it is now.
   * @param {number} [role] To act out in place of the move in the list, which then names it.
   */
  preview(role) {
    const [shown, [move], [view]] = [this.#shown, fields("move"), fields("view")];
    if (!shown) return this.#characters.preview();
    const { entry: { corrections = {}, choices }, character: { skeleton, suggested, clipNames } } = shown;
    const { flat, ignoresClips } = { ...suggested, ...choices };

    const hasLimbs = corrections.isHuman ?? Boolean(skeleton.from || corrections.bones);
    fields("body")[0].selectedIndex = Number(!hasLimbs);
    fields("ignoresClips")[0].closest("label")?.toggleAttribute("hidden", !skeleton.from || clipNames.length === 0);
    element("#character-clips").hidden = clipNames.length === 0 || Boolean(skeleton.from && ignoresClips);
    element("#joints-opener").hidden = !hasLimbs;
    element("#joints-opener p").textContent = SOURCES[skeleton.from ?? ""]?.() ?? messages.character_arms_legs_were();
    view.closest("label")?.toggleAttribute("hidden", flat);

    const isCloseUp = this.#isEditing && move.value === AT_REST;
    const motion = move.value === AT_REST ? undefined : Number(move.value);
    const closeUp = isCloseUp ? (flat ? 0 : view.selectedIndex) : undefined;
    this.#characters.preview(shown, { role, motion, closeUp }, (staged) => {
      move.value = String(staged.motion ?? AT_REST);
      const canvas = /** @type {Element} */ (document.getElementById("view")).getBoundingClientRect();
      if (this.#isEditing) this.#editor.show(skeleton, corrections, isCloseUp ? new Projection(staged.matrix, canvas) : undefined);
    });
  }

  /** A figure that moves as one piece is given joints to edit. */
  editJoints() {
    if (element("#joints-opener").hidden) this.#correct((old) => ({ ...old, isHuman: true }));
    this.#edit(true);
  }

  /** @param {string} move */
  #play(move) {
    fields("move")[0].value = move;
    this.preview();
  }

  /** @param {boolean} isEditing */
  #edit(isEditing) {
    if (!this.#shown) return;
    this.#setEditing(isEditing);
    this.#play(isEditing ? AT_REST : STANDING);
    element(isEditing ? "#joint-board" : "#joints-open").focus();
  }

  /** @param {boolean} isEditing */
  #setEditing(isEditing) {
    this.#isEditing = element("").classList.toggle("editing", isEditing);
    element("#joints").hidden = !isEditing;
  }
}
