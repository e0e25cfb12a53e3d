// Drawings: strokes of x, y, x, y, ... from 0 to 255.

import { button, el } from "./dom.js";
import { words } from "./words.js";

const SCALE = 2;
const THUMBNAIL_LINE = 11;
const STEP = 3; // a finger must move this far to add a point

function paint(canvas, strokes, lineWidth = 5) {
  const pen = canvas.getContext("2d");
  pen.setTransform(SCALE, 0, 0, SCALE, 0, 0);
  pen.clearRect(0, 0, 256, 256);
  Object.assign(pen, { strokeStyle: "#10102a", lineWidth, lineCap: "round", lineJoin: "round" });
  for (const stroke of strokes) {
    pen.beginPath();
    pen.moveTo(stroke[0], stroke[1] - 0.1);
    for (let at = 0; at < stroke.length; at += 2) pen.lineTo(stroke[at], stroke[at + 1]);
    pen.stroke();
  }
}

export function picture(strokes, label = words.drawing) {
  const canvas = el("canvas", { width: 256 * SCALE, height: 256 * SCALE, role: "img", "aria-label": label });
  paint(canvas, strokes, THUMBNAIL_LINE);
  return canvas;
}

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

  canvas.onpointerdown = (event) => {
    if (full() || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    strokes.push(place(event));
    changed();
  };
  canvas.onpointermove = (event) => {
    if (!canvas.hasPointerCapture(event.pointerId) || full()) return;
    const stroke = strokes[strokes.length - 1];
    const [x, y] = place(event);
    const [lastX, lastY] = stroke.slice(-2);
    if (Math.hypot(x - lastX, y - lastY) < STEP) return;
    stroke.push(x, y);
    changed();
  };
  const remove = (count) => () => {
    strokes.splice(-count);
    changed();
  };
  changed();
  const tools = [button(words.undo, remove(1)), button(words.erase, remove(Infinity)), button(words.done, onDone, "main")];
  return [note, canvas, el("div", { className: "tools" }, ...tools)];
}
