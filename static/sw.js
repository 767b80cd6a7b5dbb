/**
 * The service worker. It keeps the app but not the archive, since the app can compute any board.
 *
 * A visit asks the host for three things at once: the page, `site.json`, and this file, which names
 * the host's release. What comes back decides where all of that page's files come from:
 *
 *   this release       the host's page and `site.json`, and the kept app: one round trip
 *   another release    everything from the host, while the browser installs that release's worker
 *   no answer in time  everything from the device
 *
 * `APP` has one release's assets and the pages that every visit may need, among them `404.html`,
 * which can show any day. `VISITED` has the latest other pages. Neither takes another release's files.
 *
 * The build puts `RELEASE` above this file.
 */

/* global RELEASE */

/**
 * @typedef {object} Visit Where one page's files come from.
 * @property {boolean} usesKeptApp
 * @property {Record<string, Response>} fetched By path, the files that the host has already sent.
 *
 * @typedef {{folder: string | undefined, catalogue: Response}} Host Its folder of assets, and its `site.json`.
 * @typedef {<T>(answer: Promise<T>) => Promise<T>} Limit Rejects an answer that comes too late.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);

// Two sites may share an origin, and so its caches.
const PREFIX = `dayboard:${ROOT.pathname}:`;
const APP = `${PREFIX}app:${RELEASE.folder}`;
const VISITED = `${PREFIX}visited`;
const KEPT_PAGES = 40;
// A bad connection may hang without ever failing. This leaves time to show a board within a second.
const PATIENCE_MS = 550;
// A late answer is still kept for the next visit, but a new worker cannot start while one is awaited.
const GIVE_UP_MS = 20_000;
const REFRESH_EVERY_MS = 60_000;

const [FALLBACK, CATALOGUE] = ["404.html", "site.json"];
const HOMES = Object.keys(RELEASE.homes);
/** What a device keeps for a language, beside the assets. @param {string} home The language's folder. */
const corePathsOf = (home) => [
  ...[CATALOGUE, "font.woff2", "icon.png"],
  ...["", "archive/", "play/", FALLBACK, "manifest.webmanifest"].map((path) => home + path),
];
const CORE_PATHS = HOMES.flatMap(corePathsOf);
const APP_FILES = [...CORE_PATHS, ...RELEASE.entries.map(([path]) => path)];
const SHEETS = APP_FILES.filter((path) => path.endsWith(".css"));
// A month, a day or a board. The fallback can stand in for these.
const DATED_PAGE = /^(\d{4}-\d\d|(\d{4}-\d\d-\d\d|today|embed)(\/[a-z0-9-]+)?)\/?$/i;
const OTHER_PAGE = /^(|(archive|gallery|play)\/?|404\.html)$/i;

/** @type {Visit} */
const FROM_DEVICE = { usesKeptApp: true, fetched: {} };
/** By the id of the page's client. @type {Map<string, Visit | Promise<Visit>>} */
const visits = new Map();
/** When each language's core files were last fetched. @type {Record<string, number>} */
const refreshed = {};

// Addresses

/** @param {string} path */
const urlOf = (path) => new URL(path, ROOT).href;

/** In any case, since Netlify redirects `pt-BR/` to `pt-br/`. @param {string} path @param {string} home */
const isIn = (path, home) => home !== "" && path.toLowerCase().startsWith(home.toLowerCase());

/** The folder of the language that a path is in. @param {string} path */
const homeOf = (path) => HOMES.find((home) => isIn(path, home)) ?? "";

/** A URL's path under the root, with its language's folder spelt as built. @param {string} url */
function pathOf(url) {
  const path = new URL(url).pathname
    .slice(ROOT.pathname.length)
    .replace(/(^|\/)index\.html$/, "$1");
  const home = homeOf(path);
  return home + path.slice(home.length);
}

/** A redirect to the same page in another language. @param {string} url @param {string} from @param {string} to */
const moveHome = (url, from, to) => Response.redirect(urlOf(to) + url.slice(urlOf(from).length));

// Asking the host

/** @param {number} ms From now. @returns {Limit} */
function within(ms) {
  const deadline = new Promise((resolve) => setTimeout(resolve, ms));
  return (answer) => Promise.race([answer, deadline.then(() => Promise.reject(new Error("Late")))]);
}

/** Waits for the body too, since a connection may hang halfway through one. @param {Request} request */
async function fetchWhole(request) {
  const reply = await fetch(request);
  if (reply.status >= 500) throw new Error(`${request.url} answered ${reply.status}`);
  await reply.clone().arrayBuffer();
  return reply;
}

/** @param {string} path @param {RequestCache} [cache] */
const fetchFile = (path, cache = "no-cache") => fetchWhole(new Request(urlOf(path), { cache }));

/** @param {Response} reply */
const isFallback = async (reply) => (await reply.clone().text()).includes('data-page="missing"');

