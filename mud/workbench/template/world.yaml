# yaml-language-server: $schema=parley.schema.json
# The line above gives your editor completion and help. Put it at the top of each new file.
#
# A world is every .yaml file in this folder, split as you like. Rooms, objects and mobs are
# known by their numbers, called vnums. Each kind has its own numbers.

world:
  name: Windle Mill
  start: 1  # the room where new players begin
  # Every character is told this, so keep secrets out of it.
  setting: A water mill in a quiet valley, long before engines.
  hints:  # `hint` shows the first that applies
    - when: not told("bell", 100)
      text: Ask Hazel why the mill has stopped.
    - when: not flag("wheel_freed")
      text: Look in the yard for something long, and give it to Hazel.

rooms:
  - vnum: 1
    name: The Mill Yard
    description: A great wheel stands still in the stream. The mill door is to the north.
    details:  # what `look wheel` shows
      wheel: Something pale is wedged between the paddles, far out of reach.
    exits:
      north: 2  # an exit leads one way, so room 2 has its own way back
    objects: [10]

  - vnum: 2
    name: The Mill
    description: Flour lies on every beam, and the millstones are silent.
    exits:
      south: 1
    mobs: [100]

objects:
  - vnum: 10
    name: a boat hook
    keywords: [hook, boat]  # what players may call it
    description: Three yards of ash with an iron beak.
    personal: true  # each player finds their own, so nobody can spoil the story for another

  - vnum: 11
    name: a seed cake
    keywords: [cake, seed]
    type: food
