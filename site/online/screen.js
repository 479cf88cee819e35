// Works those of the online screens' buttons that only need the browser.
import * as messages from "#messages";
import { copyField } from "../copy.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {string} id */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

export function connectButtons() {
  element("room-share").hidden = !navigator.share;
  element("room-local").hidden = !LOOPBACK.includes(location.hostname);
  element("room-copy").onclick = copyLink;
  element("room-share").onclick = () => navigator.share({ url: element("room-link").value }).catch(() => {});
  element("room-reload").onclick = () => location.reload();
}

export function resetCopyButton() {
  element("room-copy").textContent = messages.copy_link();
}

function copyLink() {
  element("room-link").focus();
  if (!copyField(element("room-link"))) return;
  element("room-copy").textContent = messages.copied();
  element("room-copy").focus();
}
