// Shows each page that the console sends. The console decides everything; this only draws and reports taps.

import { button, el, fill, setText, update } from "./dom.js";
import * as guessClub from "./guess_club.js";
import * as guessocracy from "./guessocracy.js";
import { codeForm, nameForm, seatList } from "./joining.js";
import { Link } from "./link.js";
import { recall, remember } from "./store.js";
import words from "./words.js";

const ALERT_MS = 6000;
const PANELS = {
  ...guessocracy,
  ...guessClub,
  lines: ({ lines }) => lines.map((line) => el("p", { className: "card" }, line)),
};

const link = new Link({ onPage: showPage, onRefusal: showRefusal, onStatus: (up) => alarm(up ? "" : words.offline) });
const act = (message, options) => link.act(message, options);
let alertTimer;

function alarm(text, lasting = true) {
  clearTimeout(alertTimer);
  setText("alert", text);
  if (!lasting) alertTimer = setTimeout(() => setText("alert", ""), ALERT_MS);
}

function showAlone(title, key, build) {
  setText("title", title);
  for (const id of ["line", "score"]) setText(id, "");
  for (const id of ["scores", "prompt"]) update(id, null);
  document.getElementById("menu").hidden = true;
  update("panel", key, build);
}

function askForCode() {
  showAlone(words.code_title, "code", () =>
    codeForm((code) => {
      remember("code", code);
      link.dial();
    }),
  );
}

function showRefusal({ error, code }, stillConnected) {
  if (code === "replaced") showAlone(error, code, () => button(words.use_here, () => link.dial(), "main"));
  else if (code !== "too_late") alarm(error, false);
  if (!stillConnected && code !== "replaced") askForCode();
}

function leaveButton() {
  const leave = button(words.stand, () => {
    if (leave.textContent === words.stand_sure) act({ say: "stand" });
    leave.textContent = words.stand_sure;
  });
  leave.className = "quiet";
  return leave;
}

function uploadButton(limit) {
  async function onchange({ target }) {
    const [file] = target.files;
    if (!file) return;
    if (file.size > limit) return alarm(fill(words.upload_long, { limit: limit / 1000 }), false);
    const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
    act({ say: "upload", name: file.name.slice(-200), data: btoa(bytes.join("")) });
    target.value = "";
  }
  return el("label", { className: "upload" }, words.upload, el("input", { type: "file", onchange }));
}

function promptButtons({ turn, style, title, options }, extras) {
  const choice = ({ option, label }, className) => button(label, () => act({ say: "choose", turn, option }), className);
  const ahead = options.filter(({ option }) => option >= 0).map((each) => choice(each, style === "go" ? "main" : ""));
  const back = options.filter(({ option }) => option < 0).map((each) => choice(each, "quiet"));
  return [
    title && style !== "menu" && el("h2", {}, title),
    el("div", { className: `options ${style}` }, ...ahead),
    extras?.upload && uploadButton(extras.upload),
    ...back,
    extras && leaveButton(),
  ];
}

function scoreList(scores) {
  const rows = scores.map(([name, score]) => el("li", {}, el("bdi", {}, name), el("strong", {}, score)));
  return el("ul", { "aria-label": words.scores }, ...rows);
}

const idle = ({ pads, main, groups }) => pads?.length === 0 && main.length <= 1 && groups.length === 0;

function showPage(page) {
  const { seating, prompt, turn } = page;
  const inMenu = prompt?.style === "menu";
  const panel = inMenu ? null : page.panel;
  const busy = inMenu || seating?.name || (panel && !["lines", "locked"].includes(panel.kind) && !idle(panel));
  document.body.className = panel?.kind ?? "";
  setText("me", page.name ?? page.corner);
  setText("score", page.score ?? "");
  setText("title", inMenu ? prompt.title : page.title);
  setText("line", inMenu ? "" : page.line);
  document.getElementById("menu").hidden = !page.name || inMenu;
  update("scores", busy ? null : page.scores, () => scoreList(page.scores));
  if (seating) {
    update("panel", seating.name || seating.asked ? null : "name", () => nameForm(act));
    update("prompt", seating, () => seatList(seating, act));
  } else {
    const move = (what, options) => act({ say: "move", turn, move: what }, options);
    update("panel", panel && [panel, turn], () => PANELS[panel.kind](panel, turn, move));
    update("prompt", prompt, () => promptButtons(prompt, page.extras));
  }
}

function start() {
  const code = location.hash.slice(1);
  if (code) {
    remember("code", code);
    history.replaceState(null, "", "/");
  }
  if (!recall("code") && !recall("token")) return askForCode();
  setText("title", words.connecting);
  link.dial();
}

Object.assign(document.getElementById("menu"), { textContent: words.menu, onclick: () => act({ say: "menu" }) });
addEventListener("hashchange", start);
start();
