// What happens to the window, the canvas and the dialogs.
import { Shell } from "#bindings/web";
import { watchArenas } from "../page/arena.js";
import { on } from "./listen.js";

export function listenToWindow() {
  for (const type of /** @type {const} */ (["popstate", "pagehide", "storage", "resize", "webglcontextlost", "webglcontextrestored"])) {
    on(type, () => Shell.notice(type));
  }
  watchArenas(() => Shell.notice("layoutchange"));
  on("beforeunload", (event) => Shell.hasSomethingToLose && event.preventDefault());
  on("blur", ({ target }) => target instanceof Element || Shell.notice("blur"));
  // A page that shows again is measured and drawn afresh.
  on("visibilitychange", () => Shell.notice(document.hidden ? "hidden" : "layoutchange"));
  // The event comes late, and the shell may have opened the dialog again.
  on("close", ({ target }) => target instanceof HTMLDialogElement && !target.open && Shell.menuClosed(target.id));
}
