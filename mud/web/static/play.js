// The play page: what is typed or clicked goes to the game, and what the game sends goes on the page.

import { choose, showActions } from "./play/actions.js";
import * as coach from "./play/coach.js";
import { endThinking, setThinking, showConversation } from "./play/conversation.js";
import { byId, untagged } from "./play/elements.js";
import * as entry from "./play/entry.js";
import { Link } from "./play/link.js";
import { spelledOut } from "./play/map.js";
import { closeNotebook } from "./play/notebook.js";
import { updatePanels } from "./play/panels.js";
import { showAnswers, showShortcuts } from "./play/shortcuts.js";
import * as story from "./play/story.js";

const STATES = { open: "", lost: "The link is lost. Trying again…", ended: "Disconnected." };

const link = new Link(receive, linkChanged);
let known = {}; // The latest of each panel. Empty until the player is in the game.
let state = "open";

const handlers = {
  text: story.write,
  // Only the game knows which question a line answered, so only it says what may be shown.
  echo({ line, repeatable }) {
    story.note("echo", spelledOut(untagged(line)));
    if (repeatable) entry.remember(line);
    coach.noteLine(line);
  },
  ticket: ({ ticket }) => link.keep(ticket),
  panels(changes) {
    if (!known.name) coach.startCoaching(changes);
    Object.assign(known, changes);
    updatePanels(changes, known);
  },
  thinking({ who, active }) {
    setThinking(who, active);
    story.setReplying(who, active);
  },
  prompt(asked) {
    if (asked.question) story.note("question", asked.question);
    if (!known.name) showAnswers(asked.question);
    entry.ask(asked);
  },
};

function receive(events) {
  for (const event of events) handlers[event.type](event);
  showControls();
  story.settle();
}

function showControls() {
  const isPlaying = Boolean(known.name);
  document.body.classList.toggle("playing", isPlaying);
  byId("notebook").hidden = !isPlaying;
  showConversation(known);
  showActions(known);
  entry.setTalking(known.people?.some((one) => one.is_partner));
  if (isPlaying) {
    showShortcuts(known);
    coach.showAdvice(known);
  }
}

function linkChanged(now) {
  state = now;
  entry.interrupt(state === "ended");
  byId("link").textContent = STATES[state];
  byId("reconnect").hidden = state === "open";
  endThinking();
  if (state !== "lost") {
    known = {};
    byId("vitals").replaceChildren();
    showAnswers("");
    closeNotebook();
    coach.stopCoaching();
  }
  showControls();
}

// Returns whether the line was taken.
function send(line) {
  if (state === "open" && entry.mayBeStrayPassword()) {
    story.note("question", "That was not sent, in case it was a password: the link had dropped.");
  } else if (!link.send(line, state !== "lost")) return false;
  closeNotebook();
  story.follow();
  return true;
}

function reconnect() {
  entry.forgetSecret();
  link.open();
  entry.focus();
}

entry.onSubmit((line) => (state === "ended" && !line ? reconnect() : send(line)));

document.addEventListener("click", ({ target }) => {
  const { command, draft, answer } = target.closest("[data-command], [data-draft], [data-answer]")?.dataset ?? {};
  if (draft) {
    closeNotebook();
    entry.fill(draft);
    entry.focus();
  } else if (answer || (command && entry.takesCommands())) {
    entry.forgetSecret();
    send(answer ?? command);
    if (command) choose(command, known);
    // On a phone, focus would raise the keyboard over what the player wants to read.
    if (answer || !matchMedia("(pointer: coarse)").matches) entry.focus();
  }
});

byId("reconnect").addEventListener("click", reconnect);

link.open();
entry.focus();
