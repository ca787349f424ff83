# The first person met, and a link in the chain. His gate opens on standing with the Band.
mobs:
  - vnum: 604
    name: Barney Rudd
    keywords: [barney, rudd, ferryman]
    sex: male
    room_line: Barney Rudd, the ferryman, is leaning on a tuba.
    description: Broad, slow and brown as a kipper. The tuba has a hole where its mouthpiece goes.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: 18, room: 410, doing: having his tea in enemy country}
      - {at: 20, room: 401, doing: minding the ferry and leaning on a tuba}

characters:
  - mob: 604
    personality: Slow, easy-going and loyal to the Band.
    appearance: Broad and weathered.
    outfit: a blue jersey and sea boots
    dialogue_style: Unhurried, plain country speech.
    background: You are the ferryman, and play the tuba in the Tittle Silver Band.
    greeting: How do. If it's about the rumour, see Mr Umpleby at the bandstand, past the market.
    welcome_back: Back again. Most things are, on a ferry.
    fallbacks:
      - Ah. There's two sides to that, like the river.
      - I'll think it over, going across.
      - That's about the size of it.
    unknown:
      - Don't know. That's not come over on my ferry.
      - Couldn't say, friend.
      - You're out of my depth there.
      - No notion. I'd only be guessing.
    remarks:
      - River's wet today.
      - {say: 'Bridge is back, so trade''s slack. Suits me.', when: world_flag("bridge_open")}
    chats:
      - with: 605
        lines: ['What''s in the paper, Pip?', 'Chips, mostly.', 'Best thing they''ve printed.']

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

    facts:
      added:
        text: >-
          I may have added that Maud was the bell, for who else is called Maud? Ask young Pip, in
          the market or on the quay, and say Barney sent you.
        when: standing("band") >= 20 and not flag("maud_solved")
        clue: true
      afterwards:
        text: So there were two Mauds. Somebody might have said.
        when: flag("maud_solved")
      mouthpiece:
        text: I sneezed my tuba mouthpiece into the river. Lost things wash up at the weir, to the south.
      work: {text: I've been ferryman thirty years. I've travelled ten thousand miles and been nowhere.}
      fare: {text: 'The ferry is free, day and night. Walk east from the quay and turn the handle.'}
      tuba: {text: 'I play the tuba. There''s two notes, and I take them in turn.'}
      age: {text: I'm sixty years old come the eel season.}
      family: {text: 'My wife is called Nance. We have one daughter, who drives a tram.'}
      home: {text: 'I live on a barge by the quay. It''s damp, but it''s level.'}
      past: {text: 'I was born on the ferry, halfway over. Both towns say I''m the other''s.'}
      swim: {text: I can't swim. I've always thought it showed a want of faith in the boat.}
      fish: {text: There's eels and perch in the river. I fish on Sundays and we all enjoy the rest.}
      food: {text: My favourite food is eel pie. I take my tea on Tattle Steps at six.}
      monday: {text: On Monday evening I was on the ferry. I saw Pip running up from the weir.}
      hooter: {text: The hooter is for fog. Folk sound the hooter in all weathers.}
      umpleby: {text: Mr Umpleby is our bandmaster. He wouldn't melt butter.}
      clapperton: {text: Miss Clapperton leads the Ringers. In fog I steer by her voice.}
      dot: {text: Dot Pottle keeps the tea room. Give Dot a sprat and she'll hand on a whale.}
      pip: {text: Pip is the paper boy and plays our triangle. Pip's a sharp lad.}
      fettle: {text: Silas Fettle is the blacksmith. We had a good talk once in 1911.}
      ida: {text: 'Ida Quill runs the newspaper. Ida once printed that I''d drowned, and I had to write in.'}

    gates:
      owns_up:
        about: own up to your part
        when: standing("band") >= 20
        refusal: >-
          My part in that is for friends of the Band. Now, a friend might fish my mouthpiece out of
          the weir, south of the quay.

    rules:
      - name: passes_it_on
        topic: maud
        when: not flag("maud_solved")
        gate: owns_up
        effects:
          - tell_rumour: melting
          - tell_fact: added

      - name: mouthpiece
        event: give
        object: 502
        effects:
          - emote: fits it, blows, and gets a low note and a minnow.
          - say: That's handsome of you. The Band shall hear of it. Now, as to that rumour.
          - set_flag: mouthpiece_returned
          - standing: {band: +25}
          - rumour: {name: fished, text: "{player} fished a tuba mouthpiece out of the weir."}
          - tell_rumour: melting
          - tell_fact: added
