# Sets out the case, and is the answer to it. Each deed that he sees is soon known to the Band.
mobs:
  - vnum: 601
    name: Mr Umpleby
    keywords: [umpleby, horace, bandmaster]
    sex: male
    room_line: Mr Umpleby, the bandmaster, is conducting nobody, sadly.
    description: A round man in a great deal of gold braid. One knee of his trousers is dusty.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: morning, room: 405, doing: conducting a band that is not there}
      - {at: night, room: 406, doing: polishing his baton}

characters:
  - mob: 601
    personality: Kind, flustered and shy, except about music.
    appearance: Round and pink.
    outfit: a red band uniform with gold braid
    dialogue_style: Polite, worried, short sentences.
    background: You are Horace Umpleby, bandmaster of the Tittle Silver Band.
    greeting: Oh, good day! Have you come about the rumour? Do ask. Nobody else is speaking to me.
    welcome_back: Oh, it's you! I am so glad. Is there any progress?
    fallbacks:
      - Oh dear. Quite so.
      - Forgive me, I was counting bars.
      - Could we take that again from the beginning?
    unknown:
      - Oh dear, I don't know.
      - I am afraid I have no idea. It isn't in my part.
      - I couldn't tell you. I do apologise.
      - There I must rest for a few bars. I simply don't know.
    remarks:
      - {emote: 'beats time, gets lost, and starts again.'}
      - {emote: gazes across the river and sighs in B flat.}
      - {say: 'The Grand Din! I heard it with my own ears.', when: world_flag("din_raised")}

    topics:
      # With no rules or facts, this keeps talk of other rumours from matching the next topic.
      news: {examples: ['Any news?', 'Heard any gossip?', 'Who said so?', 'Who told you that?']}
      maud:
        examples:
          - about the rumour
          - about Maud
          - What is this rumour all about?
          - What is the matter?
          - What is wrong?
          - Can I help you?
          - Why have the towns quarrelled?
          - Are you going to melt the bell?
        facts: [case, confession, afterwards]

    facts:
      case:
        text: >-
          Tattle says my Band means to melt their bell! Please find who started it. Ask Miss
          Clapperton, east over the ferry, who told her.
        when: not flag("umpleby_confessed")
        clue: true
      confession:
        text: >-
          I started the rumour myself, by practising a proposal in the boathouse. The ring is at
          Silas Fettle's forge, and I dare not fetch it.
        when: flag("umpleby_confessed") and not flag("maud_solved")
        clue: true
      afterwards:
        text: Miss Clapperton said yes! The wedding is in June, with band and bells.
        when: flag("maud_solved")
      work: {text: I have been bandmaster for nineteen years. On weekdays I tune pianos.}
      instrument: {text: I play the cornet. My mother chose the cornet because it fitted the shelf.}
      age: {text: 'I am fifty-one years old, and have been since I was a boy.'}
      family: {text: I have no wife and no children. I have a sister in Leeds who sends me vests.}
      home: {text: 'I live behind the Band Room, with a cat called Sousa.'}
      past: {text: I was born in Tittle. I learned music in an army band and was never allowed a gun.}
      tune: {text: My favourite tune is a waltz. The Band plays it as a march.}
      food: {text: My favourite food is a toasted teacake. I have had none since the quarrel.}
      fear: {text: I am afraid of making speeches. I can face a crowd only with my back to it.}
      monday: {text: On Monday evening I went for a walk by the river. I often walk there lately.}
      knee: {text: 'The dust on my knee? I must have been doing up a bootlace.'}
      medal: {text: I once won a silver medal for the cornet. The medal is away being altered.}
      drum: {text: The big drum is not to be banged. Everybody bangs the big drum.}
      clapperton: {text: 'Miss Clapperton leads the Ringers. A remarkable woman. Is it warm today?'}
      barney: {text: 'Barney Rudd works the ferry and plays our tuba. Barney is loyal, and a beat late.'}
      pip: {text: 'Pip sells the newspaper and plays our triangle. A good boy, with very large ears.'}
      dot: {text: Dot Pottle keeps the tea room in Tattle. Dot puts extra currants in everything she says.}
      fettle: {text: 'Silas Fettle is the blacksmith in Tattle. Silas can keep a secret, thank goodness.'}
      ida: {text: Ida Quill edits the newspaper. Ida has spelt my name five ways.}

    rules:
      - name: hires
        topic: maud
        when: not flag("umpleby_confessed")
        once: true
        effects:
          - emote: wrings your hand.
          - say: You have heard, then? Oh, do help us.
          - start_quest: maud
          - standing: {band: +10}
          - rumour: {name: hired, text: "{player} has promised to clear the Band's name."}

      - name: bluffs
        event: show
        object: 504
        when: not flag("knows_maud")
        effects:
          - emote: turns the colour of his tunic.
          - say: >-
              That? Some poem to the bell, I expect. There is no other Maud. You may search the
              belfry!
      - name: confesses
        event: show
        object: 504
        when: flag("knows_maud") and not flag("umpleby_confessed")
        effects:
          - emote: sits down on the drum, which says what he is feeling.
          - say: Nineteen years I have been meaning to ask her. I did so hope it was somebody else.
          - set_flag: umpleby_confessed
          - tell_fact: confession

      - name: sees_ring
        event: show
        object: 505
        effects:
          - say: Oh, it's lovely. No, you take it to her. I shall be just behind you, or some way.
