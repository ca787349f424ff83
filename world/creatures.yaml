# Mobs with no `characters` entry do not talk. These two can be fought, and never start it.
mobs:
  - vnum: 320
    name: the goose
    keywords: [goose]
    room_line: A goose stands in the middle of the path, hoping that you will try something.
    description: It has applied twice to be counted in the census.
    level: 2
    flags: [sentinel, wimpy]
    schedule:
      - {at: 6, room: 102, doing: inspecting the notices}
      - {at: 8, room: 120}
      - {at: 19, room: 122, doing: bullying the windfalls}
      - {at: night, room: 120, doing: sleeping with one eye open}

  - vnum: 321
    name: a portly rat
    keywords: [rat, portly]
    room_line: A portly rat is guarding the treasure, having eaten most of it.
    description: It has crumbs in its whiskers and no regrets.
    level: 1
    gold: 3
    flags: [sentinel]
