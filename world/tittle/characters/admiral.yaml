# The head of the chain: he repeats what he hears, and so is the only reliable witness in town.
mobs:
  - vnum: 606
    name: the Admiral
    keywords: [admiral, parrot, bird]
    sex: male
    room_line: The Admiral, a stout green parrot, is looking at your pockets.
    description: One eye is on you and the other on the main chance. He is sitting on some paper.
    level: 10
    flags: [sentinel, protected, secret]

characters:
  - mob: 606
    personality: A vain, greedy old parrot.
    appearance: Stout and green.
    dialogue_style: Squawks of a few words.
    background: You are a talking parrot who lives in a loft.
    gossips: false
    greeting: Awk! Who goes there? Got a biscuit?
    fallbacks:
      - Awk!
      - Pretty Admiral. Pretty Admiral.
      - Man the biscuits!
    unknown:
      - Awk! Don't know!
      - Never heard it. Can't say it.
      - No idea! No idea!
      - Ask a human. Awk.
    remarks:
      - {emote: 'does the weir, the ferry hooter and a man blowing his nose.'}

    topics:
      maud:
        examples:
          - about the rumour
          - about Maud
          - Who said so?
          - Who told you the bell would be melted?
          - What exactly did you hear?
          - Who started the story?

    facts:
      words:
        text: My dear Maud! I mean to melt your heart by Saturday, if I have to bring the whole band!
        when: flag("admiral_fed")
        clue: true
      voice:
        text: A round man said it, downstairs. Forty times, on one knee! Awk!
        when: flag("admiral_fed")
      himself: {text: The Admiral is a parrot. Finest parrot afloat!}
      age: {text: Seventy years old! Never a day's moult!}
      past: {text: The Admiral sailed on a banana boat. Three times round the world!}
      born: {text: Hatched in Brazil. Warmer there. Awk.}
      owner: {text: The Admiral belonged to a sea captain. Flew out of the window. No regrets!}
      family: {text: No wife! No eggs! Free as a bird!}
      home: {text: The Admiral lives in the loft. Dry perch. Good echo.}
      food: {text: 'Favourite food? Ginger biscuits! Ginger biscuits!'}
      work: {text: The Admiral hears it and the Admiral says it. Never adds a word!}
      flying: {text: The Admiral can fly. Prefers to be carried.}
      fear: {text: Afraid of cats. No cats! No cats!}
      monday: {text: Monday evening the Admiral was on his perch. Listening. Awk.}
      pip: {text: Pip is a good boy. Pip brings biscuits.}
      bell: {text: The big bell goes dong. Spoils the Admiral's nap.}
      band: {text: The Band goes oompah. The Admiral does it better.}

    rules:
      - name: wants_paying
        topic: maud
        when: not flag("admiral_fed")
        effects:
          - say: Melt Maud! Saturday! Bring the band! Awk. The rest costs a biscuit.
      - name: recites
        event: give
        object: 503
        effects:
          - emote: eats it, clears his throat, and speaks in a shy, round, human voice.
          - set_flag: admiral_fed
          - tell_fact: words
          - emote: shuffles off the paper that he has been sitting on.
          - give: 504
      - name: encore
        topic: maud
        when: flag("admiral_fed")
        effects:
          - tell_fact: words
          - tell_fact: voice
          - say: Never adds a word! Awk!
      - name: another_draft
        topic: maud
        when: flag("admiral_fed") and not has(504) and not flag("maud_solved")
        effects:
          - emote: pulls another draft out of his nest.
          - give: 504
