# The last human link. He talks once the one he told has named him.
mobs:
  - vnum: 605
    name: Pip
    keywords: [pip, boy]
    sex: male
    room_line: Pip, the paper boy, is shouting the news and keeping some of it back.
    description: Ten years old, mostly cap. There is a small green feather on his shoulder.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: evening, room: 401, doing: selling the last of his papers}
      - {at: night, room: 403, doing: folding newspapers}
      - {at: 8, room: 403, doing: shouting the headlines}

characters:
  - mob: 605
    personality: A quick, cheeky, good-hearted boy of ten.
    appearance: Small, with big ears.
    outfit: a huge cap and a newspaper bag
    dialogue_style: Fast, eager, simple words.
    background: You sell the newspaper, and play the triangle in the Tittle Silver Band.
    greeting: Paper! Read all about it! Or just ask me for the news, it's quicker.
    welcome_back: Hello again! You're nearly famous, you are.
    fallbacks:
      - Cor.
      - Is that a joke? I'll laugh if it is.
      - I only sell them, I don't read them.
    unknown:
      - Dunno. We haven't done that at school.
      - Search me!
      - I don't know, honest.
      - No idea. It wasn't in the paper.
    remarks:
      - Paper! Man says thing! Other man denies it!
      - {say: 'Paper! Grand Din heard in three counties!', when: world_flag("din_raised")}

    topics:
      news: {examples: ['Any news?', 'Heard any gossip?', 'Who said so?', 'Who told you that?']}
      maud:
        examples:
          - about the rumour
          - about Maud
          - What is this rumour all about?
          - Who told you the bell would be melted?
          - Who started the story about the Band?
          - Barney sent me
          - Where is the Admiral?
        facts: [afterwards]

    facts:
      loft:
        text: >-
          The Admiral's a parrot! I keep him in the boathouse, south of the weir: go up behind the
          sails, and give him a biscuit.
        when: told("added", 604)
        clue: true
      afterwards:
        text: I'm to be page boy at the wedding. The Admiral's going to be best man.
        when: flag("maud_solved")
      work: {text: I sell newspapers in the market. I get a penny a dozen and all the string.}
      triangle: {text: I play the triangle in the Band. I count ninety bars and then go ting.}
      age: {text: I'm ten years old and three quarters.}
      name: {text: My whole name is Philip Arthur Noakes. That's for when I've done something.}
      family: {text: My mum sells onions in the market. My dad's a sailor and I've four big sisters.}
      home: {text: We live over the onion store. You stop noticing.}
      school: {text: School's shut for the summer. I'm best at reading and worst at sitting.}
      pets: {text: Mum won't have pets in the house. She never said anything about other places.}
      future: {text: When I grow up I want to be a pirate or a reporter.}
      food: {text: My favourite food is chips. The ginger biscuits are for a friend.}
      feather: {text: 'That green feather? It must have come off a green pigeon.'}
      monday: {text: 'On Monday I was down by the weir at bedtime, visiting a friend.'}
      fear: {text: I'm not scared of anything. Except Miss Clapperton's swimming lessons.}
      umpleby: {text: Mr Umpleby is our bandmaster. He's nice but he's gone all sighing lately.}
      barney: {text: Barney Rudd is the ferryman. Barney lets me turn the handle and calls it a treat.}
      dot: {text: Mrs Pottle has the tea room. She gives me the broken biscuits and breaks extra.}
      fettle: {text: Mr Fettle is the blacksmith. He can bend a horseshoe by frowning.}
      ida: {text: Miss Quill is my boss at the newspaper. She says always check your facts afterwards.}

    gates:
      owns_up:
        about: get a friend into trouble
        when: told("added", 604)
        refusal: I had it from a friend, and I'm not telling where he lives, not unless Barney sends you.

    rules:
      - name: passes_it_on
        topic: maud
        when: not flag("maud_solved")
        gate: owns_up
        effects:
          - tell_rumour: melting
          - tell_fact: loft
      - name: biscuit
        topic: maud
        when: told("loft") and not has(503) and not told("words", 606)
        effects:
          - give: 503
