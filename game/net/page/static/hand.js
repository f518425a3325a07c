/** The hand: every card whole and large enough for a finger, chosen by a tap or a drag. */

/** @import {Card} from "../types.js" */

import { showCard } from "./cards.js";
import { byId, list } from "./dom.js";
import { textSize } from "./text-size.js";

const hand = byId("hand");
const LEAST = 42;
const WIDEST = 76;
const TALLEST = 1.38;
// What the rest of an upright screen needs, in lines of text, with four seats and more for a fifth.
const BOARD_LINES = 21;
const SEAT_LINES = 4;
const BOARD_WIDTH = 320;
const PROMPT_LINES = 4;
const SMALL_HAND = 21;
/** @type {Card[][]} */
let suits = [];

/**
 * Whole suits share a row where they fit, and a longer one runs on.
 * @param {number[]} lengths
 * @param {number} across
 */
function rowStarts(lengths, across) {
  let rows = 0;
  let used = across;
  const starts = lengths.map((length) => {
    const fresh = used + length > across;
    rows += fresh ? Math.ceil(length / across) : 0;
    used = fresh ? ((length - 1) % across) + 1 : used + length;
    return fresh;
  });
  return { rows, starts };
}

/**
 * The largest cards that fit. Suits start rows of their own unless that costs too much size, as it sooner does
 * in large print.
 * @param {number} width
 * @param {number} height
 */
function bestFit(width, height) {
  const lengths = suits.map((suit) => suit.length);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const partedWorth = document.documentElement.classList.contains("large") ? 1.1 : 1.25;
  const fits = [];
  for (let across = Math.floor(width / LEAST); across >= Math.min(5, width / LEAST - 1); across--) {
    for (const parted of [true, false]) {
      const { rows, starts } = rowStarts(parted ? lengths : [total], across);
      const wide = Math.min(WIDEST, Math.floor(width / across));
      const tall = Math.floor(Math.min(TALLEST * wide, height / Math.max(1, rows)));
      const merit = Math.min(wide, tall / 1.1) * (parted && tall >= LEAST ? partedWorth : 1) + tall / 100;
      fits.push({ across: Math.min(across, total), wide, tall, starts, merit });
    }
  }
  return fits.reduce((best, fit) => (fit.merit > best.merit ? fit : best));
}

export function fitHand() {
  const sideways = window.innerWidth > window.innerHeight;
  // Sideways, a large hand takes more of the width rather than go out of sight.
  const rowsInSight = Math.max(1, Math.floor((window.innerHeight - byId("buttons").offsetHeight) / LEAST));
  const needed = LEAST * Math.ceil(hand.children.length / rowsInSight) + 4;
  byId("own").style.minWidth = sideways ? `${Math.min(needed, window.innerWidth - BOARD_WIDTH)}px` : "";
  // Sideways, a small hand leaves room for the prompt beside the table.
  const takesPrompt = sideways && hand.children.length <= SMALL_HAND;
  const prompt = byId("prompt");
  const home = byId(takesPrompt ? "own" : "board");
  if (prompt.parentElement !== home) home.insertBefore(prompt, takesPrompt ? hand : null);
  const width = Math.max(3 * LEAST, byId("own").clientWidth - 4);
  const board = BOARD_LINES + SEAT_LINES * Math.sqrt(Math.max(0, Number(byId("felt").dataset.seats) - 4));
  const tightest = LEAST * Math.ceil(hand.children.length / Math.floor(width / LEAST));
  const height = sideways
    ? window.innerHeight - byId("buttons").offsetHeight - Number(takesPrompt) * PROMPT_LINES * textSize()
    : Math.min(Math.max(tightest, window.innerHeight - board * textSize()), window.innerHeight / 2 + 32);
  const fit = bestFit(width, height);
  const tall = Math.max(LEAST, fit.tall);
  hand.style.maxHeight = `${height}px`;
  hand.style.gridTemplateColumns = `repeat(${Math.max(1, fit.across)}, ${fit.wide}px)`;
  hand.style.gridAutoRows = `${tall}px`;
  hand.style.fontSize = `${Math.min(fit.wide, tall * 1.05)}px`;
  hand.className = tall < 1.12 * fit.wide ? "short" : "";
  let at = 0;
  suits.forEach((suit, index) => {
    suit.forEach((_card, place) => {
      const element = /** @type {HTMLElement} */ (hand.children[at++]);
      element.style.gridColumnStart = place === 0 && fit.starts[index] ? "1" : "";
    });
  });
}

