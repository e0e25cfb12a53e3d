// Drawings: strokes of x, y, x, y, ... from 0 to 255.

import { button, el } from "./dom.js";
import { paint, picture } from "./drawings.js";
import { words } from "./words.js";

const STEP = 3; // a finger must move this far to add a point
const PALM = 70; // pixels across, which no fingertip is
const DOT_MS = 1000; // a contact that lies still for longer is resting

const isPalm = ({ width, height }) => Math.max(width, height) > PALM;
const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

export function sketchPad(strokes, mostPoints, onChange, onDone) {
  const canvas = Object.assign(picture(strokes, words.sheet), { className: "sheet" });
  const note = el("p", { className: "small-print", role: "status" }, words.sheet);
  const full = () => strokes.flat().length >= 2 * mostPoints;

  function changed() {
    note.textContent = full() ? words.sheet_full : words.sheet;
    paint(canvas, strokes);
    onChange();
  }

  function place(event) {
    const box = canvas.getBoundingClientRect();
    const within = (offset) => Math.min(Math.max(Math.round((offset / box.width) * 255), 0), 255);
    return [within(event.clientX - box.left), within(event.clientY - box.top)];
  }

  // The pen is the first contact that moves. Until it lifts, no other finger or palm leaves a mark.
  const resting = new Map();
  let pen = null;

  function begin(points) {
    const stroke = [...points];
    if (!full()) strokes.push(stroke);
    changed();
    return stroke;
  }

  canvas.onpointerdown = (event) => {
    if (isPalm(event)) return;
    canvas.setPointerCapture(event.pointerId);
    for (const other of resting.values()) other.alone = false;
    if (!pen) resting.set(event.pointerId, { start: place(event), alone: resting.size === 0, at: event.timeStamp });
  };
  canvas.onpointermove = (event) => {
    const point = place(event);
    const contact = resting.get(event.pointerId);
    if (!pen && contact && !isPalm(event) && distance(contact.start, point) >= 2 * STEP) {
      resting.clear();
      pen = { id: event.pointerId, stroke: begin(contact.start) };
    }
    if (pen?.id !== event.pointerId || full() || distance(pen.stroke.slice(-2), point) < STEP) return;
    pen.stroke.push(...point);
    changed();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const contact = resting.get(event.pointerId);
    if (event.type === "pointerup" && contact?.alone && event.timeStamp - contact.at < DOT_MS) begin(contact.start);
    if (pen?.id === event.pointerId) pen = null;
    resting.delete(event.pointerId);
  };
  const remove = (count) => () => {
    strokes.splice(-count);
    changed();
  };
  changed();
  const tools = [button(words.undo, remove(1)), button(words.erase, remove(Infinity)), button(words.done, onDone, "main")];
  tools[0].dataset.repeats = "";
  return [note, canvas, el("div", { className: "tools" }, ...tools)];
}
