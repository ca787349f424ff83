objects:
  # Evidence and keys are `personal`: each player has their own, so nobody can run off with them.
  - vnum: 200
    name: a farewell letter
    keywords: [letter, farewell]
    type: note
    personal: true
    description: >-
      In violet ink: "Gone to my aunt's by the Monday bus, pursuant to her leg. Kindly count me
      in my absence. L. Oddy."

  - vnum: 201
    name: an oily waybill
    keywords: [waybill, oily, bill]
    type: note
    personal: true
    description: 'MONDAY. Journeys: none. Passengers: none. Remarks: axle. Signed, W. Harbottle.'

  - vnum: 202
    name: an inky blotter
    keywords: [blotter, inky, blotting]
    type: note
    personal: true
    room_line: An inky blotter has been pushed not quite far enough under the desk.
    description: >-
      Somebody has signed "L. Oddy" on it fourteen times in violet ink, getting better. The
      ninth try begins "L. Pask" and is crossed out.

  - vnum: 203
    name: a brass cottage key
    keywords: [key, brass, cottage]
    type: key
    personal: true
    description: The tag says PUDDLE LANE, SPARE.

  - vnum: 204
    name: a brown overcoat
    keywords: [overcoat, coat, brown]
    personal: true
    room_line: A brown overcoat has been tucked round the marrow.
    description: >-
      The name tape says ODDY. The shoulders are padded with two tea cosies, and the sleeves
      turned up six inches. Spratt has some explaining to do.

  - vnum: 205
    name: an iron tower key
    keywords: [key, iron, tower]
    type: key
    personal: true
    description: As long as a spoon. The tag says CHURCH HATCH.

  - vnum: 206
    name: a mended kite
    keywords: [kite, mended]
    personal: true
    room_line: A mended kite lies on the bench, with a label on its tail.
    description: >-
      Better balanced than when it was new. The label says, in pencil: FOR MIDGE, THE TREE
      HOUSE, THE ORCHARD. PROMISED FOR TUESDAY.

  - vnum: 207
    name: a square of orange silk
    keywords: [silk, square, orange, duster, cloth]
    personal: true
    room_line: A square of orange silk hangs on the winding handle, doing duty as a duster.
    description: >-
      Varnished, double-stitched and far too good for dusting. Along the hem is printed PROPERTY
      OF THE AERONAUTICAL, and there it is cut. The museum might know.

  - vnum: 208
    name: a dented compass
    keywords: [compass, dented]
    personal: true
    description: >-
      Engraved "G., so you can find your way back. C." To give it to Connie is to tell everyone.

  - vnum: 209
    name: a signed census form
    keywords: [form, census, signed]
    type: note
    personal: true
    description: >-
      "L. Oddy, odd-job man", with you down as witness. To give it to Tibbs is to keep the secret
      for good.

  - vnum: 210
    name: a tin telephone
    keywords: [telephone, tin, phone, tins]
    personal: true
    room_line: A tin telephone has been confiscated and left on the wall.
    description: 'Two cocoa tins and a string, marked: MIDGE. FOR SECRETS WHEN PEOPLE ARE ABOUT.'

  # The shop
  - vnum: 220
    name: a currant bun
    keywords: [bun, currant]
    type: food
    cost: 1
    hours: 6
    description: The currant is on the underside.

  - vnum: 221
    name: a bag of aniseed balls
    keywords: [aniseed, bag, balls, sweets]
    type: food
    cost: 1
    hours: 1
    description: Hard as shot. An acquired taste, which hardly anyone has acquired.

  - vnum: 222
    name: a storm lantern
    keywords: [lantern, storm, light]
    type: light
    wear: [light]
    cost: 5
    description: Guaranteed in all weathers except wind.

  - vnum: 223
    name: a wicker hamper
    keywords: [hamper, wicker]
    type: container
    capacity: 20
    cost: 3
    description: Room for one picnic, or a good deal of evidence.

  # Lying about
  - vnum: 225
    name: a windfall apple
    keywords: [apple, windfall]
    type: food
    hours: 3
    description: The wasp has finished with it.

  - vnum: 226
    name: a stout umbrella
    keywords: [umbrella, stout]
    type: weapon
    wear: [wield]
    damage: 1d4
    attack: poke
    cost: 4
    room_line: A stout umbrella has been left in the corner since Easter.
    description: There are beak marks on it.

  - vnum: 227
    name: a biscuit tin
    keywords: [tin, biscuit]
    type: container
    flags: [notake]
    lid: closed
    capacity: 10
    contains: [228]
    room_line: A biscuit tin is half buried under the arrow.
    description: The lid shows a castle and a warning about curses.

  - vnum: 228
    name: a champion conker
    keywords: [conker, champion]
    type: treasure
    cost: 10
    description: A forty-niner. There have been rumours of vinegar.

  - vnum: 230
    name: the village pump
    keywords: [pump]
    type: fountain
    flags: [notake]
    room_line: The village pump has begun to drip, with nobody to see to it.
    description: Cold, clear and tasting of pump.

  - vnum: 231
    name: the parish notice board
    keywords: [board, notices, parish]
    type: board
    flags: [notake]
    room_line: The parish notice board has room for anyone with a drawing pin.
    description: The lower notices have been pecked.

  - vnum: 232
    name: the savings bank
    keywords: [bank, savings, caddy]
    type: bank
    flags: [notake]
    room_line: The savings bank is at the end of the counter, in a tea caddy.
    description: Ask for your `balance`. It pays no interest, though Bunty takes a great deal.