/** The release that a worker's script belongs to. @param {Response} reply */
const folderIn = async (reply) => /assets\/[0-9a-f]+/.exec(await reply.clone().text())?.[0];

/** @returns {Promise<Host>} */
async function askHost() {
  const [script, catalogue] = await Promise.all(["sw.js", CATALOGUE].map((at) => fetchFile(at)));
  return { folder: script.ok ? await folderIn(script) : undefined, catalogue };
}

/** Throws unless a whole release is to be had. @param {Host} host @param {string} home @returns {Promise<Visit>} */
async function planVisit({ folder, catalogue }, home) {
  /** @type {Visit["fetched"]} */
  const fetched = catalogue.ok ? { [CATALOGUE]: catalogue } : {};
  // With no worker on the host, the site has moved or gone, and only the host knows what to show.
  if (folder === RELEASE.folder || !folder) return { usesKeptApp: Boolean(folder), fetched };
  const fetchEntry = async (/** @type {string} */ path) => {
    fetched[path] = await fetchFile(path);
    if (!(await fetched[path].clone().text()).includes(folder))
      throw new Error(`${path} is not yet updated`);
  };
  await Promise.all([`${home}app.js`, ...SHEETS].map(fetchEntry));
  return { usesKeptApp: false, fetched };
}

// Keeping files

/** @param {string} path */
const findKept = async (path) =>
  (await caches.match(urlOf(path), { cacheName: APP })) ??
  caches.match(urlOf(path), { cacheName: VISITED });

/** A browser refuses to show a cached reply that was redirected, so this is a plain copy. @param {Response} reply */
const plainCopy = (reply) =>
  new Response(reply.clone().body, {
    headers: { "Content-Type": reply.headers.get("Content-Type") ?? "" },
  });

/** @param {string} cacheName @param {string} path @param {Response} reply */
const put = async (cacheName, path, reply) =>
  (await caches.open(cacheName)).put(urlOf(path), plainCopy(reply));

/** Lets pages that were shown from the device see whether their board is still the day's. @param {unknown} site */
async function announceCatalogue(site) {
  for (const page of await worker.clients.matchAll()) page.postMessage({ catalogue: site });
}

/** @param {Response} reply */
async function keepCatalogue(reply) {
  const [before, after] = await Promise.all([
    (await findKept(CATALOGUE))?.json(),
    reply.clone().json(),
  ]);
  // Publishing another day changes no page that is kept.
  const settingsIn = (/** @type {object} */ site) =>
    JSON.stringify({ ...site, days: 0, months: 0 });
  const hasChanged = before && settingsIn(before) !== settingsIn(after);
  if (hasChanged) await caches.delete(VISITED);
  await put(APP, CATALOGUE, reply);
  if (hasChanged) await announceCatalogue(after);
}

/** @param {string} path @param {Response} reply */
async function keep(path, reply) {
  if (path === CATALOGUE) return keepCatalogue(reply);
  if (CORE_PATHS.includes(path)) return put(APP, path, reply);
  await put(VISITED, path, reply);
  const visited = await caches.open(VISITED);
  const oldest = (await visited.keys()).slice(0, -KEPT_PAGES);
  await Promise.all(oldest.map((request) => visited.delete(request)));
}

/** @param {string} path @param {RequestCache} [cache] */
async function fetchToKeep(path, cache) {
  const reply = await fetchFile(path, cache);
  // Some hosts answer for their 404 page with that status even when it is asked for by name.
  if (path.endsWith(FALLBACK) ? await isFallback(reply) : reply.ok) return reply;
  throw new Error(`${path} answered ${reply.status}`);
}

/** @param {string} path */
const keepAsset = async (path) => put(APP, path, await fetchToKeep(path, "default"));

/** @param {string} home */
async function refreshCore(home) {
  refreshed[home] = Date.now();
  // The translations first, since a kept page could not start without them.
  const words = RELEASE.homes[home];
  if (words && !(await findKept(words))) await keepAsset(words);
  const paths = corePathsOf(home);
  const replies = await Promise.all(paths.map((path) => fetchToKeep(path)));
  // A release's worker is published before its pages, so asking last finds any change.
  if ((await folderIn(await fetchFile("sw.js"))) !== RELEASE.folder)
    throw new Error("The host has moved on to another release");
  await Promise.all(paths.map((path, place) => keep(path, replies[place])));
}

/** @param {string} path @param {Promise<Response>} asked @param {Promise<Host>} asking */
async function keepAnswers(path, asked, asking) {
  const [{ folder, catalogue }, page] = await Promise.all([asking, asked.then((r) => r.clone())]);
  if (folder !== RELEASE.folder) return;
  if (catalogue.ok) await keep(CATALOGUE, catalogue);
  if (page.ok) await keep(path, page);
  const home = homeOf(path);
  if (Date.now() - (refreshed[home] ?? 0) > REFRESH_EVERY_MS) await refreshCore(home);
}

