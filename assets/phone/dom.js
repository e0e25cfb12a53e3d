// Builds elements. Children are added as text or as nodes and never parsed, so players' words stay words.

import { language } from "./words.js";

export const byId = (id) => document.getElementById(id);

export function el(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "role" || name.includes("-")) node.setAttribute(name, value);
    else node[name] = value;
  }
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export const button = (label, onclick, className = "") => el("button", { type: "button", onclick, className }, label);

export const fill = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => values[name]);

// Rebuilds a section only when what it shows has changed, so that other players' moves never clear a field.
export function update(id, data, build) {
  const section = byId(id);
  const key = JSON.stringify([data, language]);
  if (section.shown === key) return;
  section.shown = key;
  const focused = section.contains(document.activeElement);
  section.replaceChildren(...(data ? [build()].flat().filter(Boolean) : []));
  // Or a screen reader would start again from the top of the page.
  if (focused) Object.assign(section, { tabIndex: -1 }).focus({ preventScroll: true });
}

// Returns whether the text has changed.
export function setText(id, text) {
  const node = byId(id);
  if (node.textContent === text) return false;
  node.textContent = text;
  return true;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function animate(id, frames, duration) {
  if (!stillness.matches) byId(id).animate(frames, { duration, easing: "ease-out" });
}
