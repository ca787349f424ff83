// The conversation: whom the player's words go to, who is thinking, and who waits for an answer.

import { button, byId, capitalised, element, update } from "./elements.js";

const thinkers = new Set();

export function showConversation({ people = [] }) {
  const partner = people.find((one) => one.is_partner);
  byId("conversation").hidden = !partner;
  byId("partner").textContent = partner?.name ?? "";
  // An offer is made before the words that go with it, and is closed by the line that is pending.
  const offering = people.filter((one) => one.is_offering && !thinkers.has(capitalised(one.name)));
  update(byId("offers"), offering.map(offer));
}

export function setThinking(who, active) {
  if (active) thinkers.add(who);
  else thinkers.delete(who);
  const names = [...thinkers].join(" and ");
  byId("thinking").textContent = names && `${names} ${thinkers.size > 1 ? "are" : "is"} thinking`;
}

export function endThinking() {
  for (const who of thinkers) setThinking(who, false);
}

function offer({ name, tag }) {
  const answer = (label, className) => button(label, className, { command: `sayto ${tag} ${label}.` });
  const question = element("span", "", `Your answer to ${name}:`);
  return element("div", "strip", question, answer("Yes", "primary"), answer("No", ""));
}
