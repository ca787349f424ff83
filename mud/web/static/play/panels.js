// The notebook's pages: the map, and a list for each kind of thing that the player knows of.

import { button, byId, capitalised, element, update } from "./elements.js";
import { drawMap } from "./map.js";

// For each list, its row, and what stands in an empty one. Without that, an empty list is hidden.
const LISTS = {
  people: [person, "Nobody else."],
  floor: [item],
  wares: [ware],
  inventory: [item, "Nothing yet."],
  group: [member],
  quests: [quest],
  journal: [entry, "What you learn is noted here."],
  rumours: [rumour],
  mail: [letter],
};

export function updatePanels(changes, { name, vitals, room, mail }) {
  byId("vitals").replaceChildren(
    element("span", "who", `${name} · level ${vitals.level} · `),
    `health ${vitals.hp}/${vitals.maxhp} · ${vitals.gold} gold`,
  );
  byId("place").textContent = room.name;
  byId("notebook").classList.toggle("unread", mail.some((one) => !one.is_read));
  if (changes.map) drawMap(byId("map"), changes.map);
  for (const [id, [row, whenEmpty]] of Object.entries(LISTS)) {
    if (!changes[id]) continue;
    const rows = changes[id].map(row).filter(Boolean);
    if (id === "journal") rows.reverse();
    update(byId(id), rows.length ? rows : [element("li", "faint", whenEmpty)]);
    byId(id).closest("section").hidden = !rows.length && !whenEmpty;
  }
}

// Talk to a character opens a conversation. To a player, it only starts a line.
export function talkButton(label, { name, tag, is_player }) {
  const made = button(label, "talk", is_player ? { draft: `sayto ${tag} ` } : { command: `talk to ${tag}` });
  made.ariaLabel = `Talk to ${name}`;
  return made;
}

const small = (text) => text && element("small", "", text);

function person(one) {
  const name = button(one.name, one.is_player ? "player" : "mob", { command: `look ${one.tag}` });
  if (one.is_partner) return element("li", "row", name, small("talking to you"));
  return element("li", "row", name, (one.is_character || one.is_player) && talkButton("Talk", one));
}

function item({ name, tag, verbs, count }) {
  const remarks = [count > 1 && `×${count}`, verbs.includes("remove") && "in use"].filter(Boolean);
  return element("li", "row", button(name, "item", { command: `look ${tag}` }), small(remarks.join(", ")));
}

function ware({ name, tag, price }) {
  const buy = button(`Buy for ${price}`, "", { command: `buy ${tag}` });
  buy.ariaLabel = `Buy ${name} for ${price} gold`;
  return element("li", "row", element("span", "item", name), buy);
}

function member({ name, hp, maxhp, here }, index) {
  const remarks = [index === 0 && "leader", !here && "elsewhere", `health ${hp}/${maxhp}`];
  return element("li", "row", element("span", "player", name), small(remarks.filter(Boolean).join(" · ")));
}

function quest({ title, status, steps, seconds_left }) {
  const left = steps.filter((step) => !step.done);
  const due = seconds_left === null ? "" : ` · until ${moment(Date.now() / 1000 + seconds_left)}`;
  const heading = button(title, "quest", { command: "quests" });
  if (status !== "active") return element("li", "note", heading, small(status));
  const progress = small(`${steps.length - left.length} of ${steps.length} done${due}`);
  return element("li", "note", heading, element("div", "", left[0]?.text), progress);
}

// A quest has its own list.
function entry({ kind, source, text }) {
  return kind !== "quest" && element("li", "note", text, small(source));
}

function rumour({ text, teller, source }) {
  return element("li", "note", text, small(`${capitalised(teller)}, ${source ? `who had it from ${source}` : "at first hand"}`));
}

function letter({ number, sender, timestamp, is_read }) {
  const open = button(`From ${sender}`, "player", { command: `mail ${number}` });
  return element("li", is_read ? "row read" : "row", open, small(`${is_read ? "" : "new · "}${moment(timestamp)}`));
}

function moment(timestamp) {
  return new Date(timestamp * 1000).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
