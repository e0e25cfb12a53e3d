// Shows a drawing: strokes of x, y, x, y, ... from 0 to 255.

import { el } from "./dom.js";
import { words } from "./words.js";

const SCALE = 2;
const THUMBNAIL_LINE = 11;

export function paint(canvas, strokes, lineWidth = 5) {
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

// A button that is about a drawing shows it.
export function illustrated(node, strokes) {
  if (!strokes?.length) return node;
  node.classList.add("illustrated");
  node.prepend(picture(strokes));
  return node;
}
