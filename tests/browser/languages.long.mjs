// Every screen at every size, in the made-up language or in the one that RINGSIDE_LANG names.
import test from "node:test";
import { assertNone, faultsOfEveryScreen, hostNoCharacters, initScripts, SHAPES } from "./support/every-screen.mjs";
import { englishLeft } from "./support/made-up-language.mjs";
import { play } from "./support/play.mjs";

const LANGUAGE = process.env.RINGSIDE_LANG ?? "qps";

test(`nothing is cut off or overlaps in ${LANGUAGE}`, async (t) => {
  const { page } = await play(t, "main-event", { initScripts, beforeLoad: hostNoCharacters, query: `&lang=${LANGUAGE}` });
  for (const shape of SHAPES) {
    await t.test(shape.join(" "), async () => assertNone(await faultsOfEveryScreen(page, shape, LANGUAGE === "qps" ? englishLeft : undefined)));
  }
});
