// Shows each page that the console sends. The console decides everything; this only draws and reports taps.

import { animate, button, byId, setText, update } from "./dom.js";
import gamePanels from "./games.js";
import { codeForm, nameForm, seatList } from "./joining.js";
import { Link } from "./link.js";
import { promptButtons } from "./prompts.js";
import { Rules } from "./rules.js";
import { recall, remember } from "./store.js";
import { badge, languagePicker, lineCard, ruleCard, scoreList, tipNote } from "./widgets.js";
import { language, speak, words } from "./words.js";

const ALERT_MS = 6000;
const LONG_OFFLINE_MS = 20000;
const LONG_TITLE = 44;
const PANELS = {
  ...gamePanels,
  lines: ({ lines }) => lines.map(lineCard),
};

const link = new Link({
  onPage: (page) => show(() => drawPage(page)),
  onRefusal: showRefusal,
  onStatus: showStatus,
  onWaiting: (waiting) => document.documentElement.classList.toggle("waiting", waiting),
});
const rules = new Rules(changeLanguage);
let alertTimer, offlineSince, redraw;

function alarm(text, lasting = true) {
  clearTimeout(alertTimer);
  setText("alert", text);
  if (!lasting) alertTimer = setTimeout(() => setText("alert", ""), ALERT_MS);
}

const complain = (text) => alarm(text, false);

function act(message, options) {
  if (link.admitted) alarm(""); // the last complaint was about the last try
  link.act(message, options);
}

function showStatus(up) {
  offlineSince = up ? null : (offlineSince ?? Date.now());
  alarm(up ? "" : Date.now() - offlineSince > LONG_OFFLINE_MS ? words.offline_long : words.offline);
}

function show(draw) {
  redraw = draw;
  document.documentElement.lang = language;
  setText("menu", words.menu);
  draw();
}

function changeLanguage(code) {
  speak(code);
  alarm("");
  show(redraw);
  if (link.wanted) link.dial(); // the console learns a phone's language as it connects
}

function drawFrame({ game, name, seat, score, menu, corner, title, line, tip, card, mode, playing }) {
  document.body.className = `${mode ?? ""} ${tip || card ? "noted" : ""}`;
  update("badge", seat, () => badge(seat));
  setText("me", name ?? "Tallybox");
  if (setText("score", score ?? "")) animate("score", { transform: ["scale(1.5)", "none"] }, 400);
  byId("menu").hidden = !menu;
  setText("corner", playing && mode !== "menu" ? corner : "");
  setText("line", line ?? "");
  byId("title").className = title.length > LONG_TITLE ? "long" : "";
  if (setText("title", title)) {
    animate("title", { opacity: [0, 1], transform: ["translateY(0.4rem)", "none"] }, 250);
    if (!rules.open) scrollTo(0, 0);
  }
  update("tip", tip, () => tipNote(tip));
  update("card", card, () => ruleCard(card));
  update("language", !name || (!playing && mode !== "menu"), () => languagePicker(changeLanguage));
  rules.follow(game, playing ? line || title : "");
  const backdrop = getComputedStyle(document.documentElement).getPropertyValue("--night");
  document.querySelector("meta[name=theme-color]").content = backdrop;
}

function drawAlone(title, key, build) {
  drawFrame({ title });
  byId("headline").lang = language;
  for (const id of ["scores", "prompt"]) update(id, null);
  update("panel", key, build);
}

function askForCode() {
  const onCode = (code) => {
    remember("code", code);
    link.dial();
  };
  show(() => drawAlone(words.code_title, "code", () => codeForm(onCode)));
}

function showRefusal({ error, code }, stillConnected) {
  if (code === "replaced") {
    show(() => drawAlone(error, code, () => button(words.use_here, () => link.dial(), "main")));
    return;
  }
  if (code !== "too_late") complain(error);
  if (!stillConnected) askForCode();
}

function drawPage(page) {
  const { seating, prompt, turn, extras } = page;
  const inMenu = prompt?.style === "menu";
  const panel = inMenu ? null : page.panel;
  const busy = inMenu || seating?.name || (panel && !panel.with_scores);
  const own = inMenu ? { mode: "menu", title: prompt.title || page.title, line: "", tip: "" } : {};
  const mode = seating ? (seating.name ? "seats" : "watching") : panel?.kind;
  drawFrame({ ...page, card: inMenu ? null : page.card, mode, ...own });
  byId("headline").lang = page.language;
  update("scores", !busy && page.scores.length > 0 && [page.scores, page.name], () => scoreList(page.scores, page.name));
  if (seating) {
    update("panel", seating.name || seating.asked ? null : "name", () => nameForm(act));
    update("prompt", seating, () => seatList(seating, act));
  } else {
    const move = (what, options) => act({ say: "move", turn, move: what }, options);
    update("panel", panel && [panel, turn], () => PANELS[panel.kind](panel, turn, move));
    update("prompt", prompt && [prompt, extras], () => promptButtons(prompt, extras, act, complain));
  }
}

function start() {
  const code = location.hash.slice(1);
  if (code) {
    remember("code", code);
    history.replaceState(null, "", "/");
  }
  if (!recall("code") && !recall("token")) return askForCode();
  show(() => drawAlone(words.connecting, null));
  link.dial();
}

byId("menu").onclick = () => {
  if (rules.open) rules.toggle();
  act({ say: "menu" });
};
addEventListener("hashchange", start);
start();
