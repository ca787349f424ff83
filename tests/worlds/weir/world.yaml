world: {start: 1, gossip_s: 10}
rooms:
  - {vnum: 1, name: Bakery, description: Warm., mobs: [1, 2, 9], objects: [1], exits: {east: 2}}
  - {vnum: 2, name: Landing, description: Wet., mobs: [3], exits: {west: 1, east: 3}}
  - {vnum: 3, name: Weir, description: Loud., mobs: [4], exits: {west: 2}}
objects:
  - {vnum: 1, name: a coat, keywords: coat, personal: true}
mobs:
  - {vnum: 1, name: Bunty, keywords: bunty, flags: sentinel protected}
  - {vnum: 2, name: Col, keywords: col, flags: sentinel}
  - {vnum: 3, name: the ferryman, keywords: ferryman, flags: sentinel}
  - {vnum: 4, name: Pip, keywords: pip, flags: sentinel}
  - {vnum: 9, name: a rat, keywords: rat, flags: sentinel, hit_points: 1, armor: -100}
factions:
  - {name: river, members: [2, 3]}
characters:
  - mob: 1
    personality: Floury.
    rules:
      - name: found
        event: show
        object: 1
        effects:
          - say: My coat!
          - rumour: {name: coat, text: "{player} found the coat.", lasts_s: 1000}
  - {mob: 2, personality: Idle.}
  - mob: 3
    personality: Damp.
    rules:
      - {name: thanks, event: social, when: heard("coat"), effects: [{say: Well found.}]}
  - {mob: 4, personality: Small.}
