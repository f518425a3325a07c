/** Card faces. */

/** @import {Card} from "../types.js" */

import { classes, list, part, write } from "./dom.js";

/**
 * @param {HTMLElement} element
 * @param {Card} card
 */
export function showCard(element, card) {
  const { face, rank, trump, chosen, dim, fresh, marked, wild } = card;
  const joker = face[1] === "J";
  const court = joker || /^[JQK]/.test(face);
  const ink = face ? `ink-${joker ? face : face[1]}` : "back";
  classes(element, `card ${ink}`, {
    trump,
    chosen,
    dim,
    fresh,
    marked,
    wild,
    joker,
    court,
    long: rank.length > 1,
    spelled: rank.length > 2,
  });
  element.setAttribute("aria-label", card.spoken);
  element.dataset.face = face;
  write(part(element, "rank"), rank);
  part(element, "suit");
  const figure = part(element, "figure");
  figure.style.backgroundImage = court ? `url("art/cards/${face}.svg")` : "";
}

/**
 * Cards that are only looked at.
 * @param {HTMLElement} parent
 * @param {Card[] | undefined} cards
 */
export function showCards(parent, cards) {
  const count = cards ? cards.length : 0;
  parent.dataset.size = count > 8 ? "many" : count > 2 ? "some" : "few";
  list(
    parent,
    cards,
    "span",
    (element, card) => {
      element.setAttribute("role", "img");
      showCard(element, card);
    },
    (card) => card.face,
  );
}
