// Puts a fighter into the server's gallery, and takes it out.
import * as messages from "#messages";
import { Server } from "../community/server.js";
import { app } from "../page.js";
import { OwnFighter } from "../store/fighters.js";
import { ask } from "./stage.js";

const PORTRAIT_SIDE = 320;

/** @type {Server | undefined} A static copy of the site may have none. */
export let server;

export async function findServer() {
  const address = await app.server;
  server = address ? new Server(address.replace("ws", "http"), app.records) : undefined;
}

/** @param {number | string} id */
export const shortLink = (id) => new URL(`f/${id}`, server?.address).href;

/**
 * Its id in this server's gallery, and its link as it is there.
 * @param {OwnFighter} own
 * @returns {{ id: number, link: string } | undefined}
 */
export const publishedAs = (own) => server && own.record.published?.[server.address];

/** @type {(own: OwnFighter, entry: ReturnType<typeof publishedAs>) => void} */
const notePublished = (own, entry) => void (own.link && own.write({ published: { ...own.record.published, [`${server?.address}`]: entry } }));

/** @param {Blob} blob */
async function base64Of(blob) {
  const reader = new FileReader();
  await new Promise((resolve, reject) => (Object.assign(reader, { onload: resolve, onerror: reject }), reader.readAsDataURL(blob)));
  return `${reader.result}`.split(",")[1];
}

/**
 * Publishes it, or updates it. It rejects with a sentence for the player, and gives one otherwise.
 * @param {OwnFighter} own
 * @param {import("#bindings/workshop").Draft} draft It is the one on stage.
 */
export async function publish(own, { link, fighter }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: PORTRAIT_SIDE, height: PORTRAIT_SIDE });
  ask("drawFace", { link }, canvas);
  const character = fighter.body?.character;
  const baked = character ? await (await app.use("characters"))?.bakeBody(character) : undefined;
  if (character && !baked) throw new Error(messages.share_body_is_gone());
  const [published, remixOf] = [publishedAs(own), own.record.remixOf?.[`${server?.address}`]];
  const upload = { link, remixOf, portrait: canvas.toDataURL("image/jpeg", 0.8).split(",")[1], body: baked && (await base64Of(baked)) };
  const isUpdated = published && (await server?.asPlayer("PUT", `fighters/${published.id}`, upload).then(() => true, unlessGone));
  notePublished(own, { link, id: isUpdated ? published.id : (await server?.asPlayer("POST", "fighters", upload))?.id });
  return baked ? messages.share_published_waiting() : messages.share_published();
}

/** @param {number} id Of one of the player's own in the gallery, which this browser may not have. */
export async function withdrawEntry(id) {
  await server?.asPlayer("DELETE", `fighters/${id}`).catch(unlessGone);
  for (const own of OwnFighter.all(app.records)) if (publishedAs(own)?.id === id) notePublished(own, undefined);
  return messages.share_withdrawn();
}

/** @param {import("../community/server.js").Refusal} refusal The host may have removed it. */
function unlessGone(refusal) {
  if (refusal.status !== 404) throw refusal;
  return false;
}
