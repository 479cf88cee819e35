// Tells xtask where the browser is. Prints an empty line if there is none.
import { findChromium } from "./chromium.mjs";

try {
  console.log(findChromium() ?? "");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
