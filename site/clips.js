// The part of the Share screen that saves a video.
import * as messages from "#messages";
import markup from "#screens/clip";
import { record } from "./clips/recording.js";
import { download } from "./download.js";
import { app, element, join } from "./page.js";

/** @type {Record<string, { width: number, height: number }>} */
const SIZES = { wide: { width: 1280, height: 720 }, upright: { width: 720, height: 1280 } };
/** In seconds. The finish is the last hit, with some of what came before and after it. */
const [LONGEST, BEFORE_FINISH, AFTER_FINISH] = [60, 3, 3];

/** @param {import("./app.js").App} given */
export function open(given) {
  join(given);
  return { offer };
}

function offer() {
  const [place, { ticksPerSecond }] = [element("clip"), app.shell];
  const { game, length = 0, lastHit = 0 } = app.shell.measureFilm() ?? {};
  place.innerHTML = markup;
  globalThis.language?.translate(place);
  const [[finish, stretch], [from, seconds]] = [place.querySelectorAll("button"), place.querySelectorAll("input")];
  const [[shape], [status], labels] = [place.querySelectorAll("select"), place.querySelectorAll("p"), place.querySelectorAll("output")];
  const end = Math.ceil(length / ticksPerSecond) + 1;
  const position = /** @type {HTMLInputElement} */ (document.getElementById("timeline")).valueAsNumber;
  Object.assign(from, { max: end - 1, value: app.status.mode === "replay" ? Math.floor(position / ticksPerSecond) : end - 10 });
  Object.assign(seconds, { max: LONGEST, value: 10 });
  shape.value = innerHeight > innerWidth ? "upright" : "wide";

  const chosenSeconds = () => Math.min(seconds.valueAsNumber, end - from.valueAsNumber);
  (place.oninput = () => {
    labels[0].value = `${Math.floor(from.valueAsNumber / 60)}:${`${from.valueAsNumber % 60}`.padStart(2, "0")}`;
    labels[1].value = messages.clip_seconds({ seconds: chosenSeconds() });
  })();

  let isBusy = false;
  /**
   * @param {number} start In ticks.
   * @param {number} duration In seconds.
   */
  async function save(start, duration) {
    if (isBusy) return;
    isBusy = true;
    const cancel = new AbortController();
    place.closest("dialog")?.addEventListener("close", () => cancel.abort(), { once: true });
    const showProgress = (/** @type {number} */ share) => (status.textContent = messages.clip_progress({ percent: 10 * Math.floor(share * 10) }));
    try {
      const { video, extension, isSilent } = await record({ from: start, seconds: duration, ...SIZES[shape.value] }, showProgress, cancel.signal);
      const name = `${game}-clip${extension}`;
      download(video, name);
      status.textContent = isSilent ? messages.clip_saved_silent({ name }) : messages.saved_as({ name });
    } catch (error) {
      status.textContent = /** @type {Error} */ (error).message;
    }
    isBusy = false;
  }
  finish.onclick = () => save(Math.max(0, lastHit - BEFORE_FINISH * ticksPerSecond), BEFORE_FINISH + AFTER_FINISH);
  stretch.onclick = () => save(from.valueAsNumber * ticksPerSecond, chosenSeconds());
}
