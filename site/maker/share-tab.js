// Sending a fighter to others: its link, a room, the gallery and its file.
import * as messages from "#messages";
import { html } from "lit-html";
import { download } from "../download.js";
import { app } from "../page.js";
import { icon } from "./controls.js";
import { publish, publishedAs, server, shortLink, withdrawEntry } from "./publishing.js";
import { goTo, redraw } from "./screen.js";

/** @typedef {import("./editor.js").Editor} Editor */

/** @type {{ link: string, words: string } | undefined} What has come of the last press, and the fighter's link at the time. */
let news;
let isBusy = false;

/**
 * Hands a link to the phone's share sheet, or else to the clipboard.
 * @param {string} url
 * @returns {Promise<string>} What to tell the player.
 */
export async function shareLink(url) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) return navigator.share({ url }).then(() => "", () => "");
  return (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(messages.page_link_copied, messages.page_copy_this_link);
}

/**
 * @param {Editor} editor
 * @param {() => Promise<string>} work
 */
async function run(editor, work) {
  if (isBusy) return;
  isBusy = true;
  redraw();
  news = { words: await work().catch((error) => error.message), link: editor.draft.link };
  isBusy = false;
  redraw();
}

/** @param {Editor} editor */
function gallery(editor) {
  const published = publishedAs(editor.own);
  // Mending a picture changes the body, and not the link.
  const isStale = published?.link !== editor.draft.link || editor.fighter.body.character;
  const button = (/** @type {string} */ label, /** @type {() => Promise<string>} */ work) => html`<button ?disabled=${isBusy} @click=${() => run(editor, work)}>${label}</button>`;
  return html`<h2>${messages.gallery_title()}</h2>
    <p>${editor.fighter.body.character ? messages.share_gallery_picture() : messages.share_gallery_about()}</p>
    <div class="row">
      ${isStale ? button(published ? messages.share_update() : messages.share_publish(), () => publish(editor.own, editor.draft)) : ""}
      ${published && html`<button @click=${() => goTo(`&gallery=${published.id}`)}>${messages.share_see_it()}</button>
        <button ?disabled=${isBusy} data-ask=${messages.share_withdraw_question()} @click=${() => run(editor, () => withdrawEntry(published.id))}>${messages.share_withdraw()}</button>`}
    </div>`;
}

/** @type {import("./editor.js").Tab} */
export const shareTab = {
  panel(editor) {
    const { own, draft, fighter } = editor;
    const published = publishedAs(own);
    const isShort = published?.link === draft.link;
    const url = isShort ? shortLink(published.id) : `${location.origin}${location.pathname}?game=main-event&p2=match#fighter=${draft.link}`;
    const invite = () => (app.records.writeField("online", "fighter", own.id), app.shell.act("go", "game=main-event&online"));
    const save = () => download(new Blob([draft.text], { type: "text/plain" }), `${fighter.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.ron`);
    return html`<div class="ways">
        <button class="big" @click=${() => run(editor, () => shareLink(url))}>${icon("share")}${messages.share_send_link()}</button>
        ${server && html`<button class="big quiet" @click=${invite}>${icon("play")}${messages.share_room()}</button>`}
      </div>
      <input id="maker-link" type="text" readonly aria-label=${messages.share_link()} .value=${url} @focus=${(/** @type {any} */ { target }) => target.select()}>
      <p class="news" role="status" ?data-on=${news?.link === draft.link}>${news?.link === draft.link ? news.words : ""}</p>
      ${fighter.body.character && !isShort ? html`<p>${messages.share_link_no_picture()}</p>` : ""}
      ${editor.judging.seal === "unfair" ? html`<p>${messages.share_unfair()}</p>` : ""}
      ${server && gallery(editor)}
      <h2>${messages.share_on_this_device()}</h2>
      <p>${messages.share_is_kept()}</p>
      <div class="row">
        <button @click=${save}>${messages.share_download()}</button>
        <button data-ask=${(published ? messages.share_delete_published : messages.fighter_delete_question)({ name: fighter.name })} @click=${() => (own.remove(), goTo())}>${messages.fighter_delete({ name: fighter.name })}</button>
      </div>`;
  },
};
