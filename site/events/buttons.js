// Buttons with a `data-action`, and inputs with a `data-input`.
import * as messages from "#messages";
import { Shell } from "#bindings/web";
import { around, find } from "../page/elements.js";
import { holdBack, isAccidental } from "../page/question.js";
import { on } from "./listen.js";

export function listenToButtons() {
  on("click", click);
  on("input", (event) => {
    const field = around(event, "[data-input]");
    if (field) Shell.act(field.dataset.input ?? "", `${field.type === "checkbox" ? field.checked : field.value}`);
  });
  on("fullscreenchange", showFullScreen);
  showFullScreen();
}

/** @param {MouseEvent} event */
function click(event) {
  if (isAccidental(event)) return;
  const held = holdBack(event);
  if (held) return Shell.askAboutClick(held.dataset.ask ?? "", held.textContent);
  const button = around(event, "[data-action]");
  // A modifier opens a link elsewhere.
  if (!button || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // A button that kept the focus would take Space and Enter from the game.
  if (event.detail > 0 && !button.closest("dialog")) button.blur();
  const action = button.dataset.action ?? "";
  if (action.startsWith("browse ")) find(action.replace("browse ", "")).click();
  else if (action === "full-screen") (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
  else Shell.click(action, event.timeStamp);
}

function showFullScreen() {
  const textContent = document.fullscreenElement ? messages.page_leave_full_screen() : messages.full_screen();
  Object.assign(find("#full-screen"), { textContent, hidden: !document.fullscreenEnabled });
}
