world:
  name: The Saltings
  start: 1
  setting: A small town on a tidal marsh, which lives by making salt.
  gossip_s: 60

rooms:
  - {vnum: 1, name: The Weighing Yard, description: Sacks and scales., mobs: [11, 15], objects: [23], exits: {north: 2, east: 6, west: 8}}
  - {vnum: 2, name: Brine Street, description: White dust lies in the ruts., exits: {south: 1, north: 3}}
  - {vnum: 3, name: The North Gate, description: An arch of tarred oak., exits: {south: 2, east: 4, west: 5}}
  - {vnum: 4, name: The Chandlery, description: Shelves to the roof., mobs: [12], exits: {west: 3}}
  - {vnum: 5, name: The Chapel, description: Six pews., exits: {east: 3, up: 9}}
  - {vnum: 6, name: The Causeway, description: Mud on either hand., exits: {west: 1, south: 7}}
  - vnum: 7
    name: The Pan House
    description: Steam rolls off the iron pans.
    mobs: [13]
    exits: {north: 6, down: {to: 10, when: has(21)}}
  - {vnum: 8, name: The Heron Inn, description: Low beams., mobs: [14], exits: {east: 1}}
  - {vnum: 9, name: The Belfry, description: One green bell., exits: {down: 5}}
  - {vnum: 10, name: The Old Cistern, description: Dry and cold., exits: {up: 7}}

objects:
  - {vnum: 21, name: a storm lantern, keywords: [lantern], cost: 14}
  - {vnum: 22, name: a coil of rope, keywords: [rope, coil], cost: 6}
  - {vnum: 23, name: a wooden rake, keywords: [rake]}

mobs:
  - {vnum: 11, name: Odile, keywords: [odile], flags: [sentinel]}
  - {vnum: 12, name: Fenwick, keywords: [fenwick, chandler], flags: [sentinel], shop: {sells: [21, 22]}}
  - {vnum: 13, name: Marta, keywords: [marta], flags: [sentinel]}
  - {vnum: 14, name: Jory, keywords: [jory, innkeeper], flags: [sentinel]}
  - {vnum: 15, name: a grey mule, keywords: [mule], flags: [sentinel]}

characters:
  - mob: 11
    personality: Exact and brisk, but glad of company.
    background: You weigh every sack of salt that leaves the town.
  - mob: 12
    personality: A cheerful talker.
    background: You keep the chandlery.
  - mob: 13
    personality: Tired, dry and proud of her craft.
    background: You boil brine in the pan house.
    rules:
      - name: helped
        event: give
        object: 22
        effects:
          - say: Just what the hoist needs.
          - rumour: {name: hoist, text: "{player} mended the hoist in the pan house."}
  - mob: 14
    personality: Slow, kindly and a little deaf.
    background: You keep the inn.

factions:
  - {name: salters, members: [11, 13]}

lore:
  - name: founding
    text: The town was founded by monks from Averne, who dug the first salt pans.
  - name: flood
    text: The great flood came eleven years ago. It carried off the old school.
  - name: bell
    text: The chapel bell was taken from a wrecked ship called the Merganser.
  - name: fair
    text: The Eel Fair is held every October. Whoever lands the longest eel wins a ham.
  - name: tax
    text: The duke takes one sack of salt in every eight as his tax.
  - name: marsh
    text: Nobody crosses the marsh after dusk, because the tide comes in faster than a horse.
  - name: reeve
    text: Our reeve is Agnes Thole. She was chosen last spring.
  - name: fever
    text: For marsh fever we drink willow bark, boiled in milk.
  - name: rival
    text: The miners of Kestwick sell rock salt at half our price.
  - name: whites
    text: The salt is made so white by stirring egg into the brine.
    known_by: salters
  - name: fuel
    text: The pans are fired with peat. Coal would turn the salt yellow.
    known_by: salters
  - name: debt
    text: The salters' guild owes four hundred crowns to a banker named Lusk.
    known_by: salters
    clue: true

rumours:
  - name: lights
    text: blue lights were seen on the marsh at midnight.
    chain: [14, 12]
    spreads: false
  - name: visit
    text: the duke's daughter is coming to buy the inn.
    chain: [11, 14]
    spreads: false
