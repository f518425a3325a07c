/** Keeping a player's attention: a chime and a buzz on their turn, and a screen that stays awake. */

const BUZZ_MS = [120, 60, 120];
const NOTES_HZ = [784, 1047];
const NOTE_SECONDS = 0.16;
/** @type {AudioContext | null} */
let audio = null;
/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;
let isAtTable = false;
let turn = "";

/** A browser allows sound and buzzing only once the page has been touched, and takes that back when the phone locks. */
function unlockSound() {
  const Context = window.AudioContext || Reflect.get(window, "webkitAudioContext");
  audio = audio || new Context();
  if (audio && audio.state !== "running") audio.resume();
}

/** @param {AudioContext} context */
function chime(context) {
  NOTES_HZ.forEach((pitch, at) => {
    const start = context.currentTime + at * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const tone = context.createOscillator();
    const volume = context.createGain();
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.3, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume);
    volume.connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}

/** Only a page served over HTTPS may, and a hidden page loses its lock. */
function keepAwake() {
  const wanted = isAtTable && !document.hidden;
  if (wanted && !wakeLock && navigator.wakeLock) {
    wakeLock = navigator.wakeLock.request("screen").catch(() => null);
  } else if (!wanted && wakeLock) {
    wakeLock.then((lock) => lock && lock.release());
    wakeLock = null;
  }
}

/**
 * @param {import("../types.js").Table | undefined} table
 * @param {boolean} muted
 */
export function attendTo(table, muted) {
  const earlier = turn;
  turn = (table && table.turn) || "";
  isAtTable = Boolean(table);
  keepAwake();
  if (!turn || turn === earlier || !audio) return;
  if (navigator.vibrate) navigator.vibrate(BUZZ_MS);
  if (audio.state === "running" && !muted) chime(audio);
}

document.addEventListener("click", unlockSound, true);
document.addEventListener("visibilitychange", keepAwake);
