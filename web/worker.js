// The service worker. The build puts `SITE` above this line.
//
// The page comes from the network whenever it can, so a new deployment shows at once. It names its files by
// their digests, so those can come from any cache. Offline, the page is that of the last deployment to be
// stored whole. Saves are in localStorage, which a worker cannot reach.

const HOME = new URL(".", location.href).href;
const PAGE = `${HOME}index.html`;
const HASHED = SITE.hashed.map((name) => HOME + name);
const OTHERS = SITE.others.map((name) => HOME + name);
// Caches belong to the whole origin, where there may be other sites.
const PREFIX = `pocket-arcade ${HOME} `;
const SITE_CACHE = `${PREFIX}site ${SITE.version}`;
// Stored last in a copy of the hosted runtime, to say that the copy is whole.
const SEAL = `${HOME}whole`;
const PATIENCE_MS = 3000;
// Someone editing the game must see their server's answer, however slow or bad.
const LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

const lookUp = (cache, url, cacheName) => cache.match(url, { ignoreVary: true, cacheName });
const cacheNames = async (kind) => (await caches.keys()).filter((name) => name.startsWith(PREFIX + kind));

async function dropOthers(kind, kept) {
  for (const name of await cacheNames(kind)) if (name !== kept) await caches.delete(name);
}

async function download(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

// The site's own files

async function hashedFile(url) {
  const response = (await lookUp(caches, url)) ?? (await download(url, "default"));
  // Some hosts answer for a missing file with a page, which would then be kept for good.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(`${url} is missing`);
  return response;
}

async function matchingPage() {
  const html = await (await download(PAGE, "no-cache")).text();
  if (!SITE.hashed.every((name) => html.includes(name))) throw new Error("The page is another deployment's");
  // A new response, since one that was redirected cannot answer a navigation.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function keepSite() {
  const cache = await caches.open(SITE_CACHE);
  const keep = async (url, get) => (await lookUp(cache, url)) ?? cache.put(url, await get(url));
  await Promise.all([
    ...HASHED.map((url) => keep(url, hashedFile)),
    ...OTHERS.map((url) => keep(url, () => download(url, "no-cache"))),
  ]);
  await keep(PAGE, matchingPage);
}

async function networkFirst(request, url) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  const kept = await lookUp(caches, url, SITE_CACHE);
  if (!kept) return fresh;
  if (LOCAL) return fresh.catch(() => kept);
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

// A hosted runtime, whose files are replaced under the same names, and only work with their own kind

const isOwn = (url) => [HOME, PAGE, ...HASHED, ...OTHERS].includes(url);
const isHosted = (url) => SITE.hostedRuntime && new URL(url).origin === new URL(SITE.hostedRuntime).origin;

async function wholeRuntime() {
  for (const name of (await cacheNames("runtime")).reverse()) {
    if (await lookUp(caches, SEAL, name)) return caches.open(name);
  }
}

// Takes a new copy when a file is lacking, with each deployment, and when the old one may be at fault.
async function keepRuntime(used, suspect) {
  const old = await wholeRuntime();
  const held = old ? (await old.keys()).map(({ url }) => url).filter((url) => url !== SEAL) : [];
  const wanted = suspect ? held : used.filter((url) => isHosted(url) && !isOwn(url));
  const isCurrent = old && !suspect && (await (await lookUp(old, SEAL)).text()) === SITE.version;
  if (!wanted.length || (isCurrent && wanted.every((url) => held.includes(url)))) return;

  const name = `${PREFIX}runtime ${Date.now()}`;
  const cache = await caches.open(name);
  try {
    await Promise.all([...new Set(wanted)].map(async (url) => cache.put(url, await download(url, "no-cache"))));
    await cache.put(SEAL, new Response(SITE.version));
  } catch (error) {
    await caches.delete(name);
    throw error;
  }
  await dropOthers("runtime", name);
}

// A page keeps to the copy that it began with. An open cache can still be read after it is deleted.
const runtimeOf = new Map();

async function fromRuntime({ request, clientId }) {
  if (!runtimeOf.has(clientId)) runtimeOf.set(clientId, wholeRuntime());
  const cache = await runtimeOf.get(clientId);
  return cache && lookUp(cache, request);
}

addEventListener("install", (event) => event.waitUntil(keepSite().then(() => self.skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOthers("site", SITE_CACHE)));

// Two tabs may ask at once. The site is looked over too, since anything on the origin can empty its cache.
let turn = Promise.resolve();
addEventListener("message", (event) => {
  const { used, suspect } = event.data;
  runtimeOf.delete(event.source.id);
  turn = turn.then(() => Promise.allSettled([keepSite(), keepRuntime(used, suspect)]));
  event.waitUntil(turn);
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  // Storage that fails must not take the network with it.
  const answer = (attempt) =>
    event.respondWith(attempt.catch(() => null).then((response) => response ?? fetch(request)));
  if (request.method !== "GET") return;
  if (HASHED.includes(url)) answer(lookUp(caches, url));
  else if (isOwn(url)) answer(networkFirst(request, url === HOME ? PAGE : url));
  else if (isHosted(url) && request.mode !== "navigate") answer(fromRuntime(event));
});