/**
 * While the host has yet to answer a tap, what the finger chose stands.
 * @param {Card[][] | undefined} held
 * @param {boolean} answered
 */
export function showHand(held, answered) {
  suits = held || [];
  list(hand, /** @type {Card[]} */ ([]).concat(...suits), "button", (element, card) => {
    const stays = (!answered || drag) && element.dataset.id === card.id;
    showCard(element, card);
    const group = suits.find((suit) => suit.includes(card)) || [];
    element.classList.toggle("grouped", Boolean(card.group));
    element.classList.toggle("first", card === group[0]);
    element.classList.toggle("last", card === group[group.length - 1]);
    setChosen(element, stays ? isChosen(element) : Boolean(card.chosen));
    element.dataset.id = card.id;
  });
}

/** If the hand is too large to be seen at once, it turns to the cards that may be played. */
export function revealPlayable() {
  const playable = /** @type {HTMLElement | null} */ (hand.querySelector(".card:not(.dim)"));
  if (playable && hand.querySelector(".dim"))
    hand.scrollTop += playable.getBoundingClientRect().top - hand.getBoundingClientRect().top;
}

/** @param {Element} card */
function isChosen(card) {
  return card.getAttribute("aria-pressed") === "true";
}

/**
 * @param {Element} card
 * @param {boolean} on
 */
function setChosen(card, on) {
  card.setAttribute("aria-pressed", String(on));
  card.classList.toggle("chosen", on);
}

/** @param {EventTarget | null} target */
function cardAt(target) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("#hand .card")) : null;
}

/** @type {{from: HTMLElement, on: boolean, before: Element[], swept: HTMLElement[]} | null} */
let drag = null;

/** @param {HTMLElement} to */
function sweep(to) {
  if (!drag || to.offsetTop !== drag.from.offsetTop || (to === drag.from && !drag.swept.length)) return;
  const { from, on, before } = drag;
  const cards = /** @type {HTMLElement[]} */ (Array.from(hand.children));
  const ends = [cards.indexOf(from), cards.indexOf(to)];
  const swept = cards.slice(Math.min(...ends), Math.max(...ends) + 1);
  drag.swept = swept;
  for (const card of cards) setChosen(card, swept.includes(card) ? on : before.includes(card));
}

/** @param {(command: object) => void} send */
export function listenToHand(send) {
  let dragged = false;
  hand.addEventListener("pointerdown", (event) => {
    const from = cardAt(event.target);
    dragged = false;
    drag = from && {
      from,
      on: !isChosen(from),
      before: Array.from(hand.children).filter(isChosen),
      swept: [],
    };
  });
  hand.addEventListener("pointermove", (event) => {
    const to = drag && cardAt(document.elementFromPoint(event.clientX, event.clientY));
    if (to) sweep(to);
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    window.addEventListener(ending, () => {
      if (drag && drag.swept.length) {
        dragged = true;
        send({ type: "drag", cards: drag.swept.map((card) => card.dataset.id), on: drag.on });
      }
      drag = null;
    });
  }
  hand.addEventListener("click", (event) => {
    const card = cardAt(event.target);
    // A key or a screen reader gives a click with no press before it.
    if (card && !(dragged && event.detail)) {
      setChosen(card, !isChosen(card));
      send({ type: "tap", card: card.dataset.id });
    }
  });
}
