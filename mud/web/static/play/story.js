// The scrolling text.

import { byId, element, untagged } from "./elements.js";

const SCROLLBACK = 2000;
const CLASSES = { prose: "prose", speech: "speech-line", table: "fixed", art: "fixed" };

const log = byId("log");
const latest = byId("latest");
const replies = new Map();
let following = true;
let lastTop = 0;
let arrived = []; // The entries since the story last settled.
let long = null; // One of the latest entries that is taller than the screen, to be read from its top.

export function write({ kind, mob, spans }) {
  const entry = element("div", CLASSES[kind], ...spans.map(piece));
  if (spans[0]?.[1] === "title" && (spans[1]?.[0] ?? "\n").startsWith("\n")) {
    entry.classList.add("headed");
    arrived = []; // A walk through several rooms shows the last.
  }
  if (kind === "art") entry.ariaHidden = true;
  if (mob) return addReply(mob, entry);
  if (kind === "speech") dropEchoOf(entry);
  add(entry);
}

// While a character is replying, each new sentence joins the paragraph of those before it.
export function setReplying(mob, active) {
  if (active) replies.set(mob, null);
  else replies.delete(mob);
}

export function note(className, text) {
  add(element("div", className, text));
}

export function follow() {
  following = true;
  long = null;
  settle();
}

// Someone who has scrolled back to read is left where they are.
export function settle() {
  if (arrived.length) long = arrived.findLast((entry) => entry.offsetHeight > log.clientHeight);
  arrived = [];
  if (!following) return;
  log.scrollTop = long?.offsetTop ?? log.scrollHeight;
  lastTop = log.scrollTop;
  latest.hidden = isAtTheEnd();
}

const isAtTheEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 30;

export function turnPage(direction) {
  log.scrollBy(0, direction * log.clientHeight * 0.85);
}

function addReply(mob, entry) {
  const earlier = replies.get(mob) ?? log.querySelector(":scope > .reply:last-child");
  entry.classList.add("reply");
  // "Maren says" and "Maren whispers" stay apart.
  if (earlier?.isConnected && earlier.firstChild.isEqualNode(entry.firstChild)) {
    earlier.lastElementChild.append(` ${entry.lastElementChild.textContent}`);
    arrived.push(earlier);
    return;
  }
  if (replies.has(mob)) replies.set(mob, entry);
  add(entry);
}

// "You say, 'hello'" needs no "say hello" above it.
function dropEchoOf(speech) {
  const [last, words] = [log.lastElementChild, speech.lastElementChild?.textContent];
  if (!words || last?.className !== "echo" || !speech.textContent.startsWith("You ")) return;
  if (last.textContent.endsWith(words) || last.textContent.startsWith("talk to ")) {
    last.remove();
    speech.classList.add("own");
  }
}

function add(entry) {
  log.append(entry);
  arrived.push(entry);
  if (log.childElementCount > SCROLLBACK) log.firstElementChild.remove();
  latest.hidden = following;
}

// Links stay out of the tab order, which would grow without end. The shortcuts serve the keyboard.
function piece([text, style, command]) {
  if (!style && !command) return text;
  const isExample = text === `\`${command}\``;
  const made = isExample ? element("kbd", "", command) : element("span", style, text);
  if (command) {
    // In `say <words>`, the rest is for the player to write.
    if (/<.+>/.test(command)) made.dataset.draft = command.split("<")[0];
    else made.dataset.command = command;
    made.title = untagged(command);
    made.role = "link";
  }
  return made;
}

log.addEventListener("scroll", () => {
  if (log.scrollTop !== lastTop) long = null;
  if (isAtTheEnd()) following = latest.hidden = true;
  else if (log.scrollTop < lastTop) following = false;
  lastTop = log.scrollTop;
});
latest.addEventListener("click", follow);
new ResizeObserver(settle).observe(log);
