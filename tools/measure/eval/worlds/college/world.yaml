world:
  format: 1
  name: Harrowmere College
  start: 1
  setting: >-
    Harrowmere, a college of wizardry on an island in a mountain lake. It is the week before
    examinations, and the Rector has been turned to stone.

rooms:
  - vnum: 1
    name: The Great Stair
    description: >-
      Notices flutter on a board, though there is no draught. The library is up, and the
      glasshouse east.
    flags: [indoors, peaceful]
    exits: {up: 2, east: 3}
    mobs: [41]
  - vnum: 2
    name: The Library
    description: Chained books shift in their sleep. The stair leads down.
    flags: [indoors, peaceful]
    exits: {down: 1}
    mobs: [42]
  - vnum: 3
    name: The Glasshouse
    description: Everything green turns to look at you. The door is west.
    flags: [indoors, peaceful]
    exits: {west: 1}
    mobs: [43]

mobs:
  - vnum: 41
    name: Tamsin Quill
    keywords: [tamsin, quill, student]
    sex: female
    description: A student with no eyebrows sits on the bottom step among her notes.
    flags: [sentinel, protected]
  - vnum: 42
    name: Doctor Vell
    keywords: [vell, doctor, librarian]
    sex: male
    description: The librarian is stern, grey and slightly transparent.
    flags: [sentinel, protected]
  - vnum: 43
    name: Professor Burdock
    keywords: [burdock, professor]
    sex: female
    description: A stout witch in gauntlets is wrestling a shrub into a pot.
    flags: [sentinel, protected]

