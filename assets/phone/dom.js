// Builds elements. Children are added as text or as nodes and never parsed, so players' words stay words.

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
  const section = document.getElementById(id);
  const key = JSON.stringify(data);
  if (section.shown === key) return;
  section.shown = key;
  section.replaceChildren(...(data ? [build()].flat().filter(Boolean) : []));
}

export function setText(id, text) {
  const node = document.getElementById(id);
  if (node.textContent !== text) node.textContent = text;
}
