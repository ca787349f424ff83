# The Melting of Maud: a second story, and an example of rumours, factions, routines and quests.
# Every file in this folder spoils it. Rooms are 400-499, objects 500-599 and mobs 600-699.
factions:
  - {name: band, members: [601, 604, 605]}
  - {name: ringers, members: [602, 603, 608]}

rumours:
  # Each teller has it from the one before, and owns up to what they added in a clue, `added`.
  - name: melting
    text: Maud is to be melted on Saturday.
    chain: [606, 605, 604, 603, 602]
    when: not flag("maud_solved")
    spreads: false

quests:
  - name: maud
    title: The Melting of Maud
    # Friends who come along share the steps and the rewards, and can still earn an ending each.
    group: true
    steps:
      - text: Ask Mr Umpleby, the bandmaster, about the rumour.
        done: told("case", 601) or heard_from("melting", 603) or told("added", 604)
      - text: Follow the rumour back through Tattle, over the ferry.
        done: heard_from("melting", 603) or told("added", 604)
      - text: Be a friend to the Band, and follow the rumour back through Tittle.
        done: told("loft", 605)
      - text: Find out the exact words that started it.
        done: told("words", 606)
      - text: Be a friend to the Ringers, and pay your respects to the bell.
        done: flag("knows_maud")
      - text: Get the source of the rumour to own up.
        done: flag("umpleby_confessed")
      - text: Put the story right.
        done: flag("maud_solved")
    rewards:
      - gold: 20
      - xp: 300
      # All that one player's ending changes for the rest: a short cut, and something to talk of.
      - set_world_flag: bridge_open

lore:
  - name: great_maud
    text: Great Maud is the big bell in Tattle tower. Great Maud weighs two tons and is 300 years old.
    known_by: &town [band, ringers, 607]
  - name: two_towns
    text: Tittle is on the west bank of the River Murmur, and Tattle is on the east bank.
    known_by: *town
  - name: the_band
    text: The Tittle Silver Band is Mr Umpleby, Barney Rudd, young Pip and nine others who have colds.
    known_by: *town
  - name: the_ringers
    text: The Tattle Ringers are Miss Clapperton, Dot Pottle and Silas Fettle. They ring the bells.
    known_by: *town
  - name: concert
    text: Every summer the Band and the Ringers give a concert together. This year's is on Saturday.
    known_by: *town
  - name: grand_din
    text: >-
      The Grand Din is when the big drum, the ferry hooter and the tower bell all sound at once.
      The Grand Din takes three people, and brings a year's luck.
    known_by: *town
  - name: bridge_shut
    text: The Ringers swung the swing bridge aside when the quarrel began. Everyone uses the ferry.
    known_by: *town
    when: not world_flag("bridge_open")
  - name: bridge_mended
    text: A visitor got the swing bridge put back, and the crank has been thrown in the river.
    known_by: *town
    when: world_flag("bridge_open")
  - name: round_again
    text: The quarrel was made up once. But a rumour here goes round twice, and has come round again.
    known_by: *town
    when: world_flag("bridge_open") and not flag("maud_solved")
  - name: middling
    text: Much Middling is the village up the brook path. We seldom go, as it is uphill.
    known_by: *town
  - name: band_secret
    text: The Band knows only three tunes. The fourth tune is the first tune, played faster.
    known_by: [band]
    when: standing("band") >= 20
  - name: ringers_secret
    text: The Ringers are all a little deaf, and wear cotton wool under their hats.
    known_by: [ringers]
    when: standing("ringers") >= 20
