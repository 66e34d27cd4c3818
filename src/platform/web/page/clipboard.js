// Copying, pasting and dropping.

import { isField } from "./fields.js";
import { canvas, controls, send } from "./game.js";

/**
 * The older way works during a tap even in a frame from another site, and over plain HTTP.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = document.createElement("textarea");
  Object.assign(area, { id: "copied", value: text, readOnly: true });
  document.body.append(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

/** @param {string} text @returns {Promise<import("./files.js").Reply>} */
export async function copy(text) {
  try {
    if (!copyBySelecting(text)) await navigator.clipboard.writeText(text);
    return "done";
  } catch {
    return "refused";
  }
}

/** @param {EventTarget | null} target */
function isForPasting(target) {
  return target instanceof HTMLElement && target.classList.contains("for-pasting");
}

export function listenToPasting() {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // Several lines are a list, which a field would run together.
    const isOneLine = !text.trim().includes("\n");
    if (isField(event.target) && !isForPasting(event.target) && isOneLine) return;
    event.preventDefault();
    send({ paste: text });
  });
  // The keyboards of Android type what they paste.
  controls.addEventListener("beforeinput", (event) => {
    if (!isForPasting(event.target)) return;
    event.preventDefault();
    if (!event.isComposing && event.data && event.data.length > 1) send({ paste: event.data });
  });
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    controls.addEventListener(name, (event) => {
      event.preventDefault();
      canvas.dispatchEvent(new DragEvent(name, { dataTransfer: event.dataTransfer }));
    });
  }
}
