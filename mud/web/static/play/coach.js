// A newcomer's first minute: one piece of advice at a time, chosen by what they have yet to do.

import { byId } from "./elements.js";

const PRESS = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
const MOST_LINES = 12;

const coach = byId("coach");
let lines = null; // What the newcomer has sent. Null for anyone else.

export function startCoaching({ journal, map }) {
  lines = !journal.length && map.length === 1 ? [] : null;
}

export function noteLine(line) {
  lines?.push(line);
}

export function stopCoaching() {
  lines = null;
  coach.hidden = true;
}

export function showAdvice(known) {
  const advice = lines && lines.length < MOST_LINES && adviceFor(known);
  if (!advice) return stopCoaching();
  coach.hidden = false;
  if (byId("advice").textContent !== advice) byId("advice").textContent = advice;
}

function adviceFor({ people, journal }) {
  const character = people.find((one) => one.is_character);
  const hasHadHint = lines.includes("hint");
  if (journal.length) return !hasHadHint && `That is in your notebook now. ${PRESS} “hint” for what to do next.`;
  if (hasHadHint) return `${PRESS} a boxed command to do it, or anything underlined to look at it.`;
  if (people.some((one) => one.is_partner)) return `Write whatever you like below, or ${PRESS.toLowerCase()} “hint”.`;
  if (character) return `${PRESS} “Talk to ${character.name}” to begin.`;
  return `${PRESS} a direction to walk, or anything underlined to look at it.`;
}

byId("uncoach").addEventListener("click", stopCoaching);
