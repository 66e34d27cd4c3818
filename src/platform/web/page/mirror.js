// The accessibility tree, as transparent elements over the canvas: each control has its role, its
// name and its place, and can be worked through them. `mirror.rs` describes the tree.

import { makeField, updateField } from "./fields.js";
import { controls, isFramed, send } from "./game.js";

/**
 * @typedef {object} MirrorNode
 * @property {string} id
 * @property {string} role An ARIA role, or "text".
 * @property {string} name
 * @property {[number, number, number, number]} place From its parent: left, top, width, height.
 * @property {Record<string, string>} attributes
 * @property {import("./fields.js").Field | null} field
 * @property {[number, number, number] | null} range The least, the most and the value.
 * @property {MirrorNode[]} children
 *
 * @typedef {object} MirrorTree
 * @property {MirrorNode[]} nodes
 * @property {string} focus
 * @property {[string, string] | null} announcement Its id and its text.
 * @property {boolean} hasCaughtUp
 * @property {string} language
 * @property {string} cursor
 */

const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));

/** Each node's element, and what it last showed. */
/** @type {Map<string, {element: HTMLElement, node?: MirrorNode}>} */
let mirrored = new Map();
let lastFocus = "";
let lastAnnouncement = "";

/** @param {EventTarget | null} target */
export function nodeOf(target) {
  return target instanceof HTMLElement ? target.dataset.node : undefined;
}

/** @param {MirrorNode} node @returns {HTMLElement} */
function makeElement({ id, role }) {
  if (role === "textbox") return makeField((text) => send({ setText: [id, text] }));
  if (role === "slider") {
    const slider = Object.assign(document.createElement("input"), { type: "range" });
    slider.addEventListener("input", () => send({ setNumber: [id, slider.valueAsNumber] }));
    return slider;
  }
  const element = document.createElement("div");
  if (role !== "text") element.setAttribute("role", role);
  return element;
}

/** @param {HTMLElement} element @param {MirrorNode} node @param {MirrorNode | undefined} last */
function updateElement(element, node, last) {
  if (String(node.place) !== String(last?.place)) {
    const [left, top, width, height] = node.place.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
  }
  if (node.role === "text" && node.name !== last?.name) element.textContent = node.name;
  for (const name of Object.keys(last?.attributes ?? {})) {
    if (!(name in node.attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(node.attributes)) {
    if (last?.attributes[name] !== value) element.setAttribute(name, value);
  }
  if (node.range) {
    const [min, max, value] = node.range.map(String);
    Object.assign(element, { min, max, value });
  }
}

/** Moves only what is out of order, since a moved element loses the focus. */
/** @param {HTMLElement} parent @param {HTMLElement[]} children */
function arrange(parent, children) {
  /** @type {Set<Element>} */
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** What lies under a dialog can be neither read nor typed in. */
function shutOutWhatIsCovered() {
  const all = [...controls.children];
  const topDialog = all.map((element) => element.hasAttribute("aria-modal")).lastIndexOf(true);
  for (const [at, element] of all.entries()) element.toggleAttribute("inert", at < topDialog);
}

/** Puts the browser's focus where the game has its own. */
function focusAsTheGameDoes() {
  const element = mirrored.get(lastFocus)?.element ?? controls;
  // Under a finger, a field waits to be tapped, or a keyboard would cover the game. A dialog's field
  // does not, if it is for typing.
  const waitsForATap =
    element.matches("input[type=text]") &&
    controls.classList.contains("touched") &&
    !element.matches("[role=dialog] :not(.for-pasting)");
  if (element !== document.activeElement) {
    (waitsForATap ? controls : element).focus({ preventScroll: true });
  }
}

/** The game has been touched, so the keyboard is now its own. */
export function takeFocus() {
  if (!document.hasFocus() || document.activeElement === document.body) focusAsTheGameDoes();
}

/** @param {string} id */
function moveFocusTo(id) {
  const hasMoved = id !== lastFocus;
  lastFocus = id;
  // The page around a frame keeps the focus for as long as it has it.
  if (isFramed && !document.hasFocus()) return;
  if (hasMoved || document.activeElement === document.body) focusAsTheGameDoes();
}

/** Whether the game's focus is on that node already. @param {string} id */
export function hasGameFocus(id) {
  return id === lastFocus;
}

/** @param {MirrorTree} tree */
export function showTree(tree) {
  const before = mirrored;
  mirrored = new Map();
  /** @param {HTMLElement} parent @param {MirrorNode[]} nodes */
  const showAll = (parent, nodes) => {
    const elements = nodes.map((node) => {
      const known = before.get(node.id);
      const last = known?.node?.role === node.role ? known : undefined;
      const element = last?.element ?? makeElement(node);
      if (!last) element.dataset.node = node.id;
      updateElement(element, node, last?.node);
      if (node.field && element instanceof HTMLInputElement) {
        updateField(element, node.field, tree.hasCaughtUp);
      }
      mirrored.set(node.id, { element, node });
      showAll(element, node.children);
      return element;
    });
    arrange(parent, elements);
  };
  showAll(controls, tree.nodes);
  shutOutWhatIsCovered();
  moveFocusTo(tree.focus);

  document.documentElement.lang = tree.language;
  controls.style.cursor = tree.cursor;
  if (tree.announcement && tree.announcement[0] !== lastAnnouncement) {
    lastAnnouncement = tree.announcement[0];
    // A new element is spoken even when its words are the last ones again.
    const textContent = tree.announcement[1];
    spoken.replaceChildren(Object.assign(document.createElement("p"), { textContent }));
  }
}
