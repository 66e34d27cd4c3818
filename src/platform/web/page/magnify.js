// The game's own zoom, past what fits the window: the page is enlarged, and scrolls.

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));

let shownMagnification = 1;
let lastPress = { x: 0, y: 0 };
addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
  lastPress = { x, y };
});

/** The button that was pressed to zoom stays under the finger. @param {number} magnification */
export function magnify(magnification) {
  if (magnification === shownMagnification) return;
  const growth = magnification / shownMagnification;
  const { left, top } = stage.getBoundingClientRect();
  const { x, y } = lastPress;
  shownMagnification = magnification;
  stage.style.transform = magnification > 1 ? `scale(${magnification})` : "";
  document.documentElement.classList.toggle("magnified", magnification > 1);
  stage.parentElement?.scrollTo((x - left) * growth - x, (y - top) * growth - y);
}
