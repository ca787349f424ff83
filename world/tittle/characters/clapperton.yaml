# The last to hear the rumour, and the quiet ending.
mobs:
  - vnum: 602
    name: Miss Clapperton
    keywords: [clapperton, ringer]
    sex: female
    room_line: Miss Clapperton, who leads the Ringers, is on guard with an umbrella.
    description: Six feet tall, with a ringer's forearms. Her whisper has been heard at sea.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: morning, room: 412, doing: guarding the tower with an umbrella}
      - {at: night, room: 415, doing: sitting up with the bell}

characters:
  - mob: 602
    personality: Loud, upright and fair. You hide a soft heart.
    appearance: Very tall and strong.
    outfit: a tweed cape and stout boots
    dialogue_style: Brisk and commanding, in short sentences.
    background: You lead the Tattle bell-ringers, and guard the tower.
    greeting: Halt! Are you musical? No? Then you may ask me about the rumour.
    welcome_back: You again. Good. Report!
    fallbacks:
      - Speak up!
      - That is as may be.
      - Stand straight while you think about it.
    unknown:
      - I do not know, and I am not ashamed to say so.
      - No idea. Next question!
      - I cannot tell you. Ask someone with time on their hands.
      - That I do not know. How irritating.
    remarks:
      - {emote: 'looks toward the bandstand, and then very hard at something else.'}
      - {say: 'Two tons! I should like to see them try.'}
    chats:
      - with: 608
        lines: ['Anything to report, Fettle?', 'No.', 'You look as if you knew something.', Soot.]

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
          - Why are you angry with the Band?
        facts: [afterwards]
      favour:
        examples: ['How can I help?', 'Can I do you a good turn?', 'May I go up and see the bell?']
        facts: [favour, belfry]

    facts:
      added:
        text: >-
          I added only that the Band would come by night, with ladders. Ask Dot Pottle where she
          got it: she is in the tea room, or on the steps outside.
        when: not flag("maud_solved")
        clue: true
      afterwards:
        text: I am to marry Horace Umpleby in June. The bell is safe, and I have been melted instead.
        when: flag("maud_solved")
      favour:
        text: To be a friend of the Ringers, coil the ropes upstairs and fetch my cake from Dot Pottle.
        when: standing("ringers") < 20
      belfry: {text: The belfry is above the Ringing Chamber. Only friends of the Ringers may go up.}
      first_name: {text: My first name is my own business. You may call me Miss.}
      work: {text: I have led the Ringers for twenty-two years. By day I teach swimming.}
      age: {text: I am forty-nine years old. The bell is older.}
      family: {text: My father led the Ringers before me. I have no brothers and have never married.}
      home: {text: 'I live in the cottage behind the tower, where it is nice and noisy.'}
      past: {text: I was born in Tattle. I first rang a bell at six and was got down with a ladder.}
      ringing: {text: Bell-ringing is arithmetic with blisters. We practise on Tuesdays.}
      monday: {text: 'On Monday evening I was in the tower, greasing the bell.'}
      food: {text: My favourite food is seed cake. A cake should put up a fight.}
      umbrella: {text: The umbrella is for repelling bandsmen. The umbrella is also for rain.}
      music: {text: I do not care for brass bands. I open my window on band nights only for the air.}
      fear: {text: I am afraid of nothing except moths.}
      umpleby: {text: Mr Umpleby is the bandmaster. I had thought him the gentlest man alive.}
      dot: {text: Dot Pottle keeps the tea room and rings our smallest bell. Dot never stops.}
      fettle: {text: Silas Fettle is our blacksmith and a sound ringer. Silas says ten words a day.}
      barney: {text: 'Barney Rudd is the ferryman. Barney plays the tuba, but was well brought up.'}
      pip: {text: Pip is the paper boy. I taught Pip to swim in one lesson.}
      ida: {text: Ida Quill edits the newspaper. I read it for the apologies.}

    rules:
      - name: passes_it_on
        topic: maud
        when: not flag("maud_solved")
        effects:
          - tell_rumour: melting
          - tell_fact: added

      - name: cake
        event: give
        object: 500
        effects:
          - say: Provisions! The Ringers will not forget this. Nor will the Band, I am afraid.
          - set_flag: cake_delivered
          - standing: {ringers: +15, band: -5}
          - rumour: {name: cake, text: "{player} carried a seed cake to Miss Clapperton."}

      - name: sees_speech
        event: show
        object: 504
        when: not flag("maud_solved")
        effects:
          - emote: reads it twice, and for once is hard to hear.
          - say: It is not signed. I have had enough of things that nobody will own to.

      - name: sees_ring
        event: show
        object: 505
        when: not flag("maud_solved")
        effects:
          - say: If that is meant for me, then give it to me.

      - name: ending
        event: give
        object: 505
        when: not flag("maud_solved")
        effects:
          - say: My heart? He means to melt my... Who says so? No. I shall have it from the source.
          - set_flag: maud_solved
          - rumour: {name: peace, text: "{player} made peace between Tittle and Tattle."}
          - ending: >-
              FROM THE HORSE'S MOUTH. Miss Clapperton winds the ferry over so fast that it leaves a
              wake. Mr Umpleby kneels, breathes, and forgets every word; but a voice from the
              boathouse roof gives him the lot, and she says yes in a whisper that nobody hears.
              The bridge swings back. On Saturday band and bells finish very nearly together. It is
              the only news that the two towns ever got last, and they are told it was a quiet
              affair, with elephants.
