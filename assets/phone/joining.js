// The way in: the code, a name, a seat.

import { button, el } from "./dom.js";
import { recall, remember } from "./store.js";
import { badge } from "./widgets.js";
import { words } from "./words.js";

function ask(label, properties, onAnswer) {
  const input = el("input", { required: true, autocomplete: "off", dir: "auto", ...properties });
  const onsubmit = (event) => {
    event.preventDefault();
    onAnswer(input.value.trim());
  };
  return el("form", { onsubmit }, el("label", {}, label, input), el("button", { className: "main" }, words.join));
}

export const codeForm = (onCode) =>
  ask(words.code_label, { autocapitalize: "characters", spellcheck: false, maxLength: 20 }, onCode);

export const nameForm = (act) => [
  el("p", { className: "muted" }, words.watching),
  ask(
    words.name_label,
    { value: recall("name", ""), maxLength: 100, oninput: (event) => remember("name", event.target.value) },
    (name) => act({ say: "name", name }),
  ),
];

let unfolded = false; // kept here, as the list is rebuilt whenever somebody sits down

export function seatList({ name, asked, seats }, act) {
  const again = button(words.change_name, () => act({ say: "name", name: "" }), "quiet");
  if (asked) return [el("p", { className: "card" }, asked), again];
  function choice({ seat, name: holder }) {
    const node = button(badge(seat), () => act({ say: "sit", seat }), "seat");
    node.append(" ", el("bdi", {}, holder ?? words.sit));
    return node;
  }
  const free = name ? seats.filter((seat) => !seat.name) : [];
  const taken = seats.filter((seat) => seat.name);
  const fold = { open: unfolded, ontoggle: ({ target }) => (unfolded = target.open) };
  const others = el("div", { className: "options" }, ...taken.map(choice));
  return [
    free.length > 0 && el("p", {}, words.pick_seat),
    el("div", { className: "pairs" }, ...free.map(choice)),
    taken.length > 0 && el("details", fold, el("summary", {}, words.ask_seat), others),
    name && again,
  ];
}
