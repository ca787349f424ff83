rooms:
  - vnum: 120
    name: The Duck Pond
    zone: 1
    sector: city
    description: >-
      There have been no ducks since the goose came. An orchard lies south, Puddle Lane west and
      the Green east.
    details:
      pond water: Two feet deep. You can see the bottom, and nobody is on it.
    exits: {east: 101, south: 122, west: 121}
    mobs: [320]

  - vnum: 122
    name: The Orchard
    zone: 1
    sector: city
    privacy: medium
    description: >-
      Long grass and sleepy wasps. A rope ladder hangs from the biggest tree, beside a sign.
    details:
      sign: PRIVIT. ONE AT A TIME. NO SENSUS.
      ladder rope tree: The knots are far too good for a child to have tied.
    exits: {north: 120, up: 123}
    objects: [225]

  - vnum: 123
    name: The Tree House
    zone: 1
    sector: city
    privacy: high
    flags: [peaceful]
    description: >-
      Three planks, half a door and a view of everybody's business. A basket hangs ready on a
      string.
    details:
      basket string: Crumbs, a napkin and a holly leaf. Someone has been taking out suppers.
    exits: {down: 122}
    mobs: [308]

  - vnum: 121
    name: Puddle Lane
    zone: 1
    sector: city
    description: >-
      The puddles have all been neatly filled in. To the south is a cottage with its shutters
      closed, a slate by the door and the name L. ODDY. The lane goes on west to a stile.
    details:
      slate: >-
        LEAVE JOBS HERE. DO NOT WAIT. Below, in several hands: my gutter; my mangle; are you all
        right, Mr Oddy?
      cottage shutters: Parish property, says a plate. Keys from the clerk.
    exits:
      east: 120
      south: {to: 124, door: door, state: locked, key: 203, personal: true}
      west: 140

  - vnum: 124
    name: Mr Oddy's Kitchen
    zone: 1
    privacy: high
    flags: [indoors]
    description: >-
      For a man who does not exist, he keeps a tidy kitchen. One cup, one plate, and a huge pair
      of boots by the stove. A calendar hangs by the way south, to the workshop.
    details:
      boots stove: Size eleven. Inside each, wedged with newspaper, is another boot. Size four.
      calendar: 'Tuesday is ringed: CENSUS. FACE TO FACE. The pencil has gone through the paper.'
      cup plate: The cup hangs with its handle to the left.
    exits:
      north: {to: 121, door: door, state: locked, key: 203, personal: true}
      south: 125

  - vnum: 125
    name: The Workshop
    zone: 1
    privacy: high
    flags: [indoors]
    description: >-
      Half the village is here, waiting to be mended: a mangle, a doll, a trombone. The tools
      hang in order above the bench. Under it is a basket full of crumpled letters.
    details:
      letters basket: Dozens, and none gets further than "Dear C., You will laugh, but".
      tools bench: The scissors are left-handed. The hook marked TOWER KEY is empty.
      mangle doll trombone: Each has a label with its owner's name.
    exits: {north: 124}
    objects: [206]

  - vnum: 140
    name: The Stile
    zone: 2
    sector: city
    description: >-
      The village ends here, without fuss. A path climbs north to Lamp Cottage, and another goes
      west into Hanger Wood. Brambles have taken a toll of someone in a hurry.
    details:
      brambles: Threads of brown overcoat. Beyond them small footprints run west.
    exits: {north: 141, east: 121, west: 142}

  - vnum: 141
    name: Lamp Cottage
    zone: 2
    sector: city
    privacy: medium
    flags: [peaceful]
    description: >-
      A hilltop garden, loud with bees. In the upstairs window stands a ship's lamp, turned
      toward the far-off sea. This is the best-mended house in the parish: even the woodpile has
      been dusted.
    details:
      lamp window: Trimmed and filled, ready for tonight.
      bees woodpile garden: Every hive has a new roof. Nobody asked for them.
    exits: {south: 140}
    mobs: [307]

  - vnum: 142
    name: Hanger Wood
    zone: 2
    sector: city
    description: >-
      Beeches, and last year's leaves to the ankle. A great oak stands to the west. Southward
      the ground drops to an old quarry.
    details:
      leaves beeches: Too deep to hold a footprint. You could search here for a month.
    exits: {east: 140, south: 144, west: 143}

  - vnum: 143
    name: The Broken Oak
    zone: 2
    sector: city
    privacy: high
    description: >-
      Something large once sat down on the top of this tree. The village says lightning, though
      nothing is burnt. A lump of old sacking lies among the roots.
    details:
      sacking lump roots: A sandbag. There is no flood for miles, unless it came from above.
      oak tree top: About seven years of new growth, and a rusty ring on a wisp of rope.
    exits: {east: 142}

  - vnum: 144
    name: The Old Quarry
    zone: 2
    sector: city
    privacy: medium
    description: >-
      A white bite out of the hill. A black hole opens in the east face, and the south side is
      solid holly. You could swear that you smell toast.
    details:
      holly: Acres of it, all prickles. You would have to be told which bush.
      hole: You would want a light in there. The shop sells them.
    exits:
      north: 142
      east: 145
      south: {to: 146, when: 'told("hideout", 308) or flag("telephoned")'}

  # Off the plot: somewhere to take a lantern and a stick.
  - vnum: 145
    name: The Flint Hole
    zone: 2
    privacy: high
    flags: [dark, indoors]
    description: >-
      A low cave, where generations of children have been smugglers. On the wall is written
      TRESURE, with an arrow.
    exits: {west: 144}
    mobs: [321]
    objects: [227]

  - vnum: 146
    name: The Lime Kiln
    zone: 2
    privacy: high
    flags: [peaceful, indoors, secret]
    description: >-
      A round stone room, roofed against the rain with a great deal of orange cloth. The light
      comes through it like marmalade. The bed is a wicker basket, big enough to stand up in.
    details:
      basket bed wicker: It has sandbag hooks, and a dent the shape of an oak.
      cloth roof: One corner has been cut away, a duster at a time.
    exits: {north: 144}
    mobs: [309]
