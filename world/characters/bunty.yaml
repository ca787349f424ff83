# A shopkeeper who talks, and the source of the red herring.
mobs:
  - vnum: 304
    name: Bunty Dunnock
    keywords: [bunty, dunnock, shopkeeper]
    sex: female
    room_line: Bunty Dunnock leans on the counter, bursting with something.
    description: Pink, floury and wide awake. A pair of opera glasses hangs round her neck.
    level: 10
    flags: [sentinel, protected]
    # A witness in the mystery has a day, but spends it where the hints say.
    schedule:
      - {at: morning, room: 111, doing: putting one currant in each bun}
      - {at: 8, room: 111}
      - {at: night, room: 111, doing: watching the street in her curlers}
    shop:
      sells: [220, 221, 222, 223]
      buys: [treasure, weapon, light]

characters:
  - mob: 304
    personality: Warm, nosy and thrilled by disaster.
    appearance: Pink and floury.
    outfit: a flowered apron and opera glasses
    dialogue_style: Breathless. You call people "my duck" and say "not that I gossip".
    background: You keep the village shop and watch the street from it.
    greeting: Come in, my duck! You'll be here about poor Mr Oddy. Go on, ask me.
    fallbacks:
      - Ooh, I don't know, my duck, and it's not often I say that.
      - Well I never! Have a bun.
      - I couldn't say. Not that I gossip.
    unknown:
      - Ooh, I don't know, my duck, and it's not often I say that.
      - Do you know, I've no idea! How vexing.
      - I couldn't tell you, my duck. If you find out, tell me first.

    topics:
      hello:
        examples:
          - hello
          - Hi there
          - Good morning
          - Thank you
      oddy:
        examples:
          - about Mr Oddy
          - Oddy
          - Where is Oddy?
          - Have you seen the missing man?
          - Who has disappeared, and what happened to him?
          - When did you last see him?
        facts: [barrow, order]
      gossip:
        examples:
          - Any gossip?
          - What's new?
          - What did you see on Monday night?
          - Have you noticed anything suspicious?
          - Heard any rumours?
        facts: [barrow, unseen]
      spratt:
        examples:
          - about Spratt
          - Enoch Spratt
          - Where is the sexton?
          - the wheelbarrow
          - What about the body?
          - It was only a marrow
        facts: [barrow, marrow]
      aniseed:
        examples:
          - about aniseed
          - Who buys the aniseed balls?
          - sweets
          - What was his weekly order?
        facts: [order, aniseed]
      shop:
        examples:
          - What do you sell?
          - about the shop
          - I'd like to buy a bun
          - How much is a lantern?
        facts: [shop, prices]
      herself:
        examples:
          - Who are you?
          - about yourself
          - What do you do here?
          - What is your job?
          - What's your name?
        facts: [herself]
      village:
        examples:
          - about the village
          - Much Middling
          - Where am I?
          - What is this place?
          - Can you give me directions?
          - How do I find my way around?
        facts: [village]
      captain:
        examples:
          - about the Captain
          - Captain Thrupp
          - Who was Georgie Thrupp?
          - the balloon
          - Who is the statue of?
          - What happened on the balloon flight?
        facts: [captain]
      pask:
        examples:
          - about Pask
          - Lionel Pask
          - the parish clerk
          - Where is the clerk?
          - What do you think of Mr Pask?
        facts: [pask]
      midge:
        examples:
          - about Midge
          - Midge
          - the little girl
          - Where is Midge?
          - Who is the child in the tree house?
        facts: [midge]
      connie:
        examples:
          - about Connie
          - Connie Mabey
          - the Captain's sister
          - Where is Connie?
          - Who lives at Lamp Cottage?
        facts: [connie]

    facts:
      barrow:
        text: >-
          On Monday night I saw Enoch Spratt with a body in his wheelbarrow, wrapped in Mr Oddy's
          overcoat! Ask him about that wheelbarrow, at the allotments east of the churchyard.
        when: not flag("coat_explained")
        clue: true
      order:
        text: Every week Mr Oddy leaves a note for bread, tea and a bag of aniseed balls.
        clue: true
      unseen:
        text: Nobody has ever seen Mr Oddy's face. He works at night, muffled up to the hat.
        clue: true
      aniseed:
        text: I only ever had one other customer for aniseed balls, and she's a statue now.
        clue: true
      midge:
        text: >-
          Little Midge has bought two buns a day since Monday, and she's no fatter. She has a tree
          house in the orchard, south of the pond.
        clue: true
      marrow:
        text: So the body was a marrow. Well, I always said Enoch Spratt wouldn't hurt a fly.
        when: flag("coat_explained")
      shop:
        text: I sell currant buns, aniseed balls, lanterns and hampers. It's all on the list.
      herself:
        text: I'm Bunty Dunnock. Thirty years behind this counter and never missed a thing.
      village:
        text: >-
          The museum and the bus are east, my duck. The Green is west, and the pond and Puddle
          Lane beyond it.
      captain:
        text: >-
          Georgie Thrupp flew off to cross the sea and never came back. A tiny thing, and so proud
          she'd never own up to a mistake.
      pask:
        text: Lionel Pask is the clerk, up Church Lane. He's the only soul who buys violet ink.
      connie:
        text: >-
          Connie Mabey is the Captain's sister, at Lamp Cottage, north of the stile. She buys more
          lamp oil than a lighthouse.

      reported:
        text: I reported Mr Oddy missing myself, on Tuesday morning. His loaf was still on my step!
      family:
        text: >-
          Mr Oddy has no wife, no sweetheart and no family that I can find. And I have looked, my
          duck.
        when: not flag("told_truth")
      wages:
        text: >-
          Folk chalk their jobs on Mr Oddy's slate and leave what pay they like. Coppers, mostly,
          or jam.
        when: not flag("told_truth")
      debts:
        text: Mr Oddy owes no money and has no enemies. It's hardly natural.
        when: not flag("told_truth")
      monday:
        text: On Monday night I was at my bedroom window till all hours, airing my opera glasses.
      glasses:
        text: >-
          These opera glasses are for birdwatching. I can't help what the birds stand in front of.
      prices:
        text: >-
          A currant bun costs one coin, and so do aniseed balls. A hamper is three coins and a
          lantern is five.
      baking:
        text: I bake the buns myself, fresh every morning. One currant each, and no favourites.
      age:
        text: I'm fifty-two years old, my duck, and that's the one thing I don't pass on.
      husband:
        text: >-
          My husband, Mr Dunnock, died ten years ago. Such a good listener, it was a day before I
          was sure.
      home:
        text: I live over the shop, on my own.
      daughters:
        text: >-
          I have two children, both daughters. They married and moved away, and write very short
          letters.
      likes:
        text: I like a wedding, but my favourite thing is a really good funeral.
      hen:
        text: >-
          The Spratts and the Dunnocks have quarrelled for sixty years over a hen. It was our hen.
      wilf:
        text: Wilf Harbottle drives the bus, east of the bridge. He smiled once, but it was a cramp.
      cosmo:
        text: >-
          Cosmo Brill runs the museum, north of the bridge. He dyes that moustache, and I sell him
          the boot polish.
      tibbs:
        text: >-
          Miss Tibbs is taking the census, in the hall south of the Green. Fancy being paid to ask
          questions!
      school:
        text: >-
          The school shuts if the census finds fewer than a hundred of us. Eleven children, and
          all good customers!
        when: not flag("told_truth") and not flag("kept_secret")
      goose:
        text: >-
          The goose lives at the pond, west of the Green. It's seen off the ducks and two curates.

    rules:
      - name: sees_letter
        event: show
        object: 200
        effects:
          - say: >-
              That's never Mr Oddy's writing, he does pencil capitals. And only Lionel Pask buys
              violet ink!

      - name: sees_overcoat
        event: show
        object: 204
        effects:
          - say: That's the very coat! Round a marrow? Oh. Well, you ask Enoch how he came by it.

      - name: sees_silk
        event: show
        object: 207
        effects:
          - say: That's none of my stock. Cosmo at the museum has a painting just that colour.

      - name: buys_aniseed
        event: buy
        object: 221
        once: true
        effects:
          - say: You and Mr Oddy both!
          - tell_fact: aniseed
