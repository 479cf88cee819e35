// The build of the shell that can play online, which `main.js` loads in place of the ordinary one.
import instantiate, { start, useRoomServer } from "#bindings/online";
// @ts-expect-error The bundler reads it as text.
import markup from "./screens/online.html" with { type: "text" };
// @ts-expect-error The bundler reads it as text.
import styles from "./styles/online.css" with { type: "text" };

/** @returns {Promise<string | undefined>} The room server's WebSocket address, if `rooms.json` names one. */
async function findRoomServer() {
  let server;
  try {
    const response = await fetch("rooms.json", { cache: "no-cache" });
    server = response.ok ? (await response.json()).server : null;
    if (typeof server !== "string") return undefined;
    const { protocol, host, pathname } = new URL(server, location.href);
    return `${protocol.replace("http", "ws")}//${host}${pathname.replace(/\/?$/, "/")}`;
  } catch (error) {
    console.warn("rooms.json could not be read", error);
    // With no network it is unknown whether there is a server, and trying one gives the truer message.
    const isOffline = server === undefined && error instanceof TypeError;
    return isOffline ? new URL(".", location.href).href.replace("http", "ws") : undefined;
  }
}

function addScreens() {
  const template = document.createElement("template");
  template.innerHTML = markup;
  for (const part of [...template.content.children]) {
    document.querySelector(part.getAttribute("data-after") ?? "")?.after(part);
  }
  // A strict content security policy allows this, and not a <style> element.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

export async function load() {
  const [server] = await Promise.all([findRoomServer(), instantiate({ module_or_path: fetch("online_bg.wasm") })]);
  useRoomServer(server);
  addScreens();
  return start;
}
