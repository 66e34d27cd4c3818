// Starts the game, and gives it what `page.rs` asks of the page.

import { listenToBack, matchHistory } from "./back.js";
import { copy, listenToPasting } from "./clipboard.js";
import { isIos, userFiles } from "./files.js";
import { attachGame, canvas, isFramed, isPlaying, leaveGame, send } from "./game.js";
import { listenToKeyboard } from "./keyboard.js";
import { magnify } from "./magnify.js";
import { showTree } from "./mirror.js";
import { loadModule, singleFile } from "./module.js";
import { listenToPointer } from "./pointer.js";
import { speaker } from "./speaker.js";
import { storage } from "./storage.js";

/** A game that loses its graphics sooner than this after it restarted would do so for ever. */
const RESTART_MILLISECONDS = 10_000;
const RESTARTED_AT = "xo-nim restarted at";
/** How long a restart waits for what is being saved. */
const SAVING_MILLISECONDS = 3000;

let isRestarting = false;

export const page = {
  storage,
  userFiles,
  singleFile,
  speaker,
  copy,
  fail: showState,

  /**
   * @param {import("./game.js").Game["receive"]} receive
   * @param {import("./game.js").Game["isBehind"]} isBehind
   * @param {import("./game.js").Game["leave"]} leave
   */
  connect(receive, isBehind, leave) {
    attachGame({ receive, isBehind, leave });
    listenToPointer();
    listenToKeyboard();
    listenToPasting();
    listenToBack();
    listenToSystem();
    saveOnLeaving();
  },

  reveal() {
    showState("playing");
    setTimeout(keepForOffline);
  },

  /** @param {string} json */
  show(json) {
    const tree = JSON.parse(json);
    showTree(tree);
    magnify(tree.magnification);
    matchHistory(tree.stepsBack);
  },

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  addFont(bytes) {
    document.fonts.add(new FontFace("Inter", bytes));
  },

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(() => {});
  },

  /** Those of the address, after any that a teacher has put in the file. */
  parameters() {
    const own = document.querySelector("meta[name=parameters]")?.getAttribute("content");
    return `${own}&${location.search.slice(1)}`;
  },

  /** A reload of the page around a frame does not count as one of the frame. */
  mayBeComingBack() {
    const [entry] = performance.getEntriesByType("navigation");
    return isFramed || /** @type {PerformanceNavigationTiming} */ (entry)?.type !== "navigate";
  },

  /** One of `Surroundings` in `gui/platform.rs`. */
  surroundings() {
    if (isFramed) return isInAnotherSite() ? "ForeignFrame" : "Frame";
    if (!isIos()) return "Tab";
    return Reflect.get(navigator, "standalone") ? "IosHomeScreen" : "IosTab";
  },
};

function isInAnotherSite() {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

function listenToSystem() {
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const tell = () => send({ wishes: [motion.matches, contrast.matches] });
  motion.addEventListener("change", tell);
  contrast.addEventListener("change", tell);
  tell();
  addEventListener("focus", () => send({ windowFocus: true }));
  addEventListener("blur", () => send({ windowFocus: false }));
  document.addEventListener("visibilitychange", () => send({ windowFocus: !document.hidden }));
}

function saveOnLeaving() {
  addEventListener("beforeunload", (event) => {
    if (isRestarting || !leaveGame()) return;
    event.preventDefault();
    // Older Chromium asks only for this.
    event.returnValue = true;
  });
  // A phone closes a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && leaveGame());
  addEventListener("pagehide", storage.releaseGames);
  // A page that was kept in memory has let go of the games, and has missed what other tabs did.
  addEventListener("pageshow", (event) => event.persisted && restart());
}

/** The tab's bookmark brings the game back to where it was. */
async function restart() {
  isRestarting = true;
  const deadline = Date.now() + SAVING_MILLISECONDS;
  while (leaveGame() && Date.now() < deadline) await new Promise((it) => setTimeout(it, 50));
  location.reload();
}

function hasJustRestarted() {
  try {
    const last = Number(sessionStorage.getItem(RESTARTED_AT));
    sessionStorage.setItem(RESTARTED_AT, String(Date.now()));
    return Date.now() - last < RESTART_MILLISECONDS;
  } catch {
    return performance.now() < RESTART_MILLISECONDS;
  }
}

/** A tablet takes the graphics from a tab in the background, and has none to give until it is back. */
function recoverGraphics() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", recoverGraphics, { once: true });
  } else if (!isPlaying() || hasJustRestarted()) {
    leaveGame();
    showState("stopped");
  } else {
    restart();
  }
}

/** Only the site has a manifest. The single file is offline as it is. */
async function keepForOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  try {
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // A sandboxed frame and plain HTTP have no service worker, and offline there is nothing new.
  }
}

async function start() {
  Object.assign(globalThis, { xoNim: page });
  document.documentElement.classList.toggle("framed", isFramed);
  canvas.addEventListener("webglcontextlost", recoverGraphics);
  // `at` came with Safari 15.4, as did the last of what the page needs.
  if (!globalThis.WebAssembly || !Array.prototype.at) return showState("old");
  storage.prepare();
  try {
    const module = loadModule();
    // The toolkit will be given this context. It smooths its own edges, so the browser's smoothing
    // would only slow each frame.
    const graphics = canvas.getContext("webgl2", { antialias: false, depth: false });
    // The toolkit would turn on every extension, and wait for each. It uses none of them.
    if (graphics) graphics.getExtension = () => null;
    await wasm_bindgen({ module_or_path: await module });
  } catch (error) {
    console.error(error);
    const isOld = error instanceof ReferenceError || error instanceof WebAssembly.CompileError;
    // A frame with no origin of its own may fetch the module only from a host that allows it.
    const isSandboxed = isFramed && window.origin === "null";
    if (isSandboxed) document.getElementById("address")?.replaceChildren(location.href);
    showState(isOld ? "old" : isSandboxed ? "sandboxed" : "not-loaded");
  }
}

start();
