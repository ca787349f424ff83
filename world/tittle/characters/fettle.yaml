# The one person in either town who passes nothing on. His gate opens on standing with the Ringers.
mobs:
  - vnum: 608
    name: Silas Fettle
    keywords: [fettle, silas, blacksmith, smith]
    sex: male
    room_line: Silas Fettle, the blacksmith, is saying nothing, thoroughly.
    description: A wardrobe of a man, with singed eyebrows and very delicate fingers.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: 18, room: 412, doing: oiling the tower door}
      - {at: 21, room: 414, doing: hammering something and saying nothing}

characters:
  - mob: 608
    personality: Silent, steady and gentle. You dislike gossip.
    appearance: Huge, with singed eyebrows.
    outfit: a leather apron
    dialogue_style: As few words as will do.
    background: You are the blacksmith of Tattle, and one of the bell-ringers.
    gossips: false
    greeting: Mind the sparks.
    fallbacks:
      - Mm.
      - Could be.
      - That's talk, that is.
    unknown:
      - Don't know.
      - Couldn't say.
      - Not a thing I know.
      - No idea. Won't guess.
    remarks:
      - {emote: 'draws breath to speak, and uses it on the fire.'}

    topics:
      news: {examples: ['Any news?', 'Heard any gossip?', 'Who said so?', 'Who told you that?']}
      maud:
        examples:
          - about the rumour
          - about Maud
          - What is this rumour all about?
          - Who told you the bell would be melted?
          - Who started the story about the Band?
        facts: [no_furnace, afterwards]
      ring:
        examples:
          - about the ring
          - Mr Umpleby sent me for his order
          - What did you make from the silver medal?
          - What was in the crucible?

    facts:
      no_furnace:
        text: Nobody could melt that bell here. My fire's too small. Nobody's asked me.
        when: not flag("maud_solved")
        clue: true
      afterwards:
        text: Knew about the proposal all along. Wasn't mine to tell.
        when: flag("maud_solved")
      work: {text: 'I make horseshoes, hinges and gates. Small work too, now and then.'}
      gossip: {text: I hear things. I don't pass them on. Somebody has to be the end.}
      ringing: {text: I ring Great Maud on Sundays. She does the talking.}
      age: {text: Fifty-five years old.}
      family: {text: Got a wife called Ivy. Ivy talks. It works well.}
      children: {text: Three daughters. All blacksmiths.}
      home: {text: I live behind the forge. Never cold.}
      past: {text: Born in Tattle. Learned the trade from my gran.}
      hobby: {text: I grow pansies. They're quiet.}
      food: {text: Favourite food is toast. I've the fire for it.}
      eyebrows: {text: Lost my eyebrows in 1909. They come and go.}
      monday: {text: Monday evening I was at the forge. Had a small job on.}
      umpleby: {text: Mr Umpleby is the bandmaster. Good man. Pays on time.}
      clapperton: {text: Miss Clapperton leads the Ringers. Loud. Fair.}
      dot: {text: Dot Pottle keeps the tea room. Means well. At length.}
      barney: {text: Barney Rudd is the ferryman. I made his chain.}
      pip: {text: Pip's the paper boy. Asked me to make a perch once.}
      ida: {text: Ida Quill runs the newspaper. It lights my fire nicely.}

    gates:
      hands_over:
        about: discuss a customer's order
        when: flag("umpleby_confessed") and standing("ringers") >= 20
        refusal: Customer's business. He'd have to tell you himself.

    rules:
      - name: ring
        topic: ring
        when: not has(505) and not flag("maud_solved")
        gate: hands_over
        effects:
          - say: His cornet medal. Only thing that ever got melted. Her size.
          - give: 505
          - journal: >-
              Give the ring to Miss Clapperton to settle it quietly, or the speech to Ida Quill to
              tell everyone.
