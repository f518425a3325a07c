/** What the page keeps between visits. A browser may refuse to store it, or clear it. */

/** @import {Kept} from "../types.js" */

const KEY = "tieniu";
const MOST_SEATS = 8;

/** @returns {Kept[]} One for each table, latest first. */
function stored() {
  try {
    const all = JSON.parse(localStorage.getItem(KEY) || "[]");
    return all.filter((/** @type {Kept} */ each) => typeof each.token === "string");
  } catch (_unreadable) {
    return [];
  }
}

/**
 * For the table in the address, or else the latest. WeChat may add to the address.
 * @returns {Kept}
 */
export function load() {
  const all = stored();
  const language = navigator.language.startsWith("zh") ? "zh" : "en";
  const latest = Object.assign({ language, large: false, muted: false, name: "", character: "" }, all[0]);
  const [, code] = /^\?(\d{6})/.exec(location.search) || ["", latest.token ? latest.code : ""];
  const seat = all.find((each) => each.code === code);
  return Object.assign({}, latest, {
    code,
    token: seat ? seat.token : "",
    draft: (seat && seat.draft) || "",
  });
}

/** Those that this browser holds, by room code. */
export function tokens() {
  return Object.assign({}, ...stored().map((each) => (each.token ? { [each.code]: each.token } : {})));
}

/** @param {Kept} kept */
export function save(kept) {
  try {
    const all = stored();
    const own = all.find((each) => each.code === kept.code && each.token);
    const others = all.filter((each) => each.token && each.code !== kept.code);
    // Another tab may hold this table's seat.
    const entry = Object.assign({}, kept, own && !kept.token ? { token: own.token } : {});
    localStorage.setItem(KEY, JSON.stringify([entry, ...others].slice(0, MOST_SEATS)));
  } catch (_refused) {
    // The seat then lasts as long as the page, and the host can give it back.
  }
}
