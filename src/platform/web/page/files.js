// Files that the user chooses, shares and downloads.

import { isActingNow } from "./game.js";

/** @typedef {"done" | "cancelled" | "refused" | "unknown"} Reply */

/** Long enough for a browser that asks the user first. */
const DOWNLOAD_MILLISECONDS = 600_000;

/** @type {Record<string, string>} */
const MEDIA_TYPES = { pdf: "application/pdf", csv: "text/csv", html: "text/html" };

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos() {
  return "standalone" in navigator && navigator.maxTouchPoints > 0;
}

/** A computer's share sheet has no way to save a file. @param {File} file */
function canShare(file) {
  const isHandheld = isIos() || matchMedia("(pointer: coarse)").matches;
  return isHandheld && navigator.canShare?.({ files: [file] });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

export const userFiles = {
  /**
   * It shows every file: a tablet greys out the kinds that it does not know, such as `.ron`.
   * @returns {Promise<File | undefined>}
   */
  choose() {
    return new Promise((resolve) => {
      const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
      const answer = () => {
        resolve(picker.files?.[0]);
        picker.remove();
      };
      picker.addEventListener("change", answer);
      picker.addEventListener("cancel", answer);
      // Older browsers do not tell of a cancelled picker. A tap on the page shows that it is gone.
      addEventListener("pointerdown", answer, { once: true, capture: true });
      document.body.append(picker);
      picker.click();
    });
  },

  /** @param {File} file @param {number} mostBytes */
  async readStart(file, mostBytes) {
    return new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  },

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes @returns {Promise<Reply>} */
  async handOver(name, bytes) {
    const type = MEDIA_TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
    const file = new File([bytes], name, { type });
    const isInATap = isActingNow();
    if (canShare(file)) {
      try {
        await navigator.share({ files: [file] });
        return "done";
      } catch (error) {
        if (error instanceof Error && error.name === "AbortError") return "cancelled";
        // The file took too long to make. During a tap, it is the kind of file that is refused.
        if (!isInATap) return "refused";
      }
    }
    download(file);
    return "unknown";
  },
};
