// The play page: what is typed goes to the game, and what the game sends goes on the page.

import { byId } from "./elements.js";
import { History } from "./history.js";
import { Link } from "./link.js";
import { updatePanels } from "./panels.js";
import * as story from "./story.js";

const ONE_LINE_LOGIN = /^(\s*(?:create|connect)\s+\S+\s+)\S.*/i;
const MASK = "••••••";
const STATES = { open: "", lost: "The link is lost. Trying again…", ended: "Disconnected." };

const input = byId("command");
const entry = byId("entry");
const history = new History();
const thinkers = new Set();
const link = new Link(receive, linkChanged);
let prompt = null; // Null while it is not known what the next line will answer.
let state = "open";
let advice = "Try: say hello";

const handlers = {
  text: story.write,
  ticket: ({ ticket }) => link.keep(ticket),
  panels(changes) {
    setPlaying(true);
    updatePanels(changes);
  },
  thinking({ who, active }) {
    advice = "What do you do?";
    if (active) thinkers.add(who);
    else thinkers.delete(who);
    showThinkers();
  },
  prompt(asked) {
    prompt = asked;
    if (asked.question) story.note("question", asked.question);
    input.placeholder = asked.question || advice;
    setMasked(asked.secret);
  },
};

function receive(events) {
  for (const event of events) handlers[event.type](event);
  story.settle();
}

function linkChanged(now) {
  state = now;
  prompt = null;
  byId("link").textContent = STATES[state];
  byId("reconnect").hidden = state === "open";
  if (state === "ended") input.placeholder = "Press Enter to connect again";
  thinkers.clear();
  showThinkers();
  setMasked(false);
  if (state !== "lost") setPlaying(false);
}

function setPlaying(playing) {
  document.body.classList.toggle("playing", playing);
  byId("notebook").hidden = !playing;
  if (!playing) {
    byId("shortcuts").replaceChildren();
    byId("vitals").replaceChildren();
  }
}

function setMasked(masked) {
  if (!masked && input.type === "password") input.value = "";
  input.type = masked ? "password" : "text";
}

function showThinkers() {
  const names = [...thinkers].join(" and ");
  const sentence = names && `${names} ${thinkers.size > 1 ? "are" : "is"} thinking`;
  byId("thinking").textContent = sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

// Returns whether the line was taken. One that might be a password is neither shown nor kept.
function send(line) {
  // Cut short, but still too long, so that the game refuses it in its own words.
  const bounded = line.slice(0, Number(entry.dataset.lineBytes) + 1);
  if (!link.send(bounded, state !== "lost")) return false;
  const isLogin = ONE_LINE_LOGIN.test(line);
  if (prompt && !prompt.secret && line.trim()) {
    story.note("echo", bounded.replace(ONE_LINE_LOGIN, `$1${MASK}`));
    if (!prompt.question && !isLogin) history.add(bounded);
  }
  if (prompt?.question || line.trim().toLowerCase() === "password") prompt = null;
  story.follow();
  return true;
}

entry.addEventListener("submit", (event) => {
  event.preventDefault();
  if (state === "ended" && !input.value) link.open();
  else if (send(input.value)) input.value = "";
  input.focus();
});

input.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const page = { PageUp: -1, PageDown: 1 }[event.key];
  if (event.isComposing || !(step || page)) return;
  event.preventDefault();
  if (page) story.turnPage(page);
  else if (input.type === "text") input.value = history.step(step, input.value);
});

// Typing anywhere on the page goes to the command box.
document.addEventListener("keydown", (event) => {
  const isLetter = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (isLetter || event.key === "Escape") input.focus();
});

document.addEventListener("click", (event) => {
  const { command, draft } = event.target.closest("[data-command], [data-draft]")?.dataset ?? {};
  if (draft) {
    input.value = draft;
    input.focus();
  } else if (command && prompt && !prompt.question) {
    send(command);
    // On a phone, focus would raise the keyboard over what the player wants to read.
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }
});

byId("reconnect").addEventListener("click", () => {
  link.open();
  input.focus();
});

byId("notebook").addEventListener("click", ({ currentTarget }) => {
  currentTarget.ariaExpanded = document.body.classList.toggle("notebook-open");
});

link.open();
input.focus();
