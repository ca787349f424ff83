# Mobs with no `characters` entry do not talk. These two can be fought, and never start it.
mobs:
  - vnum: 320
    name: the goose
    keywords: [goose]
    room_line: A goose stands in the middle of the path, hoping that you will try something.
    description: It has applied twice to be counted in the census.
    level: 2
    flags: [sentinel, wimpy]

  - vnum: 321
    name: a portly rat
    keywords: [rat, portly]
    room_line: A portly rat is guarding the treasure, having eaten most of it.
    description: It has crumbs in its whiskers and no regrets.
    level: 1
    gold: 3
    flags: [sentinel]
