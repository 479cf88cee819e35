import test from "node:test";
import { assertEveryScreenIsAccessible } from "./support/screens.mjs";

test("on a computer, every screen passes axe-core and has readable text and large targets", (t) => assertEveryScreenIsAccessible(t, { viewport: { width: 800, height: 450 } }));
