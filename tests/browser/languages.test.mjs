// Choosing a language, and what it changes. `xtask/src/languages/` checks each one's messages.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { act } from "./support/data.mjs";
import { assertNone, faultsOfEveryScreen, hostNoCharacters, initScripts } from "./support/every-screen.mjs";
import { englishLeft } from "./support/made-up-language.mjs";
import { play } from "./support/play.mjs";

const TEXTS = new URL("../../content/text/", import.meta.url);
const CODES = readdirSync(TEXTS).map((name) => name.replace(".ftl", ""));
const sourceOf = (code) => readFileSync(new URL(`${code}.ftl`, TEXTS), "utf8");
const message = (code, id) => sourceOf(code).match(new RegExp(`^${id} = (.*)`, "m"))[1];
const speaks = (page, code) => page.waitForSelector(`html[lang="${code}"]`, { state: "attached" });

test("the browser's language is the default, and only that one is downloaded, with no font", async (t) => {
  for (const [locale, code] of [["en-GB", "en"], ["pt-PT", "pt-BR"], ["zh-CN", "zh-Hans"], ["fi", "en"]]) {
    const names = [];
    const beforeLoad = (page) => page.on("request", (request) => names.push(request.resourceType() === "font" ? "font" : request.url().split("/").pop().split(".")[0]));
    const { page } = await play(t, null, { context: { locale }, beforeLoad });
    assert.equal(await page.textContent("#play strong"), message(code, "home_play"));
    assert.deepEqual([...new Set(names)].filter((name) => [...CODES, "language", "font"].includes(name)).sort(), code === "en" ? [] : ["language", code]);
  }
});

test("the setting changes the language in mid-game without a reload, takes the address's place, and is kept", async (t) => {
  const { page, stepGame, reload } = await play(t, "main-event", { query: "&lang=ja" });
  await page.evaluate(() => (window.isSamePage = true));
  await act(page, "open settings");
  const shown = () => stepGame(1).then(() => Promise.all(["#settings h2", "#fighters .lock", "#lessons button", "#fighters .about em"].map((it) => page.locator(it).first().textContent())));
  const japanese = await shown();
  // These two read the same in English.
  const cancels = await Promise.all(["#question .primary", "[data-hold='main.p1.cancel']"].map((it) => page.textContent(it)));
  assert.deepEqual(cancels, [message("ja", "cancel"), message("ja", "button_cancel")]);
  for (const code of ["de", "en", "ru", "ja", "ar"]) {
    await page.selectOption("#language-list", code);
    await speaks(page, code);
    const now = await shown();
    assert.deepEqual(now.slice(0, 2), [message(code, "settings"), message(code, "lock_in")]);
    assert.equal(now.filter((text, index) => text === japanese[index]).length, code === "ja" ? 4 : 0);
  }
  assert.ok((await page.evaluate(() => window.isSamePage)) && !page.url().includes("lang="));
  await reload();
  const directions = ["#settings", "#home", "#gauges", "#fighters kbd"].map((it) => page.$eval(it, (one) => getComputedStyle(one).direction));
  assert.deepEqual([await page.getAttribute("html", "lang"), ...(await Promise.all(directions))], ["ar", "rtl", "rtl", "ltr", "ltr"]);
});

test("a language that cannot be downloaded leaves the game in English, and the setting says so", async (t) => {
  const beforeLoad = (page) => page.route(/\/(de|fr)\.\w+\.js$/, (route) => route.abort());
  const { page } = await play(t, null, { query: "&lang=de", beforeLoad, allowedErrors: [/Failed to load resource/] });
  await page.click("#home [data-action='open settings']");
  await page.selectOption("#language-list", "fr");
  await page.locator("#notice", { hasText: "could not be downloaded" }).waitFor();
});

test("each plural has the forms that Intl gives its language for the numbers that a game shows", () => {
  for (const code of CODES) {
    const rules = new Intl.PluralRules(code);
    const needed = new Set(Array.from({ length: 999 }, (_, number) => rules.select(number + 1)));
    for (const [, id, forms] of sourceOf(code).matchAll(/^(\w+) =\s+\{ \$\w+ ->\n((?: .*\n)+)/gm)) {
      assert.deepEqual([...needed].filter((form) => !forms.includes(`[${form}]`)), [], `${code}: ${id}`);
    }
  }
});

test("plurals and numbers follow the language, and a name keeps its digits and its direction", async (t) => {
  const say = async (code, ...values) => (await play(t, null, { query: `&lang=${code}` })).page.evaluate((all) => all.map((it) => window.language.say(...it)), values);
  const ticks = await say("ru", ...[1, 2, 5, 21].map((count) => ["\x1e\x011 tick\x1e\x01 ticks", [count]]));
  const words = ticks.map((text) => text.replace(/\d+/, ""));
  assert.ok(new Set(words).size === 3 && words[0] === words[3], `${ticks}`);
  const [points, digits, arabic] = await say("de", ["\x01 points", [12500]], ["Ghost of \x01", ["12500"]], ["Ghost of \x01", ["سلمى"]]);
  assert.ok(points.includes("12.500") && digits.includes("12500") && arabic.includes("\u2068سلمى\u2069"), `${[points, digits, arabic]}`);
});

test("a language that is 40% longer fits every screen, and shows that no English is left", async (t) => {
  const { page } = await play(t, "main-event", { initScripts, beforeLoad: hostNoCharacters, query: "&lang=qps" });
  assertNone(await faultsOfEveryScreen(page, [390, 750, "touch"], englishLeft));
  await page.$eval("#question", (dialog) => dialog.after("Some English"));
  await page.$eval("#play", (button) => button.append("Some English"));
  assert.deepEqual(await page.evaluate(englishLeft), ['"Some English" is English']);
});
