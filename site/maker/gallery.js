// Everyone's fighters: the gallery's pages, and one fighter of it.
import * as messages from "#messages";
import { words } from "#say";
import { readLink, sceneOf } from "#bindings/workshop";
import { html } from "lit-html";
import { app } from "../page.js";
import { OwnFighter } from "../store/fighters.js";
import { card, chips, icon, iconButton, seal } from "./controls.js";
import { refusalWords } from "./editor.js";
import { Judging } from "./judging.js";
import { server, shortLink, withdrawEntry } from "./publishing.js";
import { goTo, redraw } from "./screen.js";
import { shareLink } from "./share-tab.js";
import { STANDING, ask, faceOf, picture } from "./stage.js";
import { keep, remix } from "./start.js";
import { spelled } from "./words.js";

/** @typedef {import("./screen.js").Screen} Screen */

/**
 * `docs/host/api.md` explains it.
 * @typedef {object} Entry
 * @property {number} id
 * @property {string} name
 * @property {string} link
 * @property {boolean | null} fair
 * @property {boolean} hasBody
 * @property {boolean} builtIn
 * @property {boolean} listed
 * @property {number} plays
 * @property {number} likes
 * @property {{ id: number, name: string } | null} maker
 * @property {{ id: number, name: string } | null} remixOf
 */

const TYPING_PAUSE_MS = 250;
/** It lasts from one visit to the list to the next. */
const browsing = { order: "new", search: "" };

/** @param {string} path */
const read = (path) => server?.read(path) ?? Promise.reject(new Error(messages.boards_server_could_not()));
/** @param {Entry} entry */
const creditOf = ({ builtIn, maker }) => (builtIn ? messages.gallery_built_in() : messages.gallery_by({ name: maker?.name }));

/** @implements {Screen} */
export class Gallery {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {string | null} */
  #next = null;
  #status = "";
  /** Only the answer to the last one counts. */
  #requests = 0;

  constructor() {
    this.#load();
  }

  close() {
    this.#requests += 1;
  }

