// Shows what the player has achieved: lessons and trials that are done, and colours that are earned.

/** What `pick` calls each prize colour, after the achievement that earns it. */
const PRIZES = { arcade: 7, "hard arcade": 8 };

/** @param {string} selector */
const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

/** @param {() => Record<string, unknown>} readProgress */
export function watchProgress(readProgress) {
  const [learn, whose] = [all("#learn")[0], /** @type {HTMLSelectElement} */ (all("#learn select")[0])];
  const earned = () => Object.entries(PRIZES).filter(([name]) => readProgress()[name]).map(([, number]) => number);

  const presses = [0, 0];
  const chosenFighter = () => all("#fighters .face[aria-pressed=true] b")[0]?.textContent;

  function show() {
    const [progress, trials] = [readProgress(), all("#trials button")];
    for (const button of all("#learn [data-key]")) button.classList.toggle("done", Boolean(progress[button.dataset.key ?? ""]));
    all("#graduated")[0].hidden = all("#lessons button:not(.done)").length > 0;
    if (whose.length === 0) whose.append(...[...new Set(trials.map((trial) => trial.dataset.fighter))].map((name) => new Option(name)));
    if (document.body.dataset.phase === "select" && !learn.hasAttribute("open")) whose.value = chosenFighter() ?? whose.value;
    for (const trial of trials) trial.hidden = trial.dataset.fighter !== whose.value;
    all(".prize").forEach(offerPrize);
    all("#fighters [data-action='open learn']")[0].classList.toggle("offered", Object.keys(progress).length === 0);
  }

  /** The page reads a button's action before the button hears of the click, so the next is set out beforehand. */
  function offerPrize(/** @type {HTMLElement} */ button, /** @type {number} */ side) {
    button.hidden = earned().length === 0;
    button.dataset.action = `pick ${10 * side + earned()[presses[side] % earned().length]}`;
    button.onclick = () => ((presses[side] += 1), offerPrize(button, side));
  }

  whose.onchange = show;
  const observer = new MutationObserver(show);
  observer.observe(all("#fighters .roster")[0], { attributeFilter: ["aria-pressed"], subtree: true });
  observer.observe(learn, { attributeFilter: ["open"] });
  observer.observe(document.body, { attributeFilter: ["data-screen", "data-phase", "data-mode"] });
}
