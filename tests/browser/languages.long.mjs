// Every screen at every size, in English and the made-up language, or in the one that RINGSIDE_LANG names.
import test from "node:test";
import { act } from "./support/data.mjs";
import { assertNone, faultsOfEveryScreen, hostNoCharacters, initScripts, SHAPES } from "./support/every-screen.mjs";
import { englishLeft } from "./support/made-up-language.mjs";
import { drop } from "./support/models.mjs";
import { startRooms, visit } from "./support/online.mjs";
import { play } from "./support/play.mjs";

for (const language of process.env.RINGSIDE_LANG?.split(",") ?? ["en", "qps"]) {
  test(`nothing is cut off or overlaps in ${language}`, async (t) => {
    const { page } = await play(t, "main-event", { initScripts, beforeLoad: hostNoCharacters, query: `&lang=${language}` });
    for (const shape of SHAPES) {
      await t.test(shape.join(" "), async () => assertNone(await faultsOfEveryScreen(page, shape, language === "qps" ? englishLeft : undefined)));
    }
  });
}

test("no English is left in the Maker, a room, the server's refusals, the judge or the importer", { timeout: 120_000 }, async (t) => {
  const { url } = await startRooms(t);
  const { page } = await visit(t, `${url}?game=main-event&mode=maker&lang=qps`, { viewport: { width: 800, height: 450 }, allowedErrors: [/400/] });
  const left = [];
  const look = async (selector) => (await page.waitForSelector(selector), left.push(...(await page.evaluate(englishLeft))));
  await look("#maker .faces-only");
  await page.locator("#maker .faces-only").last().getByText("LUNA").click();
  for (const tab of [0, 1, 2, 3, 4]) await page.locator("#maker > nav button").nth(tab).click().then(() => look("#maker-panel > *:not(p)"));
  await page.locator("#maker > nav button").nth(1).click();
  await page.click("#maker .tile").then(() => look("#maker .summary"));
  await page.locator("#maker > nav button").nth(2).click();
  await page.locator("#maker .chips button").last().click();
  await page.fill("#maker-text", (await page.inputValue("#maker-text")).replace(/(?<=input: "5L",.*damage: )\d+/, "400"));
  await page.locator("#maker > nav button").nth(3).click().then(() => look("#maker-panel li"));

  await act(page, "go game=main-event&online").then(() => look("#room-people li"));
  await act(page, "go");
  await page.click("#home [data-action='open boards']");
  await page.waitForSelector("#boards nav button");
  await page.locator("#boards nav button").last().click();
  await page.fill("#boards [name=name]", " ");
  await page.keyboard.press("Enter").then(() => look("#name-problem:not(:empty)"));
  await page.keyboard.press("Escape");
  await drop(page, { "1.GLB": Buffer.from("glTF and no more") });
  await look("#character-status:has-text('1.GLB')");
  // The server names a guest for everyone in the room.
  assertNone([...new Set(left)].filter((fault) => !/Guest \d|1\.GLB: [^a-z]*$/.test(fault)));
});
