// The WebAssembly module: beside the page, or packed into it.

/** A load as quick as this needs no progress bar, and would be slowed by one. */
const QUICK_LOAD_MILLISECONDS = 500;

const source = /** @type {HTMLElement} */ (document.getElementById("module"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** The single file as it came, before the game put anything in it. */
const original = source.dataset.address ? undefined : document.documentElement.cloneNode(true);

/** Moves the progress bar as the module arrives. @param {Response} module */
async function showProgress(module) {
  const reader = module.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    progress.value += part.value.length;
  }
}

/** Not by `fetch`, which a portal's policy may forbid. @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** `packaging/web/unpacker` does it, since Safari has no `DecompressionStream` before 16.4. */
async function unpack() {
  const { instance } = await WebAssembly.instantiate(fromBase64(source.dataset.unpacker ?? ""));
  const unpacker = /** @type {Unpacker} */ (instance.exports);
  const packed = fromBase64(source.textContent ?? "");
  const room = unpacker.make_room(packed.length);
  new Uint8Array(unpacker.memory.buffer).set(packed, room);
  const start = unpacker.unpack();
  return new Uint8Array(unpacker.memory.buffer, start, Number(source.dataset.bytes));
}

export async function loadModule() {
  const { address, bytes } = source.dataset;
  if (!address) return unpack();
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  progress.max = Number(bytes);
  const copy = response.clone();
  // A failure shows when the module itself is read.
  setTimeout(() => showProgress(copy).catch(() => {}), QUICK_LOAD_MILLISECONDS);
  return response;
}

export const singleFile = {
  isHere: () => Boolean(original),

  text() {
    const page = /** @type {HTMLElement} */ (original);
    // `state.js` has run, and a copy must begin where no script has.
    page.querySelector("body")?.setAttribute("class", "blocked");
    for (const part of page.querySelectorAll("[data-state]")) {
      part.toggleAttribute("hidden", part.getAttribute("data-state") !== "blocked");
    }
    return `<!doctype html>\n${page.outerHTML}`;
  },
};
