/** Shows what the host sends, and tells it what was tapped. The page knows no rules. */

/** @import {Screen} from "../types.js" */

import { attendTo } from "./attention.js";
import { followScreen, listenToBack } from "./back-button.js";
import { byId, write } from "./dom.js";
import { ignoreSecondTaps, noteLayout } from "./double-tap.js";
import { fitTable } from "./fit-table.js";
import { listenToHand } from "./hand.js";
import { fields, showSheet } from "./sheet.js";
import { Connection } from "./socket.js";
import { load, save, tokens } from "./storage.js";
import { showClock, showTable } from "./table.js";
import { setTextSize } from "./text-size.js";

// Safari ends a composition before it sends the Enter that did so, and gives that key this code.
const COMPOSING_KEY = 229;
let kept = load();
let number = 0;
let awaitedPress = 0;
/** @type {Screen | null} */
let shown = null;
const connection = new Connection(begin, show);

function begin() {
  awaitedPress = 0;
  send({ type: "begin", kept, tokens: tokens(), address: location.origin + location.pathname });
}

/** @param {object} command */
function send(command) {
  number += 1;
  connection.send(Object.assign({ number }, command));
  document.body.setAttribute("aria-busy", "true");
}

/** @param {Screen} screen */
function show(screen) {
  noteLayout();
  if (!shown || JSON.stringify(screen.kept) !== JSON.stringify(kept)) save(screen.kept);
  shown = screen;
  kept = screen.kept;
  document.documentElement.lang = kept.language;
  document.body.setAttribute("aria-busy", String(screen.number !== number));
  setTextSize(kept.large);
  showTable(screen.table, screen.number === number);
  showClock(screen.seconds);
  showSheet(screen.sheet, kept);
  followScreen(kept.code, Boolean(screen.takes_back));
  attendTo(screen.table, kept.muted);
  write(byId("offline"), screen.offline);
  showLine();
}

function showLine() {
  byId("offline").hidden = shown !== null && !connection.isSilent;
}

/** @param {string} name */
function press(name) {
  // On a slow line, a second tap comes before the answer to the first.
  if (!shown || shown.number < awaitedPress) return;
  if (shown.final) return connection.dial();
  send({ type: "press", name, moment: shown.moment || 0, fields: fields() });
  awaitedPress = number;
}

ignoreSecondTaps();
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (button && button.dataset.name) press(button.dataset.name);
});
byId("sheet").addEventListener("keydown", (event) => {
  const main = /** @type {HTMLElement | null} */ (byId("answers").querySelector(".gold"));
  const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY;
  if (event.key === "Enter" && !isComposing && event.target instanceof HTMLInputElement && main) main.click();
});
window.addEventListener("resize", fitTable);
setInterval(showLine, 250);
listenToHand(send);
listenToBack(() => send({ type: "back" }));
