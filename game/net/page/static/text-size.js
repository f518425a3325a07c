/** The size of text. A phone's own text zoom enlarges every font, but not the card or button round it. */

import { byId } from "./dom.js";

const USUAL_PX = 16;
const LARGE_PX = 19;
const PROBE_PX = 100;
let size = USUAL_PX;

/** On the screen, in pixels. */
export function textSize() {
  return size;
}

/**
 * A phone's zoom is taken as a wish for large print, which is the most that a table has room for.
 * @param {boolean} large
 */
export function setTextSize(large) {
  const root = document.documentElement;
  const zoom = byId("text-probe").offsetHeight / PROBE_PX || 1;
  size = large ? LARGE_PX : Math.max(USUAL_PX, Math.min(LARGE_PX, USUAL_PX * zoom));
  root.style.fontSize = `${size / zoom}px`;
  root.style.setProperty("--zoom", String(zoom));
  root.style.setProperty("--text-size", `${size}px`);
  root.className = size === LARGE_PX ? "large" : "";
}
