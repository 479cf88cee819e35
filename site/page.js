// How a part's script reaches the rest of the page. Each part has its own copy of this module.

/** @type {import("./app.js").App} */
export let app;

/**
 * A part's `open` calls this first.
 * @param {typeof app} given
 * @param {string} [markup] The part's screens. Each top element goes after the one that its `data-after` selects.
 */
export function join(given, markup = "") {
  app = given;
  const template = Object.assign(document.createElement("template"), { innerHTML: markup });
  globalThis.language?.translate(template.content);
  for (const screen of [...template.content.children]) document.querySelector(screen.getAttribute("data-after") ?? "")?.after(screen);
}

/** @param {string} id */
export const element = (id) => /** @type {HTMLDialogElement} */ (document.getElementById(id));

/** @param {string} date A day in UTC, such as `2026-12-31`. It gives that day as the player's language writes it. */
export const dayOf = (date) => new Date(date).toLocaleDateString(globalThis.language?.source[0], { timeZone: "UTC", dateStyle: "medium" });

/** @param {number} change It is written with its sign, and with a true minus. */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/**
 * Fills a message with values that are not text, such as a name in a `<bdi>`, and gives its pieces for lit-html.
 * @template {string} Name
 * @param {(values: Record<Name, any>) => string} message
 * @param {Record<Name, unknown>} values
 */
export function rich(message, values) {
  const marks = /** @type {Record<Name, string>} */ (Object.fromEntries(Object.keys(values).map((name) => [name, `\0${name}\0`])));
  return message(marks).split("\0").map((piece, index) => (index % 2 === 1 ? values[/** @type {Name} */ (piece)] : piece));
}
