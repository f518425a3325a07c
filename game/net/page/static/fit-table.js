/** Fitting the table to the screen, so that nothing on it must be scrolled to. */

import { byId } from "./dom.js";
import { fitHand } from "./hand.js";
import { textSize } from "./text-size.js";

// A played card's height, in lines of text. Where it would fall below a step's least, the words give way.
const TALLEST_PLAYED = 3.6;
const STEPS = [
  { style: "", least: 2.5 },
  { style: "tight", least: 2.3 },
  { style: "tight tighter", least: 1.8 },
  { style: "tight tighter tightest", least: 1.3 },
];
const CARD_WIDTH = 0.63;
const GAP_PX = 8;
// Rather than be smaller than this, a seat's cards run on to another row.
const SHORTEST_IN_A_ROW_PX = 32;

/** @param {string} selector */
function onFelt(selector) {
  return /** @type {HTMLElement[]} */ (Array.from(byId("felt").querySelectorAll(selector)));
}

/** A name is wrapped, and then takes its portrait's place. It is never cut. */
function fitNames() {
  for (const name of onFelt(".name")) {
    for (const style of ["", "long", "long longer"]) {
      /** @type {HTMLElement} */ (name.parentElement).className = `plate ${style}`;
      if (name.scrollWidth <= name.clientWidth) break;
    }
  }
}

/** Played cards are as large as lets all of them be seen. */
export function fitTable() {
  fitHand();
  const felt = byId("felt");
  for (const { style, least } of STEPS) {
    byId("table").className = style;
    fitNames();
    const plays = onFelt(".cards").map((cards) => {
      const room = /** @type {HTMLElement} */ (cards.parentElement).clientWidth - GAP_PX;
      return { cards, most: Math.max(SHORTEST_IN_A_ROW_PX, room / (CARD_WIDTH * cards.children.length)) };
    });
    for (let lines = TALLEST_PLAYED; lines >= least; lines -= 0.2) {
      for (const { cards, most } of plays)
        cards.style.setProperty("--tall", `${Math.min(most, lines * textSize())}px`);
      if (
        felt.scrollHeight <= felt.clientHeight &&
        byId("picker").scrollHeight <= byId("picker").clientHeight
      )
        return;
    }
  }
}
