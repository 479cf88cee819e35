// A character's name.

const MOST_CHARACTERS = 80;
const SHOWS = /[^\s\p{Cc}\p{Default_Ignorable_Code_Point}\p{Mark}\u2800]/u;

/**
 * Cut between whole characters. It is empty if it would show nothing.
 * @param {string} typed
 */
export function plainName(typed) {
  const name = Array.from(new Intl.Segmenter().segment(typed.trim()), ({ segment }) => segment).slice(0, MOST_CHARACTERS).join("");
  return SHOWS.test(name) ? name : "";
}
