// The browser's Back does what Escape does. The history has one entry for each step back that the game
// has, so that Back leaves only from the top. In a frame, the history is the host's, and is left alone.

import { actNow, isFramed, send } from "./game.js";

let stepsInGame = 0;
/** The history is moving, and nothing may be added to it meanwhile. */
let isMoving = false;

/** @returns {number} */
function stepsInHistory() {
  return history.state?.stepsBack ?? 0;
}

/** @param {number} steps */
export function matchHistory(steps) {
  stepsInGame = steps;
  if (isFramed || isMoving) return;
  if (stepsInHistory() > steps) {
    isMoving = true;
    return history.go(steps - stepsInHistory());
  }
  try {
    for (let step = stepsInHistory() + 1; step <= steps; step++) {
      history.pushState({ stepsBack: step }, "");
    }
  } catch {
    // Safari refuses when there have been many in a short time. The next change tries again.
  }
}

export function listenToBack() {
  addEventListener("popstate", () => {
    const steps = isMoving ? 0 : stepsInGame - stepsInHistory();
    isMoving = true;
    for (let step = 0; step < steps; step++) {
      for (const pressed of [true, false])
        send({ key: { key: "Escape", code: "Escape", pressed } });
      actNow();
    }
    isMoving = false;
    matchHistory(stepsInGame);
  });
}
