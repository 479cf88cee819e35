// Hands the player a file.

/** Long enough for any browser to have begun the download. */
const LINK_LASTS_MS = 60_000;

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function download(contents, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LASTS_MS);
}
