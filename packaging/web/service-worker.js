// Keeps the site for use offline. A version is stored whole or not at all, and a page takes all
// that it needs as it starts: so a new version shows at the next launch, and never as a mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `build.sh` fills these in.
const VERSION = "@VERSION@";
const MODULE = "@MODULE_ADDRESS@";
const MODULE_BYTES = Number("@MODULE_BYTES@");

const PAGE = "index.html";
const FILES = [PAGE, MODULE, "manifest.webmanifest", "icon-192.png", "icon-512.png"];
/** Sites on one host share their caches. */
const PREFIX = `xo-nim ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** Whether it is this version's file, and all of it. @param {string} file @param {Blob} contents */
async function isUploaded(file, contents) {
  if (file === MODULE) return contents.size === MODULE_BYTES;
  if (file !== PAGE) return true;
  const text = await contents.text();
  return text.includes(VERSION) && text.includes("</html>");
}

/** @param {string} file @returns {Promise<[string, Response]>} */
async function download(file) {
  // The module's name changes with its contents, so the browser's own copy will do.
  const response = await fetch(file, { cache: file === MODULE ? "default" : "reload" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const contents = await response.blob();
  if (!(await isUploaded(file, contents))) throw new Error("the host is between two versions");
  // A new response, since one that was redirected may not open a page.
  return [file, new Response(contents)];
}

/** The names of their caches, the newest first. */
async function keptVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

async function install() {
  const [page, ...others] = await Promise.all(FILES.map(download));
  // A version that the host has gone back to must become the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(others.map((other) => cache.put(...other)));
  // The page goes last, since the version is in use from then on.
  await cache.put(...page);
  // The version before this one stays, for a page that is starting just now.
  await Promise.all((await keptVersions()).slice(2).map((name) => caches.delete(name)));
}

/**
 * From the newest version that has the file, which may be a later worker's. That worker takes over
 * only once every tab is closed: `skipWaiting` can stall in Chromium while a page is opening.
 * @param {Request} request
 */
async function answer(request) {
  const path = new URL(request.url).pathname;
  const folder = new URL(worker.registration.scope).pathname;
  for (const cacheName of await keptVersions()) {
    const kept = await caches.match(path === folder ? PAGE : path, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
