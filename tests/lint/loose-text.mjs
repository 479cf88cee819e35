// A lint rule that finds text for players outside the catalogue, `content/text/en.ftl`.

/** A capitalised word, or two words in a row. Selectors, ids and key codes are neither. */
const PROSE = /(^|[\s(“])[A-Z][a-z]+(?![A-Za-z]*[A-Z\d])\b|(^|\s)[a-z]{2,},? [a-z]{2,}|[A-Z]\.[A-Z]\./;
const SPOKEN_ATTRIBUTE = /\b(?:aria-label|title|placeholder|data-ask)="([^"]*[A-Za-z][^"]*)"/g;
/** What is handed to these, or compared with something, is for the browser or a developer. */
const FOR_THE_BROWSER = /^(querySelector(All)?|element|all|closest|matches|warn|error|postMessage|includes|startsWith|endsWith|Event)$/;

function isForTheBrowser({ parent }, node) {
  const callee = parent.callee?.property?.name ?? parent.callee?.name ?? "";
  const isKey = parent.type === "Property" && (parent.key === node || parent.key.name === "authorization");
  return isKey || /^(Import|Export|SwitchCase)/.test(parent.type) || /^[!=]==$/.test(parent.operator) || FOR_THE_BROWSER.test(callee);
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    const report = (node, text) => context.report({ node, message: `"${text.trim()}" belongs in content/text/en.ftl` });
    return {
      Literal(node) {
        if (typeof node.value === "string" && PROSE.test(node.value) && !isForTheBrowser(node, node)) report(node, node.value);
      },
      TemplateLiteral(node) {
        const text = node.quasis.map(({ value }) => value.cooked).join("…");
        if (node.parent.tag?.name !== "html") return PROSE.test(text) && !isForTheBrowser(node, node) && report(node, text);
        for (const [, spoken] of text.matchAll(SPOKEN_ATTRIBUTE)) report(node, spoken);
        for (const between of text.split(/<[^>]*>/)) if (/[A-Za-z]{2}/.test(between)) report(node, between);
      },
    };
  },
};
