// A button that opens the phone's camera, shrinks the photo and sends it. A file input works over plain http.

import { el } from "./dom.js";
import { recall } from "./store.js";
import { language, words } from "./words.js";

const LONGEST_SIDE = 1600;
const QUALITY = 0.88;

// A browser that cannot open the picture sends it as it is, and the console tries.
async function shrunk(file) {
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(LONGEST_SIDE / Math.max(picture.width, picture.height), 1);
    const [width, height] = [picture.width, picture.height].map((length) => Math.max(Math.round(length * scale), 1));
    const canvas = el("canvas", { width, height });
    Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(picture, 0, 0, width, height);
    picture.close();
    return (await new Promise((done) => canvas.toBlob(done, "image/jpeg", QUALITY))) ?? file;
  } catch {
    return file;
  }
}

// Gives the sentence to show, which is none if the console has the photo.
async function sent(body, turn, limit) {
  if (body.size > limit) return words.photo_large;
  try {
    const headers = { "X-Token": recall("token", ""), "X-Turn": turn, "X-Language": language };
    const { error } = await (await fetch("/photo", { method: "POST", headers, body })).json();
    return error ?? "";
  } catch {
    return words.photo_lost;
  }
}

export function photoButton(turn, limit, className) {
  const label = el("span", {}, words.photo_take);
  const note = el("p", { className: "centred", role: "status" });
  async function onchange({ target }) {
    const [file] = target.files;
    if (!file) return;
    [label.textContent, note.textContent, target.disabled] = [words.photo_sending, "", true];
    note.textContent = await sent(await shrunk(file), turn, limit);
    [label.textContent, target.value, target.disabled] = [words.photo_take, "", false];
  }
  const input = el("input", { type: "file", accept: "image/*", onchange });
  input.setAttribute("capture", "environment");
  return [el("label", { className: `upload ${className}` }, label, input), note];
}
