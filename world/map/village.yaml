# Streets are `sector: city`, which stays lit at night: no clue should wait for the dawn.
rooms:
  - vnum: 100
    name: The Village Hall
    zone: 1
    flags: [peaceful, indoors]
    description: >-
      Bunting, stacked chairs and a trestle table. On a blackboard someone has chalked 99,
      rubbed it out, and chalked 99 again. People here answer in their own words, so use yours:
      `say hello`, or `ask tibbs about the missing man`. What you learn goes into your
      `journal`, and `hint` helps when you are stuck.
    details:
      blackboard board: >-
        Under the 99, in a neat hand: LOOK at things. GET what seems useful. SHOW it to people,
        as in `show letter tibbs`. Do not run with the census.
      bunting: Left up from the last celebration, to save time before the next.
      table trestle chairs: Ninety-nine forms in a squared-off pile, and a space beside them.
    exits: {north: 101}
    mobs: [301]

  - vnum: 101
    name: The Green
    zone: 1
    sector: city
    flags: [peaceful]
    description: >-
      A bronze woman in goggles points boldly at the sky, or possibly at the church clock, which
      has stopped. Church Lane runs north and the High Street east. The pond is west, the hall
      south. There is a signpost, for those who find this a lot to take in.
    details:
      statue woman bronze goggles: >-
        CAPTAIN GEORGIE THRUPP, WHO SET OUT TO CROSS THE SEA AND NEVER TURNED BACK. She points
        with her left hand. Every railing on the Green has been lovingly painted, but whoever did
        it has left the statue to the pigeons.
      clock: Ten past four. It has been ten past four since Tuesday.
      signpost sign: >-
        NORTH: parish office, school, church, allotments. EAST: shop, museum, inn, bus.
        WEST: pond, orchard, Puddle Lane, Lamp Cottage, Hanger Wood. DOWN FROM THE BRIDGE:
        Tittle and Tattle, which are another story.
    exits: {north: 102, east: 110, south: 100, west: 120}
    objects: [230, 231]

  - vnum: 102
    name: Church Lane
    zone: 1
    sector: city
    description: >-
      The lane climbs north between the parish office, to the west, and the school, to the east.
      Every gate along it opens without a squeak. A notice is pinned to one of them.
    details:
      notice: >-
        BY ORDER OF THE COUNTY. A parish of fewer than one hundred persons shall not require a
        school. Underneath, in crayon: YES IT SHALL.
      gate gates: Oiled last week, by somebody who wiped up afterwards.
    exits: {north: 103, east: 108, south: 101, west: 106}

  - vnum: 103
    name: The Churchyard
    zone: 1
    sector: city
    description: >-
      Headstones lean together like people sharing a hymn book. The church is north. One deep
      wheel rut crosses the grass and goes east, to the allotments.
    details:
      rut wheel grass: A wheelbarrow made this, carrying about the weight of a man.
      headstones stones graves: Dunnocks, Spratts, Pasks and Thrupps. Not one Oddy.
    exits: {north: 104, east: 109, south: 102}

  - vnum: 104
    name: St Osyth's Church
    zone: 1
    privacy: medium
    flags: [peaceful, indoors]
    description: >-
      Cool stone, and a quiet with no ticking in it. A ladder goes up to a hatch in the tower.
      By the font hangs a brass tablet.
    details:
      tablet brass: >-
        In memory of Captain Thrupp. The service was held three days after her ascent, and the
        whole parish wept. Someone has scratched beneath it, very small: sorry.
      ladder: The rungs are worn. The lock above them would take a big iron key.
    exits:
      south: 103
      # `personal` on both sides: unlocking it opens it for that player alone.
      up: {to: 105, door: hatch door, state: locked, key: 205, personal: true}

  - vnum: 105
    name: The Clock Room
    zone: 1
    privacy: high
    flags: [indoors]
    description: >-
      Brass wheels stand idle, each one polished. A stool is drawn up to a slit of a window, and
      the floor round it is littered with little paper bags.
    details:
      window slit stool: >-
        From the stool you can see exactly one thing: the upstairs window of Lamp Cottage, away
        on the hill. The seat is worn smooth.
      bags paper: Dunnock's Stores. They smell of aniseed.
      wheels clock: Nothing is broken. It has only run down.
    exits:
      down: {to: 104, door: hatch door, state: locked, key: 205, personal: true}
    objects: [207]

  - vnum: 106
    name: The Parish Office
    zone: 1
    privacy: medium
    flags: [peaceful, indoors]
    description: >-
      A counter, a bell marked DO NOT RING, and a bottle of violet ink. A doorway to the west is
      labelled RECORDS, and below that, more recently, NOTHING OF INTEREST.
    details:
      ink bottle: Violet. The shop orders it specially, for one customer.
      bell counter: The clapper has been removed, in case.
    exits: {east: 102, west: 107}
    mobs: [302]

  - vnum: 107
    name: The Records Room
    zone: 1
    privacy: high
    flags: [indoors]
    description: >-
      Four centuries of drains and disputes, tied up in pink tape. The parish register lies open
      on a desk.
    details:
      register desk: >-
        Seven years back, in violet ink. 3rd September: G. Thrupp, lost. Total, 99.
        4th September: L. Oddy, arrived. Total, 100.
      tape drains disputes: Spratt against Dunnock, concerning a hen. Volume nine.
    exits: {east: 106}
    objects: [202]

  - vnum: 108
    name: The School Yard
    zone: 1
    sector: city
    flags: [peaceful]
    description: >-
      Hopscotch, eleven coat pegs and a fine new roof with a plaque under the eaves. The next
      nearest school is nine miles off, by Wilf's bus.
    details:
      plaque roof: Roof, coal and boots provided by visitors to the Thrupp Museum.
      hopscotch pegs: The peg marked MIDGE is empty. By the dust, it usually is.
    exits: {west: 102}
    objects: [210]

  - vnum: 109
    name: The Allotments
    zone: 1
    sector: city
    privacy: medium
    flags: [peaceful]
    description: >-
      Leeks on parade. Along the north side the runner beans have been grown into a wall ten
      feet high, which is more than beans need. A wheelbarrow stands about, looking guilty.
    details:
      wheelbarrow barrow: There is a pillow in it, and a coat button.
      beans wall: If there is a way through, only the man who planted them could tell you.
    exits:
      west: 103
      # A place found through talk: until then the exit is not there for that player.
      north: {to: 115, when: 'told("beans", 305)'}
    mobs: [305]

  - vnum: 115
    name: Behind the Beans
    flags: [secret]
    zone: 1
    sector: city
    privacy: high
    description: >-
      A shape five feet long lies very still on a bed of straw. You make yourself look. It is
      green, with stripes. It is the largest marrow you have ever seen, and it has a hot-water
      bottle.
    details:
      marrow shape gwendoline: 'A label on the stalk says: GWENDOLINE. NO LOUD NOISES.'
      bottle straw: Still warm.
    exits: {south: 109}
    objects: [204]

  - vnum: 110
    name: The High Street
    zone: 1
    sector: city
    description: >-
      It is a foot higher than the other street. Dunnock's Stores is to the south, where a lace
      curtain has just moved. The bridge is east and the Green west.
    details:
      curtain lace: It moves again.
    exits: {east: 112, south: 111, west: 101}

  - vnum: 111
    name: Dunnock's Stores
    zone: 1
    flags: [peaceful, indoors]
    description: >-
      Buns, bootlaces, lamp oil and stamps. The counter has been placed with great care to
      command the street. You can `list` what is for sale and `buy` it; the news is free.
    details:
      counter: Two hollows have been worn in it, an elbow's width apart.
    exits: {north: 110}
    mobs: [304]
    objects: [232]

  - vnum: 112
    name: Middling Bridge
    zone: 1
    sector: city
    description: >-
      One arch, over a stream you could step across. The museum stands north and the inn south,
      and the road goes east to the bus halt. A broken rail has been lashed up with cord. Beside
      it a fingerpost points down some steps, to Tittle and Tattle.
    details:
      rail cord knot: A beautiful knot, of the kind meant to hold a basket under something.
      stream: It is doing its best.
      fingerpost post steps: >-
        DOWN: TITTLE AND TATTLE. ANOTHER STORY ALTOGETHER. Bunty has added: Mr Oddy is not there,
        I have asked.
    exits: {north: 113, east: 116, south: 114, west: 110, down: 400}

  - vnum: 113
    name: The Thrupp Museum
    zone: 1
    flags: [peaceful, indoors]
    description: >-
      One room, devoted to one afternoon. There is a painting of the Great Ascent, a glass case
      of relics, and a collecting box the size of a beehive.
    details:
      painting ascent: A balloon as orange as a marigold rises over a field of waving hats.
      case relics glass: Her spoon. Her other spoon. Her dancing shoes, size four.
      box: ALL TAKINGS TO THE SCHOOL. It is encouragingly heavy.
    exits: {south: 112}
    mobs: [306]

  - vnum: 114
    name: The Moderate Arms
    zone: 1
    privacy: medium
    flags: [peaceful, indoors]
    description: >-
      A fire, a settle and a card on the bar: COUNTED, GONE FISHING. The darts team has its
      photograph on the wall.
    details:
      photograph team darts: >-
        Five men and a gap. The caption ends "L. Oddy (absent)". So does last year's, and the
        one before.
      card bar fire settle: On the back of the card it says, DO NOT FIGHT THE GOOSE.
    exits: {north: 112}
    objects: [226]

  - vnum: 116
    name: The Bus Halt
    zone: 1
    sector: city
    flags: [peaceful]
    description: >-
      The only road out of the village, and across it the only bus. A good deal of the bus is
      laid out on a blanket.
    details:
      bus blanket: Her name, Doris, is painted on the bonnet. Grass has grown up round the jack.
    exits: {west: 112}
    mobs: [303]
