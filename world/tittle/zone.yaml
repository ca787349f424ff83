zones:
  - vnum: 4
    name: Tittle and Tattle
    reset_minutes: 10
    setting: >-
      Tittle and Tattle, twin English river towns in the 1920s, fond of gossip and quarrels. Tittle
      has a brass band. Tattle has bell-ringers, and a huge bell called Great Maud.
    # People move about, so a hint names each place where they may be. The last act comes first.
    hints:
      - when: flag("maud_solved")
        text: >-
          The story has been put right. There is still the Grand Din, if you can find two friends:
          the notice in Tittle Market explains. Much Middling is north and up from the quay.

      - when: flag("umpleby_confessed") and has(505) and has(504)
        text: >-
          Only the choice is left. To say it quietly, `give ring clapperton` in the Bell Yard or
          the Ringing Chamber. To say it to everyone, `give speech ida` in the Printing Office or
          Tittle Market.
      - when: told("words", 606) and not has(504)
        text: You need the speech again. In the Sail Loft, `ask admiral about Maud`.
      - when: flag("umpleby_confessed")
        text: Something really was melted. In the Forge or the Bell Yard, `ask fettle about the ring`.
      - when: told("words", 606) and flag("knows_maud")
        text: Who writes on music paper? At the Bandstand or the Band Room, `show speech umpleby`.

      # The Ringers' good will
      - when: told("words", 606) and standing("ringers") >= 20
        text: A bell has no heart to melt. In the Belfry, above the Ringing Chamber, `read plate`.
      - when: told("words", 606) and not flag("ropes_coiled")
        text: >-
          The Ringers show their bell only to friends. In the Ringing Chamber, above the Bell Yard,
          `coil ropes`.
      - when: told("words", 606) and has(500)
        text: One more good turn. In the Bell Yard or the Ringing Chamber, `give cake clapperton`.
      - when: told("words", 606)
        text: One more good turn. In the Tea Room or on Tattle Steps, `ask dot about the cake`.

      # The rumour, from its end to its beginning
      - when: not told("case", 601)
        text: >-
          Begin with the accused. At the Bandstand, two steps west of the quay, or the Band Room
          south of it, `ask umpleby about the rumour`.
      - when: not told("added", 602) and not told("added", 603)
        text: >-
          Go east over the ferry, and on east. In the Bell Yard or the Ringing Chamber above it,
          `ask clapperton about the rumour`.
      - when: not told("added", 603)
        text: >-
          Ask the one who told her. In the Tea Room or on Tattle Steps, just east of the ferry,
          `ask dot about the rumour`.
      - when: standing("band") < 20 and not has(502)
        text: >-
          The ferryman talks only to friends of the Band, and he has lost something. At the Weir,
          two steps south of the quay, `use net`.
      - when: standing("band") < 20
        text: Give it back. On the Town Quay or Tattle Steps, `give mouthpiece barney`.
      - when: not told("added", 604)
        text: He will talk now. On the Town Quay or Tattle Steps, `ask barney about the rumour`.
      - when: not told("loft", 605)
        text: Try the paper boy. In Tittle Market or on the Town Quay, `ask pip about the rumour`.
      - when: not has(503)
        text: You need another biscuit. In Tittle Market or on the Town Quay, `ask pip about Maud`.
      - text: >-
          Go south from the quay to the Boathouse, and up. In the Sail Loft, `give biscuit admiral`.
