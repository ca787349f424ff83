# A world adds to these, or replaces one by its name, under `tables: {classes: [...]}`.
- name: mage
  about: Strikes from afar with fire and lightning.
  mana: 50
  mana_per_level: 10
  practices_per_level: 3
- name: cleric
  about: Heals and shields a party.
  mana: 50
  mana_per_level: 10
  practices_per_level: 3
  bonuses_per_level: {armor: 1}
- name: thief
  about: Hides, and strikes first.
  practices_per_level: 1
  bonuses_per_level: {hit_bonus: 0.5, damage_bonus: 0.25}
- name: warrior
  about: Hits hardest, and is hardest to hit.
  practices_per_level: 1
  bonuses_per_level: {hit_bonus: 0.25, damage_bonus: 0.5, armor: 2}
