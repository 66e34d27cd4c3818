// Shows the game, or else one of the sentences in `index.html`. It is a script of its own, in syntax
// that any browser reads, so that one too old for the other script still says what to do.

/** @param {string} state "loading", "playing", or why the game cannot run. The first failure stands. */
function showState(state) {
  if (!/^(blocked|loading|playing)$/.test(document.body.className)) return;
  document.body.className = state;
  document.querySelectorAll("[data-state]").forEach((element) => {
    const states = String(element.getAttribute("data-state")).split(" ");
    /** @type {HTMLElement} */ (element).hidden = states.indexOf(state) < 0;
  });
}

/** Whether the other script could be read. */
function hasScript() {
  return "xoNim" in window;
}

["error", "unhandledrejection"].forEach((name) => {
  addEventListener(name, () => {
    if (document.body.className === "loading") showState(hasScript() ? "stopped" : "old");
  });
});
addEventListener("load", () => {
  if (!hasScript()) showState("old");
});
showState("loading");
