// The made-up language `qps`, which has none of English's letters.

/** Runs in the page. Gives each text that shows and has an English word in it. Names, keys and what the tests have written stay as they are. */
export function englishLeft() {
  // A combo is in the notation of a fighter's file. `Intl` does not know this language, so its dates are English.
  const NAMES = /(?<=\d[A-Z] )(dash|cancel)|[A-Z][a-z]{2} \d+, \d{4}|Ringside|[A-Z]{2,}|Trump|Biden|Enter|Escape|Space|Comma|Period|Shift|Backspace|https?:\S+|\d+ [AP]M/g;
  const UNCHECKED = "bdi, textarea, code, #language-list, #ending p, #notice p, #question, [name=character]";
  const isEnglish = (text) => /[A-Za-z]{2}/.test(text.replace(NAMES, ""));
  // As they are printed on keyboards and pads.
  const unprinted = (one) => (text) => (one.matches(".binding") ? text.replace(/(Esc|Start|Back)$/, "") : text);
  const shown = [...document.querySelectorAll("body *")].filter((one) => (one.closest("select") ?? one).checkVisibility() && !one.closest(UNCHECKED));
  const textsOf = (one) => [
    ...[...one.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "title", "placeholder", "data-ask", "data-player"].map((name) => one.getAttribute(name) ?? ""),
  ];
  return [...new Set(shown.flatMap((one) => textsOf(one).map(unprinted(one))).filter(isEnglish))].map((text) => `"${text.trim()}" is English`);
}
