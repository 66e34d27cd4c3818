// The mouse and the fingers reach the mirror, which covers the canvas, and go from there to the game.
// What the game has no use for is left to the browser: a pinch, and scrolling the page around it.

import { isField } from "./fields.js";
import { actNow, canvas, controls, send, sendModifiers } from "./game.js";
import { nodeOf, takeFocus } from "./mirror.js";
import { speaker } from "./speaker.js";

/** A click that comes later than this after a pointer's release is a screen reader's. */
const CLICK_MILLISECONDS = 500;
/** During a press, the toolkit's listeners on the document would take these, and the focus. */
const TOOLKIT_EVENTS = ["mousemove", "pointerup", "touchmove", "touchend"];
const PIXELS_A_LINE = 24;

/**
 * Measured from the canvas, since browsers disagree on where `clientX` starts when the page is zoomed
 * or a keyboard is up.
 * @param {MouseEvent} event
 */
function placeOnCanvas({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = canvas.clientWidth / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}

/** The elements of this kind under the pointer. @param {string} kind @param {MouseEvent} event */
function elementsUnder(kind, { clientX: x, clientY: y }) {
  return [...controls.querySelectorAll(kind)].filter((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom && !element.closest("[inert]");
  });
}

function listenToPresses() {
  const root = document.documentElement;
  for (const name of TOOLKIT_EVENTS) root.addEventListener(name, (it) => it.stopPropagation());
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel"} name */
  const forward = (name) =>
    root.addEventListener(name, (event) => {
      // A second finger, or a palm, does nothing. A field has the browser's own menu.
      if (!event.isPrimary || (event.button > 0 && isField(event.target))) return;
      const isTouch = event.pointerType !== "mouse";
      if (name === "pointerdown") controls.classList.toggle("touched", isTouch);
      const phase = name.replace("pointer", "");
      sendModifiers(event);
      send({ pointer: { phase, ...placeOnCanvas(event), button: event.button, isTouch } });
      if (name === "pointerup") {
        releasedAt = event.timeStamp;
        speaker.wake();
        takeFocus();
        actNow();
      }
    });
  forward("pointerdown");
  forward("pointermove");
  forward("pointerup");
  forward("pointercancel");
  controls.addEventListener("mouseleave", () => send({ pointerGone: null }));

  // The game decides where the focus goes.
  for (const name of ["mousedown", "contextmenu"]) {
    controls.addEventListener(name, (event) => isField(event.target) || event.preventDefault());
  }
  controls.addEventListener("click", (event) => {
    const id = nodeOf(event.target);
    const isAPointers = event.isTrusted && event.timeStamp - releasedAt < CLICK_MILLISECONDS;
    releasedAt = Number.NEGATIVE_INFINITY;
    if (!id || isAPointers) return;
    send({ click: id });
    actNow();
  });
}

function listenToScrolling() {
  /** @param {WheelEvent} event */
  const turnWheel = (event) => {
    const way = event.deltaY < 0 ? "up" : "down";
    const areas = `[data-scrolls~=${way}], [data-scrolls~=sideways]`;
    if (event.ctrlKey || elementsUnder(areas, event).length === 0) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE;
    send({ scroll: [-event.deltaX * unit, -event.deltaY * unit] });
  };
  controls.addEventListener("wheel", turnWheel, { passive: false });

  let isDragForTheGame = false;
  controls.addEventListener("pointerdown", (event) => {
    const dragged = "[data-scrolls], [type=range]:not([aria-disabled])";
    isDragForTheGame = event.isPrimary && elementsUnder(dragged, event).length > 0;
  });
  /** @param {TouchEvent} event */
  const holdBack = (event) => isDragForTheGame && event.cancelable && event.preventDefault();
  controls.addEventListener("touchmove", holdBack, { passive: false });

  visualViewport?.addEventListener("resize", () => {
    document.documentElement.classList.toggle("pinched", (visualViewport?.scale ?? 1) > 1.01);
  });
}

export function listenToPointer() {
  listenToPresses();
  listenToScrolling();
}
