// The line to the console. It redials by itself, and repeats an act until the console has answered it.

import { recall, remember } from "./store.js";

const PING_MS = 2000;
const SILENCE_MS = 5500;
const REDIAL_MS = 800;
const FINAL = ["wrong_code", "too_many_codes", "too_many_watchers", "replaced"];
const UNSENDABLE = ["message_long", "too_fast", "bad_message"];

export class Link {
  constructor({ onPage, onRefusal, onStatus }) {
    Object.assign(this, { onPage, onRefusal, onStatus, socket: null, number: 0, unanswered: [], wanted: false });
    setInterval(() => this.check(), PING_MS);
    // After a sleep a socket can look open and be dead, so trust only a new one.
    const wake = () => this.wanted && !document.hidden && this.dial();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  dial() {
    this.hangUp();
    this.wanted = true;
    this.heardAt = Date.now();
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/socket`);
    socket.onopen = () => this.send({ say: "hello", code: recall("code", ""), token: recall("token", "") });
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
    if (Date.now() - this.heardAt > SILENCE_MS) {
      this.onStatus(false);
      this.dial();
    } else if (this.admitted) this.send({ say: "ping" });
  }

  hear(message) {
    this.heardAt = Date.now();
    if (message.token) {
      remember("token", message.token);
      this.admitted = true;
      this.onStatus(true);
      this.unanswered.forEach((act) => this.send(act));
    } else if (message.error) {
      if (UNSENDABLE.includes(message.code)) this.unanswered = [];
      if (FINAL.includes(message.code)) {
        this.wanted = false;
        this.hangUp();
      }
      this.onRefusal(message, this.wanted);
    } else if ("ack" in message) {
      this.number = Math.max(this.number, message.ack);
      this.unanswered = this.unanswered.filter((act) => act.number > message.ack);
      this.onPage(message);
    }
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  // Only moves are repeated: each names its moment, so it cannot count twice even across a restart.
  act(message, { repeat = message.say === "move" } = {}) {
    const numbered = { ...message, number: ++this.number };
    if (repeat) this.unanswered = [numbered];
    if (this.admitted) this.send(numbered);
  }
}
