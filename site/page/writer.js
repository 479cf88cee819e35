// Carries out the HUD's writes. `crates/view/stage/src/hud/mod.rs` explains each kind.
import { findAll } from "./elements.js";

/** @type {Record<string, (element: any, value: string, name: string) => void>} */
const WRITES = {
  text: (element, value) => (element.textContent = value),
  // A strict content security policy allows this, and not the attribute.
  style: (element, value) => (element.style.cssText = value),
  attribute: (element, value, name) => element.setAttribute(name, value),
  flag: (element, value, name) => (element[name] = value === "true"),
  // Writing what the player has just typed would end the composing of a letter.
  value: (element, value) => element.value !== value && (element.value = value),
  count(list, value) {
    while (list.childElementCount < Number(value)) list.append(list.nextElementSibling.content.firstElementChild.cloneNode(true));
    while (list.childElementCount > Number(value)) list.lastElementChild.remove();
  },
};

/** @type {import("#bindings/web").Site["writerFor"]} Without an index, it writes to all that match. */
export function writerFor(selector, index, kind, name) {
  const [elements, write] = [findAll(selector).filter((_, place) => place === (index ?? place)), WRITES[kind]];
  // This is a bug, and an error in the console fails any browser test.
  if (elements.length === 0) console.error(`The page has no element ${index} for "${selector}"`);
  return {
    write(value) {
      for (const element of elements) write(element, value, name);
    },
    float(x, y, scale, opacity) {
      elements[0].style.cssText = `display:block;translate:${x}px ${y}px;scale:${scale}%;opacity:${opacity}%`;
    },
  };
}
