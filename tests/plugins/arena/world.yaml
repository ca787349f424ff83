mobs:
  - {vnum: 99001, name: the dummy, keywords: [dummy], level: 0, hit_points: 5000}
objects:
  - vnum: 99001
    name: a foul potion
    keywords: [potion]
    type: potion
    spells: [blindness, poison, curse]
