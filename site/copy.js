// Puts a link on the clipboard.
import { attempt } from "./attempt.js";

/**
 * Selects a text field and copies it, and tells whether that worked. Plain HTTP has no `navigator.clipboard`.
 * @param {HTMLInputElement} field
 */
export function copyField(field) {
  field.select();
  return attempt(() => document.execCommand("copy"));
}
