/** Small helpers that change the document in place, so that focus and a finger's target stay put. */

/** @import {Badge, Button} from "../types.js" */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The child of this class, which is made the first time.
 * @param {Element} parent
 * @param {string} name
 */
export function part(parent, name) {
  let found = parent.querySelector(`.${name}`);
  if (!found) {
    found = parent.appendChild(document.createElement("span"));
    found.className = name;
  }
  return /** @type {HTMLElement} */ (found);
}

/**
 * Words only ever go in as text. A suit sign has its colour, and is kept from turning into an emoji.
 * @param {Element} element
 * @param {string | undefined} words
 */
export function write(element, words) {
  const text = (words || "").replace(/[♠♥♣♦]/g, "$&\ufe0e");
  if (element.textContent === text) return;
  element.textContent = "";
  text.split(/([♥♦]\ufe0e)/).forEach((piece, at) => {
    if (at % 2)
      Object.assign(element.appendChild(document.createElement("b")), {
        className: "red",
        textContent: piece,
      });
    else if (piece) element.append(piece);
  });
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value With none, the attribute is removed.
 */
export function attribute(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}

/**
 * @param {Element} element
 * @param {string} base
 * @param {Record<string, unknown>} flags
 */
export function classes(element, base, flags) {
  element.className = [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}

/**
 * Gives the parent one child for each item. A child stays for as long as its place has the same key.
 * @template Item
 * @param {Element} parent
 * @param {Item[] | undefined} items
 * @param {string} tag
 * @param {(child: HTMLElement, item: Item) => void} update
 * @param {(item: Item) => string} [keyOf]
 */
export function list(parent, items, tag, update, keyOf = () => "") {
  const wanted = items || [];
  wanted.forEach((item, at) => {
    const old = /** @type {HTMLElement | undefined} */ (parent.children[at]);
    const child = old && old.dataset.key === keyOf(item) ? old : document.createElement(tag);
    child.dataset.key = keyOf(item);
    update(child, item);
    if (!old) parent.appendChild(child);
    else if (old !== child) parent.replaceChild(child, old);
  });
  for (const extra of Array.from(parent.children).slice(wanted.length)) extra.remove();
}

/**
 * @param {Element} parent
 * @param {Badge[] | undefined} badges
 */
export function showBadges(parent, badges) {
  list(parent, badges, "span", (element, badge) => {
    element.className = `badge ${badge.style || ""}`;
    write(element, badge.words);
  });
}

/**
 * @param {Element} parent
 * @param {Button[] | undefined} buttons
 */
export function showButtons(parent, buttons) {
  attribute(parent, "data-count", buttons && String(buttons.length));
  list(
    parent,
    buttons,
    "button",
    (element, button) => {
      element.className = `button ${button.style || ""}`;
      element.dataset.name = button.name;
      attribute(element, "disabled", button.disabled ? "disabled" : "");
      attribute(element, "aria-label", button.spoken);
      attribute(element, "aria-pressed", button.style === "on" ? "true" : "");
      write(element, button.label);
    },
    (button) => button.name,
  );
}

/**
 * @param {HTMLElement} element
 * @param {string | undefined} character
 * @param {string} [mood]
 */
export function showPortrait(element, character, mood = "calm") {
  element.hidden = !character;
  if (character) element.style.backgroundImage = `url("art/characters/${character}-${mood}.svg")`;
}
