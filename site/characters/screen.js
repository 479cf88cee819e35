// The character screen. The shell opens and closes it, and draws the preview beside it.
import * as messages from "#messages";
import { app } from "../page.js";
import { CutEditor } from "./pictures/cut-editor.js";
import { DrawingPad } from "./pictures/drawing-pad.js";
import { element, fields, fillList, readChoices, showChoices } from "./form.js";
import { Moves } from "./moves.js";
import { plainName } from "./name.js";

/** @typedef {import("../store/library.js").Entry} Entry */
/** @typedef {import("../importer.js").Corrections} Corrections */
/** @typedef {{ entry: Entry, character?: import("../importer.js").Character, isNew?: boolean }} Shown */
/** @typedef {(watch: import("../characters.js").Watch) => Promise<Shown>} Task */

export class Screen {
  #characters;
  #moves;
  #cut;
  #pad;
  #dialog = /** @type {HTMLDialogElement} */ (element(""));
  /**
   * Without a character if it could not be loaded; it can then still be deleted.
   * @type {Shown | undefined}
   */
  #shown;
  /** @type {AbortController | undefined} */
  #job;
  #isCorrected = false;
  /** Imports wait for each other, so that a second drop never ends the first. */
  #imports = Promise.resolve();
  #importsWaiting = 0;
  /** Only Cancel stops this job. */
  #importJob = /** @type {AbortController | undefined} */ (undefined);
  /** What has gone wrong in the imports that are running one after the other. */
  #refusals = /** @type {string[]} */ ([]);
  /** The character's name when the player began to type. */
  #nameBefore = "";
  /** The player has said where the character on show plays. */
  #isCastByHand = false;

