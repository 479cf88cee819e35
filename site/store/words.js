// What stored fields are called when an import says what it would change.

/** @type {Record<string, string>} Those that are not on the settings screen. */
const TITLES = {
  level: "The computer's level",
  name: "Your name in rooms",
  delay: "Input delay",
  mutesEmotes: "Mute emotes",
  acceptsCharacters: "Accept all characters",
};

/**
 * @param {string} field
 * @param {unknown} from
 * @param {unknown} to
 */
export function settingWords(field, from, to) {
  const input = /** @type {HTMLInputElement | HTMLSelectElement | null} */ (document.querySelector(`#settings [name="${CSS.escape(field)}"]`));
  const label = [...(input?.closest("label")?.childNodes ?? [])].find((node) => node instanceof Text && node.data.trim());
  function words(/** @type {unknown} */ value) {
    if (value === undefined || value === null) return "the default";
    if (typeof value === "boolean") return value ? "on" : "off";
    if (input instanceof HTMLSelectElement) return input.options[Number(value)]?.text ?? value;
    return input?.type === "range" ? `${value}%` : value;
  }
  return `${label?.textContent?.trim() ?? TITLES[field] ?? field}: ${words(from)} → ${words(to)}`;
}

/**
 * @param {string} id Such as `main.p1.light.0`.
 * @param {unknown} from
 * @param {unknown} to
 */
export function bindingWords(id, from, to) {
  const control = id.replace(/\.\d+$/, "").replace("main.", "Main Event ").replaceAll(".", " ").replace(/\bp(\d)/, "P$1");
  const words = (/** @type {unknown} */ source) => (source ? `${source}`.replace(/^(Key|Digit)/, "").replace(":", " ") : "the default");
  return `The control “${control}”: ${words(from)} → ${words(to)}`;
}

/**
 * @param {string} seat Such as `model-duel.p1`.
 * @param {string} [name]
 */
export function seatWords(seat, name = "The game's own figure") {
  const [game, side = ""] = seat.split(".");
  const title = document.querySelector(`#games [href="?game=${CSS.escape(game)}"] strong`)?.textContent ?? game;
  return `${name} plays ${side.toUpperCase()} in ${title}`;
}