  async #load(after = "", pause = 0) {
    const request = ++this.#requests;
    this.#status = messages.gallery_loading();
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (request !== this.#requests) return;
    const page = await read(`fighters?${new URLSearchParams({ ...browsing, ...(after && { after }) })}`).catch((error) => error);
    if (request !== this.#requests) return;
    if (page.fighters) [this.#entries, this.#next] = [[...(after ? this.#entries : []), ...page.fighters], page.next];
    this.#status = page.message ?? (this.#entries.length === 0 ? messages.gallery_none_found() : "");
    redraw();
    if (!after) this.showOnStage();
  }

  showOnStage() {
    const first = this.#entries.find(({ hasBody }) => !hasBody);
    if (first) ask("show", { link: first.link, alone: STANDING });
  }

  view() {
    const browse = (/** @type {Partial<typeof browsing>} */ changes, pause = 0) => (Object.assign(browsing, changes), this.#load("", pause), redraw());
    const entry = (/** @type {Entry} */ entry) => {
      const face = entry.hasBody ? html`<span class="picture face"><img alt="" src=${`${server?.address}api/fighters/${entry.id}/portrait`}></span>` : faceOf(entry.link);
      const facts = entry.fair === false ? messages.seal_unfair() : creditOf(entry);
      return card(face, html`<bdi>${entry.name}</bdi> <small>${facts}</small>`, undefined, () => goTo(`&gallery=${entry.id}`));
    };
    return {
      bar: html`${iconButton("back", messages.maker_title(), () => goTo())}<h1>${messages.gallery_title()}</h1>`,
      panel: html`<div class="heading">
          ${chips([["new", messages.gallery_new()], ["played", messages.gallery_most_played()]], browsing.search ? "" : browsing.order, (order) => browse({ order, search: "" }))}
          <input type="text" maxlength="32" placeholder=${messages.gallery_search()} aria-label=${messages.gallery_search()} .value=${browsing.search}
            @input=${(/** @type {any} */ { target }) => browse({ search: target.value }, TYPING_PAUSE_MS)}></div>
        <div class="cards">${this.#entries.map(entry)}</div>
        <p role="status">${this.#status}</p>
        ${this.#next && html`<div class="row"><button @click=${() => this.#load(this.#next ?? "")}>${messages.gallery_more()}</button></div>`}`,
    };
  }
}

/** @implements {Screen} */
export class GalleryFighter {
  /** @type {{ entry: Entry, draft: import("#bindings/workshop").Draft } | undefined} */
  #shown;
  #news = messages.gallery_loading();
  #isLiked = false;
  #isClosed = false;
  /** Of the move that is on stage. */
  #input = "";
  /** The server's seal is not taken on trust. */
  #judging = new Judging(redraw);

  /** @param {string} id */
  constructor(id) {
    this.#load(id).catch((error) => (this.#news = error instanceof Error ? error.message : refusalWords(error))).finally(redraw);
  }

  close() {
    this.#isClosed = true;
    this.#judging.stop();
  }

  /** @param {string} id */
  async #load(id) {
    /** @type {Entry} */
    const entry = await read(`fighters/${id}`);
    if (this.#isClosed) return;
    const draft = readLink(entry.link);
    if (entry.hasBody) app.records.writeField(`body.${draft.fighter.body?.character}`, "address", `${server?.address}api/fighters/${id}/body`);
    [this.#shown, this.#news] = [{ entry, draft }, entry.listed ? "" : messages.gallery_not_listed()];
    this.#judging.follow(draft.link, draft.rules);
    redraw();
    this.showOnStage();
    const secret = server?.identity.secret;
    const own = secret && (await server?.read("me", secret).catch(() => undefined));
    this.#isLiked = own?.marks?.some((/** @type {any} */ { fighter, kind }) => fighter === entry.id && kind === "like") ?? false;
  }

  showOnStage() {
    const link = this.#shown?.draft.link;
    if (link) ask("show", this.#input ? { link, scene: sceneOf(link, this.#input) } : { link, alone: STANDING });
  }

  /** @param {() => Promise<string> | string} work It gives what to tell the player. */
  async #tell(work) {
    this.#news = await Promise.resolve(work()).catch((error) => error.message);
    redraw();
  }

  view() {
    const bar = html`${iconButton("back", messages.gallery_title(), () => goTo("&gallery=all"))}<h1>${this.#shown?.entry.name}</h1>`;
    const news = html`<p class="news" role="status" ?data-on=${Boolean(this.#news)}>${this.#news}</p>`;
    if (!this.#shown) return { bar, panel: news };
    const { entry, draft } = this.#shown;
    const { link, fighter } = draft;
    const mark = (/** @type {string} */ method, /** @type {string} */ kind) => server?.asPlayer(method, `fighters/${entry.id}/${kind}`);
    const play = (/** @type {"fightIt" | "tryOnComputer"} */ task) => (mark("PUT", "play")?.catch(() => {}), ask(task, { link }));
    const like = async () => {
      const isLiked = !this.#isLiked;
      await mark(isLiked ? "PUT" : "DELETE", "like");
      if (isLiked !== this.#isLiked) [this.#isLiked, entry.likes] = [isLiked, entry.likes + (isLiked ? 1 : -1)];
      return "";
    };
    const isKept = OwnFighter.all(app.records).some((own) => own.link === link);
    const original = entry.remixOf;
    const move = (/** @type {string} */ input) => {
      const shown = picture("moving", [link, input], () => ({ link, scene: sceneOf(link, input) }));
      const watch = () => ((this.#input = input === this.#input ? "" : input), redraw(), this.showOnStage());
      return card(shown, html`<kbd>${spelled(input)}</kbd> ${words(fighter.moves.find((it) => it.input === input)?.name)}`, input === this.#input, watch);
    };
    return {
      bar,
      overStage: html`<span class="verdict-button">${seal(this.#judging)}</span>`,
      panel: html`<div class="ways">
          <button class="big" @click=${() => play("fightIt")}>${icon("moves")}${messages.gallery_fight_it()}</button>
          <button class="big quiet" @click=${() => play("tryOnComputer")}>${icon("play")}${messages.gallery_play_as()}</button>
        </div>
        <div class="row">
          <button aria-pressed=${this.#isLiked} aria-label=${messages.gallery_like({ count: entry.likes })} @click=${() => this.#tell(like)}>${icon("heart")}${entry.likes}</button>
          <button ?disabled=${isKept} @click=${() => this.#tell(() => (keep(draft) ? (entry.hasBody ? messages.gallery_kept_without_body() : messages.share_is_kept()) : ""))}>${isKept ? messages.gallery_kept() : messages.gallery_keep()}</button>
          <button @click=${() => remix(draft, { remixOf: { [`${server?.address}`]: entry.id } })}>${messages.gallery_remix()}</button>
          <button @click=${() => this.#tell(() => shareLink(shortLink(entry.id)))}>${messages.tab_share()}</button>
        </div>
        ${news}
        <p class="summary"><b>${creditOf(entry)}</b> · ${messages.gallery_plays({ count: entry.plays })}<br><bdi>${words(fighter.good_at)}</bdi></p>
        ${original ? html`<button @click=${() => goTo(`&gallery=${original.id}`)}>${messages.words_remix_of({ name: original.name })}</button>`
          : html`<p>${fighter.remix_of && messages.words_remix_of({ name: fighter.remix_of })}</p>`}
        <div class="cards wide">${["5S", "6S", "4S", "2S", "jS", "HS"].map(move)}</div>
        <div class="row">${entry.maker && entry.maker.id === server?.identity.id
          ? html`<button data-ask=${messages.share_withdraw_question()} @click=${() => this.#tell(() => withdrawEntry(entry.id))}>${messages.share_withdraw()}</button>`
          : html`<button data-ask=${messages.gallery_report_question()}
              @click=${() => this.#tell(async () => (await mark("PUT", "report"), messages.gallery_reported()))}>${messages.gallery_report()}</button>`}</div>`,
    };
  }
}
