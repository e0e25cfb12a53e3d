// Guessocracy's panels. Each takes its data, the moment's name, and a function that sends a move.

import { dial } from "./dial.js";
import { button, el } from "./dom.js";
import { photoButton } from "./photo.js";
import { draft } from "./store.js";
import { words } from "./words.js";

export function dials(_, turn, move) {
  const { value: vote, save } = draft(turn, {});
  const lock = button(words.lock, () => move({ do: "vote", ...vote }), "main");
  const check = () => (lock.disabled = !(vote.large && vote.small));
  const set = (size) => (face) => {
    vote[size] = face;
    save();
    check();
  };
  check();
  return [el("div", { className: "dials" }, ...["large", "small"].map((size) => dial(size, vote[size], set(size)))), lock];
}

export const photo = ({ limit, first }, turn) => photoButton(turn, limit, first ? "photo" : "");

export const locked = (_, __, move) => [
  el("p", { className: "card" }, words.locked),
  button(words.unlock, () => move({ do: "unlock" })),
];

// The stick appears where the last button was, so a double tap on that one must not object.
const DOUBLE_TAP_MS = 350;
let tappedAt = -Infinity;
addEventListener("click", (event) => event.target.matches(".slam") || (tappedAt = event.timeStamp), true);

export function stick({ label, taken }, _, move) {
  const take = () => move({ do: "stick" }, { hasty: true });
  const slam = button(taken ? words.stick_gone : label, (event) => event.detail === 0 && take(), "slam");
  slam.onpointerdown = (event) => taken || event.timeStamp - tappedAt < DOUBLE_TAP_MS || take();
  slam.disabled = taken;
  return slam;
}
