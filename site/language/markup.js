// Puts the words of the page's markup into another language. They are built in as English, and are found by what they say.
import { keyOf } from "./translation.js";

/** @typedef {import("./translation.js").Translation | undefined} Language English is `undefined`. */

const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt", "data-text", "data-pad", "data-touch", "data-ask", "data-answer"];
/** Stands for the element in the middle of a message. */
const ELEMENT = "\x01";

/** @type {Map<string, string>} The English of each message that has been met, by its key. */
const english = new Map();
/** @type {WeakMap<Node, string>} Two messages may read the same in one language, so each node's own key is kept. */
const keys = new WeakMap();

/** @type {(node: Node) => string} Each `<wbr>` after a text tells it from one more message that reads the same in English. */
const marksAfter = ({ nextSibling }) => (nextSibling?.nodeName === "WBR" ? `\x1f${marksAfter(nextSibling)}` : "");

/**
 * @param {ParentNode} root
 * @param {Language} to
 * @param {Language} from
 */
export function translateMarkup(root, to, from) {
  /** @type {(language: Language, key: string) => string | undefined} */
  const textIn = (language, key) => (language ? /** @type {string} */ (language.pack.messages[language.pack.markup[key]])?.replace("\x11", ELEMENT) : english.get(key));
  // A copy of a template has no key of its own.
  const keysInFrom = new Map([...english.keys()].map((key) => [textIn(from, key), key]));

  /** @type {(node: Node, text: string) => string | undefined} */
  function translated(node, text) {
    const own = keys.get(node);
    const key = from ? (own && textIn(from, own) === text ? own : keysInFrom.get(text)) : keyOf(text + marksAfter(node));
    if (!key || !textIn(to, key)) return undefined;
    if (!from) english.set(key, text);
    keys.set(node, key);
    return textIn(to, key);
  }

  /** @param {Node} node */
  function translateValue(node) {
    const text = node.nodeValue?.trim();
    const words = text && translated(node, text);
    if (words) node.nodeValue = `${node.nodeValue}`.replace(text, () => words);
  }

  /** @param {ParentNode} parent */
  function visit(parent) {
    for (const node of parent.childNodes) {
      if (node instanceof Text) translateValue(node);
      // These hold what people have typed.
      if (!(node instanceof Element) || node.matches("bdi, textarea")) continue;
      [...node.attributes].filter(({ name }) => ATTRIBUTES.includes(name)).forEach(translateValue);
      if (node.hasAttribute("data-around")) translateAround(node);
      else visit(node instanceof HTMLTemplateElement ? node.content : node);
    }
  }

  /** @param {Element} span */
  function translateAround(span) {
    const text = [...span.childNodes].map((node) => (node instanceof Text ? node.data : ELEMENT)).join("");
    const [before, after] = translated(span, text)?.split(ELEMENT) ?? [];
    if (after !== undefined) span.replaceChildren(before, span.children[0], after);
  }

  visit(root);
}
