// Text fields are real inputs, so that on-screen keyboards, dictation and pasting work. The one
// that has the focus covers the painted field; the others are transparent.

/**
 * @typedef {object} Field
 * @property {string} text
 * @property {boolean} isSelected Whether the game has selected all of it.
 * @property {string} placeholder
 * @property {string} color
 * @property {string} background
 * @property {number} size
 * @property {boolean} isCentred
 */

/** An iPhone zooms in on a field with smaller text. */
const SMALLEST_TEXT = 16;

/** What the game last said of each input. @type {WeakMap<HTMLInputElement, Field>} */
const lastFields = new WeakMap();
/** The edits that the game has not shown yet. @type {WeakMap<HTMLInputElement, string[]>} */
const editsOnTheirWay = new WeakMap();

/** @param {EventTarget | null} target */
export function isField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** @param {(text: string) => void} onEdit */
export function makeField(onEdit) {
  const input = document.createElement("input");
  Object.assign(input, { type: "text", autocomplete: "off", spellcheck: false, dir: "auto" });
  input.setAttribute("autocorrect", "off");
  input.addEventListener("input", () => {
    editsOnTheirWay.set(input, [...(editsOnTheirWay.get(input) ?? []), input.value]);
    onEdit(input.value);
  });
  return input;
}

/**
 * Typing runs ahead of the game, so the game's text replaces the input's only when it is the
 * game's own change, or when the game has caught up.
 * @param {HTMLInputElement} input @param {Field} field @param {boolean} hasCaughtUp
 */
export function updateField(input, field, hasCaughtUp) {
  const last = lastFields.get(input);
  const edits = editsOnTheirWay.get(input) ?? [];
  const echoed = edits.indexOf(field.text);
  const isOwnChange = field.text !== last?.text && echoed < 0;
  const gameLeads = hasCaughtUp || isOwnChange;
  if (gameLeads && input.value !== field.text) input.value = field.text;
  editsOnTheirWay.set(input, gameLeads ? [] : edits.slice(echoed + 1));
  if (field.isSelected && !last?.isSelected && input.value === field.text) {
    input.setSelectionRange(0, field.text.length);
  }
  lastFields.set(input, field);

  // The tree leaves out a placeholder that only repeats the name.
  if (!field.isCentred) input.placeholder = field.placeholder || (input.ariaLabel ?? "");
  Object.assign(input.style, {
    color: field.color,
    background: field.background,
    fontSize: `${Math.max(field.size, SMALLEST_TEXT)}px`,
    textAlign: field.isCentred ? "center" : "left",
  });
}
