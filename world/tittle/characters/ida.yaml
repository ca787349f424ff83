# Of neither faction. She shows a stranger the way, and takes the loud ending.
mobs:
  - vnum: 607
    name: Ida Quill
    keywords: [ida, quill, editor]
    sex: female
    room_line: Ida Quill, the editor, is setting an apology in large type.
    description: Thin, keen and inky, with her spectacles on top of her other spectacles.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: 12, room: 403, doing: taking down what people say}
      - {at: 15, room: 404, doing: setting an apology in large type}

characters:
  - mob: 607
    personality: Sharp, curious and always in a hurry.
    appearance: Thin and inky.
    outfit: a green eyeshade and two pairs of spectacles
    dialogue_style: Clipped, like headlines.
    background: You edit the Tittle-Tattle, the newspaper of both towns, and take neither side.
    greeting: Stranger arrives! Ask me about the rumour, or for the way to the bandmaster.
    welcome_back: Stranger returns! Anything I can print?
    fallbacks:
      - May I quote you? I shall anyway.
      - Page six, under Remarks.
      - Shorter, please. I have only the one column.
    unknown:
      - Don't know. Editor baffled.
      - I have nothing on that.
      - No idea, and you may quote me.
      - Can't tell you. My sources are silent.
    remarks:
      - How many Ls in scandal? I have only two left.
    chats:
      - with: 605
        lines: ['How are sales, Pip?', 'Everyone''s heard it already, miss.', 'Then shout it differently.']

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
        facts: [method, afterwards]
      guide:
        examples:
          - Take me to the bandmaster
          - Will you show me the way?
          - Lead me to the bandstand

    facts:
      method:
        text: >-
          Ask each teller about the rumour, then go to whoever told them. Bring me the first words
          in writing, and I'll print them.
        when: not flag("maud_solved")
        clue: true
      afterwards:
        text: Bandmaster to wed! It's the first thing I've printed that needed no correction.
        when: flag("maud_solved")
      work: {text: 'I write, print and apologise for the newspaper. I''ve done so for twelve years.'}
      paper: {text: The Tittle-Tattle comes out on Fridays. There's a free copy in my office.}
      sides: {text: I belong to neither the Band nor the Ringers. I'm tone deaf and it's a great help.}
      speed: {text: Tell one bandsman and the whole Band knows in a minute. The Ringers are the same.}
      age: {text: 'I''m thirty-eight years old. I once printed eighty-three, and got flowers.'}
      family: {text: I'm not married. My father founded the newspaper and left me the debts.}
      home: {text: I sleep over the printing office. The bed has headlines on it.}
      past: {text: I was a reporter in London for a year. Nobody there knew anybody's business.}
      scoop: {text: My best story was a cow on the ferry. The cow ran for six weeks.}
      mistake: {text: My worst mistake was calling the vicar a viper. Twice.}
      food: {text: 'I live on black tea and peppermints, standing up.'}
      monday: {text: 'On Monday evening I was in my office, correcting Friday.'}
      umpleby: {text: Mr Umpleby is the bandmaster. He lately advertised for a quiet room.}
      clapperton: {text: Miss Clapperton leads the Ringers. Even I can't find out her first name.}
      dot: {text: Dot Pottle keeps the tea room. I divide whatever Dot says by four.}
      barney: {text: 'Barney Rudd is the ferryman. Barney is honest, but he will explain things.'}
      pip: {text: Pip is my paper boy. Pip will have my job in ten years.}
      fettle: {text: Silas Fettle is the blacksmith. My interview with Silas was a blank column.}

    rules:
      - name: guides
        topic: guide
        effects:
          - say: This way. If he's not at the bandstand, he's in the Band Room, just south.
          - lead: 405

      - name: wants_a_name
        event: show
        object: 504
        when: not flag("umpleby_confessed")
        effects:
          - say: Unsigned! Find who Maud is, get the author to own up, and it's the front page.
      - name: wants_it
        event: show
        object: 504
        when: flag("umpleby_confessed") and not flag("maud_solved")
        effects:
          - say: Give me that, with the ring in your pocket for proof, and everyone will know by tea.

      - name: ending
        event: give
        object: 504
        when: has(505) and not flag("maud_solved")
        effects:
          - say: Hold the front page! Oh, I'm holding it.
          - take: 505
          - set_flag: maud_solved
          - rumour: {name: peace, text: "{player} made peace between Tittle and Tattle."}
          - ending: >-
              STOP PRESS. The speech goes out in letters two inches high, and Pip delivers the ring
              with the paper. Mr Umpleby hides in the drum. For an hour Tattle is silent; then
              Great Maud begins to ring, and does not stop till dark, and nobody needs it
              explained. The bridge swings back. Miss Clapperton never forgives the printing of her
              name, and has it framed. Next week's paper has one correction: for "Miss", read
              "Mrs".
