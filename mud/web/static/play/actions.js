// What can be done with the thing or person that was last clicked.

import { button, byId, capitalised, update } from "./elements.js";
import { talkButton } from "./panels.js";

const MOST_RECEIVERS = 4;
const NEED_SOMEONE = ["show", "give"];

const tray = byId("actions");
let chosen = null;

// A click that looks at something chooses it, until a click on something else.
export function choose(command, known) {
  const [verb, tag] = command.split(" ");
  chosen = verb === "look" || tag === chosen ? tag : null;
  showActions(known);
}

export function showActions({ people = [], inventory = [], floor = [] }) {
  const items = [...inventory, ...floor].filter(({ tag }) => tag === chosen);
  const person = people.find(({ tag }) => tag === chosen);
  const buttons = person ? forPerson(person) : forItem(items, people);
  tray.hidden = !buttons.length;
  if (tray.hidden) chosen = null;
  else byId("chosen").textContent = capitalised((person ?? items[0]).name);
  update(byId("verbs"), buttons);
}

function action(verb, label = capitalised(verb), rest = "") {
  return button(label, "", { command: `${verb} ${chosen}${rest}` });
}

function forPerson(one) {
  if (one.is_player) return [talkButton("Talk", one), action("follow")];
  if (one.is_character) return one.is_partner ? [] : [talkButton("Talk", one)];
  return [action("consider"), action("kill", "Attack")];
}

// One that is carried and one that lies here may be of a kind, and then either can be meant.
function forItem(items, people) {
  const rank = (one) => 4 * one.is_partner + 2 * one.is_character + one.is_player;
  const receivers = people.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST_RECEIVERS);
  const verbs = [...new Set(items.flatMap((item) => item.verbs))];
  const alone = (verb) => (verb === "empty" ? action("get all from", "Take all") : action(verb));
  const towards = (verb) => receivers.map((one) => action(verb, `${capitalised(verb)} to ${one.name}`, ` to ${one.tag}`));
  return [
    ...verbs.filter((verb) => !NEED_SOMEONE.includes(verb)).map(alone),
    ...verbs.filter((verb) => NEED_SOMEONE.includes(verb)).flatMap(towards),
  ];
}

byId("unchoose").addEventListener("click", () => choose("", {}));
