# A world adds to these, or replaces one by its name, under `tables: {spells: [...]}`.

# Damage
- name: magic missile
  about: A dart of light.
  learned: {mage: 1}
  aim: foe
  mana: 10
  shows: A dart of white light strikes {target}.
  damage: 1d8+2
  per_level: 0.5
- name: chill touch
  about: Hurts, and weakens a foe's blows.
  learned: {mage: 3}
  aim: foe
  mana: 14
  shows: Frost creeps over {target}.
  damage: 1d8+3
  per_level: 0.5
  lasts_s: 30
  modifies: {damage_bonus: -1}
- name: burning hands
  about: A fan of flame.
  learned: {mage: 5}
  aim: foe
  mana: 17
  shows: Flames wash over {target}.
  damage: 3d6+3
  per_level: 0.5
- name: shocking grasp
  about: A jolt at close quarters.
  learned: {mage: 7}
  aim: foe
  mana: 20
  shows: Blue sparks crawl over {target}.
  damage: 4d6+4
  per_level: 0.5
- name: lightning bolt
  about: A stroke of lightning.
  learned: {mage: 9}
  aim: foe
  mana: 24
  shows: Lightning leaps at {target}.
  damage: 5d6+4
  per_level: 1
- name: colour spray
  about: A burst of searing colours.
  learned: {mage: 11}
  aim: foe
  mana: 28
  shows: A burst of colours sears {target}.
  damage: 6d6+6
  per_level: 1
- name: energy drain
  about: Hurts, and spoils a foe's aim.
  learned: {mage: 13}
  aim: foe
  mana: 32
  shows: A grey pallor spreads over {target}.
  damage: 4d6+4
  per_level: 1
  lasts_s: 60
  modifies: {hit_bonus: -2}
- name: fireball
  about: The fiercest of a mage's spells.
  learned: {mage: 15}
  aim: foe
  mana: 38
  shows: A ball of fire bursts on {target}.
  damage: 9d6+10
  per_level: 1.5
- name: dispel evil
  about: A blaze of holy light.
  learned: {cleric: 6}
  aim: foe
  mana: 20
  shows: A hard, clean light scorches {target}.
  damage: 3d6+2
  per_level: 0.5
- name: earthquake
  about: Hurts every creature in the room.
  learned: {cleric: 12}
  aim: foes
  mana: 35
  shows: The ground heaves under {target}.
  damage: 2d8
  per_level: 1
- name: call lightning
  about: A bolt from above.
  learned: {cleric: 15}
  aim: foe
  mana: 32
  shows: A bolt from above falls on {target}.
  damage: 7d6+6
  per_level: 1
- name: harm
  about: Opens grievous wounds.
  learned: {cleric: 19}
  aim: foe
  mana: 45
  shows: Wounds open all over {target}.
  damage: 8d8+10
  per_level: 1

# Hindrance
- name: sleep
  about: Puts a creature to sleep, with no fight.
  learned: {mage: 8}
  aim: foe
  mana: 25
  lasts_s: 90
  special: sleep
- name: blindness
  about: Spoils aim and guard, and hides others.
  learned: {mage: 9, cleric: 6}
  aim: foe
  mana: 25
  shows: A black film blinds {target}.
  lasts_s: 90
  modifies: {hit_bonus: -4, armor: -40, perception: -9}
- name: poison
  about: Saps health, but never kills.
  learned: {mage: 14, cleric: 8}
  aim: foe
  mana: 25
  shows: A sickly sweat breaks out on {target}.
  lasts_s: 90
  modifies: {damage_bonus: -2}
  pulse_hp: -2
- name: curse
  about: Weakens aim and blows.
  learned: {mage: 14}
  aim: foe
  mana: 30
  shows: A red haze settles on {target}.
  lasts_s: 300
  modifies: {hit_bonus: -2, damage_bonus: -1}

# Healing
- name: cure light
  about: Heals a little.
  learned: {cleric: 1}
  mana: 12
  shows: A gentle warmth spreads through {target}.
  heals: 1d8+4
  per_level: 0.5
- name: create food
  about: A meal that heals slowly.
  learned: {cleric: 2}
  mana: 15
  shows: A warm loaf appears, and feeds {target}.
  lasts_s: 120
  pulse_hp: 1
- name: cure blindness
  about: Ends blindness.
  learned: {cleric: 4}
  mana: 10
  shows: A clear light passes over {target}.
  cures: [blindness]
- name: cure critical
  about: Heals deep wounds.
  learned: {cleric: 9}
  mana: 25
  shows: A strong warmth spreads through {target}.
  heals: 3d8+12
  per_level: 1
- name: remove poison
  about: Ends poison.
  learned: {cleric: 10}
  mana: 15
  shows: A cool freshness runs through {target}.
  cures: [poison]
- name: remove curse
  about: Ends a curse.
  learned: {cleric: 13}
  mana: 20
  shows: A weight lifts from {target}.
  cures: [curse]
