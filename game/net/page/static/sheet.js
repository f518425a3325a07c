/** A sheet of paper over the table, with any form that it holds. */

/** @import {Form, Kept, Row, Sheet} from "../types.js" */

import { showCards } from "./cards.js";
import { attribute, byId, classes, list, part, showButtons, showPortrait, write } from "./dom.js";
import { showInvitation } from "./invitation.js";

const code = /** @type {HTMLInputElement} */ (byId("code"));
const name = /** @type {HTMLInputElement} */ (byId("name"));
let character = "";
let title = "";

/**
 * @param {HTMLElement} element
 * @param {Row} row
 */
function showRow(element, row) {
  const bare = !(row.label || row.value);
  const wide = bare && (!row.buttons || row.buttons.length > 3);
  classes(element, "row", {
    lit: row.lit,
    bare,
    wide,
    option: bare && row.note && row.buttons,
    "with-cards": row.cards && row.cards.length > 4,
  });
  showPortrait(part(element, "portrait"), row.character);
  const words = part(element, "words");
  words.hidden = !(row.label || row.note);
  write(part(words, "label"), row.label);
  write(part(words, "note"), row.note);
  write(part(element, "value"), row.value);
  showCards(part(element, "cards"), row.cards);
  showButtons(part(element, "buttons"), row.buttons);
}

function markAnimal() {
  for (const each of Array.from(byId("animals").children)) {
    each.setAttribute("aria-pressed", String(each.getAttribute("data-key") === character));
  }
}

/**
 * @param {Form} form
 * @param {Kept} kept
 */
function showForm(form, kept) {
  if (form.name && byId("name-field").hidden) name.value = name.value || kept.name;
  for (const field of /** @type {const} */ (["code", "name", "animal"])) {
    byId(`${field}-field`).hidden = !form[field];
    write(byId(`${field}-label`), form[field]);
  }
  name.maxLength = form.longest_name || 0;
  const animals = form.animals || {};
  const offered = Object.keys(animals);
  character = [character, kept.character, ...offered].find((each) => offered.includes(each)) || "";
  list(
    byId("animals"),
    offered,
    "button",
    (element, animal) => {
      element.className = "portrait";
      element.setAttribute("aria-label", animals[animal]);
      showPortrait(element, animal);
      element.onclick = () => {
        character = animal;
        markAnimal();
      };
    },
    (animal) => animal,
  );
  markAnimal();
}

/** What the form on show holds. */
export function fields() {
  if (!byId("code-field").hidden) return { code: code.value };
  return byId("name-field").hidden ? {} : { name: name.value, character };
}

/**
 * @param {Sheet | undefined} sheet
 * @param {Kept} kept
 */
export function showSheet(sheet, kept) {
  byId("shade").hidden = !sheet;
  attribute(byId("table"), "aria-hidden", sheet && "true");
  attribute(byId("table"), "inert", sheet && "inert");
  showForm((sheet && sheet.form) || {}, kept);
  const rows = (sheet && sheet.rows) || [];
  const first = (sheet && sheet.form && sheet.form.after_rows) || 0;
  list(byId("first-rows"), rows.slice(0, first), "div", showRow);
  list(byId("rows"), rows.slice(first), "div", showRow);
  showInvitation(sheet && sheet.invitation);
  write(byId("number"), sheet && sheet.number);
  write(byId("sheet-status"), sheet && sheet.status);
  showButtons(byId("answers"), sheet && sheet.buttons);
  write(byId("title"), sheet && sheet.title);
  byId("title").classList.toggle("lost", Boolean(sheet && sheet.lost));
  write(byId("alarm"), sheet && sheet.alarm);
  if (sheet && sheet.title !== title) {
    byId("body").scrollTop = 0;
    byId("sheet").focus();
  }
  title = sheet ? sheet.title : "";
}
