// The way in: the code, a name, a seat. And, between games, other names.

import { button, el, fill } from "./dom.js";
import { recall, remember } from "./store.js";
import { badge, fold } from "./widgets.js";
import { words } from "./words.js";

function ask(label, properties, onAnswer) {
  const input = el("input", { required: true, autocomplete: "off", dir: "auto", ...properties });
  const onsubmit = (event) => {
    event.preventDefault();
    onAnswer(input.value);
  };
  return el("form", { onsubmit }, el("label", {}, label, input), el("button", { className: "main" }, words.join));
}

export const codeForm = (onCode) =>
  ask(words.code_label, { autocapitalize: "characters", spellcheck: false, maxLength: 20 }, onCode);

export const nameForm = (act) =>
  ask(
    words.name_label,
    { value: recall("name", ""), maxLength: 100, oninput: (event) => remember("name", event.target.value) },
    (name) => act({ say: "name", name }),
  );

// Kept here, as these are rebuilt whenever somebody sits down.
const unfolded = {};
const typed = new Map();
const keptFold = (name, label, ...content) => fold(label, unfolded[name], (open) => (unfolded[name] = open), ...content);

// Every seat keeps its place in the list as the table fills.
export function seatList({ name, asked, seats }, act) {
  const again = button(words.change_name, () => act({ say: "name", name: "" }), "quiet");
  if (asked) return [el("p", { className: "card" }, asked), again];
  function choice({ seat, name: holder, offer }, free) {
    const node = button(badge(seat), () => act({ say: "sit", seat, free }), "seat");
    node.append(" ", el("bdi", {}, free && offer ? offer : holder));
    node.disabled = free && !offer;
    return node;
  }
  const others = seats.filter((seat) => seat.askable).map((seat) => choice(seat, false));
  return [
    name && seats.some(({ offer }) => offer) && el("div", { className: "pairs" }, ...seats.map((seat) => choice(seat, true))),
    name && again,
    others.length > 0 && keptFold("ask", words.ask_seat, el("div", { className: "options" }, ...others)),
  ];
}

export function renameForms(seats, mine, act) {
  function row({ seat, name: was }) {
    const oninput = (event) => typed.set(was, event.target.value);
    const label = fill(words.rename_label, { seat });
    const input = el("input", { value: typed.get(was) ?? "", placeholder: was, "aria-label": label, oninput });
    Object.assign(input, { required: true, autocomplete: "off", dir: "auto", maxLength: 100 });
    const onsubmit = (event) => {
      event.preventDefault();
      act({ say: "rename", seat, was, name: input.value });
    };
    return el("form", { className: "rename", onsubmit }, badge(seat), input, el("button", {}, words.rename_save));
  }
  for (const was of typed.keys()) if (!seats.some(({ name }) => name === was)) typed.delete(was);
  const onlyMine = seats.every(({ seat }) => seat === mine);
  return keptFold("names", onlyMine ? words.rename_mine : words.rename, ...seats.map(row));
}
