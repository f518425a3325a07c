/** The phone's own Back, which closes a sheet or asks before leaving. It needs an entry in the history. */

let isWanted = false;
let address = location.href;

function hold() {
  if (isWanted && !history.state) history.pushState("held", "", address);
}

/**
 * @param {string} code The table's, which stays in the address for a reload.
 * @param {boolean} wanted
 */
export function followScreen(code, wanted) {
  isWanted = wanted;
  address = location.origin + location.pathname + (code ? `?${code}` : "");
  // Safari limits how often this may be called.
  if (address !== location.href) history.replaceState(history.state, "", address);
  hold();
}

/** @param {() => void} onBack */
export function listenToBack(onBack) {
  window.addEventListener("popstate", () => {
    if (history.state) return;
    if (!isWanted) return history.back();
    hold();
    onBack();
  });
}
