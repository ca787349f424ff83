# Every fact here is listed by a topic.
world:
  format: 1
  name: Circo Belmonte
  start: 1
  setting: >-
    Circo Belmonte, a travelling circus camped outside Rosario, Argentina, in 1956. Last night's
    show was stopped when the flyer Lucho Ferrer fell from the trapeze.

rooms:
  - vnum: 1
    name: The Ticket Wagon
    description: A hatch, a cash box and a wall of old posters. The cookhouse is east.
    flags: [indoors, peaceful]
    exits: {east: 2}
    mobs: [11]
  - vnum: 2
    name: The Cookhouse
    description: Trestles under patched canvas. The ticket wagon is west and the big top north.
    flags: [indoors, peaceful]
    exits: {west: 1, north: 3}
    mobs: [12]
  - vnum: 3
    name: The Big Top
    description: Sawdust, empty benches and one trapeze hanging by a single rope.
    flags: [indoors, peaceful]
    exits: {south: 2}
    mobs: [13]
    objects: [21]

objects:
  - vnum: 21
    name: a frayed rope end
    keywords: [rope, end, frayed]
    personal: true
    description: Tarred outside, and grey powder within.
