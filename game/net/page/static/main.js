/** Shows what the host sends, and tells it what was tapped. The page knows no rules. */

/** @import {Screen} from "../types.js" */

import { byId, write } from "./dom.js";
import { fitHand, listenToHand } from "./hand.js";
import { fields, showSheet } from "./sheet.js";
import { Connection } from "./socket.js";
import { load, save } from "./storage.js";
import { showClock, showTable } from "./table.js";

let kept = load();
let number = 0;
/** @type {Screen | null} */
let shown = null;
const connection = new Connection(() => send({ type: "begin", kept }), show);

/** @param {object} command */
function send(command) {
  number += 1;
  connection.send(Object.assign({ number }, command));
  document.body.setAttribute("aria-busy", "true");
}

/** @param {Screen} screen */
function show(screen) {
  if (!shown || JSON.stringify(screen.kept) !== JSON.stringify(kept)) save(screen.kept);
  shown = screen;
  kept = screen.kept;
  document.documentElement.lang = kept.language;
  document.documentElement.className = kept.large ? "large" : "";
  document.body.setAttribute("aria-busy", String(screen.number !== number));
  showTable(screen.table, screen.number === number);
  showClock(screen.seconds);
  showSheet(screen.sheet, kept);
  write(byId("offline"), screen.offline);
  showLine();
}

function showLine() {
  byId("offline").hidden = shown !== null && !connection.isSilent;
}

document.addEventListener("click", (event) => {
  const name = event.target instanceof HTMLElement && event.target.dataset.name;
  if (!name || !shown) return;
  if (shown.final) connection.dial();
  else send({ type: "press", name, moment: shown.moment || 0, fields: fields() });
});
byId("sheet").addEventListener("keydown", (event) => {
  const main = /** @type {HTMLElement | null} */ (byId("answers").querySelector(".gold"));
  if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement && main)
    main.click();
});
window.addEventListener("resize", fitHand);
setInterval(showLine, 250);
listenToHand(send);
