// The notebook beside the story, and the shortcuts under the command box.

import { byId, element } from "./elements.js";
import { WAYS, drawMap } from "./map.js";

const known = {};

export function updatePanels(changes) {
  Object.assign(known, changes);
  const { name, vitals, room, map, people, inventory, journal } = known;
  byId("vitals").textContent =
    `${name} · level ${vitals.level} · health ${vitals.hp}/${vitals.maxhp} · ${vitals.gold} gold`;
  byId("place").textContent = room.name;
  if (changes.map) drawMap(byId("map"), map);
  if (changes.people) fill("people", people.map(person), "Nobody else.");
  if (changes.inventory) fill("inventory", inventory.map(item), "Nothing yet.");
  if (changes.journal) fill("journal", journal.map(entry).reverse(), "What you learn is noted here.");
  if (changes.room || changes.people) showShortcuts(room, people);
}

function showShortcuts(room, people) {
  const bar = byId("shortcuts");
  const hadFocus = bar.contains(document.activeElement);
  const characters = people.filter((one) => one.is_character);
  const exits = Object.keys(WAYS).filter((way) => way in room.exits);
  bar.replaceChildren(
    ...characters.map((one) => talkButton(`Talk to ${one.name}`, one)),
    ...exits.map((way) => button(WAYS[way], "exit", WAYS[way])),
    ...["look", "hint", "help"].map((command) => button(command, "", command)),
  );
  if (hadFocus) bar.firstElementChild.focus();
}

function fill(id, rows, whenEmpty) {
  byId(id).replaceChildren(...(rows.length ? rows : [element("li", "faint", whenEmpty)]));
}

function person(one) {
  const style = one.is_player ? "player" : "mob";
  const row = element("li", "", button(one.name, style, `look ${one.keyword}`));
  if (one.is_character || one.is_player) row.append(talkButton("talk", one));
  return row;
}

function item({ name, keyword, worn, count }) {
  const remarks = [count > 1 && `×${count}`, worn && "in use"].filter(Boolean).join(", ");
  return element("li", "", button(name, "item", `look ${keyword}`), " ", element("small", "", remarks));
}

function entry({ source, text }) {
  return element("li", "", text, element("small", "", source));
}

function button(label, className, command) {
  const made = element("button", className, label);
  made.dataset.command = command;
  return made;
}

function talkButton(label, { name, keyword }) {
  const made = element("button", "mob", label);
  made.dataset.draft = `sayto ${keyword} `;
  made.ariaLabel = `Talk to ${name}`;
  return made;
}
