/** The connection to the host, which is made afresh whenever a phone wakes or the line falls silent. */

/** @import {Screen} from "../types.js" */

const CHECK_MS = 200;
const REDIAL_MS = 500;
const BEAT_MS = 2000;
// The host speaks twice a second. A slow line gets longer after each try that it misses.
const SILENCE_MS = 1300;
const LONGEST_SILENCE_MS = 10000;
const MOST_STUCK = 3;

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
    /**
     * Safari can leave a socket connecting for ever, and closing it then breaks every later one.
     * @type {Set<WebSocket>}
     */
    this.connecting = new Set();
    this.patience = SILENCE_MS;
    this.due = 0;
    this.heardAt = Date.now();
    this.stopped = false;
    const wake = () => {
      this.patience = SILENCE_MS;
      if (Date.now() - this.heardAt > REDIAL_MS + CHECK_MS) this.due = 0;
      this.check();
      this.beat();
    };
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("pageshow", () => this.check());
    window.addEventListener("online", wake);
    setInterval(() => this.check(), CHECK_MS);
    setInterval(() => this.beat(), BEAT_MS);
    this.check();
  }

  get isSilent() {
    return !this.stopped && Date.now() - this.heardAt > SILENCE_MS;
  }

  /** A page that nobody can see keeps quiet, so that the host covers its seat. */
  beat() {
    if (!document.hidden) this.send({ type: "beat" });
  }

  check() {
    if (this.stopped || document.hidden || Date.now() < this.due) return;
    if (this.socket || this.connecting.size)
      this.patience = Math.min(LONGEST_SILENCE_MS, this.patience * 1.5);
    this.due = Date.now() + this.patience;
    if (this.connecting.size < MOST_STUCK) this.dial();
    else this.reloadIfHostAnswers();
  }

  reloadIfHostAnswers() {
    fetch(location.pathname, { cache: "no-store" }).then(
      (answer) => answer.ok && this.isSilent && location.reload(),
      () => undefined,
    );
  }

  dial() {
    const socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname);
    if (this.socket) this.socket.close();
    this.socket = null;
    this.connecting.add(socket);
    this.stopped = false;
    this.due = Date.now() + this.patience;
    socket.onopen = () => {
      this.connecting.delete(socket);
      if (this.socket || this.stopped) return socket.close();
      this.socket = socket;
      this.due = Date.now() + this.patience;
      this.onOpen();
    };
    socket.onmessage = (event) => this.socket === socket && this.hear(JSON.parse(event.data));
    socket.onclose = () => {
      const wasAwaited = this.connecting.delete(socket) && !this.socket && !this.connecting.size;
      if (this.socket !== socket && !wasAwaited) return;
      this.socket = null;
      this.due = Date.now() + REDIAL_MS;
    };
  }

  /** @param {Screen} screen The host's heartbeat is an empty one. */
  hear(screen) {
    this.patience = SILENCE_MS;
    this.heardAt = Date.now();
    this.due = this.heardAt + this.patience;
    if (!screen.kept) return;
    this.stopped = Boolean(screen.final);
    this.onScreen(screen);
  }

  /** @param {object} command It is dropped if the line is down, since the table may move on meanwhile. */
  send(command) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(command));
  }
}
