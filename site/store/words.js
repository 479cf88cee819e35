// What stored fields are called when an import says what it would change.
import * as messages from "#messages";

/** @type {Record<string, () => string>} Those that are not on the settings screen. */
const TITLES = {
  level: messages.import_level,
  name: messages.import_room_name,
  delay: messages.room_input_delay,
  mutesEmotes: messages.room_mute_emotes,
  acceptsCharacters: messages.room_accept_all,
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
    if (value === undefined || value === null) return messages.the_default();
    if (typeof value === "boolean") return value ? messages.setting_on() : messages.setting_off();
    if (input instanceof HTMLSelectElement) return input.options[Number(value)]?.text ?? value;
    return input?.type === "range" ? `${value}%` : value;
  }
  return `${label?.textContent?.trim() ?? TITLES[field]?.() ?? field}: ${words(from)} → ${words(to)}`;
}

/**
 * @param {string} id Such as `main.p1.light.0`.
 * @param {unknown} from
 * @param {unknown} to
 */
export function bindingWords(id, from, to) {
  const control = id.replace(/\.\d+$/, "").replace("main.", `${messages.game_main_event()} `).replaceAll(".", " ").replace(/\bp(\d)/, "P$1");
  const words = (/** @type {unknown} */ source) => (source ? `${source}`.replace(/^(Key|Digit)/, "").replace(":", " ") : messages.the_default());
  return messages.import_control({ control, from: words(from), to: words(to) });
}

/**
 * @param {string} seat Such as `model-duel.p1`.
 * @param {string} [name]
 */
export function seatWords(seat, name = messages.data_game_own_figure()) {
  const [game, side = ""] = seat.split(".");
  const title = document.querySelector(`#games [href="?game=${CSS.escape(game)}"] strong`)?.textContent ?? game;
  return messages.import_seat({ name, side: side.toUpperCase(), game: title });
}
