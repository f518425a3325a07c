/** The table: how the deal stands, the seats with their cards, and what is wanted. */

/** @import {Seat, Table} from "../types.js" */

import { showCards } from "./cards.js";
import { byId, classes, list, part, showBadges, showButtons, showPortrait, write } from "./dom.js";
import { fitTable } from "./fit-table.js";
import { revealPlayable, showHand } from "./hand.js";

let turn = "";

/**
 * @param {HTMLElement} element
 * @param {Seat} seat
 */
function showSeat(element, seat) {
  const side = seat.side === undefined ? "" : `team-${seat.side}`;
  classes(element, `seat ${side}`, { acting: seat.to_act, winning: seat.winning });
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", seat.name);
  const plate = part(element, "plate");
  showPortrait(part(plate, "portrait"), seat.character, seat.mood);
  write(part(plate, "name"), seat.name);
  showBadges(part(plate, "badges"), seat.badges);
  const played = part(element, "played");
  write(part(played, "says"), seat.says);
  showCards(part(played, "cards"), seat.cards);
  write(part(played, "label"), seat.label);
}

/**
 * As round a real table: the reader at the bottom, and the next player on their right.
 * @param {Seat[]} seats
 */
function showSeats(seats) {
  const beside = seats.length > 4 ? 1 : 0;
  const last = seats.length - beside;
  list(byId("far"), seats.slice(1 + beside, last).reverse(), "div", showSeat);
  list(byId("near"), [...seats.slice(last), ...seats.slice(0, 1 + beside)], "div", showSeat);
  byId("felt").dataset.seats = String(seats.length);
}

/**
 * @param {Table | undefined} table
 * @param {boolean} answered
 */
export function showTable(table, answered) {
  byId("table").hidden = !table;
  if (!table) return;
  showBadges(byId("facts"), table.facts);
  write(byId("goal"), table.goal);
  showButtons(byId("tools"), table.tools);
  showSeats(table.seats);
  write(byId("note"), table.note);
  write(part(byId("prompt"), "sentence"), table.prompt);
  classes(byId("prompt"), "", { alarm: table.alarm, wanted: table.turn });
  showButtons(byId("buttons"), table.buttons);
  showHand(table.hand, answered);
  byId("felt").hidden = Boolean(table.picker);
  byId("picker").hidden = !table.picker;
  list(byId("picker"), table.picker, "div", showButtons);
  fitTable();
  if (table.turn !== turn) revealPlayable();
  turn = table.turn || "";
}

/** @param {number | undefined} seconds */
export function showClock(seconds) {
  byId("clock").hidden = seconds === undefined;
  write(byId("clock"), seconds === undefined ? "" : String(seconds));
}
