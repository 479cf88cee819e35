// Walks the page at random, and checks after each step that all that was made is still there.
// `crates/page/shell/tests/shell/walk.rs` does the same for what needs no browser. A feature that stores something joins one of the two.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import * as data from "./support/data.mjs";
import { startRooms, visit } from "./support/online.mjs";
import { RINGSIDE } from "./support/ringside-server.mjs";
import { skipDrawing } from "./support/webgl.mjs";

const { act, closeMenus, shown } = data;
const SEEDS = process.env.RINGSIDE_WALK_SEEDS?.split(",").map(Number) ?? [1, 2];
const STEPS = 45;
const FIXTURES = new URL("../../crates/rules/replay/tests/fixtures/", import.meta.url);
const GHOSTS = ["", "-toxic-void", "-volt-quartz"].flatMap((pair) =>
  ["1", "2"].map((side) => execFileSync(RINGSIDE, ["ghost", `2-main-event${pair}.replay`, "--side", side], { cwd: FIXTURES, encoding: "utf8" }).trim()),
);
const TURNS = ["As it is", "Turned left", "Turned round", "Turned right"];
const FREE_KEYS = ["KeyU", "KeyI", "KeyO", "KeyY", "KeyT"];

/** Runs in the page: what a browser that was started afresh would find. */
async function readStorage() {
  const record = (name) => JSON.parse(localStorage[`ringside.${name}`] ?? "{}");
  const settled = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = (await indexedDB.databases()).length > 0 && (await settled(indexedDB.open("ringside")));
  const store = database && database.transaction("characters").objectStore("characters");
  const [keys, entries] = store ? await Promise.all([store.getAllKeys(), store.getAll()].map(settled)) : [[], []];
  if (database) database.close();
  const whole = entries.filter((entry) => keys.includes(`files:${entry?.id}`));
  return {
    characters: Object.fromEntries(whole.map(({ name, choices }) => [name, choices?.quarterTurns ?? 0])),
    rounds: Object.keys(localStorage).filter((key) => key.startsWith("ringside.round.")).length,
    fighters: Object.keys(localStorage).filter((key) => key.startsWith("ringside.fighter.")).map((key) => JSON.parse(localStorage[key]).name).sort(),
    ghosts: Object.keys(localStorage).filter((key) => key.startsWith("ringside.ghost.kept-")).length,
    survivor: record("survival.run").run?.fighter.name,
    key: record("settings").bindings?.["duel.light.0"],
    music: record("settings").music,
    secret: Object.values(record("identity")).find((player) => player.secret)?.secret,
  };
}

class Walk {
  /** All that the player has made and has not agreed to lose, in the form that `readStorage` gives. */
  made = { characters: {}, rounds: 0, fighters: [], ghosts: 0, survivor: undefined, key: undefined, music: undefined, secret: undefined };
  taken = [];
  exports = [];
  isFull = false;

  constructor(seed, openBrowser) {
    [this.state, this.openBrowser] = [seed, openBrowser];
  }

  pick(list) {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return list[(this.state >>> 12) % list.length];
  }

  async begin() {
    this.tabs = [(this.page = await this.openBrowser())];
    this.home = this.page.url();
  }

  async showCharacter() {
    const name = this.pick(Object.keys(this.made.characters));
    if (!name) return;
    await act(this.page, "open characters");
    await this.page.selectOption("#characters [name=character]", { label: name });
    await shown(this.page, name);
    return name;
  }

  /** The player stays if the page says that something would be lost. */
  async leaveBy(navigate) {
    const stay = (dialog) => dialog.dismiss().then(() => stayed());
    let stayed;
    this.page.once("dialog", stay);
    await Promise.all([new Promise((done) => ((stayed = done), this.page.once("load", done))), this.page.evaluate(navigate)]);
    this.page.off("dialog", stay);
    await this.page.waitForFunction(() => window.stepGame);
  }

