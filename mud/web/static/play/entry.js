// The command box. It hides whatever may be a password.

import { byId } from "./elements.js";
import { History } from "./history.js";
import { turnPage } from "./story.js";

const input = byId("command");
const form = byId("entry");
const beforeASecret = new RegExp(form.dataset.beforeASecret, "i");
const history = new History();
let prompt = null; // Null while it is not known what the next line will answer.
let interrupted = false; // The link changed at a password prompt, so the next line may be one.

export const focus = () => input.focus();
export const remember = (line) => history.add(line);
export const takesCommands = () => prompt?.question === "";
export const mayBeStrayPassword = () => interrupted && !prompt?.question;

// `send` returns whether it took the line.
export function onSubmit(send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Cut short, but still too long, so that the game refuses it in its own words.
    if (send(input.value.slice(0, Number(form.dataset.lineBytes) + 1))) {
      interrupted = false;
      fill("");
    }
    focus();
  });
}

export function ask(asked) {
  if (prompt?.secret && !asked.secret) input.value = "";
  prompt = asked;
  if (asked.question) input.placeholder = asked.question.endsWith("(yes/no)") ? "Yes or no?" : asked.question;
  mask();
}

export function setTalking(isTalking) {
  if (takesCommands()) input.placeholder = isTalking ? "Say something…" : "Say or do something…";
}

export function interrupt(isForGood) {
  interrupted ||= Boolean(prompt?.secret);
  prompt = null;
  if (isForGood) {
    input.placeholder = "Enter to connect again";
    history.clear();
  }
}

export function forgetSecret() {
  if (!interrupted) return;
  interrupted = false;
  fill("");
}

export function fill(text) {
  input.value = text;
  mask();
}

function mask() {
  const isSecret = prompt?.secret || interrupted || beforeASecret.test(input.value);
  input.type = isSecret ? "password" : "text";
}

input.addEventListener("input", mask);

input.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const page = { PageUp: -1, PageDown: 1 }[event.key];
  if (event.isComposing || !(step || page)) return;
  event.preventDefault();
  if (page) turnPage(page);
  else if (input.type === "text") fill(history.step(step, input.value));
});

// Typing anywhere on the page goes to the command box.
document.addEventListener("keydown", (event) => {
  const isLetter = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (isLetter || event.key === "Escape") focus();
});
