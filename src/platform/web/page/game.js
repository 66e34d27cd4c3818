// The way from the page to the game.

/**
 * @typedef {object} Game
 * @property {(message: string) => void} receive One of the messages that `input.rs` reads.
 * @property {() => boolean} isBehind Whether some messages are still waiting for a frame.
 * @property {() => boolean} leave Has it save what it holds. Says whether some is unsaved.
 */

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
export const controls = /** @type {HTMLElement} */ (document.getElementById("controls"));
export const isFramed = window.top !== window;

/** The game takes one act a frame. More than this are typing ahead, which can wait. */
const MOST_FRAMES_AT_ONCE = 6;

/** @type {Game | undefined} */
let game;
let isInGesture = false;

/** @param {Game} started */
export function attachGame(started) {
  game = started;
}

export function isPlaying() {
  return document.body.className === "playing";
}

/** @param {object} message */
export function send(message) {
  if (isPlaying() || document.body.className === "loading") game?.receive(JSON.stringify(message));
}

/**
 * Has the game act on what it was sent, before the user's event is over. Only then does WebKit let a
 * page copy, pick a file, share one, open a tab or show a keyboard.
 */
export function actNow() {
  if (!isPlaying() || isInGesture) return;
  isInGesture = true;
  for (let frames = 0; frames < MOST_FRAMES_AT_ONCE; frames++) {
    // The toolkit runs a frame at once for this event, which is its only way to be asked. The game
    // never sees the press itself.
    canvas.dispatchEvent(new PointerEvent("pointerdown"));
    if (!game?.isBehind()) break;
  }
  isInGesture = false;
}

export function isActingNow() {
  return isInGesture;
}

/** Has the game save what it holds. Says whether some is unsaved. */
export function leaveGame() {
  return isPlaying() && Boolean(game?.leave());
}

/** @param {KeyboardEvent | MouseEvent} event */
export function sendModifiers({ altKey, ctrlKey, shiftKey, metaKey }) {
  send({ modifiers: [altKey, ctrlKey, shiftKey, metaKey] });
}
