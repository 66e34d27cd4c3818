// All that the user does reaches the mirror, which covers the canvas, and goes from there to the
// game as the messages that `input.rs` reads. The toolkit's own listeners work only while its
// canvas has the focus, which here belongs to the controls.

import { controls, hasGameFocus } from "./mirror.js";
import { speaker } from "./speaker.js";

/** @typedef {import("./mirror.js").Send} Send */

/** A click that comes later than this after a pointer's release is a screen reader's. */
const CLICK_MILLISECONDS = 500;
/** During a press, the toolkit's listeners on the document would take these, and the focus. */
const TOOLKIT_EVENTS = ["mousemove", "pointerup", "touchmove", "touchend"];
const PIXELS_A_LINE = 24;
/** In a text field, every other key edits the text. */
const FIELD_KEYS = ["Enter", "Tab", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "F1"];
/** With Ctrl or Cmd, every other key is the browser's. */
const COMMAND_KEYS = ["z", "y"];

/** @param {EventTarget | null} target */
function isField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** @param {EventTarget | null} target */
function nodeOf(target) {
  return target instanceof HTMLElement ? target.dataset.node : undefined;
}

/** @param {KeyboardEvent | MouseEvent} event */
function modifiersOf({ altKey, ctrlKey, shiftKey, metaKey }) {
  return { modifiers: [altKey, ctrlKey, shiftKey, metaKey] };
}

/** @param {Send} send */
function followPointer(send) {
  const root = document.documentElement;
  for (const name of TOOLKIT_EVENTS) root.addEventListener(name, (it) => it.stopPropagation());
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel"} name */
  const follow = (name) =>
    root.addEventListener(name, (event) => {
      // A second finger, or a palm, does nothing.
      if (!event.isPrimary) return;
      const isTouch = event.pointerType !== "mouse";
      if (name === "pointerdown") controls.classList.toggle("touched", isTouch);
      if (name === "pointerup") {
        releasedAt = event.timeStamp;
        speaker.wake();
      }
      // A field has the browser's own menu.
      if (event.button > 0 && isField(event.target)) return;
      const { clientX: x, clientY: y, button } = event;
      send(modifiersOf(event));
      send({ pointer: { phase: name.replace("pointer", ""), x, y, button, isTouch } });
    });
  follow("pointerdown");
  follow("pointermove");
  follow("pointerup");
  follow("pointercancel");
  controls.addEventListener("mouseleave", () => send({ pointerGone: null }));

  for (const name of ["mousedown", "contextmenu"]) {
    controls.addEventListener(name, (event) => {
      if (isField(event.target)) return;
      // The game decides where the focus goes.
      event.preventDefault();
      if (!document.hasFocus()) window.focus();
    });
  }
  controls.addEventListener("click", (event) => {
    const id = nodeOf(event.target);
    const isAPointers = event.isTrusted && event.timeStamp - releasedAt < CLICK_MILLISECONDS;
    releasedAt = Number.NEGATIVE_INFINITY;
    if (id && !isAPointers) send({ click: id });
  });
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    send({ scroll: [-event.deltaX * unit, -event.deltaY * unit] });
  };
  controls.addEventListener("wheel", scroll, { passive: false });
}

/** @param {KeyboardEvent} event */
function isForTheGame({ key, target, altKey, ctrlKey, metaKey, isComposing }) {
  if (isComposing) return false;
  // Ctrl with Alt is AltGr, which types a character.
  if ((ctrlKey && !altKey) || metaKey) return COMMAND_KEYS.includes(key.toLowerCase());
  if (altKey && !ctrlKey) return false;
  if (isField(target)) return FIELD_KEYS.includes(key);
  return key === "F1" || !/^F\d+$/.test(key);
}

/** @param {Send} send */
function followKeyboard(send) {
  addEventListener("keydown", (event) => {
    speaker.wake();
    if (!isForTheGame(event)) return;
    event.preventDefault();
    if (!isField(event.target)) controls.classList.remove("touched");
    const { key, code } = event;
    send(modifiersOf(event));
    send({ key: { key, code, pressed: true } });
    // Released at once: a Mac tells of no release while Cmd is held.
    if (event.metaKey) send({ key: { key, code, pressed: false } });
  });
  addEventListener("keyup", (event) => {
    send(modifiersOf(event));
    send({ key: { key: event.key, code: event.code, pressed: false } });
  });
  controls.addEventListener("focusin", ({ target }) => {
    const id = nodeOf(target);
    if (id && !hasGameFocus(id)) send({ focus: id });
  });
}

/** @param {Send} send @param {HTMLCanvasElement} canvas */
function followTransfers(send, canvas) {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // Several lines are a list, which a field would run together.
    if (isField(event.target) && !text.trim().includes("\n")) return;
    event.preventDefault();
    send({ paste: text });
  });
  addEventListener("copy", ({ target }) => {
    if (!isField(target)) send({ copy: null });
  });
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    controls.addEventListener(name, (event) => {
      event.preventDefault();
      canvas.dispatchEvent(new DragEvent(name, { dataTransfer: event.dataTransfer }));
    });
  }
}

/** @param {Send} send */
function followSystem(send) {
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

/** @param {Send} send @param {HTMLCanvasElement} canvas */
export function followUser(send, canvas) {
  followPointer(send);
  followKeyboard(send);
  followTransfers(send, canvas);
  followSystem(send);
}
