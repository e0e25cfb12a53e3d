// The settings, a section at a time. Only what the owner has changed is sent.

import { ask } from "./api.js";
import { byId, el } from "./dom.js";
import { action, card, form, labelled, outcome, picker, textInput } from "./parts.js";
import { restartNote } from "./upkeep.js";
import { words } from "./words.js";

// The console never sends a secret back, so an empty field leaves it alone.
function secret({ value }) {
  const input = textInput({ placeholder: value });
  const clear = el("input", { type: "checkbox" });
  const remove = value && el("label", { className: "row" }, el("small", {}, words.clear_secret), clear);
  return { input, after: remove, read: () => (clear.checked ? "" : input.value || undefined) };
}

function control(field) {
  const { kind, value, choices } = field;
  if (kind === "secret") return secret(field);
  if (kind === "switch") {
    const input = el("input", { type: "checkbox", checked: value });
    return { input, read: () => input.checked };
  }
  if (kind === "choice") {
    const input = picker(choices, value);
    return { input, read: input.chosen };
  }
  const input = kind === "lines" ? el("textarea", { value, rows: 4, dir: "auto" }) : textInput({ value });
  if (kind === "number") input.inputMode = "decimal";
  return { input, read: () => input.value };
}

function row(field) {
  const { input, after, read } = control(field);
  const { key, label, hint, kind } = field;
  input.name = key;
  const title = el("span", {}, label, " ", el("code", { "aria-hidden": "true" }, key));
  const node =
    kind === "switch"
      ? el("label", { className: "row" }, el("span", {}, title, hint && el("small", {}, hint)), input)
      : labelled(title, input, hint);
  let saved = kind === "secret" ? undefined : field.value;
  const change = () => (read() === saved || read() === undefined ? [] : [[key, read()]]);
  return { node: el("div", {}, node, after), change, noteSaved: () => (saved = read()) };
}

function sectionForm(section, fields) {
  const rows = fields.map(row);
  async function save(said) {
    const changes = rows.flatMap(({ change }) => change());
    if (changes.length > 0) await ask("change_settings", { section, values: Object.fromEntries(changes) });
    for (const { noteSaved } of rows) noteSaved();
    const { restart_due: due } = await ask("overview");
    if (due && !byId("restart-note")) byId("view").prepend(restartNote());
    said.tell(due ? words.saved_restart : words.saved, "good");
  }
  return form(words.save, save, ...rows.map(({ node }) => node));
}

export async function settingsScreen() {
  const fold = ({ name, title, fields }) => el("details", { className: "card" }, el("summary", {}, title), sectionForm(name, fields));
  return (await ask("settings")).map(fold);
}

export async function soundScreen() {
  const sections = await ask("settings");
  const fields = (name, keys) => sections.find((each) => each.name === name).fields.filter(({ key }) => keys.includes(key));
  const said = outcome();
  async function test() {
    await ask("test_sound");
    said.tell(words.sound_played, "good");
  }
  return [
    card(null, sectionForm("sound", fields("sound", ["speaker"])), action(words.test_sound, said, test), said),
    card(null, sectionForm("tv", fields("tv", ["volume", "mute"]))),
  ];
}