/** The languages whose pages the device has, from any release. @param {string} [cacheName] Or from one. */
async function keptHomes(cacheName) {
  const found = HOMES.map((home) => caches.match(urlOf(home + FALLBACK), { cacheName }));
  const fallbacks = await Promise.all(found);
  return HOMES.filter((_, place) => fallbacks[place]);
}

// Installing

/** A device keeps only the languages that it has been shown. */
async function homesInUse() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = pages.filter(({ url }) => url.startsWith(ROOT.href));
  const homes = [...open.map(({ url }) => homeOf(pathOf(url))), ...(await keptHomes())];
  return new Set(homes.length ? homes : [""]);
}

async function install() {
  await Promise.all(RELEASE.files.map(keepAsset));
  // Written here, not fetched: a CDN may still hold entry points that name another release.
  for (const [path, type, text] of RELEASE.entries)
    await put(APP, path, new Response(text, { headers: { "Content-Type": type } }));
  for (const home of await homesInUse()) await refreshCore(home);
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== APP);
  // An open tab may still want the scripts of the release that it began with.
  const previous = others.filter((name) => name.startsWith(`${PREFIX}app:`)).at(-1);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
  if (previous) await announceCatalogue(await (await findKept(CATALOGUE))?.json());
}

// Answering pages

/** @param {FetchEvent} event @param {string} path */
async function openPage(event, path) {
  const [asked, asking, inTime] = [fetchWhole(event.request), askHost(), within(PATIENCE_MS)];
  event.waitUntil(within(GIVE_UP_MS)(keepAnswers(path, asked, asking)).catch(() => null));
  const home = homeOf(path);
  const [kept, fallback] = await Promise.all([path, home + FALLBACK].map(findKept));
  const standIn = kept ?? (DATED_PAGE.test(path.slice(home.length)) ? fallback : undefined);

  /** @param {Response} page @param {Visit} visit */
  function show(page, visit) {
    visits.set(event.resultingClientId, visit);
    return page;
  }

  try {
    // With nothing to show in its place, a page is worth any wait.
    const page = await (standIn ? inTime(asked) : asked);
    if (page.type === "opaqueredirect") return page;
    const host = await (standIn ? inTime(asking) : asking);
    const planning = planVisit(host, home);
    const visit = await (standIn ? within(PATIENCE_MS)(planning) : planning);
    if (page.ok || !standIn) return show(page, visit);
    // A host has only the root's fallback, which takes another round trip to reach a language's.
    const isBetter = !kept && (await isFallback(page)) && !(home && visit.usesKeptApp);
    return isBetter ? show(page, visit) : show(standIn, visit.usesKeptApp ? visit : FROM_DEVICE);
  } catch (error) {
    const page = standIn ?? fallback;
    if (page) return show(page, FROM_DEVICE);
    const [other] = await keptHomes(APP);
    if (other === undefined) throw error;
    // The fragment asks the page to say why it is in another language.
    return moveHome(new URL("#!offline", event.request.url).href, home, other);
  }
}

/** @param {FetchEvent} event @param {string} path */
async function serveAppFile({ clientId, request }, path) {
  // This worker did not open the page: it is one of the owner's, or the worker has started since.
  if (!visits.has(clientId)) {
    const planning = askHost().then((host) => planVisit(host, homeOf(path)));
    const visit = within(PATIENCE_MS)(planning).catch(() => FROM_DEVICE);
    visits.set(clientId, visit);
  }
  const { usesKeptApp, fetched } = (await visits.get(clientId)) ?? FROM_DEVICE;
  if (fetched[path]) return plainCopy(fetched[path]);
  return (usesKeptApp && (await findKept(path))) || fetch(request, { cache: "no-cache" });
}

/** A picture on one of the owner's pages is kept with that page. @param {FetchEvent} event @param {string} path */
async function serveOwnPicture(event, path) {
  const asked = fetchFile(path, "default");
  event.waitUntil(
    asked.then((reply) => (reply.ok ? keep(path, reply.clone()) : undefined)).catch(() => null),
  );
  const kept = await findKept(path);
  return kept ? within(PATIENCE_MS)(asked).catch(() => kept) : asked;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT.href)) return;
  const path = pathOf(request.url);
  const place = path.slice(homeOf(path).length);

  // Any other path may belong to a site that lives in a folder of this one.
  if (path.startsWith("assets/")) {
    event.respondWith(caches.match(request.url).then((reply) => reply ?? fetch(request)));
  } else if (request.mode !== "navigate") {
    if (APP_FILES.includes(path)) event.respondWith(serveAppFile(event, path));
    else if (RELEASE.ownPictures.includes(path)) event.respondWith(serveOwnPicture(event, path));
  } else if (isIn(path, RELEASE.promoted)) {
    event.respondWith(moveHome(request.url, RELEASE.promoted, ""));
  } else if (DATED_PAGE.test(place) || OTHER_PAGE.test(place) || RELEASE.ownPages.includes(place)) {
    event.respondWith(openPage(event, path));
  }
});
