// Guess Club's panels. Each takes its data, the moment's name, and a function that sends a move.

import { button, el, fill } from "./dom.js";
import { picture, sketchPad } from "./sketch.js";
import { draft } from "./store.js";
import { words } from "./words.js";

const smallPrint = (lines) => lines.map((line) => el("p", { className: "small-print" }, line));

function field(label, texts, key, longest, save) {
  const oninput = (event) => {
    texts[key] = event.target.value;
    save();
  };
  const properties = { value: texts[key] ?? "", maxLength: longest, placeholder: label, "aria-label": label, oninput };
  return el("input", { ...properties, dir: "auto", autocomplete: "off", enterKeyHint: "next" });
}

// Enter moves on to the next field, so that it cannot send a form half filled in.
function form(children, label, send) {
  const node = el("form", {}, ...children, el("button", { className: "main" }, label));
  node.onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  node.onkeydown = (event) => {
    const fields = [...node.querySelectorAll("input")];
    const next = fields.includes(event.target) && fields[fields.indexOf(event.target) + 1];
    const composing = event.isComposing || event.keyCode === 229; // Safari ends a composition before its Enter
    if (event.key !== "Enter" || composing || !next) return;
    event.preventDefault();
    next.focus();
  };
  return node;
}

export function writing({ about, longest, points }, turn, move) {
  const { value, save } = draft(turn, { texts: [], drawings: [[], [], [], [], [], []] });
  const { texts, drawings } = value;
  const host = el("section");
  const drawn = (place) => points > 0 && drawings[place].length > 0;

  function row(place) {
    const number = place + 1;
    const draw = points > 0 && button(words.draw, () => sketch(place));
    if (draw) draw.setAttribute("aria-label", fill(words.draw_answer, { number }));
    const content = drawn(place)
      ? el("div", { className: "preview" }, picture(drawings[place]))
      : field(fill(words.answer, { number }), texts, place, longest, save);
    return el("div", { className: "answer" }, content, draw);
  }

  function showForm() {
    const answers = () => drawings.map((strokes, place) => (drawn(place) ? strokes : (texts[place] ?? "")));
    const rows = drawings.map((_, place) => row(place));
    const pads = form(rows, words.write, () => move({ do: "write", answers: answers() }));
    host.replaceChildren(el("p", { className: "aim" }, words.write_hint), ...smallPrint(about), pads);
  }

  // Null for none.
  function sketch(place) {
    value.sketching = place;
    save();
    if (place === null || !points) showForm();
    else host.replaceChildren(...sketchPad(drawings[place], points, save, () => sketch(null)));
  }

  sketch(value.sketching ?? null);
  return host;
}

function starterForm({ do: what, count, longest, longest_name }, state, save, move) {
  const inventing = what === "invent";
  const label = (place) => fill(inventing ? words.example : words.answer, { number: place + 1 });
  const fields = Array.from({ length: count }, (_, place) => field(label(place), state.texts, place, longest, save));
  const texts = () => fields.map((input) => input.value);
  if (!inventing) return form(fields, words.give_references, () => move({ do: what, answers: texts() }));
  const name = field(words.category, state, "name", longest_name, save);
  return form([name, ...fields], words.propose, () => move({ do: what, name: name.value, examples: texts() }));
}

// A pad takes two taps, since one slip would give a secret away. A hinted pad is picked already.
function hand(pads, verb, state, save, move) {
  if (!pads[state.pad]?.usable) state.pad = pads.findIndex((pad) => pad.hint);
  const confirm = verb && button(verb, () => move({ do: "pad", pad: state.pad }), "main");
  const buttons = pads.map(({ text, drawing, shown, usable, hint }, place) => {
    const pad = button(text || picture(drawing), () => pick(place), shown ? "pad shown" : "pad");
    if (hint) pad.append(el("small", {}, words.looks_alike));
    if (shown) pad.setAttribute("aria-description", words.shown);
    pad.disabled = !usable;
    return pad;
  });

  function pick(place) {
    state.pad = place;
    save();
    buttons.forEach((pad, other) => pad.setAttribute("aria-pressed", other === place));
    if (confirm) Object.assign(confirm, { disabled: place < 0, textContent: place < 0 ? `${verb}: ${words.pick_pad}` : verb });
  }

  pick(state.pad);
  return [el("div", { className: "pairs" }, ...buttons), confirm];
}

export function club({ about, said, pads, verb, main, groups, form: starter }, turn, move) {
  const { value: state, save } = draft(turn, { texts: [], open: {} }, "taps");
  const tap = ({ choice, label }) => button(label, () => move({ do: "tap", choice }), /^\d+×$/.test(label) ? "passed" : "");

  function fold(name, label, content) {
    const passed = content.querySelector(".passed") && ` ${words.bet_passed}`;
    const hint = name === "bet" && el("p", { className: "small-print" }, words.bet_hint, passed);
    const node = el("details", { className: "group", open: Boolean(state.open[name]) }, el("summary", {}, label), hint, content);
    node.ontoggle = () => {
      if (node.open && !state.open[name]) {
        node.scrollIntoView({ block: "nearest" });
        if (name === "challenge") move({ do: "hold" });
      }
      state.open[name] = node.open;
      save();
    };
    return node;
  }

  return [
    ...smallPrint(about),
    said && el("p", { className: "said" }, said),
    ...hand(pads, verb, state, save, move),
    ...main.map(tap),
    starter && fold("form", words[starter.do], starterForm(starter, state, save, move)),
    ...groups.map(({ group, label, choices }) => fold(group, label, el("div", { className: `options ${group}` }, ...choices.map(tap)))),
  ];
}