characters:
  - mob: 41
    personality: Friendly, scattered and badly behind with your revision.
    dialogue_style: Breathless and chatty.
    background: >-
      You are a third-year student, specialising in weather magic. Your parents keep a bakery in
      Nether Tolling, and you are here on a scholarship.
    greeting: Oh, hello! You're not an examiner, are you?
    fallbacks: ["Sorry, my head's full of runes.", "Gosh. Well, anyway."]
    unknown: ["I haven't the foggiest, sorry.", "Oh, I don't know that one."]
    topics:
      rector:
        examples: ["What happened to the Rector?", "What's going on?"]
        facts: [statue]
      exams:
        examples: [about the exams, "What are you studying for?"]
        facts: [exam, failing]
      newcomers:
        examples: ["I'm new here.", "Any advice?", about college life]
        facts: [stairs, curfew, food]
    facts:
      statue:
        text: >-
          The Rector was found turned to stone in the observatory on Wednesday. He still had a
          teacup halfway to his mouth.
        clue: true
      quarrel:
        text: >-
          The evening before, I heard the Bursar shouting at the Rector. It was about selling the
          college's dragon egg.
        clue: true
      roommate:
        text: >-
          My roommate Perpetua has been sneaking out at night. She comes back smelling of
          sulphur, with feathers in her hair.
        clue: true
      exam:
        text: >-
          My first paper is Transmutation, on Monday. We have to turn a hedgehog into a clock,
          and back again.
      failing:
        text: Anyone who fails twice is sent home with their memory of the college wiped.
      stairs:
        text: Never tread on the thirteenth step. It drops you in the boathouse.
      curfew:
        text: >-
          We have to be in our rooms by ten. After that the gargoyles patrol, but you can bribe
          them with chalk.
      food:
        text: The refectory's dumplings are lovely. Avoid the soup, which is a failed experiment.
      eyebrows:
        text: >-
          I lost my eyebrows trying to bottle lightning. Matron says they'll be back by spring.
      familiar:
        text: My familiar is a toad named Admiral. I'd asked for a falcon.
      wand:
        text: >-
          My wand is rowan, and it used to be my grandmother's. It pulls a bit to the left.
      sport:
        text: >-
          The big sport here is cauldron racing, on the lake. North Tower has won seven years
          running.

  - mob: 42
    personality: Pedantic, proud and secretly glad of company.
    dialogue_style: Formal and withering, and never above a murmur.
    background: >-
      You are the college librarian, and a ghost. You died two centuries ago, when a shelf of
      atlases fell on you. In life you taught astronomy.
    greeting: This is a library. Kindly exist more quietly.
    fallbacks: ["I shall file that under Miscellaneous.", "Hush."]
    unknown: ["I have no record of that.", "I regret to say that I do not know."]
    topics:
      borrowing:
        examples: ["Can I borrow a book?", about fines, about the library rules]
        facts: [loans, fines]
      petrifaction:
        examples: [about petrifaction, "What can turn a man to stone?"]
        facts: [borrowed, causes]
    facts:
      borrowed:
        text: >-
          Our only treatise on petrifaction was borrowed a fortnight ago. The slip is signed by
          Master Crake, who has been abroad since midsummer.
        clue: true
      causes:
        text: >-
          A gorgon turns her victims to marble, and a cockatrice to granite. The Rector, I am
          told, is granite.
        clue: true
      map:
        text: >-
          Somebody has cut a page from the plans of the college. It showed the tunnel under the
          ice house.
        clue: true
      loans:
        text: A reader may take out four volumes at a time. They fly home after a month.
      fines:
        text: Whoever damages a book forfeits his voice for a week. I keep the voices in jam jars.
      restricted:
        text: >-
          The forbidden books are kept in the Iron Gallery. To enter you need a note from the
          Dean, and smoked spectacles.
      oldest:
        text: >-
          Our oldest book is the Codex of Tides. It is written on sealskin, and is always damp.
      founder:
        text: >-
          The college was founded by Morwenna the Unready. She won the island from a giant, at
          chess.
      pests:
        text: >-
          We are plagued by inkmites, which eat only vowels. Lavender keeps them down.
      bound:
        text: >-
          I cannot leave this room until the catalogue is finished. I have reached the letter M,
          and am in no hurry.
      toast:
        text: Of all that I had when alive, I miss only buttered toast.

  - mob: 43
    personality: Hearty, blunt and kinder to plants than to people.
    dialogue_style: Loud and practical, as if across a field.
    background: >-
      You are Professor of Herbs and Potions, and have taught here for thirty-four years. You
      began as a village midwife.
    greeting: Shut the door! And keep your fingers in your pockets.
    fallbacks: ["Hah! Pass me that twine.", "All compost in the end."]
    topics:
      cure:
        examples: ["Can the Rector be cured?", "How can I help?", about the antidote]
        facts: [cure, deadline]
      plants:
        examples: [about the plants, "Is anything here dangerous?"]
        facts: [vine, prize]
      potions:
        examples: ["Do you sell potions?", "I need healing."]
        facts: [healing, love]
    facts:
      cure:
        text: >-
          I can unstone the Rector, if someone brings me moonwort. It grows only behind the
          waterfall, and must be cut with a bone knife.
        clue: true
      deadline:
        text: We have until the first frost. After that he'll crack, and there's no mending him.
      tracks:
        text: >-
          Something left three-toed footprints across my seed beds. They led to the old laundry,
          and the grass had died all round them.
        clue: true
      rue:
        text: >-
          Somebody has stripped my whole bed of rue, which is what you'd wear to handle a
          cockatrice. The thief dropped a purple mitten.
        clue: true
      vine:
        text: >-
          The strangler vine by the tank is the one that could kill you. If it gets hold of you,
          sing, and it lets go.
      prize:
        text: >-
          My pride and joy is the talking marrow. It took a gold medal at the county show, and
          made its own speech.
      healing:
        text: A healing draught is five crowns. It tastes of old socks, so that nobody malingers.
      love:
        text: >-
          I don't brew love potions. They've been banned since a chaplain eloped with a wardrobe.
      manure:
        text: The secret of my soil is griffin dung. I have it rowed over by the ton.
      lectures:
        text: I lecture on Fridays at dawn, in the potting shed. Bring your own bandages.
      sister:
        text: >-
          My sister Hilda turned herself into a pear tree, to get some peace. I prune her every
          February.
