/** The connection to the host, which is made afresh whenever a phone wakes or the line falls silent. */

/** @import {Screen} from "../types.js" */

const CHECK_MS = 200;
const REDIAL_MS = 500;
// The host speaks twice a second. A slow line gets longer after each try that it misses.
const SILENCE_MS = 1300;
const LONGEST_SILENCE_MS = 10000;

export class Connection {
  /**
   * @param {() => void} onOpen
   * @param {(screen: Screen) => void} onScreen
   */
  constructor(onOpen, onScreen) {
    this.onOpen = onOpen;
    this.onScreen = onScreen;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.patience = SILENCE_MS;
    this.due = 0;
    this.heardAt = Date.now();
    this.stopped = false;
    const wake = () => {
      this.patience = SILENCE_MS;
      if (Date.now() - this.heardAt > REDIAL_MS + CHECK_MS) this.due = 0;
      this.check();
    };
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("pageshow", () => this.check());
    window.addEventListener("online", wake);
    setInterval(() => this.check(), CHECK_MS);
    this.check();
  }

  get isSilent() {
    return !this.stopped && Date.now() - this.heardAt > SILENCE_MS;
  }

  check() {
    if (this.stopped || Date.now() < this.due) return;
    if (this.socket) this.patience = Math.min(LONGEST_SILENCE_MS, this.patience * 1.5);
    this.dial();
  }

  dial() {
    const old = this.socket;
    const socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
    this.socket = socket;
    this.stopped = false;
    this.due = Date.now() + this.patience;
    if (old) old.close();
    socket.onopen = () => this.socket === socket && this.onOpen();
    socket.onmessage = (event) => {
      if (this.socket !== socket) return;
      this.patience = SILENCE_MS;
      this.heardAt = Date.now();
      this.due = this.heardAt + this.patience;
      const screen = JSON.parse(event.data);
      if (screen.kept) {
        this.stopped = Boolean(screen.final);
        this.onScreen(screen);
      }
    };
    socket.onclose = () => {
      if (this.socket !== socket) return;
      this.socket = null;
      this.due = Date.now() + REDIAL_MS;
    };
  }

  /** @param {object} command It is dropped if the line is down, since the table may move on meanwhile. */
  send(command) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(command));
  }
}
