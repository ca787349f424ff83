objects:
  - vnum: 500
    name: a seed cake
    keywords: [cake, seed]
    personal: true
    description: Still warm, and about the weight of a kerbstone. It is for Miss Clapperton.

  - vnum: 501
    name: a long-handled net
    keywords: [net]
    flags: [notake]
    room_line: A long-handled net is chained to the rail. Anyone may `use net`.
    description: PROPERTY OF THE RIVER BOARD. FOR HATS.
    rules:
      - name: tiddler
        event: use
        when: has(502) or flag("mouthpiece_returned")
        effects:
          - message: You catch a stickleback. You look at each other, and you put it back.
      - name: mouthpiece
        event: use
        when: not has(502) and not flag("mouthpiece_returned")
        effects:
          - message: You bring up weed, a bowler hat, more weed, and something that shines.
          - give: 502

  - vnum: 502
    name: a tuba mouthpiece
    keywords: [mouthpiece, tuba]
    personal: true
    description: As big as an egg cup, and scratched B. RUDD. Barney the ferryman will want it.

  - vnum: 503
    name: a ginger biscuit
    keywords: [biscuit, ginger]
    personal: true
    description: It has been in Pip's pocket for some time. The Admiral is not fussy.

  - vnum: 504
    name: a chewed speech
    keywords: [speech, chewed, paper]
    type: note
    personal: true
    description: >-
      On music paper, unsigned: "My dear Maud. (Breathe.) I mean to melt your heart by Saturday,
      if I have to bring the whole band. (Kneel. Slower here.)"

  - vnum: 505
    name: a silver ring
    keywords: [ring, silver]
    personal: true
    description: >-
      Inside it you can still read BEST CORNE. To give it to Miss Clapperton is to settle the thing
      quietly.

  - vnum: 506
    name: a brass plate
    keywords: [plate, brass]
    flags: [notake]
    room_line: Somebody has hung a duster over a small brass plate. You could `read plate`.
    description: >-
      "Rung for the birth of a daughter to J. Clapperton, who is named MAUD after the bell, being
      of much the same voice."
    rules:
      - name: two_mauds
        event: examine
        once: true
        effects:
          - message: So there are two Mauds, and only one of them has a heart.
          - set_flag: knows_maud
          - journal: A plate in the belfry says that Miss Clapperton's first name is Maud.

  - vnum: 510
    name: a toasted teacake
    keywords: [teacake, toasted]
    type: food
    cost: 1
    hours: 6
    description: Buttered to the edges, and a little way beyond.

  - vnum: 511
    name: a copy of the Tittle-Tattle
    keywords: [newspaper, copy, tittle-tattle]
    type: note
    room_line: A copy of the newspaper has been left out to dry.
    description: >-
      BELL IN PERIL, SAYS SOMEBODY. Corrections, pages two to eight. Lost: one parrot, answers
      back. Wanted: quiet room where a gentleman may practise speaking.
