// Files that the user chooses, and downloads.

/** Long enough for a browser that asks the user first. */
const DOWNLOAD_MILLISECONDS = 600_000;

/** @type {Record<string, string>} */
const MEDIA_TYPES = { pdf: "application/pdf", csv: "text/csv" };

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

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
  download(name, bytes) {
    const type = MEDIA_TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  },
};
