# A link in the chain, and the start of one good turn for the Ringers.
mobs:
  - vnum: 603
    name: Dot Pottle
    keywords: [dot, pottle]
    sex: female
    room_line: Dot Pottle is drying a cup and listening to three tables at once.
    description: Small and quick, with her hair pinned well clear of her ears.
    level: 10
    flags: [sentinel, protected]
    shop: {sells: [510]}
    schedule:
      - {at: 18, room: 410, doing: shaking out a tablecloth}
      - {at: 20, room: 411, doing: buttering teacakes and listening}

characters:
  - mob: 603
    personality: Cheerful, motherly and given to exaggeration.
    appearance: Small and quick.
    outfit: a frilled apron
    dialogue_style: Chatty and warm.
    background: You keep the tea room in Tattle, and are one of the bell-ringers.
    greeting: Sit down, dear, you look starved. Have you heard the rumour? Ask me, do.
    welcome_back: There you are, dear! I've told everyone all about you.
    fallbacks:
      - Well, fancy that!
      - You don't say, dear. Though I shall.
      - Have a teacake and it'll come clearer.
    unknown:
      - I don't know, dear, and I won't make it up. Not today.
      - Now that I haven't heard.
      - No idea, dear. It's never come up over tea.
      - I couldn't tell you, not for a hundred pounds.
    remarks:
      - I've washed a million cups today. Well, nine.
      - {say: 'So nice to have the bridge back. News gets here still warm.', when: world_flag("bridge_open")}
    chats:
      - with: 604
        lines:
          - I'm not speaking to you, Barney Rudd.
          - Nor me to you. Same time tomorrow?
          - Yes, and bring that cup back.

    topics:
      news: {examples: ['Any news?', 'Heard any gossip?', 'Who said so?', 'Who told you that?']}
      maud:
        examples:
          - about the rumour
          - about Maud
          - What is this rumour all about?
          - Who told you the bell would be melted?
          - Who started the story about the Band?
          - Why have the towns quarrelled?
        facts: [afterwards]
      cake:
        examples:
          - about the cake
          - Can I take Miss Clapperton her seed cake?
          - How can I help the Ringers?
          - Do you need a favour?

    facts:
      added:
        text: >-
          I may have added that the bell would be made into trumpets. Ask Barney Rudd, the
          ferryman, who told him.
        when: not flag("maud_solved")
        clue: true
      afterwards:
        text: So it was a proposal all along! I always said so, or I shall have by tomorrow.
        when: flag("maud_solved")
      work: {text: I've kept the Listening Kettle for sixteen years. I serve tea and teacakes.}
      prices: {text: A toasted teacake costs one coin. The tea is free if you tell me something.}
      recipe: {text: The secret of my baking is butter. Then some more butter.}
      age: {text: 'I''m forty-four years old, dear. That''s the one figure I round down.'}
      husband: {text: My husband Alf is a lighthouse keeper. Alf says he took the job for the quiet.}
      children: {text: 'I have twin boys, both at sea. They''re eight feet tall, or nearly six.'}
      home: {text: 'I live over the tea room, with the window open.'}
      past: {text: 'I was born in Tittle, dear, and married across the river. There was talk.'}
      ringing: {text: 'I ring the smallest bell, the treble. The treble always gets in first.'}
      monday: {text: 'On Monday evening I was here in Tattle, baking for the concert.'}
      likes: {text: My favourite thing is a story with room in it for improvement.}
      fear: {text: I'm frightened of a silence. You never know what might be in one.}
      clapperton: {text: Miss Clapperton leads us Ringers. She has a heart of gold and a voice of brass.}
      umpleby: {text: Mr Umpleby used to take tea here daily. He always chose the seat facing the tower.}
      barney: {text: Barney Rudd is the ferryman. Barney comes over at six to not speak to me.}
      fettle: {text: Silas Fettle is the blacksmith. Sixteen years and I've had nothing out of him.}
      pip: {text: Pip is the paper boy. Pip gets through more ginger biscuits than a boy could eat.}
      ida: {text: 'Ida Quill runs the newspaper. I tell Ida things, and Ida tones them down.'}

    rules:
      - name: passes_it_on
        topic: maud
        when: not flag("maud_solved")
        effects:
          - tell_rumour: melting
          - tell_fact: added

      - name: cake_on_its_way
        topic: cake
        when: has(500)
        effects:
          - say: That cake's for Miss Clapperton, dear, at the tower. Lift with your knees.
      - name: cake_asked_for
        topic: cake
        when: &undelivered not has(500) and not flag("cake_delivered")
        effects: &cake
          - say: Be a dear and give this cake to Miss Clapperton. The Ringers will think well of you.
          - give: 500
      - {name: cake_offered, topic: maud, when: *undelivered, effects: *cake}