  steps = {
    character: async () => {
      const name = `hero-${this.taken.length}`;
      await data.makeCharacter(this.page, name);
      this.made.characters[name] = 0;
    },
    edit: async () => {
      const [name, turn] = [await this.showCharacter(), this.pick(TURNS)];
      if (!name) return;
      await this.page.selectOption("#characters [name=quarterTurns]", turn);
      this.made.characters[name] = TURNS.indexOf(turn);
    },
    delete: async () => {
      const name = await this.showCharacter();
      if (!name) return;
      await this.page.click("#character-delete");
      await this.page.click("#question-yes");
      await this.page.locator("#characters option").getByText(name, { exact: true }).waitFor({ state: "detached" });
      delete this.made.characters[name];
    },
    replay: async () => {
      await this.page.$eval('#games [href="?game=model-duel"]', (link) => (link.click(), window.stepGame(3000)));
      await act(this.page, "go");
      this.made.rounds += 1;
    },
    fighter: async () => {
      const name = `made ${this.taken.length}`;
      await this.page.click("#make");
      await this.page.locator("#maker .faces-only").last().getByText("VOID").click();
      await this.page.click("#maker h1 button");
      await this.page.locator("#maker").getByLabel("Name").fill(name);
      await this.page.$eval('#pause [data-action="go"]', (home) => home.click());
      this.made.fighters = [...this.made.fighters, name].sort();
    },
    ghost: async () => {
      await this.page.evaluate((text) => (location.hash = `ghost=${text}`), GHOSTS[this.made.ghosts]);
      await this.page.waitForFunction(() => (window.stepGame(0), document.body.dataset.mode === "ghost"));
      await this.page.click("#about-ghost");
      await this.page.click("#ghosts >> text=Keep");
      await act(this.page, "go");
      this.made.ghosts += 1;
    },
    survival: async () => {
      await act(this.page, "go game=main-event&mode=survival");
      await this.page.waitForFunction(() => (window.stepGame(0), document.querySelector("#ghosts[open] .tile")));
      if (!this.made.survivor) await this.page.locator("#ghosts .tile", { hasText: (this.made.survivor = "LUNA") }).click();
      await this.page.waitForFunction(() => window.stepGame(0).phase === "playing" || document.querySelector("#ghosts[open] .life"));
      await act(this.page, "go");
    },
    binding: async () => {
      await act(this.page, "open controls");
      await this.page.getByRole("button", { name: /^Attack: [A-Z]$/ }).first().click();
      await this.page.keyboard.press((this.made.key = this.pick(FREE_KEYS)));
    },
    setting: async () => {
      await act(this.page, "open settings");
      await this.page.getByLabel("Music volume").fill(`${(this.made.music = this.pick([10, 20, 30, 40].filter((it) => it !== this.made.music)))}`);
    },
    identity: async () => {
      await this.page.click("#home >> text=Boards");
      await this.page.click("#boards nav >> text=You");
      const secret = await this.page.textContent("#boards code");
      assert.equal(secret, (this.made.secret ??= secret), "the player has lost their identity");
    },
    reload: () => this.leaveBy(() => location.reload()),
    back: async () => {
      await this.page.$eval('#games [href="?game=alien-fighter"]', (link) => link.click());
      await this.page.goBack();
      await this.page.waitForSelector("body[data-screen=home]", { state: "attached" });
    },
    "other tab": async () => {
      // What is unsaved shows in its own tab alone.
      if (this.isFull) return;
      if (this.tabs.length < 2) this.tabs.push(await data.anotherTab(this.page, this.home));
      await (this.page = this.tabs.find((tab) => tab !== this.page)).bringToFront();
    },
    "fill or free": async () => {
      await (this.isFull ? data.freeStorage : data.fillStorage)(this.page);
      this.isFull = !this.isFull;
    },
    export: async () => this.exports.push({ ...(await data.exportData(this.page)), characters: { ...this.made.characters } }),
    "import, refusing every replacement": async () => {
      const file = this.pick(this.exports);
      if (!file || typeof (await data.offerImport(this.page, file)) === "string") return;
      await this.page.$$eval("#data-plan input", (boxes) => boxes.forEach((box) => (box.checked = false)));
      await data.agreeToImport(this.page);
    },
    "move to another browser": async () => {
      const file = await data.exportData(this.page, { withSecret: true });
      await this.page.context().close();
      await this.begin();
      this.isFull = false;
      if (typeof (await data.offerImport(this.page, file)) !== "string") await data.agreeToImport(this.page);
    },
  };

  /** While the storage is full, the page may instead say that it holds something unsaved. */
  async check() {
    for (let tries = 0; ; tries += 1, await sleep(100)) {
      const found = await this.page.evaluate(readStorage);
      // An import may bring back a character, or an earlier state of one.
      const characters = Object.fromEntries(Object.keys(this.made.characters).map((name) => [name, found.characters[name]]));
      const lost = Object.keys(this.made).filter((kind) => JSON.stringify({ ...found, characters }[kind]) !== JSON.stringify(this.made[kind]));
      if (lost.length === 0 || (this.isFull && (await this.page.isVisible("#home .unsaved")))) return;
      assert.ok(tries < 60, `lost: ${lost}, after ${this.taken.join(", ")}\n${JSON.stringify([this.made, found])}`);
    }
  }

  async take(name) {
    this.taken.push(name);
    await this.steps[name]();
    await closeMenus(this.page);
    await this.check();
  }
}

async function startWalk(t, seed, planted = "") {
  const { url } = await startRooms(t);
  const beforeLoad = (page) => Promise.all([skipDrawing, data.shareOneQuota, planted].map((script) => page.context().addInitScript(script || ";")));
  const walk = new Walk(seed, async () => (await visit(t, `${url}?clock=manual`, { viewport: { width: 800, height: 450 }, beforeLoad })).page);
  await walk.begin();
  return walk;
}

async function walkAtRandom(walk) {
  const names = Object.keys(walk.steps);
  // Every kind of step comes once in each run through the list.
  for (let left = []; walk.taken.length < STEPS; ) {
    if (left.length === 0) left = [...names, "character"];
    await walk.take(...left.splice(left.indexOf(walk.pick(left)), 1));
  }
  if (walk.isFull) await walk.take("fill or free");
}

for (const seed of SEEDS) {
  test(`a walk with seed ${seed} loses nothing`, { timeout: 180_000 }, async (t) => walkAtRandom(await startWalk(t, seed)));
}

test("the walk finds a page that takes a refused write for a stored one", { timeout: 180_000 }, async (t) => {
  function swallowRefusals() {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...values) {
      Promise.try(() => setItem.apply(this, values)).catch(() => {});
    };
  }
  await assert.rejects(walkAtRandom(await startWalk(t, 1, swallowRefusals)), /lost: /);
});