  /** @param {import("../characters.js").Characters} characters */
  constructor(characters) {
    this.#characters = characters;
    this.#moves = new Moves(characters, { correct: (change) => this.#correct(change) });
    this.#cut = new CutEditor({ correct: (change) => this.#correct(change), editJoints: () => this.#moves.editJoints() });
    this.#pad = new DrawingPad((file) => characters.importDropped([file]));
    // The shell's own change events do not bubble.
    this.#dialog.addEventListener("change", ({ target }) => this.#change(/** @type {any} */ (target)), true);
    // A name is kept as it is typed, since Escape or a reload would raise no change event.
    fields("name")[0].addEventListener("input", () => this.#rename());
    fields("name")[0].addEventListener("focus", () => (this.#nameBefore = this.#shown?.entry.name ?? ""));
    element("[data-action=fight]").onclick = () => this.#castShown();
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#close());
    element("#character-cancel").onclick = () => this.#job?.abort();
    element("#character-delete").onclick = () => this.#delete();
  }

  async open() {
    await this.#characters.library.refresh();
    if (this.#shown || this.#job) return this.#showList();
    if (this.#dialog.open) this.#choose(this.#firstToShow());
  }

  /** Another tab has changed the characters. */
  followLibrary() {
    const [shown, { entries }] = [this.#shown, this.#characters.library];
    if (!shown || !this.#dialog.open) return;
    const entry = entries.get(shown.entry.id);
    if (entry) return void (Object.assign(shown.entry, entry), this.#showList());
    const [next, news] = [this.#firstToShow(), messages.character_been_deleted_another({ name: shown.entry.name })];
    this.#show(next && { entry: next });
    if (next) this.#work((watch) => this.#characters.load(next, watch), news);
    else this.#tell(news, false);
  }

  /**
   * Imports, after any import that is under way.
   * @param {Task} task
   */
  bring(task) {
    if (this.#importsWaiting++ === 0) this.#refusals = [];
    this.#pad.close();
    this.#imports = this.#imports.then(() => this.#bringNow(task)).finally(() => (this.#importsWaiting -= 1));
  }

  /**
   * If the files are refused, the character that was on show comes back.
   * @param {Task} task
   */
  async #bringNow(task) {
    const importing = this.#work((watch) =>
      task(watch).catch((error) => {
        if (!watch.signal?.aborted) this.#refusals.push(error.message);
        throw error;
      }),
    );
    this.#importJob = this.#job;
    const { aborted } = await importing;
    const problem = this.#refusals.join("\n");
    if (aborted || !problem || this.#importsWaiting > 1) return;
    this.#tell(problem, false);
    if (this.#shown?.character) return;
    if (!this.#dialog.open) return this.#characters.notify(problem);
    const entry = this.#shown?.entry ?? this.#firstToShow();
    if (entry) this.#work((watch) => this.#characters.load(entry, watch), problem);
  }

  /** Fight is with the character on show, unless it has a place in that game already. */
  #castShown() {
    const [{ cast, game }, id] = [this.#characters, this.#shown?.character && this.#shown.entry.id];
    if (!id || app.status.mode === "maker" || this.#isCastByHand || [0, 1].some((side) => cast.at(game, side) === id)) return;
    cast.set(game, 0, id, true);
    this.#characters.loadCast();
  }

  #close() {
    if (this.#shown?.character) this.#characters.offerToMaker(this.#shown.entry);
    this.#show(undefined);
    this.#pad.close();
    // A correction whose working out was cancelled has been stored all the same.
    if (!this.#job && this.#isCorrected) this.#characters.loadCast();
    this.#isCorrected = false;
  }

  #firstToShow() {
    const { cast, game, library } = this.#characters;
    return library.entries.get(app.status.guests?.[0][1] || (cast.at(game, 0) ?? "")) ?? [...library.entries.values()].at(-1);
  }

  /**
   * Runs one job at a time, with progress and a way to cancel. What is on show stays if the job fails.
   * @param {Task} task
   * @param {string} [problem] One that is still to be read.
   * @param {boolean} [staysPut] It does not scroll up to the progress bar.
   * @returns {Promise<AbortSignal>} Aborted if the job was cancelled or replaced.
   */
  async #work(task, problem = "", staysPut = false) {
    if (this.#job !== this.#importJob) this.#job?.abort();
    const job = (this.#job = new AbortController());
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    bar.removeAttribute("value");
    this.#tell(problem, true, staysPut);
    let shown;
    try {
      shown = await task({ signal: job.signal, onProgress: (share) => (bar.value = share) });
    } catch (error) {
      problem = job.signal.aborted ? messages.cancelled() : /** @type {Error} */ (error).message;
    }
    if (this.#job !== job) return this.#showList(), job.signal;
    this.#job = undefined;
    this.#tell(problem, false, staysPut && !problem);
    this.#show(this.#dialog.open ? (shown ?? this.#shown) : undefined);
    return job.signal;
  }

  /**
   * @param {Entry} entry
   * @param {(entry: Entry) => Partial<Entry>} changes
   */
  async #save(entry, changes) {
    await this.#characters.library.change(entry, changes);
    this.#showList();
  }

  /** @param {(corrections: Corrections) => Corrections} change */
  #correct(change) {
    const entry = this.#shown?.entry;
    if (!entry) return;
    this.#save(entry, ({ corrections }) => ({ corrections: change(corrections ?? {}) }));
    this.#moves.preview();
    this.#remake(entry);
  }

  /** @param {Entry} entry */
  #remake(entry) {
    this.#isCorrected = true;
    this.#work((watch) => this.#characters.remake(entry, watch), "", true);
  }

  /** A name that is erased goes back to what it was, and not to the last letter that was left. */
  #rename() {
    const [entry, typed] = [this.#shown?.entry, plainName(fields("name")[0].value) || this.#nameBefore];
    if (!entry || !typed) return;
    const name = this.#characters.library.unusedName(typed, entry.id);
    this.#save(entry, () => ({ name }));
  }

  /** @param {Entry} [entry] */
  #choose(entry) {
    this.#tell("", false);
    this.#show(entry && { entry });
    if (entry) this.#work((watch) => this.#characters.load(entry, watch));
  }

  /** @param {HTMLInputElement & HTMLSelectElement} field */
  #change(field) {
    const [characters, { entry, character } = {}] = [this.#characters, this.#shown];
    if (field.name === "character") return this.#choose(characters.library.entries.get(field.value));
    if (!entry || !character || !field.name) return;
    if (field.name === "pick") return this.#work((watch) => characters.pick(entry, character.picked, field.value, watch));
    if (field.name === "seat") {
      this.#isCastByHand = true;
      characters.cast.set(...seatOf(field), entry.id, field.checked);
      return characters.loadCast();
    }
    if (field.name === "name") return void (field.value = entry.name);
    const all = readChoices();
    const changed = /** @type {keyof typeof all} */ ({ part: "visible", clip: "clips" }[field.name] ?? field.name);
    if (!(changed in all)) return;
    this.#save(entry, ({ choices }) => ({ choices: { ...all, ...choices, [changed]: all[changed] } }));
    this.#moves.preview(field.name === "clip" ? fields("clip").indexOf(field) : undefined);
    // A skeleton that was guessed from a shape is guessed again, now that the front is known.
    const isGuessed = !["table", "names"].includes(character.skeleton.from ?? "");
    if (isGuessed && (changed === "up" || changed === "quarterTurns")) this.#remake(entry);
    else characters.loadCast();
  }

  /** The shell has asked first, because the button has `data-ask`. */
  async #delete() {
    const entry = this.#shown?.entry;
    if (!entry) return;
    if (this.#job !== this.#importJob) this.#job = void this.#job?.abort();
    this.#shown = undefined;
    await this.#characters.remove(entry);
    await this.open();
    fields("character")[0].focus();
  }

  /**
   * @param {string} problem
   * @param {boolean} isBusy
   */
  #tell(problem, isBusy, staysPut = false) {
    element("#character-status").textContent = problem;
    element("#character-progress").hidden = !isBusy;
    if (!staysPut) this.#dialog.scrollTop = 0;
  }

  /** @param {Shown} [shown] */
  #show(shown) {
    if (shown?.entry.id !== this.#shown?.entry.id) [this.#isCastByHand, this.#nameBefore] = [false, shown?.entry.name ?? ""];
    const { entry, character } = (this.#shown = shown) ?? {};
    this.#showList();
    element("#character-form").hidden = !character;
    element("#character-delete").hidden = !entry || this.#characters.library.isHosted(entry.id);
    this.#cut.show(shown);
    if (!entry || !character) return this.#moves.show();

    const { triangles, clipNames, warnings, candidates, picked, suggested } = character;
    element("#character-facts").textContent = messages.character_facts({ triangles: messages.character_triangles({ count: triangles }), clips: messages.character_clips({ count: clipNames.length }) });
    element("#character-warnings").textContent = warnings.join("\n");
    fields("name")[0].value = entry.name;
    fillList("pick", candidates.map((path) => [path, path]), picked);
    for (const box of fields("seat")) box.checked = this.#characters.cast.at(...seatOf(box)) === entry.id;
    showChoices(character, { ...suggested, ...entry.choices });
    this.#moves.show({ entry, character });
  }

  #showList() {
    const { entries } = this.#characters.library;
    fillList("character", [...entries.values()].map(({ name, id }) => [name, id]), this.#shown?.entry.id ?? "");
  }
}

/**
 * @param {HTMLInputElement} box
 * @returns {[game: string, side: number]}
 */
function seatOf(box) {
  const [game, side] = box.value.split(" ");
  return [game, Number(side)];
}

