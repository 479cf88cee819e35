// The service worker, served as `sw.js`. The build replaces the names below with their hashed forms.
//
// A page names its files by their content, so old and new files cannot mix as long as the page that is kept for offline
// play is kept together with the files that it names.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

const CACHE = `${scope} page.version`;
/** The name under which the cache lists the tabs that were open when this release took over. */
const OLDER_TABS = "older-tabs";
const BEFORE_PLAY = ["web_bg.wasm"];
/** The page downloads these when it first needs them. They are kept once it is idle. The build lists them. */
const ON_USE = "files.on-use".split(" ");
/** The readers of some model formats. Each is kept only once it has been used. */
const RARE = "files.rare".split(" ");
const UNHASHED = ["icon.svg", "app.webmanifest", "characters/manifest.json"];
const HASHED = /^[\w-]+\.[0-9a-f]{10}\.(js|css|wasm)$/;
/** After this long a kept file is better than a slow network. */
const PATIENCE_MS = 2500;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(Promise.all([keepRest(), dropUnused()])));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [name] = request.url.replace(scope, "").split(/[?#]/);
  if (request.method !== "GET") return;
  if (name === "" || name === "index.html") {
    event.respondWith(newestOrKept(fetch(request), scope));
  } else if ([...BEFORE_PLAY, ...ON_USE].includes(name)) {
    event.respondWith(kept(name).then((response) => response ?? fetch(request)));
  } else if (RARE.includes(name)) {
    event.respondWith(keep([name]).catch(() => {}).then(async () => (await kept(name)) ?? fetch(request)));
  } else if (HASHED.test(name)) {
    // A tab that was opened before an update asks for its own release's files, which the server no longer has.
    event.respondWith(caches.match(name, { ignoreVary: true }).then((response) => response ?? fetch(request)));
  } else if (UNHASHED.includes(name) || name.startsWith("characters/")) {
    const newest = fetch(request);
    event.waitUntil(newest.then((response) => (response.ok ? put(name, response.clone()) : undefined)).catch(() => {}));
    event.respondWith(newestOrKept(newest, name));
  }
});

async function install() {
  const page = await fetch(scope, { cache: "no-cache" });
  const text = await page.clone().text();
  if (!BEFORE_PLAY.every((name) => text.includes(name))) throw new Error("the site is being updated");
  await keep([...BEFORE_PLAY, ...UNHASHED]);
  // An update must not take away what could be played offline. A first visit has more urgent downloads.
  if ((await earlierCaches()).length > 0) await Promise.all([keepRest(), keepRareAgain()]);
  await put(scope, page);
  await worker.skipWaiting();
}

async function keepRest() {
  await keep(ON_USE);
  /** @type {string[]} */
  const hosted = await (await kept("characters/manifest.json"))?.json().catch(() => []);
  // A character that the host has broken or removed is no reason to keep an old release.
  await Promise.allSettled([hosted].flat().map((file) => keep([`characters/${file}`])));
}

/** A stored character may need any reader that an earlier release kept. */
async function keepRareAgain() {
  const lists = await Promise.all((await earlierCaches()).map(async (name) => (await caches.open(name)).keys()));
  const urls = lists.flat().map(({ url }) => url);
  await keep(RARE.filter((name) => urls.some((url) => url.startsWith(`${scope}${name.split(".")[0]}.`))));
}

async function activate() {
  await dropUnused();
  await worker.clients.claim();
}

/** Earlier releases' files stay for as long as a tab is open that was there before this release. */
async function dropUnused() {
  const open = (await worker.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
  if (!(await kept(OLDER_TABS))) await put(OLDER_TABS, Response.json(open));
  /** @type {string[]} */
  const older = await (await kept(OLDER_TABS))?.json();
  if (older.some((id) => open.includes(id))) return;
  for (const name of await earlierCaches()) await caches.delete(name);
}

/**
 * Caches are listed oldest first. A later one belongs to an update that is being installed, and must be left alone.
 * Another copy of the site on the same host has another scope.
 */
async function earlierCaches() {
  const names = await caches.keys();
  return names.slice(0, Math.max(0, names.indexOf(CACHE))).filter((name) => name.startsWith(`${scope} `));
}

/** @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(CACHE);
  await Promise.all(names.map(async (name) => (await kept(name)) ?? cache.add(name)));
}

/** @param {string} name */
function kept(name) {
  return caches.match(name, { cacheName: CACHE, ignoreVary: true });
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function put(name, response) {
  await (await caches.open(CACHE)).put(name, response);
}

/**
 * @param {Promise<Response>} newest
 * @param {string} name
 */
async function newestOrKept(newest, name) {
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([newest.catch(() => undefined), patience]);
  return response && response.status < 500 ? response : ((await kept(name)) ?? newest);
}
