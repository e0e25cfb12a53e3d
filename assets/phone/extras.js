// What goes on beside the game: the audience's ballot, one's own page, the picture to take home. Fetched when needed.

import { button, byId, el, update } from "./dom.js";
import { rearrange } from "./slips.js";
import { textForm } from "./widgets.js";
import { words } from "./words.js";

const sheet = el("link", { rel: "stylesheet", href: "extras.css" });
await new Promise((done) => document.head.append(Object.assign(sheet, { onload: done, onerror: done })));
const seatColours = new Map();
const unfolded = new Set();
// What each section stands before. Keys are above the headline, whose changing length would move them.
const PLACES = { pad: "headline", ballot: "headline", result: "scores", greeting: "scores", queue: "scores", champion: "scores", souvenir: "language", own: "language", remote: "language" };
for (const [id, before] of Object.entries(PLACES)) byId(before).before(el("section", { id, className: "extra" }));

function keySet({ label, keys }, send) {
  const nodes = keys.map((key) => {
    const node = button(key.sign ?? key.label, () => send(key.id), ["unqueue", "put_away"].includes(key.id) ? "quiet" : "");
    if (key.sign) node.setAttribute("aria-label", key.label);
    if ("chosen" in key) node.setAttribute("aria-pressed", key.chosen);
    if (key.repeats) node.dataset.repeats = "";
    if (key.colour) node.style.color = key.colour;
    return node;
  });
  const className = keys.length === 1 ? "options" : `keys ${keys[0].sign ? "signs" : ""}`;
  return [label && el("p", { className: "muted" }, label), el("div", { className, role: "group", "aria-label": label ?? "" }, ...nodes)];
}

function fieldForm({ id, label, digits }, send) {
  const layout = (input) => [el("label", { className: "muted" }, label, input), el("button", {}, words.done)];
  return textForm(`extra/${id}`, digits ? { inputMode: "numeric" } : {}, (text) => send(id, text.trim()), layout);
}

// The question comes between the two buttons, so that a double tap cannot answer it.
const lastResort = ([{ id, label }, question], send) =>
  el("details", {}, el("summary", {}, label), el("p", { className: "card" }, question), button(label, () => send(id), "quiet"));

function draw({ id, title, folded, lines = [], rows = [], keys = [], field, last_resort, souvenir }, send) {
  const picture = el("div", { className: "options" });
  const parts = [
    rows.length > 0 && el("dl", {}, ...rows.flatMap(([term, value]) => [el("dt", {}, term), el("dd", {}, value)])),
    ...lines.map((line) => el("p", { className: "card" }, line)),
    ...keys.flatMap((each) => keySet(each, send)),
    field && fieldForm(field, send),
    last_resort && lastResort(last_resort, send),
    picture,
  ];
  const paint = async () => souvenir && picture.replaceChildren(...(await (await import("./extras-souvenir.js")).paint(souvenir)));
  if (!folded) paint();
  if (!folded) return [title && el("h2", {}, title), ...parts];
  function ontoggle({ target }) {
    unfolded[target.open ? "add" : "delete"](id);
    if (target.open) paint();
  }
  return el("details", { open: unfolded.has(id), ontoggle }, el("summary", {}, title), el("div", { className: "options" }, ...parts));
}

function paintSeats(colours) {
  if (!sheet.sheet) return;
  for (let seat = 1; seat <= Math.max(colours.length, seatColours.size); seat++) {
    if (!seatColours.has(seat)) seatColours.set(seat, sheet.sheet.cssRules[sheet.sheet.insertRule(`.seat-${seat} {}`)]);
    seatColours.get(seat).style.setProperty("--seat", colours[seat - 1] ?? "");
  }
}

export function drawExtras({ sections = [], colours = [] }, act) {
  const timing = (key) => ({ topic: key.replace(/\/\d+$/, ""), dated: key.startsWith("vote/"), hasty: key.startsWith("press/") });
  const send = (key, text = "") => act({ say: "extra", key, text }, timing(key));
  paintSeats(colours);
  if (!byId("pad").hasChildNodes() && sections.some(({ id }) => id === "pad")) scrollTo(0, 0); // its code was typed at the foot
  rearrange(() => {
    for (const id of Object.keys(PLACES)) {
      const section = sections.find((each) => each.id === id);
      update(id, section, () => draw(section, send));
    }
  });
}
