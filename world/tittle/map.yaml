# The way in is `down` from Middling Bridge. Outdoors is `sector: city`, which stays lit at night.
rooms:
  - vnum: 400
    name: The Brook Path
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      The brook trots south to join a proper river. From that direction come a brass band and a
      church bell, each pretending that the other is not there. Steps go up to Much Middling.
    details:
      brook river: It babbles. Everything round here does.
    exits: {up: 112, south: 401}

  # Tittle, on the west bank
  - vnum: 401
    name: The Town Quay
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      This is Tittle. Across the river, with its back turned, is Tattle. The ferry is east, the
      market and the bandstand are west, and the towpath goes south. On a post is the ferry's
      hooter, for anyone who cares to `sound hooter`.
    details:
      hooter post: A brass horn with a rubber bulb, worn pale by people who could not resist.
      river: The Murmur. Forty feet wide, and no secret has ever taken a minute to cross it.
    exits: {north: 400, east: 402, south: 408, west: 403}
    mobs: [604]
    rules:
      - name: arrives
        event: enter
        once: true
        effects:
          - message: >-
              Somebody has started a rumour here, and two towns have stopped speaking. `quests`
              shows what to do next, `rumours` what you have heard, and `hint` helps. Ask anyone
              "Any news?" and "Who said so?" Before long the news will be you.
          - start_quest: maud
      - name: comes_after_another
        event: enter
        when: world_flag("bridge_open") and not flag("maud_solved")
        once: true
        effects:
          - message: >-
              Downstream there are flags on the swing bridge, for a visitor has made peace here
              before. But a good rumour goes round twice, and this one has just come round again.
      - name: hoots
        command: [sound hooter, blow hooter, honk hooter, squeeze hooter, use hooter, hoot]
        effects:
          - echo: "{player} squeezes the hooter. PARP. A moorhen leaves the district."
          - rumour: {name: hooted, text: "{player} sounded the ferry hooter.", lasts_s: 1800}
          - set_world_flag: hooter_sounding
          - after: {seconds: 15, effects: [clear_world_flag: hooter_sounding]}
      # In each of the Din's three rooms, so that all who had a hand in it share the reward.
      - &shares_the_din
        name: shares_the_din
        every_s: 3
        when: world_flag("din_echoing") and not flag("heard_din")
        effects:
          - message: The Grand Din rolls over both towns, and your teeth hum. That is a year's luck.
          - set_flag: heard_din
          - journal: You were there for the Grand Din.
          - xp: 100

  - vnum: 403
    name: Tittle Market
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      Six stalls, placed within earshot of one another. The printing office is north, the
      bandstand west and the quay east. There is a map on the wall, and a notice beside it.
    details:
      map wall: >-
        WHO IS WHERE. Mr Umpleby: Bandstand; Band Room after dark. Miss Quill: Printing Office;
        here at noon. Pip: here; quay in the evening. B. Rudd: quay; Tattle Steps at six. OVER THE
        FERRY. Mrs Pottle: Tea Room; Steps at six. Miss Clapperton: Bell Yard; upstairs after dark.
        S. Fettle: Forge; Bell Yard at six.
      notice: >-
        THE GRAND DIN. Three persons wanted. One to `bang drum` at the Bandstand, one to
        `sound hooter` on the quay, and on hearing of both, one to `ring bell` in the Ringing
        Chamber, all in a quarter of a minute. Shouting is allowed.
      stalls: Onions, ribbon and ear trumpets. The ear trumpets have sold out.
    exits: {north: 404, east: 401, west: 405}
    mobs: [605]

  - vnum: 404
    name: The Printing Office
    zone: 4
    privacy: medium
    flags: [peaceful, indoors]
    description: >-
      Home of the Tittle-Tattle, which comes out on Friday and is taken back on Monday. An iron
      press fills most of the room. The way out is south.
    details:
      press: The word SORRY is kept set up in type, to save time.
    exits: {south: 403}
    mobs: [607]
    objects: [511]

  - vnum: 405
    name: The Bandstand
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      An iron wedding cake, with a poster across it. The big drum stands at the front, under a
      card that begs you not to `bang drum`. The Band Room is south and the market east.
    details:
      poster: GRAND JOINT CONCERT, BAND AND BELLS, SATURDAY. Someone has pencilled in a question mark.
      drum card: Five feet across, and as tight as a tick. It seems to be looking at you.
    exits: {east: 403, south: 406}
    mobs: [601]
    rules:
      - name: gone_in
        event: enter
        when: time_of_day == "night"
        effects:
          - message: A note on the conductor's stand says GONE IN. TRY THE BAND ROOM. H. UMPLEBY.
      - name: bangs
        command: [bang drum, beat drum, hit drum, play drum, use drum]
        effects:
          - echo: "{player} bangs the big drum. BOOM. All over Tittle, curtains move."
          - rumour: {name: drummed, text: "{player} banged the big drum at the Bandstand."}
          - set_world_flag: drum_sounding
          - after: {seconds: 15, effects: [clear_world_flag: drum_sounding]}
      - *shares_the_din

  - vnum: 406
    name: The Band Room
    zone: 4
    privacy: medium
    flags: [peaceful, indoors]
    description: >-
      Twelve chairs, a smell of metal polish and a shelf of prizes. On the bandmaster's desk lies
      a pad of music paper. The Bandstand is north.
    details:
      shelf prizes: Third, third, and Most Audible. The case marked BEST CORNET, SILVER is empty.
      pad paper desk: Half the sheets have been torn off, and none of them was used for music.
    exits: {north: 405}

  - vnum: 408
    name: The Towpath
    zone: 4
    sector: city
    description: >-
      Willows, and the Tittle end of a swing bridge. The quay is north, and to the south you can
      hear a weir.
    details:
      bridge swing: It turns on a pivot in midstream, so that either town can flounce.
      willows: Weeping. They have heard about the bell.
    exits:
      north: 401
      east: {to: 409, when: 'world_flag("bridge_open")'}
      south: 417
    rules:
      - name: no_way_over
        event: enter
        when: not world_flag("bridge_open")
        effects:
          - message: The bridge has been swung aside, and points stiffly downstream.

  - vnum: 417
    name: The Weir
    zone: 4
    sector: city
    description: >-
      Whatever is dropped in either town ends up here, going round and round. Something glints
      under the foam. The towpath is north, and an old boathouse south.
    details:
      foam water glint: Brass, by the look of it, and just within reach of a net.
    exits: {north: 408, south: 418}
    objects: [501]
    rules:
      - name: out_of_reach
        command: [get mouthpiece, take mouthpiece, get brass, get glint]
        when: not has(502) and not flag("mouthpiece_returned")
        effects:
          - message: Your arm is a yard too short. You could `use net`.

  - vnum: 418
    name: The Boathouse
    zone: 4
    privacy: high
    flags: [indoors]
    description: >-
      A dim, private place with a splendid echo. Old sails hang down every wall. Somebody has
      been pacing up and down in the dust. The weir is north.
    details:
      dust footprints: Eight paces and turn, in perfect time. At the end is the print of one knee.
      sails wall: Acres of them. There might be anything behind, if you were told where to look.
    exits:
      north: 417
      up: {to: 419, when: 'told("loft", 605)'}
    rules:
      - name: ladder
        event: enter
        when: told("loft", 605)
        once: true
        effects:
          - message: Behind the sails, just as Pip said, a ladder goes `up`.

  - vnum: 419
    name: The Sail Loft
    zone: 4
    privacy: high
    flags: [peaceful, indoors, secret]
    description: >-
      Rope, crumbs and feathers. There are wide cracks between the boards, and every sound from
      the boathouse comes up through them as clear as a bell.
    details:
      boards cracks: One is just wide enough to pull a sheet of paper through, with a beak.
    exits: {down: 418}
    mobs: [606]

  # The river
  - vnum: 402
    name: The Chain Ferry
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      A raft on a chain. You turn the handle yourself, and the ferryman tells you how. Tittle is
      west and Tattle east. A line has been painted across the middle of the deck.
    details:
      line deck: On one side it says US, and on the other side it says US.
    exits: {east: 410, west: 401}

  - vnum: 409
    name: The Swing Bridge
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      Back where it belongs, and hung with flags. The towpath is west and Forge Lane east. There
      is a new plaque on the rail.
    details:
      plaque rail: REOPENED THANKS TO A VISITOR, WHO ASKED "WHO SAID SO?" UNTIL SOMEBODY HAD.
    exits: {east: 413, west: 408}

  # Tattle, on the east bank
  - vnum: 410
    name: Tattle Steps
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      Tattle is exactly like Tittle, and would be hurt to hear it. The tea room is north, the bell
      tower east and Forge Lane south. The ferry waits to the west, under a banner.
    details:
      banner: HANDS OFF OUR MAUD. It has been made from a tablecloth, in some haste, with the jam on.
    exits: {north: 411, east: 412, south: 413, west: 402}

  - vnum: 411
    name: The Tea Room
    zone: 4
    flags: [peaceful, indoors]
    description: >-
      The Listening Kettle has five tables, pushed very close together. You can `list` what there
      is, or `buy teacake`. The steps are south.
    details:
      tables: All the chairs lean slightly backwards, from long use.
    exits: {south: 410}
    mobs: [603]

  - vnum: 412
    name: The Bell Yard
    zone: 4
    sector: city
    flags: [peaceful]
    description: >-
      The tower has been fortified with hassocks. A stair goes up inside it, beside a painted
      board. The forge is south, and the steps to the ferry are west.
    details:
      board: 'TOWER CAPTAIN: MISS M. CLAPPERTON. The M is all that anybody has ever been told.'
      hassocks tower: They would stop a cornet, though perhaps not a trombone.
    exits: {south: 414, west: 410, up: 415}
    mobs: [602]

  - vnum: 415
    name: The Ringing Chamber
    zone: 4
    privacy: medium
    flags: [peaceful, indoors]
    description: >-
      One rope hangs ready, so that you could `ring bell`. The rest lie in a dreadful tangle, and
      it would be a kindness to `coil ropes`. The ladder to the belfry is let down only for
      friends of the Ringers.
    details:
      ropes rope tangle: They were meant for tying up bandsmen, and got over-excited.
      ladder: Two good turns to the Ringers would bring it down.
    exits:
      up: {to: 416, when: 'standing("ringers") >= 20'}
      down: 412
    rules:
      - name: already_coiled
        command: &coil [coil ropes, coil rope, untangle ropes, tidy ropes]
        when: flag("ropes_coiled")
        effects:
          - message: You have done your share. Ropes do this by themselves, when nobody is looking.
      - name: coils
        command: *coil
        when: not flag("ropes_coiled")
        effects:
          - echo: "{player} coils the ropes, and finds a verger's hat in the middle."
          - set_flag: ropes_coiled
          - standing: {ringers: +15}
          - rumour: {name: coiled, text: "{player} untangled the bell ropes."}
      - name: rings
        command: &ring [ring bell, pull rope, ring maud, use rope]
        effects:
          - echo: "{player} hauls on the rope, and goes some way up with it. DONG."
      - name: grand_din
        command: *ring
        when: world_flag("drum_sounding") and world_flag("hooter_sounding")
        effects:
          - echo: >-
              BOOM, PARP and DONG meet over the river. It is the Grand Din! Slates slide, hens lay,
              and both towns cheer before they remember not to.
          - set_world_flag: din_raised
          - clear_world_flag: drum_sounding
          - set_world_flag: din_echoing
          - after: {seconds: 10, effects: [clear_world_flag: din_echoing]}
      - *shares_the_din

  - vnum: 416
    name: The Belfry
    zone: 4
    privacy: high
    flags: [peaceful, indoors]
    description: >-
      Great Maud hangs in the half dark, green and enormous, humming to herself. Pigeons
      sit along the beam with their heads under their wings, in case.
    details:
      maud bell: Two tons. She would not go down the stairs, let alone on the ferry.
    exits: {down: 415}
    objects: [506]

  - vnum: 413
    name: Forge Lane
    zone: 4
    sector: city
    description: >-
      Cinders underfoot, and the Tattle end of the swing bridge. The forge is east, and the steps
      are north.
    details:
      bridge swing cinders: Worn smooth by people coming over to borrow sugar and have a look round.
    exits:
      north: 410
      east: 414
      west: {to: 409, when: 'world_flag("bridge_open")'}

  - vnum: 414
    name: The Forge
    zone: 4
    privacy: medium
    flags: [peaceful, indoors]
    description: >-
      Horseshoes, gate hinges and a good red fire. On the anvil stands a crucible. The Bell Yard
      is north and the lane west.
    details:
      crucible anvil: The size of a thimble, with a gleam of silver in it. No bell went in there.
    exits: {north: 412, west: 413}
    mobs: [608]
