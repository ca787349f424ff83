world:
  name: Testing Town
  start: 1
  credits: Built by the town council.
  hints:
    - {text: Try the cellar., when: flag("knows_cellar")}
    - {text: Ask at the inn.}

zones:
  - {vnum: 1, name: Town, reset_minutes: 10}

rooms:
  - vnum: 1
    name: The Square
    zone: 1
    description: Wet cobbles surround a pump, under a grey sky.
    details: {cobbles stones: Something was dragged here.}
    exits:
      north: 2
      east: {to: 3, door: gate iron, state: locked, key: 10}
      south: 5
      west: {to: 7, door: hatch, state: closed, personal: true}
    objects: [10, 11, 13, 14, 14, 15, 16, 17, 20]
  - vnum: 2
    name: The Inn
    zone: 1
    description: A low taproom.
    flags: [peaceful]
    exits:
      south: 1
      down: {to: 4, when: flag("knows_cellar")}
    mobs: [1, 2, 5]
  - vnum: 3
    name: The Vault
    zone: 1
    description: Bare shelves.
    exits:
      west: {to: 1, door: gate, state: locked, key: 10}
  - vnum: 4
    name: The Cellar
    zone: 1
    description: A cot lies behind the casks.
    flags: [dark]
    exits: {up: 2}
  - vnum: 5
    name: The Yard
    description: Straw and mud.
    exits: {north: 1, south: 6, down: 8}
    mobs: [3]
    objects: [18]
  - vnum: 6
    name: The Den
    zone: 1
    description: Bones everywhere.
    exits: {north: 5}
    mobs: [4]
  - vnum: 7
    name: The Loft
    zone: 1
    description: Dust.
    flags: [soundproof]
    exits:
      east: {to: 1, door: hatch, state: closed, personal: true}
  - {vnum: 8, name: The Well, zone: 1, description: It is a long way down., flags: [death]}

objects:
  - {vnum: 10, name: a brass key, keywords: [key, brass], type: key}
  - {vnum: 11, name: a tin locket, keywords: [locket], description: It has an M on it., type: treasure, cost: 40, personal: true}
  - {vnum: 12, name: a bowl of chowder, keywords: [chowder], type: food, cost: 3}
  - {vnum: 13, name: a canvas bag, keywords: [bag], type: container, capacity: 10, lid: open}
  - {vnum: 14, name: a short sword, keywords: [sword], type: weapon, damage: 2d4, attack: slash, cost: 20, weight: 6}
  - {vnum: 15, name: a torch, keywords: [torch], type: light, hours: 3}
  - {vnum: 16, name: an iron pump, keywords: [pump], type: fountain, flags: [notake]}
  - {vnum: 17, name: a flask, keywords: [flask], type: drink, capacity: 2, liquid: cider}
  - {vnum: 18, name: a sea chest, keywords: [chest], type: container, lid: closed, contains: [19, 12]}
  - {vnum: 19, name: a seed cake, keywords: [cake], type: food, personal: true}
  - {vnum: 20, name: "a {curious} cap", keywords: [cap], type: armor, wear: [head], armor: 10}

mobs:
  - vnum: 1
    name: Maren
    keywords: [maren, innkeeper]
    flags: [sentinel, protected]
    carries: [10]
    shop: {sells: [12], buys: [weapon, treasure]}
  - {vnum: 2, name: the old ferryman, keywords: [ferryman], flags: [sentinel], position: sleeping}
  - {vnum: 3, name: a rat, keywords: [rat], flags: [sentinel], hit_points: 6, damage: 1, gold: 7, experience: 1000, carries: [12]}
  - {vnum: 4, name: an ogre, keywords: [ogre], level: 30, flags: [sentinel, aggressive]}
  - {vnum: 5, name: a ginger cat, keywords: [cat], flags: [sentinel]}

characters:
  - {mob: 1, personality: Dry and watchful.}
  - {mob: 2, personality: Drowsy.}
