// Shows each page that the console sends. The console decides everything; this only draws and reports taps.

import { stayAwake } from "./awake.js";
import { Connection } from "./connection.js";
import { countDown } from "./countdown.js";
import { animate, button, byId, setText, update } from "./dom.js";
import gamePanels from "./games.js";
import { codeForm, nameForm, renameForms, seatList } from "./joining.js";
import { promptButtons } from "./prompts.js";
import { Rules } from "./rules.js";
import { guardTaps, rearrange, shrug } from "./slips.js";
import { draftsChanged, recall, remember } from "./store.js";
import { textSizeButton } from "./text-size.js";
import { tell } from "./told.js";
import { badge, factLine, figureRow, languagePicker, lineCard, ruleCard, scoreList, tipNote } from "./widgets.js";
import { language, speak, words } from "./words.js";

const ALERT_MS = 6000;
const SLIP_MS = 1500;
const LONG_OFFLINE_MS = 20000;
const LONG_TITLE = 44;
const SLIPS = ["too_soon", "too_late"];
const TO_BE_STUDIED = ["bad_deck"]; // these stay until the next tap
const PANELS = {
  ...gamePanels,
  lines: ({ lines }) => lines.map(lineCard),
};

const connection = new Connection({
  onPage: (page) => show(() => drawPage(page)),
  onNews: (news) => alarm(news, 0, "good"), // what was read from a deck stays until the next tap
  onRefusal: showRefusal,
  onStatus: showStatus,
  onWaiting: (waiting) => document.documentElement.classList.toggle("waiting", waiting),
});
const rules = new Rules(changeLanguage);
let extrasModule, alertTimer, offlineSince, redraw;

// With no `ms` it stays.
function alarm(text, ms = 0, tone = "") {
  clearTimeout(alertTimer);
  setText("alert", text);
  byId("alert").className = tone;
  if (ms) alertTimer = setTimeout(() => setText("alert", ""), ms);
}

const complain = (text) => alarm(text, ALERT_MS);
const mention = (text) => alarm(text, SLIP_MS, "gentle");

function act(message, options) {
  if (connection.admitted) alarm(""); // the last complaint was about the last try
  connection.act(message, options);
}

function showStatus(up) {
  offlineSince = up ? null : (offlineSince ?? Date.now());
  alarm(up ? "" : Date.now() - offlineSince > LONG_OFFLINE_MS ? words.offline_long : words.offline);
}

function show(draw) {
  redraw = draw;
  document.documentElement.lang = language;
  setText("menu", words.menu);
  rearrange(draw);
}

async function changeLanguage(code) {
  await speak(code);
  alarm("");
  show(redraw);
  if (connection.wanted) connection.dial(); // the console learns a phone's language as it connects
}

// A first game has no extras, so their script is not fetched until there are some.
function showExtras(beside) {
  if (beside) extrasModule ??= import("./extras.js");
  extrasModule?.then(
    ({ drawExtras }) => drawExtras(beside ?? {}, act),
    () => (extrasModule = null),
  );
}

function drawFrame({ beside, game, name, seat, score, menu, corner, title, line, facts, figures, wait, tip, card, mode, docked, playing }) {
  document.body.className = [mode, (tip || card) && "noted", docked && "docked", !playing && "lobby"].filter(Boolean).join(" ");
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
  countDown(wait);
  update("facts", facts, () => facts.map(factLine));
  update("figures", figures, () => figureRow(figures));
  update("tip", tip, () => tipNote(tip));
  update("card", card, () => ruleCard(card));
  update("language", (!name || (!playing && mode !== "menu")) && [!name], () => [...languagePicker(changeLanguage), !name && textSizeButton()]);
  showExtras(beside && mode === "menu" ? { ...beside, sections: beside.sections.filter(({ id }) => id === "pad" || id === "remote") } : beside);
  rules.follow(game, playing ? line || title : "");
  const backdrop = getComputedStyle(document.documentElement).getPropertyValue("--night");
  document.querySelector("meta[name=theme-color]").content = backdrop;
}

function drawAlone(title, key, build) {
  drawFrame({ title });
  byId("headline").lang = language;
  for (const id of ["scores", "prompt", "names"]) update(id, null);
  update("panel", key, build);
  stayAwake(false);
}

// The code stays in the address, since a QR scanner's own browser may forget all else.
function keepCode(typed) {
  const code = typed.normalize("NFKC").replace(/\W/g, "").toUpperCase();
  remember("code", code);
  history.replaceState(history.state, "", `/#${code}`);
}

function askForCode() {
  const onCode = (code) => {
    keepCode(code);
    connection.dial();
  };
  show(() => drawAlone(words.code_title, "code", () => codeForm(onCode)));
}

function showRefusal({ error, code }, stillConnected) {
  if (code === "replaced") {
    show(() => drawAlone(error, code, () => button(words.use_here, () => connection.dial(), "main")));
    return;
  }
  if (SLIPS.includes(code)) {
    shrug();
    mention(error);
  } else alarm(error, TO_BE_STUDIED.includes(code) ? 0 : ALERT_MS);
  if (!stillConnected) askForCode();
}

function drawPage(page) {
  const { seating, prompt, turn, may_leave } = page;
  const inMenu = prompt?.style === "menu";
  const panel = inMenu ? null : page.panel;
  const choosing = seating?.name && seating.seats.some(({ offer }) => offer);
  const busy = inMenu || (choosing && !page.playing) || (panel && !panel.with_scores);
  const facts = connection.parked ? [words.lock_waits] : page.facts;
  const own = inMenu ? { mode: "menu", title: prompt.title || page.title, line: "", tip: "", facts, figures: null } : {};
  const mode = seating ? (choosing ? "seats" : "watching") : panel?.kind;
  guardTaps(page.guard_ms, () => mention(words.too_soon));
  stayAwake(Boolean(turn || page.host)); // a host whose phone sleeps loses the role
  if (draftsChanged()) update("panel", null);
  drawFrame({ ...page, card: inMenu ? null : page.card, mode, docked: page.playing && (panel?.docked ?? panel?.with_scores), ...own });
  byId("headline").lang = page.language;
  const { scores, marks = {}, name, seat, renames } = page;
  update("scores", !busy && scores.length > 0 && [scores, marks, name], () => scoreList(scores, marks, name));
  update("names", !inMenu && !choosing && renames && [renames, seat], () => renameForms(renames, seat, act));
  if (seating) {
    update("panel", seating.name || seating.asked ? null : "name", () => nameForm(act));
    update("prompt", seating, () => seatList(seating, act));
  } else {
    const move = (what, options) => act({ say: "move", turn, move: what }, options);
    update("panel", panel && [panel, turn], () => PANELS[panel.kind](panel, turn, move));
    update("prompt", prompt && [prompt, may_leave], () => promptButtons(prompt, may_leave, act, complain));
  }
  if (!inMenu) tell(page.playing && page.score);
}

function start() {
  const code = location.hash.slice(1) || recall("code");
  if (code) keepCode(code);
  if (!recall("code") && !recall("token")) return askForCode();
  show(() => drawAlone(words.connecting, null));
  connection.dial();
}

byId("menu").onclick = () => {
  if (rules.open) rules.toggle();
  act({ say: "menu" });
};
addEventListener("hashchange", start);
start();
