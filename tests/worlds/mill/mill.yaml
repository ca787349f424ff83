# Rules on rooms, objects and mobs, with a quest.
world: {start: 1}

factions:
  - {name: millers, members: [20]}

rooms:
  - vnum: 1
    name: The yard
    description: A sign welcomes {player} to the {mill}.
    exits: {north: 2}
    mobs: [20]
    objects: [10]
    rules:
      - {name: hire, command: take job, effects: [{start_quest: flour}]}
      - {name: gone, event: leave, effects: [{echo: "The hens watch {player} go."}]}
  - vnum: 2
    name: The mill
    description: There is a lever.
    exits:
      south: 1
      east: {to: 3, door: hatch, state: locked}
    objects: [11]
    rules:
      - {name: dust, event: enter, once: true, effects: [{message: You sneeze.}, {xp: 1000}]}
      - {name: creak, every_s: 10, effects: [{echo: The wheel creaks.}, {gold: 1}]}
      - name: lever
        command: [pull lever, push lever]
        when: not world_flag("turning")
        effects:
          - message: You haul on it.
          - set_world_flag: turning
          - door: {exit: east, state: open}
          - after:
              seconds: 60
              effects:
                - clear_world_flag: turning
                - echo: The wheel that {player} started stops.
                - message: Your arms ache.
  - vnum: 3
    name: The loft
    description: Sacks.
    exits:
      west: {to: 2, door: hatch, state: locked}
    objects: [12, 12]

objects:
  - vnum: 10
    name: a bell
    keywords: bell
    rules:
      - {name: taken, event: get, effects: [{message: It tinkles.}]}
      - {name: dropped, event: drop, effects: [{message: It clangs.}]}
      - {name: rung, event: use, when: not here(20), effects: [{spawn: {mob: 21, limit: 1}}]}
  - vnum: 11
    name: a millstone
    keywords: millstone
    type: furniture
    rules:
      - {name: marks, event: examine, once: true, effects: [{journal: "{player} saw a crack."}]}
      - name: grind
        event: use
        when: count(12) >= 2
        effects: [{take: 12}, {take: 12}, {spawn: {object: 13}}]
  - {vnum: 12, name: a sack, keywords: sack}
  - {vnum: 13, name: some flour, keywords: flour}

mobs:
  - {vnum: 20, name: the miller, keywords: miller, flags: sentinel protected}
  - vnum: 21
    name: a rat
    keywords: rat
    flags: sentinel
    hit_points: 1
    damage: 0
    rules:
      - {name: dead, event: death, effects: [{set_flag: ratter}, {message: It squeaks.}]}

characters:
  - mob: 20
    personality: Floury.
    topics: {pay: {examples: [what about my pay?]}}
    rules:
      - {name: hum, every_s: 30, effects: [{say: Mind the hens.}]}
      - name: pay
        topic: pay
        effects:
          - say: One moment, {player}.
          - after: {seconds: 5, effects: [{say: Here it is.}, {gold: 3}]}

quests:
  - name: flour
    title: Flour for the miller
    lasts_s: 600
    steps:
      - {text: Grind some flour, done: has(13)}
      - {text: Go back to the miller, done: here(20)}
    rewards:
      - gold: 100
      - standing: {millers: +150}
      - ending: The mill runs again.
