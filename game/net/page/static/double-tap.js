/** Many players tap twice. The second tap must not work whatever has just appeared under the finger. */

const GUARD_MS = 400;
// A browser gives a tap that just misses a button to that button.
const SLACK_PX = 12;

/**
 * The buttons as they lay before each recent change.
 * @type {{until: number, places: Map<string, DOMRect>}[]}
 */
let layouts = [];
let last = { key: "", at: -GUARD_MS };

/** @param {HTMLElement} button */
function nameOf(button) {
  return button.dataset.name || button.dataset.id || button.dataset.key || button.id;
}

/**
 * A button with other words, or on another sheet, is another button.
 * @param {HTMLElement} button
 */
function keyOf(button) {
  const sheet = button.closest("#sheet");
  const title = sheet ? sheet.querySelector("h1") : null;
  return [title && title.textContent, nameOf(button), button.textContent].join("/");
}

/** Call it just before the page changes. */
export function noteLayout() {
  const now = performance.now();
  const places = new Map();
  for (const button of Array.from(document.querySelectorAll("button"))) {
    if (button.offsetParent && !button.disabled && !button.closest("[inert]"))
      places.set(keyOf(button), button.getBoundingClientRect());
  }
  layouts = [...layouts.filter((each) => now - each.until < GUARD_MS), { until: now, places }];
}

/**
 * @param {DOMRect | undefined} place
 * @param {MouseEvent} click
 */
function isOn(place, click) {
  if (!place) return false;
  const across = Math.max(place.left - click.clientX, click.clientX - place.right);
  const down = Math.max(place.top - click.clientY, click.clientY - place.bottom);
  // A key or a screen reader gives a click with no place.
  return !click.detail || Math.max(across, down) <= SLACK_PX;
}

export function ignoreSecondTaps() {
  /** @param {MouseEvent} click */
  const check = (click) => {
    const button = click.target instanceof Element && click.target.closest("button");
    if (!button) return;
    const now = performance.now();
    const key = keyOf(button);
    const isNew = layouts.some((each) => now - each.until < GUARD_MS && !isOn(each.places.get(key), click));
    if (isNew || (key === last.key && now - last.at < GUARD_MS)) click.stopPropagation();
    else last = { key, at: now };
  };
  document.addEventListener("click", check, true);
}
