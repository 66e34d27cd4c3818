// Loads the game, or says why it cannot, and gives it what `page.rs` asks of the page.

import { userFiles } from "./files.js";
import { followUser } from "./input.js";
import { showTree } from "./mirror.js";
import { speaker } from "./speaker.js";
import { storage } from "./storage.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @type {import("./mirror.js").Send} */
let sendToGame = () => {};

/**
 * Shows one of the sentences in `index.html` in place of the game. The first failure stands.
 * @param {"old" | "no-graphics" | "not-loaded" | "stopped"} why
 */
function fail(why) {
  if (!["loading", "playing"].includes(document.body.className)) return;
  document.body.className = why;
  sendToGame = () => {};
}

export const page = {
  storage,
  userFiles,
  speaker,
  fail,

  /**
   * @param {(message: string) => void} send
   * @param {() => boolean} leave Has the game save what it holds. Says whether some is unsaved.
   */
  connect(send, leave) {
    sendToGame = (message) => send(JSON.stringify(message));
    followUser((message) => sendToGame(message), canvas);
    addEventListener("beforeunload", (event) => {
      if (document.body.className === "playing" && leave()) event.preventDefault();
    });
    // A phone closes a hidden page without a word.
    document.addEventListener("visibilitychange", () => {
      if (document.body.className === "playing" && document.hidden) leave();
    });
  },

  reveal() {
    if (document.body.className !== "loading") return;
    document.body.className = "playing";
    setTimeout(keepForOffline);
  },

  /** @param {string} tree */
  show(tree) {
    showTree(JSON.parse(tree), (message) => sendToGame(message));
  },

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  addFont(bytes) {
    document.fonts.add(new FontFace("Inter", bytes));
  },

  paste() {
    const send = (/** @type {string} */ text) => sendToGame({ paste: text });
    navigator.clipboard?.readText?.().then(send, () => {});
  },

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => {});
  },
};

/** Only the site has a manifest. The single file is offline as it is. */
function keepForOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  navigator.serviceWorker?.register("service-worker.js").then(
    (registration) => registration.update().catch(() => {}),
    () => {},
  );
}

/** Moves the progress bar as the module arrives. @param {Response} module */
async function showProgress(module) {
  const reader = module.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    progress.value += part.value.length;
  }
}

/** The WebAssembly module: beside the page, or packed into it. */
async function fetchModule() {
  const source = /** @type {HTMLElement} */ (document.getElementById("module"));
  const { address, bytes } = source.dataset;
  const response = await fetch(address || `data:;base64,${source.textContent}`);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  progress.max = Number(bytes);
  const headers = { "Content-Type": "application/wasm" };
  const module = address
    ? response
    : new Response(response.body.pipeThrough(new DecompressionStream("gzip")), { headers });
  // A failure shows when the module itself is read.
  showProgress(module.clone()).catch(() => {});
  return module;
}

async function start() {
  Object.assign(globalThis, { xoNim: page });
  canvas.addEventListener("webglcontextlost", () => fail("stopped"));
  if (!globalThis.WebAssembly) return fail("old");
  storage.prepare();
  try {
    const module = fetchModule();
    // The toolkit will be given this context. It smooths its own edges, so the browser's smoothing
    // would only slow each frame.
    canvas.getContext("webgl2", { antialias: false, depth: false });
    await wasm_bindgen({ module_or_path: await module });
  } catch (error) {
    console.error(error);
    const isOld = error instanceof ReferenceError || error instanceof WebAssembly.CompileError;
    fail(isOld ? "old" : "not-loaded");
  }
}

start();
