// The line to the console. It redials by itself, and repeats an act until the console has answered it.

import { recall, remember } from "./store.js";
import { language } from "./words.js";

const PING_MS = 2000;
const MISSED_PINGS = 2;
const STALE_MS = 10000;
const REDIAL_MS = 800;
const FINAL = ["wrong_code", "too_many_codes", "too_many_watchers", "replaced"];
const UNSENDABLE = ["message_long", "too_fast", "bad_message"];

export class Link {
  constructor({ onPage, onRefusal, onStatus, onWaiting }) {
    Object.assign(this, { onPage, onRefusal, onStatus, onWaiting });
    Object.assign(this, { socket: null, number: 0, unanswered: [], wanted: false });
    setInterval(() => this.check(), PING_MS);
    // After a sleep a socket can look open and be dead, so trust only a new one.
    const wake = () => this.wanted && !document.hidden && this.dial();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  dial() {
    this.hangUp();
    this.wanted = true;
    this.missed = 0;
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/socket`);
    socket.onopen = () => this.send({ say: "hello", code: recall("code", ""), token: recall("token", ""), language });
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => {
      this.hangUp();
      this.onStatus(false);
      this.redial = setTimeout(() => this.dial(), REDIAL_MS);
    };
    this.socket = socket;
  }

  hangUp() {
    clearTimeout(this.redial);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.admitted = false;
  }

  check() {
    if (!this.socket) return;
    if (++this.missed > MISSED_PINGS) {
      this.onStatus(false);
      this.dial();
    } else if (this.admitted) this.send({ say: "ping" });
  }

  hear(message) {
    this.missed = 0;
    if (message.token) {
      remember("token", message.token);
      this.admitted = true;
      this.onStatus(true);
      this.repeat(message.run);
    } else if (message.error) {
      if (UNSENDABLE.includes(message.code)) this.awaitAnswers([]);
      if (FINAL.includes(message.code)) {
        this.wanted = false;
        this.hangUp();
      }
      this.onRefusal(message, this.wanted);
    } else if ("ack" in message) {
      this.number = Math.max(this.number, message.ack);
      this.awaitAnswers(this.unanswered.filter((act) => act.message.number > message.ack));
      this.onPage(message);
    }
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  // An act with `hasty` is never sent later: by then it would be a different decision.
  act(message, { hasty = false } = {}) {
    if (hasty && !this.admitted) return;
    const act = { message: { ...message, number: ++this.number }, hasty, at: Date.now() };
    this.awaitAnswers([...this.unanswered.filter((earlier) => earlier.message.say !== message.say), act]);
    if (this.admitted) this.send(act.message);
  }

  awaitAnswers(acts) {
    this.unanswered = acts;
    this.onWaiting(acts.length > 0);
  }

  // A move names its moment, so it cannot count twice. Other acts rely on their numbers, which a restart forgets.
  repeat(run) {
    const fresh = ({ at }) => run === this.run && Date.now() - at < STALE_MS;
    this.awaitAnswers(this.unanswered.filter((act) => !act.hasty && (act.message.say === "move" || fresh(act))));
    this.unanswered.forEach((act) => this.send(act.message));
    this.run = run;
  }
}
