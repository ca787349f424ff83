# Every fact here is listed by a topic.
world:
  format: 1
  name: The Inn at Sarband
  start: 1
  setting: >-
    The caravanserai of Sarband, on the desert road between Yazd and Kerman, in the age of the
    shahs. The underground channel that waters it has run dry, and a caravan is stranded within.

rooms:
  - vnum: 1
    name: The Gatehouse
    description: >-
      Shade lies thick beneath the arch, where swallows nest above a desk of cedar. The courtyard
      burns white to the north.
    flags: [indoors, peaceful]
    exits: {north: 2}
    mobs: [31]
  - vnum: 2
    name: The Courtyard
    description: >-
      Camels kneel about an empty pool, complaining. The gatehouse is south, and a stair winds
      down into the cool.
    flags: [peaceful]
    exits: {south: 1, down: 3}
    mobs: [32]
  - vnum: 3
    name: The Cistern
    description: A dome of brick gives back every footstep. A green line shows where water stood.
    flags: [indoors, peaceful]
    exits: {up: 2}
    mobs: [33]

mobs:
  - vnum: 31
    name: Mahbanu
    keywords: [mahbanu, keeper]
    sex: female
    description: The keeper of the inn wears its keys as another woman might wear pearls.
    flags: [sentinel, protected]
  - vnum: 32
    name: Hovsep
    keywords: [hovsep, merchant]
    sex: male
    description: A merchant in a fine, dusty coat paces beside his bales.
    flags: [sentinel, protected]
  - vnum: 33
    name: Little Davud
    keywords: [davud, digger]
    sex: male
    description: An old channel digger, bent to the shape of his tunnels.
    flags: [sentinel, protected]
