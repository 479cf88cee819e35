// The fighter on the Maker's stage, and the small pictures that the same renderer draws.
import { app } from "../page.js";

/** @typedef {Omit<import("#bindings/web").MakerRequest, "task" | "scene"> & { scene?: ArrayLike<number> }} Subject */
/** @typedef {[ahead: number, up: number, half: number, turn: number]} View */

/** @type {View} */
export const STANDING = [0, 1.3, 1.75, -0.6];
/** Of a strip. `maker.css` steps through as many. */
const PICTURES = 12;
const KEPT = 400;

/**
 * @param {import("#bindings/web").MakerRequest["task"]} task
 * @param {Subject} subject
 * @param {HTMLCanvasElement} [canvas]
 */
export function ask(task, subject, canvas) {
  return app.shell.askMaker({ ...subject, task, scene: Array.from(subject.scene ?? []) }, canvas);
}

/** @type {Map<string, HTMLElement>} The one that was used last comes last. */
const pictures = new Map();
/** @type {WeakMap<Element, () => void>} */
const undrawn = new WeakMap();
/** @type {Set<Element>} */
const inView = new Set();

const watcher = new IntersectionObserver((entries) => {
  if (inView.size === 0) requestAnimationFrame(drawNext);
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
});

/** One in a frame, so that the stage keeps moving. */
function drawNext() {
  const [next] = inView;
  if (!next) return;
  // A picture is kept, so it must wait for the fighter's own body.
  if (app.status.guests?.[0][1] && document.body.dataset.characters !== "ready") return void requestAnimationFrame(drawNext);
  inView.delete(next);
  if (next.isConnected) {
    watcher.unobserve(next);
    undrawn.get(next)?.();
    undrawn.delete(next);
  }
  if (inView.size > 0) requestAnimationFrame(drawNext);
}

/**
 * An element that is drawn once it scrolls into view. The same key gives the same element.
 * @param {"face" | "still" | "moving"} kind
 * @param {unknown[]} key All that it depends on.
 * @param {() => Subject} subject
 */
export function picture(kind, key, subject) {
  const name = JSON.stringify([kind, key]);
  const holder = pictures.get(name) ?? newPicture(kind, subject);
  pictures.delete(name);
  pictures.set(name, holder);
  for (const [oldest, old] of [...pictures].slice(0, -KEPT)) (pictures.delete(oldest), watcher.unobserve(old));
  return holder;
}

/**
 * @param {Parameters<typeof picture>[0]} kind
 * @param {() => Subject} subject
 */
function newPicture(kind, subject) {
  const count = kind === "moving" ? PICTURES : 1;
  const holder = Object.assign(document.createElement("span"), { className: `picture ${kind}` });
  undrawn.set(holder, () => {
    const canvas = Object.assign(document.createElement("canvas"), kind === "moving" ? { width: 224, height: 168 * count } : { width: 176, height: 176 });
    try {
      ask(kind === "face" ? "drawFace" : "drawStrip", { ...subject(), pictures: count }, canvas);
      holder.append(canvas);
    } catch {
      // The edit that it would show is refused, which the player is told if they choose it.
    }
  });
  watcher.observe(holder);
  return holder;
}

/** @param {string} link */
export const faceOf = (link) => picture("face", [link], () => ({ link }));
