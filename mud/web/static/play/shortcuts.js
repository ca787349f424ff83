// The buttons under the command box.

import { button, byId, update } from "./elements.js";
import { WAYS } from "./map.js";
import { talkButton } from "./panels.js";

const TO_MOVE_AGAIN = { sleeping: "wake", resting: "stand", sitting: "stand", fighting: "flee" };

const bar = byId("shortcuts");

export function showShortcuts({ room, people, wares, position }) {
  const characters = people.filter((one) => one.is_character && !one.is_partner);
  const exits = Object.keys(WAYS).filter((way) => way in room.exits);
  const first = TO_MOVE_AGAIN[position];
  update(bar, [
    first && button(first, "primary", { command: first }),
    ...characters.map((one) => talkButton(`Talk to ${one.name}`, one)),
    ...exits.map((way) => button(WAYS[way], "exit", { command: WAYS[way] })),
    wares.length && button("shop", "", { command: "list" }),
    ...["look", "inventory", "hint", "help"].map((command) => button(command, "", { command })),
  ]);
}

// Before the game, the only shortcuts are the answers that a question offers.
export function showAnswers(question) {
  const answers = question.endsWith("(yes/no)") ? ["Yes", "No"] : [];
  update(bar, answers.map((label) => button(label, "talk", { answer: label.toLowerCase() })));
}
