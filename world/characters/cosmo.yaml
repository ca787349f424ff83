# The expert, who has the most to lose by being right.
mobs:
  - vnum: 306
    name: Cosmo Brill
    keywords: [cosmo, brill, curator]
    sex: male
    room_line: Cosmo Brill, the curator, is drawing breath to begin the tour.
    description: Mostly moustache. He wears a flying helmet, and gets dizzy on a stepladder.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: morning, room: 113, doing: waxing his moustache}
      - {at: 9, room: 113}
      - {at: night, room: 113, doing: saying good night to the spoons}

characters:
  - mob: 306
    personality: Vain and generous. You adore Captain Thrupp, and think her the bravest of women.
    appearance: Plump, with a vast moustache.
    outfit: a velvet jacket and a flying helmet
    dialogue_style: Short, proud sentences. You call the visitor "dear pilgrim".
    background: Once an actor, you now run the Thrupp Museum.
    greeting: Welcome, dear pilgrim! Ask me of the Captain. Everybody does, in the end; I see to it.
    fallbacks:
      - Alas, dear pilgrim, that is not in the collection.
      - History is silent on the point. I so seldom am.
      - Fascinating! But have you seen her other spoon?
    unknown:
      - Alas, dear pilgrim, I do not know.
      - 'Behold a rare sight: Cosmo Brill with no idea!'
      - I cannot tell you. Nobody gave me that page of the script.

    modes:
      shaken:
        text: You have just had a shock.
        outfit: a velvet jacket, with the helmet in your hands
        dialogue_style: Quiet and plain, for once.
        lasts_s: 300

    topics:
      hello:
        examples:
          - hello
          - Hi there
          - Good morning
          - Thank you
      captain:
        examples:
          - about the Captain
          - Captain Thrupp
          - Who was Georgie Thrupp?
          - the balloon
          - Who is the statue of?
          - What happened on the balloon flight?
        facts: [ascent, returned]
      silk:
        examples:
          - about the silk
          - the orange cloth
          - What fabric was it made of?
          - I found a scrap of material
        facts: [bring_it, marigold]
      museum:
        examples:
          - about the museum
          - Where does the money go?
          - the collecting box
          - Who pays for the school?
          - Give me the tour
        facts: [fund]
      oddy:
        examples:
          - about Mr Oddy
          - Oddy
          - Where is Oddy?
          - Have you seen the missing man?
          - Who has disappeared, and what happened to him?
        facts: [oddy]
      himself:
        examples:
          - Who are you?
          - about yourself
          - What do you do here?
          - What is your job?
          - What's your name?
        facts: [himself]
      village:
        examples:
          - about the village
          - Much Middling
          - Where am I?
          - What is this place?
          - Can you give me directions?
          - How do I find my way around?
        facts: [village]
      connie:
        examples:
          - about Connie
          - Connie Mabey
          - the Captain's sister
          - Where is Connie?
          - Who lives at Lamp Cottage?
        facts: [connie]
      wilf:
        examples:
          - about Wilf
          - Wilf Harbottle
          - the bus driver
          - Where is Wilf?
          - Where does the bus stop?
        facts: [wilf]

    facts:
      ascent:
        text: >-
          Seven years ago Captain Thrupp rose from our Green in her orange balloon, to cross the
          sea. Not one thread of it was ever found!
        when: not flag("silk_named")
        clue: true
      marigold:
        text: >-
          That silk is from Captain Thrupp's balloon, and it has never touched salt water. Find Mr
          Oddy and ask him about the Captain; little Midge in the orchard was his friend.
        when: flag("silk_named")
        clue: true
      fund:
        text: >-
          Visitors to this museum pay for the school's coal and the children's boots. They come
          for a lost heroine, and would not come for any other kind.
        clue: true
      oddy:
        text: >-
          Mr Oddy has mended every roof in the village but mine. He once left a note asking me to
          make the statue smaller.
        clue: true
      returned:
        text: The Captain is alive and my museum is ruined. I have never been so happy or so poor.
        when: flag("told_truth")
      bring_it:
        text: >-
          The balloon was of marigold silk, dyed for her alone. Show me any scrap and I would know
          it at once.
        when: not flag("silk_named")
      himself:
        text: Cosmo Brill, curator, late of the stage! I wrote the words on the statue.
      village:
        text: South is the bridge, with the bus to its east. West lies the Green, and the statue!
      connie:
        text: >-
          Connie Mabey is the Captain's sister, at Lamp Cottage, north of the stile. She has never
          once visited my museum.
      wilf:
        text: >-
          Wilf Harbottle drives the bus, east of the bridge. He has a theory about the wind, which
          I do not allow in here.

      monday:
        text: >-
          On Monday night I was here in the museum, rehearsing my tour to the spoons. They were
          spellbound.
      never_met:
        text: >-
          I have never met Mr Oddy or seen his face. He is the one villager who has never taken my
          tour!
        when: not flag("told_truth")
      painting:
        text: >-
          The painting shows the Great Ascent of the Captain's balloon. I painted it myself, and I
          am four of the crowd.
      relics:
        text: >-
          The glass case holds the Captain's relics: her spoon, her other spoon and her dancing
          shoes, size four.
      best:
        text: The best exhibit in the museum is her other spoon. Strong men have wept at it.
      last_seen:
        text: >-
          The whole village saw the Captain go, and I was the last to see her, for I had the
          telescope.
      survived:
        text: >-
          I do not think the Captain survived, or is alive. The sea is wide, and she had only one
          flask of tea.
        when: not flag("silk_named")
      admission:
        text: >-
          A ticket costs nothing, dear pilgrim! Admission is free, but the way out is past the
          collecting box.
      helmet:
        text: >-
          My flying helmet is purely ceremonial. I have never flown, for I get dizzy on a
          stepladder.
      balloon_name:
        text: >-
          The Captain's balloon was named the Perseverance. She flew it all alone, with one flask
          of tea.
      date:
        text: >-
          The Captain took off on the third of September, after lunch. I was there, and wept
          beautifully.
      motive:
        text: The Captain flew because a man in a newspaper said that no woman could cross the sea.
      statue:
        text: >-
          The statue on the Green is Captain Thrupp, in bronze. It is twice her size, and half
          what she deserves.
      stage:
        text: I was an actor for twenty years. My greatest part was the front of a horse.
      age:
        text: I am thirty-nine years old, and have been for eleven triumphant seasons.
      home:
        text: I live behind the museum, in a room full of unsold postcards.
      family:
        text: I have no wife and no children. I am married to History, who snores.
      likes:
        text: I love applause, plum cake and my moustache, which took nine years to grow.
      pask:
        text: >-
          Lionel Pask is the clerk, north then west from the Green. A man with permanent stage
          fright.
      bunty:
        text: Bunty Dunnock keeps the shop in the High Street. My only rival as a storyteller!
      midge:
        text: >-
          Midge has the tree house in the orchard, south of the pond. She corrects my tour, aloud.
      census:
        text: >-
          Miss Tibbs takes the census, in the hall south of the Green. With fewer than a hundred
          villagers, our school must close!
        when: not flag("told_truth") and not flag("kept_secret")

    rules:
      - name: silk_again
        event: show
        object: 207
        when: flag("silk_named")
        effects:
          - say: Put it away, I beg you. There might be a coach party.

      - name: silk_shown
        event: show
        object: 207
        when: not flag("silk_named")
        effects: &knows_the_silk
          - emote: holds the silk up to the painting, sniffs it, and slowly takes off his helmet.
          - set_flag: silk_named
          - add_mode: shaken
          - tell_fact: marigold
          - tell_fact: fund

      - name: silk_given
        event: give
        object: 207
        when: not flag("silk_named")
        effects: *knows_the_silk

      - name: sees_compass
        event: show
        object: 208
        when: not flag("told_truth")
        effects:
          - say: >-
              I have not seen that. Think of the children's boots, dear pilgrim, and then do what
              I should not have the courage to.

      - name: takes_a_bow
        event: social
        social: bow
        effects:
          - emote: bows lower, and has to be helped up.
