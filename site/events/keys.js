// Keys, by their position.
import { Shell } from "#bindings/web";
import { on } from "./listen.js";

/** What a key that an input method has taken gives as its `keyCode`. */
const COMPOSING = 229;

export function listenToKeys() {
  on("keydown", keyDown);
  on("keyup", (event) => Shell.keyUp(codeOf(event)));
}

/** @param {KeyboardEvent} event Autofill raises one with no code. */
const codeOf = ({ code = "" }) => code.replace(/^Numpad(?=Enter)/, "");

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const [code, { target }] = [codeOf(event), event];
  const isOn = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
  if (event.metaKey && !/^Meta/.test(code)) return;
  // The joint editor and a text of several lines have their own use for the arrows.
  if (/^Arrow/.test(code) && isOn("[role=application],textarea")) return;
  const isInText = isOn("[type=text],textarea");
  // Safari ends the composition before it reports the key that ended it, so `isComposing` alone would miss that key.
  if (isInText && (event.isComposing || event.keyCode === COMPOSING)) return;
  const hasModifier = (event.ctrlKey || event.altKey) && !/^(Control|Alt)/.test(code);
  if (Shell.keyDown(code, event.repeat, hasModifier, isInText, isOn("button,a"))) event.preventDefault();
}
