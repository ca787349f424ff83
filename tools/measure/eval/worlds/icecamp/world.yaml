# Some facts are listed by a topic, and most by none.
world:
  format: 1
  name: Skarv Station
  start: 1
  setting: >-
    Skarv Station, a research camp on the Greenland ice sheet, in the present day. A storm has
    grounded all flights, and the camp's most valuable ice core has disappeared.

rooms:
  - vnum: 1
    name: The Radio Hut
    description: Screens, clipboards and a kettle. A rope line leads north to the garage.
    flags: [indoors, peaceful]
    exits: {north: 2}
    mobs: [11]
  - vnum: 2
    name: The Garage
    description: Snowmobiles in various numbers of pieces. Steps go down to the drill trench.
    flags: [indoors, peaceful]
    exits: {south: 1, down: 3}
    mobs: [12]
    objects: [21]
  - vnum: 3
    name: The Drill Trench
    description: A blue hall cut in the snow, lined with racks of ice. One slot is empty.
    flags: [indoors, peaceful]
    exits: {up: 2}
    mobs: [13]

objects:
  - vnum: 21
    name: a damp core label
    keywords: [label, core, damp]
    personal: true
    description: The ink has run. It has been somewhere warm.
