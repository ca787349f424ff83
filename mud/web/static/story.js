// The scrolling text.

import { byId, element } from "./elements.js";

const SCROLLBACK = 2000;
const CLASSES = { prose: "prose", speech: "speech-line", table: "fixed", art: "fixed" };

const log = byId("log");
const latest = byId("latest");
let following = true;
let lastTop = 0;

export function write({ kind, spans }) {
  const isRoom = kind === "prose" && spans[0]?.[1] === "title";
  const pieces = spans.map(piece).flatMap((made) => (isRoom ? withExamples(made) : made));
  const entry = element("div", CLASSES[kind], ...pieces);
  if (kind === "art") entry.ariaHidden = true;
  add(entry);
}

export function note(className, text) {
  add(element("div", className, text));
}

export function follow() {
  following = true;
  settle();
}

// Someone who has scrolled back to read is left where they are.
export function settle() {
  if (!following) return;
  log.scrollTop = log.scrollHeight;
  lastTop = log.scrollTop;
  latest.hidden = true;
}

export function turnPage(direction) {
  log.scrollBy(0, direction * log.clientHeight * 0.85);
}

function add(entry) {
  log.append(entry);
  if (log.childElementCount > SCROLLBACK) log.firstElementChild.remove();
  latest.hidden = following;
}

// Links stay out of the tab order, which would grow without end. The shortcuts serve the keyboard.
function piece([text, style, command]) {
  if (!style && !command) return text;
  const span = element("span", style, text);
  if (command) {
    span.dataset.command = span.title = command;
    span.role = "link";
  }
  return span;
}

// A builder's `say hello` becomes a command that a click puts in the box.
function withExamples(made) {
  if (typeof made !== "string") return made;
  return made.split(/`([^`\n]+)`/).map((text, index) => {
    if (index % 2 === 0) return text;
    const example = element("kbd", "", text);
    example.dataset.draft = text;
    return example;
  });
}

log.addEventListener("scroll", () => {
  if (log.scrollHeight - log.scrollTop - log.clientHeight < 30) following = latest.hidden = true;
  else if (log.scrollTop < lastTop) following = false;
  lastTop = log.scrollTop;
});
latest.addEventListener("click", follow);
new ResizeObserver(settle).observe(log);
