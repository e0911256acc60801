// Keeps one whole release for offline use, and nothing that has not been checked. The build supplies RELEASE and FILES,
// and CATALOGUES, of which only those of the languages used here are kept.
const PATIENCE_MS = 60000;
const { scope } = registration;
const PAGE = scope + "index.html";
const PREFIX = `golf ${scope} `;
const CACHE = PREFIX + RELEASE;
const WORKBOX_CACHE = `workbox-precache-v2-${scope}`; // the first release's, which took whatever the host sent

const fileAt = (url) => url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
const kept = (cacheName, url) => caches.match(url, { cacheName, ignoreSearch: true });
const earlierCaches = async () =>
  (await caches.keys()).filter((name) => name !== CACHE && (name.startsWith(PREFIX) || name === WORKBOX_CACHE));

// A site's owner may edit the page and the manifest, so those are known by `phrases`, not by `integrity`.
async function download({ url, integrity, phrases = [] }, cache) {
  const response = await fetch(url, { integrity, cache, signal: AbortSignal.timeout(PATIENCE_MS) });
  const body = await response.blob();
  const text = phrases.length ? await body.text() : "";
  if (!response.ok || !phrases.every((phrase) => text.includes(phrase))) throw new Error(`${url} is not of ${RELEASE}`);
  // A copy, because a response that was redirected may not answer a navigation.
  return new Response(body, { headers: response.headers });
}

// The page has just fetched most of the files, so the browser's cache is asked first.
async function keep(files) {
  const responses = await Promise.all(
    files.map((file) => download(file, file.integrity ? "force-cache" : "no-cache").catch(() => download(file, "reload"))),
  );
  const cache = await caches.open(CACHE);
  for (const [number, { url }] of files.entries()) await cache.put(url, responses[number]);
}

// With the languages that the release before had, so that a player who is next offline still has theirs.
async function keepRelease() {
  const previous = (await earlierCaches()).pop();
  const had = previous ? await (await caches.open(previous)).keys() : [];
  await keep([...CATALOGUES.filter(({ url }) => had.some((request) => request.url.endsWith(url.slice(RELEASE.length)))), ...FILES]);
}

// A page of the release before asks by its own release's address.
async function keepCatalogue(asked) {
  const file = CATALOGUES.find(({ url }) => asked.endsWith(url.slice(RELEASE.length)));
  if (file && !(await kept(CACHE, scope + file.url))) await keep([file]);
}

// A page kept without its release cannot start, and so cannot offer to reload itself.
async function holdsStrandedPage(cacheName) {
  const page = await kept(cacheName, PAGE);
  const release = (await page?.text())?.match(/release-\w+/);
  return page && !(await kept(cacheName, `${scope}${release}/core.js`));
}

// Open pages may still ask for files of the release before this one, so that stays.
async function takeOver() {
  const earlier = await earlierCaches();
  const previous = earlier.pop();
  await Promise.all(earlier.map((name) => caches.delete(name)));
  if (previous && (await holdsStrandedPage(previous))) {
    await caches.delete(previous);
    for (const client of await clients.matchAll()) if (fileAt(client.url) === PAGE) client.navigate(client.url);
  }
  await clients.claim();
}

async function answer(event, url, isOwn) {
  const find = async () => kept(isOwn ? CACHE : (await earlierCaches()).pop(), url);
  const response = await find().catch(() => undefined);
  if (!response && url === PAGE) event.waitUntil(keepRelease()); // the browser has emptied the cache
  return response ?? fetch(event.request);
}

addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.waitUntil(keepCatalogue(String(event.data?.keep))));
addEventListener("fetch", (event) => {
  const url = fileAt(event.request.url);
  const isOwn = [...FILES, ...CATALOGUES].some((file) => scope + file.url === url);
  if (event.request.method !== "GET") return;
  if (isOwn || url.startsWith(scope + "release-")) event.respondWith(answer(event, url, isOwn));
  // The owner may edit it at any time, so it is never kept. The menu asks for it, with a network or without.
  else if (url === scope + "relays.json") event.respondWith(fetch(event.request).catch(() => new Response()));
});
