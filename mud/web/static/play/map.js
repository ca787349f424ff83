// The rooms seen so far, drawn around the player's.

import { update } from "./elements.js";

const SQUARE = 36;
const ROOM = 20;
const LEAST = { width: 7, height: 4.4 };

export function drawMap(svg, rooms) {
  const [here] = rooms;
  const drawn = new Map(rooms.map((room) => [room.num, room]));
  const paths = rooms.flatMap((room) =>
    Object.entries(room.exits)
      .filter(([way]) => !"ud".includes(way))
      .map(([way, to]) => path(room, way, drawn.get(to))),
  );
  const routes = routesFrom(here, drawn);
  update(svg, [...paths, ...rooms.map((room) => box(room, routes.get(room)))]);
  const [left, width] = extent(rooms.map((room) => room.x), LEAST.width);
  const [top, height] = extent(rooms.map((room) => room.y), LEAST.height);
  svg.setAttribute("viewBox", [left, top, width, height].map((n) => n * SQUARE).join(" "));
  const neighbours = rooms.filter((room) => wayTo(room, here));
  const bearings = neighbours.map((room) => `${room.name} is ${WAYS[wayTo(room, here)]}.`);
  svg.ariaLabel = [`You are at ${here.name}.`, ...bearings].join(" ");
}

export const WAYS = {
  n: "north", e: "east", s: "south", w: "west", u: "up", d: "down",
  ne: "northeast", nw: "northwest", se: "southeast", sw: "southwest",
};

function wayTo(room, here) {
  return Object.keys(here.exits).find((way) => here.exits[way] === room.num);
}

// The shortest way to each room, as a list of directions.
function routesFrom(here, drawn) {
  const routes = new Map([[here, []]]);
  for (const [room, route] of routes) {
    for (const [way, to] of Object.entries(room.exits)) {
      const beyond = drawn.get(to);
      if (beyond && !routes.has(beyond)) routes.set(beyond, [...route, WAYS[way]]);
    }
  }
  return routes;
}

// The game walks `2north1east` as one route, which ends at the first step that fails.
function walking(route) {
  if (route.length === 1) return route[0];
  const legs = [];
  for (const way of route) {
    if (legs.at(-1)?.way === way) legs.at(-1).count++;
    else legs.push({ way, count: 1 });
  }
  return legs.map(({ way, count }) => count + way).join("");
}

// `2north1east` reads as "north ×2, east". Any other line is left as it is.
export function spelledOut(line) {
  const leg = new RegExp(`([1-9]\\d?)(${Object.values(WAYS).join("|")})(?=[1-9]|$)`, "g");
  if (!line || line.replace(leg, "")) return line;
  return [...line.matchAll(leg)].map(([, count, way]) => (count > 1 ? `${way} ×${count}` : way)).join(", ");
}

function extent(places, least) {
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const size = Math.max(least, high - low + 1.6);
  return [(low + high - size) / 2, size];
}

function path({ x, y }, way, beyond) {
  const dx = way.includes("e") - way.includes("w");
  const dy = way.includes("s") - way.includes("n");
  const joins = beyond?.x === x + dx && beyond?.y === y + dy;
  const length = joins ? 1 : 0.65;
  return shape("line", {
    class: joins ? "" : "unexplored",
    x1: x * SQUARE,
    y1: y * SQUARE,
    x2: (x + dx * length) * SQUARE,
    y2: (y + dy * length) * SQUARE,
  });
}

function box(room, route) {
  const stairs = ["", "↑", "↓", "↕"][("u" in room.exits) + 2 * ("d" in room.exits)];
  const group = shape(
    "g",
    {
      class: route.length ? "" : "current",
      transform: `translate(${room.x * SQUARE} ${room.y * SQUARE})`,
    },
    shape("title", {}, room.name),
    shape("circle", { r: SQUARE / 2 }), // Unseen, for a finger to hit.
    shape("rect", { x: -ROOM / 2, y: -ROOM / 2, width: ROOM, height: ROOM, rx: 4 }),
    shape("text", { y: 4 }, stairs),
  );
  if (route.length) group.dataset.command = walking(route);
  return group;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
