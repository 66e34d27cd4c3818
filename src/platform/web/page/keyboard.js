// Keys go to the game, unless they are the browser's or a field's. The toolkit's own listeners work
// only while its canvas has the focus, which here belongs to the controls.

import { isField } from "./fields.js";
import { actNow, controls, send, sendModifiers } from "./game.js";
import { hasGameFocus, nodeOf } from "./mirror.js";
import { speaker } from "./speaker.js";

/** In a text field, every other key edits the text. */
const FIELD_KEYS = ["Enter", "Tab", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "F1"];
/** With Ctrl or Cmd, every other key is the browser's. */
const COMMAND_KEYS = ["z", "y"];

/** @param {KeyboardEvent} event */
function isCommand({ altKey, ctrlKey, metaKey }) {
  // Ctrl with Alt is AltGr, which types a character.
  return (ctrlKey && !altKey) || metaKey;
}

/** @param {KeyboardEvent} event */
function isForTheGame(event) {
  const { key, target, altKey, ctrlKey, isComposing } = event;
  if (isComposing) return false;
  if (isCommand(event)) return COMMAND_KEYS.includes(key.toLowerCase());
  if (altKey && !ctrlKey) return false;
  if (isField(target)) return FIELD_KEYS.includes(key);
  return key === "F1" || !/^F\d+$/.test(key);
}

/** In the order of the Tab key. @returns {HTMLElement[]} */
function tabStops() {
  const all = controls.querySelectorAll("[tabindex]:not([aria-disabled])");
  return /** @type {HTMLElement[]} */ ([...all]).filter((it) => !it.closest("[inert]"));
}

/**
 * Tab leaves the game after its last control, and Shift+Tab before its first. For the browser, the
 * whole game is one stop: the element that holds the controls.
 * @param {KeyboardEvent} event
 */
function leavesTheGame({ key, shiftKey, target }) {
  if (key !== "Tab") return false;
  const stops = tabStops();
  const leaves = shiftKey ? target === stops[0] || target === controls : target === stops.at(-1);
  if (leaves) controls.focus({ preventScroll: true });
  return leaves;
}

export function listenToKeyboard() {
  addEventListener("keydown", (event) => {
    speaker.wake();
    const { key, code, target } = event;
    if (isCommand(event) && key.toLowerCase() === "c" && !isField(target)) {
      send({ copy: null });
      return actNow();
    }
    if (!isForTheGame(event) || leavesTheGame(event)) return;
    event.preventDefault();
    if (!isField(target)) controls.classList.remove("touched");
    // Back from the page around, the keyboard starts again from the first control.
    if (key === "Tab" && nodeOf(target) === undefined) return tabStops()[0]?.focus();
    sendModifiers(event);
    send({ key: { key, code, pressed: true } });
    // Released at once: a Mac tells of no release while Cmd is held.
    if (event.metaKey) send({ key: { key, code, pressed: false } });
    if (!event.repeat) actNow();
  });
  addEventListener("keyup", (event) => {
    sendModifiers(event);
    send({ key: { key: event.key, code: event.code, pressed: false } });
  });
  controls.addEventListener("focusin", ({ target }) => {
    const id = nodeOf(target);
    if (id && !hasGameFocus(id)) send({ focus: id });
  });
}
