// Keeps the site for use offline. A version is stored whole or not at all, and a page takes all
// that it needs as it starts: so a new version shows at the next launch, and never as a mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `build.sh` fills these in.
const VERSION = "@VERSION@";
const MODULE = "@MODULE_ADDRESS@";

const PAGE = "index.html";
const FILES = [PAGE, MODULE, "manifest.webmanifest", "icon-192.png", "icon-512.png"];
/** Sites on one host share their caches. */
const PREFIX = `xo-nim ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** @param {string} file @returns {Promise<[string, Response]>} */
async function download(file) {
  // The module's name changes with its contents, so the browser's own copy will do.
  const response = await fetch(file, { cache: file === MODULE ? "default" : "reload" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const contents = await response.blob();
  if (file === PAGE && !(await contents.text()).includes(VERSION)) {
    throw new Error("the host is between two versions");
  }
  // A new response, since one that was redirected may not open a page.
  return [file, new Response(contents)];
}

async function install() {
  const downloads = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([file, response]) => cache.put(file, response)));
  await worker.skipWaiting();
}

/** The version before this one stays, for a page that is starting just now. */
async function forgetOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname;
  const folder = new URL(worker.registration.scope).pathname;
  const kept = await caches.match(path === folder ? PAGE : path, { cacheName: CACHE });
  const older = path.endsWith(".wasm") ? await caches.match(path) : undefined;
  return kept ?? older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
