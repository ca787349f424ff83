world: {name: The Academy, start: 1}
rooms:
  - vnum: 1
    name: The Yard
    description: Sand underfoot.
    mobs: [1, 2, 3]
    exits: {north: 2, east: 3}
  - {vnum: 2, name: The Chapel, description: Hush., flags: [peaceful, nomagic], mobs: [2], exits: {south: 1}}
  - {vnum: 3, name: The Kennel, description: Straw., exits: {west: 1}}
mobs:
  - {vnum: 1, name: the guildmaster, keywords: [guildmaster], flags: [sentinel, protected]}
  - {vnum: 2, name: the dummy, keywords: [dummy], flags: [sentinel], hit_points: 500, damage: 1}
  - {vnum: 3, name: the rat, keywords: [rat], flags: [sentinel], hit_points: 1, experience: 7}
  - {vnum: 4, name: the hound, keywords: [hound], flags: [sentinel, aggressive], hit_points: 500}
objects:
  - {vnum: 1, name: a red potion, keywords: [potion, red], type: potion, spells: cure light}
  - {vnum: 2, name: a scroll of recall, keywords: [scroll], type: scroll, spells: word of recall}
  - {vnum: 3, name: an ash wand, keywords: [wand], type: wand, spells: magic missile, charges: 2}
  - {vnum: 4, name: an oak staff, keywords: [staff], type: staff, spells: fireball, charges: 5}
  - {vnum: 5, name: a white potion, keywords: [potion], type: potion, spells: [Armor, sanctuary]}
  - {vnum: 6, name: a clear potion, keywords: [potion], type: potion, spells: invisibility}
  - {vnum: 7, name: a yellow potion, keywords: [potion], type: potion, spells: detect invisible}
  - {vnum: 8, name: a black potion, keywords: [potion], type: potion, spells: [harm, poison]}
  - {vnum: 9, name: a scroll of identify, keywords: [scroll], type: scroll, spells: identify}
  - {vnum: 10, name: a sword, keywords: [sword], type: weapon, damage: 2d4}
  - {vnum: 11, name: a grey scroll, keywords: [scroll], type: scroll, spells: sleep}