- name: heal
  about: Heals greatly, and ends blindness.
  learned: {cleric: 16}
  mana: 50
  shows: Golden light pours into {target}.
  heals: 3d8+100
  cures: [blindness]
- name: group heal
  about: Heals your group greatly.
  learned: {cleric: 22}
  aim: group
  mana: 80
  shows: Golden light pours into {target}.
  heals: 3d8+100

# Protection and strength
- name: armor
  about: Harder to hit.
  learned: {mage: 4, cleric: 1}
  mana: 15
  shows: A faint shell closes around {target}.
  lasts_s: 1200
  modifies: {armor: 20}
- name: bless
  about: Better aim.
  learned: {cleric: 5}
  mana: 15
  shows: A soft glow settles on {target}.
  lasts_s: 450
  modifies: {hit_bonus: 2}
- name: strength
  about: Harder blows.
  learned: {mage: 6}
  mana: 20
  shows: New strength floods into {target}.
  lasts_s: 600
  modifies: {damage_bonus: 2}
- name: protection from evil
  about: A little less damage taken.
  learned: {cleric: 8}
  mana: 25
  shows: A pale ring of light surrounds {target}.
  lasts_s: 900
  modifies: {damage_taken: -15}
- name: group armor
  about: Your group is harder to hit.
  learned: {cleric: 9}
  aim: group
  mana: 35
  shows: A faint shell closes around {target}.
  lasts_s: 600
  modifies: {armor: 10}
- name: sanctuary
  about: Half the damage taken.
  learned: {cleric: 15}
  mana: 70
  shows: A white aura springs up around {target}.
  lasts_s: 240
  modifies: {damage_taken: -50}
- name: enchant weapon
  about: Better aim and harder blows.
  learned: {mage: 18}
  mana: 60
  shows: A blue gleam arms {target}.
  lasts_s: 3600
  modifies: {hit_bonus: 2, damage_bonus: 2}

# Sight
- name: detect invisible
  about: Shows the invisible.
  learned: {mage: 2, cleric: 6}
  mana: 10
  shows: The world grows sharper for {target}.
  lasts_s: 900
  modifies: {perception: 1}
- name: invisibility
  about: Unnoticed, until you fight.
  learned: {mage: 4}
  mana: 25
  shows: The light begins to bend around {target}.
  lasts_s: 600
  modifies: {stealth: 1}
- name: sense life
  about: Shows the hidden and the invisible.
  learned: {cleric: 7}
  mana: 15
  shows: Every heartbeat grows loud for {target}.
  lasts_s: 600
  modifies: {perception: 3}
- name: detect magic
  about: Names the spells in things at hand.
  learned: {mage: 1}
  aim: self
  mana: 5
  special: detect_magic
- name: detect poison
  about: Finds poison in things at hand.
  learned: {cleric: 3}
  aim: self
  mana: 5
  special: detect_poison
- name: locate object
  about: Finds a thing nearby.
  learned: {mage: 6}
  aim: self
  mana: 20
  cooldown_s: 5
  special: locate
- name: identify
  about: Gives the figures of a thing that you carry.
  learned: {mage: 10}
  aim: self
  mana: 25
  special: identify

# Travel
- name: teleport
  about: Goes somewhere nearby, at random.
  learned: {mage: 8}
  mana: 35
  shows: The air folds around {target}.
  special: teleport
- name: word of recall
  about: Goes back to the start.
  learned: {cleric: 12}
  mana: 20
  shows: A rushing wind carries {target} away.
  special: recall

# Skills
- name: bash
  about: Knocks a foe off balance.
  learned: {warrior: 1}
  aim: foe
  shows: "{actor} slam{s} into {target}."
  skill: true
  cooldown_s: 12
  damage: 1d4
  per_level: 0.5
  lasts_s: 5
  modifies: {hit_bonus: -10, armor: -20}
- name: cleave
  about: One swing at every creature in the room.
  learned: {warrior: 6}
  aim: foes
  shows: "{actor} cleave{s} into {target}."
  skill: true
  cooldown_s: 15
  damage: 2d6
  per_level: 1
- name: backstab
  about: A heavy first blow.
  learned: {thief: 1}
  aim: unwary_foe
  shows: "{actor} stab{s} {target} from behind."
  skill: true
  cooldown_s: 10
  damage: 2d6
  per_level: 2.5
- name: hide
  about: Unnoticed for a minute, or until you fight.
  learned: {thief: 1}
  aim: self
  shows: "{actor} slip{s} into the shadows."
  skill: true
  cooldown_s: 30
  lasts_s: 60
  modifies: {stealth: 2}
- name: bandage
  about: Binds up wounds.
  learned: {warrior: 2, thief: 3}
  shows: A tight bandage goes round {target}.
  skill: true
  cooldown_s: 60
  heals: 1d6+2
  per_level: 1
