// The site's service worker. It keeps one release's files, and answers from them.
const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const SITE = `bookgen ${worker.registration.scope} `;
const RELEASE = SITE + SITE_VERSION;

worker.addEventListener("install", (event) => event.waitUntil((async () => {
  // Every other file has its hash in its name, so the browser's own copy will do.
  const requests = [new Request("./", { cache: "no-cache" }), ...SITE_FILES.map((file) => new Request(file, { cache: "force-cache" }))];
  await (await caches.open(RELEASE)).addAll(requests);
  await worker.skipWaiting();
})()));

worker.addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) if (name.startsWith(SITE) && name !== RELEASE) await caches.delete(name);
})()));

worker.addEventListener("fetch", (event) => event.respondWith((async () => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return await (await caches.open(RELEASE)).match(address) || fetch(event.request);
})()));
