// Shows a character's choices in the form of `screens/character-form.html`, and reads them back.
import * as messages from "#messages";

/** @typedef {import("../importer.js").Character} Character */
/** @typedef {import("../importer.js").Choices} Choices */

/** In the order of `character::Role`. */
const ROLES = [messages.role_idle, messages.role_walk, messages.role_jump, messages.role_attack, messages.role_heavy_attack, messages.role_hit, messages.role_knock_out, messages.role_point, messages.role_clap, messages.role_dance, messages.role_twist, messages.role_talk];
const LISTS = /** @type {const} */ (["quarterTurns", "up", "flat", "tinted", "ignoresClips"]);

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(`#characters ${selector}`));
}

/** @param {string} name */
export function fields(name) {
  return /** @type {(HTMLInputElement & HTMLSelectElement)[]} */ ([
    ...document.querySelectorAll(`#characters [name="${name}"]`),
  ]);
}

/**
 * @param {string} name
 * @param {[text: string, value: string][]} options
 * @param {string} chosen
 */
export function fillList(name, options, chosen) {
  const [list] = fields(name);
  list.replaceChildren(...options.map(([text, value]) => new Option(text, value, false, value === chosen)));
  list.closest("label")?.toggleAttribute("hidden", name === "pick" ? options.length < 2 : options.length < 1);
}

/**
 * @param {Character} character
 * @param {Choices} choices
 */
export function showChoices({ partNames, clipNames }, choices) {
  for (const name of LISTS) fields(name)[0].selectedIndex = Number(choices[name] ?? 0);

  const parts = partNames.map((name, part) => {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", name: "part" });
    box.checked = choices.visible[part] !== false;
    return labelled(box, name || messages.model_part({ number: part + 1 }));
  });
  showGroup("#character-parts", parts, parts.length > 1);

  const clips = ROLES.map((role, index) => {
    const list = Object.assign(document.createElement("select"), { name: "clip" });
    list.append(new Option(messages.character_built_in_motion()), ...clipNames.map((name, clip) => new Option(name || messages.model_clip({ number: clip + 1 }))));
    list.selectedIndex = (choices.clips[index] ?? -1) + 1;
    return labelled(role(), list);
  });
  showGroup("#character-clips", clips, clipNames.length > 0);
}

/** @returns {Choices} */
export function readChoices() {
  const [quarterTurns, up, flat, tinted, ignoresClips] = LISTS.map((name) => fields(name)[0].selectedIndex);
  return {
    quarterTurns,
    up,
    flat: flat === 1,
    tinted: tinted === 1,
    ignoresClips: ignoresClips === 1,
    visible: fields("part").map((box) => box.checked),
    clips: fields("clip").map(({ selectedIndex }) => (selectedIndex > 0 ? selectedIndex - 1 : null)),
  };
}

/** @param {(Node | string)[]} content */
function labelled(...content) {
  const label = document.createElement("label");
  label.append(...content);
  return label;
}

/**
 * @param {string} selector
 * @param {HTMLElement[]} labels
 * @param {boolean} isOfUse
 */
function showGroup(selector, labels, isOfUse) {
  element(`${selector} div`).replaceChildren(...labels);
  element(selector).hidden = !isOfUse;
}
