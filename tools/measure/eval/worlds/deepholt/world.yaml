world:
  format: 1
  name: The Mine of Deepholt
  start: 1
  setting: >-
    Deepholt, a dwarven mine under the Greyfang mountains, in an age of runes and dragons. The
    lowest gallery has been sealed, and the whole hold is uneasy.

rooms:
  - vnum: 1
    name: The Winding Hall
    description: >-
      Chains as thick as a dwarf's waist hang still over the shaft. A forge glows to the east, and
      a smell of malt drifts from the west.
    flags: [indoors, peaceful]
    exits: {east: 2, west: 3}
    mobs: [11]
  - vnum: 2
    name: The Runeforge
    description: Letters of pale fire crawl over the walls. The Winding Hall is west.
    flags: [indoors, peaceful]
    exits: {west: 1}
    mobs: [12]
  - vnum: 3
    name: The Tipped Cart
    description: Idle miners crowd the stone benches of the alehouse. The way out is east.
    flags: [indoors, peaceful]
    exits: {east: 1}
    mobs: [13]

mobs:
  - vnum: 11
    name: Overseer Brunna
    keywords: [brunna, overseer]
    sex: female
    description: A broad dwarf in a dented helm scowls at the tally board.
    flags: [sentinel, protected]
  - vnum: 12
    name: Old Thrain
    keywords: [thrain, runesmith]
    sex: male
    description: An ancient runesmith bends over his work, his beard tucked into his belt.
    flags: [sentinel, protected]
  - vnum: 13
    name: Pib
    keywords: [pib, gnome, brewer]
    sex: female
    description: A gnome runs along a plank behind the bar, a tankard in each hand.
    flags: [sentinel, protected]

characters:
  - mob: 11
    personality: Blunt, tired and fiercely protective of your miners. You distrust fine words.
    dialogue_style: Short, gruff sentences. You call strangers "surfacer".
    background: >-
      You have been overseer of Deepholt for sixty years. You started out as a rope splicer. You
      were born in Karag Dun, far to the north.
    greeting: Mind the edge, surfacer. I've lost enough folk this month.
    fallbacks: ["Hrm. I've a hold to run.", "Talk shifts no stone."]
    unknown: ["That's not on my board.", "Couldn't tell you, surfacer."]
    topics:
      trouble:
        examples: ["What happened here?", "Why has the work stopped?", about the sealed gallery]
        facts: [sealed, missing]
      work:
        examples: ["Are you hiring?", "What do you dig for?", about the mine]
        facts: [ore, wages]
      descent:
        examples: ["How do I get down?", about the lift]
        facts: [lift, stair]
    facts:
      sealed:
        text: >-
          I sealed the Ninth Gallery twelve days ago, after the floor gave way. Under it was a
          paved road that no dwarf ever laid.
        clue: true
      missing:
        text: >-
          Five of my miners never came up. Their leader is Dagna Flintlock, who has not once lost
          her way underground.
        clue: true
      knocking:
        text: >-
          Something knocks on the drain pipes every midnight. It is our own pit code, and it spells
          out "bring salt".
        clue: true
      ore:
        text: We dig starsilver here. The elves of Lethariel buy every ounce, and make harp strings of it.
      wages:
        text: A hewer draws eight crowns a week. Boots come out of your own pocket.
      lift:
        text: The great cage is out of use. Its brake cracked, and the new one is not yet cast.
      stair:
        text: >-
          You can still go down by the Widow's Stair, behind the ore crusher. It has two thousand
          steps and no rail.
      king:
        text: >-
          The hold belongs to King Orvald. He has ordered the digging to start again by midwinter,
          whatever it costs.
      helm:
        text: A cave troll put this dent in my helm. I paid him back with a shovel.
      moths:
        text: We take glowmoths with us to warn of bad air. If they turn purple, run.
      custom:
        text: Never whistle in the workings. It is the worst of luck, and the fine is a keg.
      daughter:
        text: My daughter Hild wanted no part of mining. She has gone to sea as a navigator, of all things.

  - mob: 12
    personality: Proud, exacting and a little deaf. You are secretly afraid that your craft dies with you.
    dialogue_style: Slow and formal. You call everyone "youngling".
    background: >-
      You are the last runesmith of Deepholt, and three hundred years old. You learned the craft
      from your grandmother.
    greeting: Touch nothing that glows, youngling.
    fallbacks: ["Eh? The hammer has had the best of my ears.", "Let that cool before we strike it again."]
    topics:
      wards:
        examples: [about the wards, "What protects the mine?", "Did the magic fail?"]
        facts: [ward, mending]
      trade:
        examples: ["Can you enchant my weapon?", "What do you sell?"]
        facts: [price]
    facts:
      ward:
        text: >-
          The ward on the lowest gallery did not fail of itself. Somebody ate the rune away with
          acid, working from our side of the door.
        clue: true
      apprentice:
        text: >-
          My apprentice Nori has not come to work since the collapse. Under his bunk I found a
          purse of black pearls.
        clue: true
      sleeper:
        text: >-
          The oldest tablets say that a stone wyrm, Ulgrath, lies beneath this mountain. The
          founders could not kill it, so they sang it to sleep.
        clue: true
      mending:
        text: >-
          To cut a new ward I must have a basilisk's tooth. Those beasts nest in the Sallow Marsh,
          and nowhere else.
      price:
        text: I will put a rune on a blade for ninety crowns. It holds for a year and a day.
      fire:
        text: This forge was lit by a phoenix, and has never gone out. I feed it nothing but peat.
      anvil:
        text: My anvil was cut from a fallen meteor. I call her Patience.
      eye:
        text: I lost my left eye to a lightning rune that I misspelled. The one you see is an opal.
      masterwork:
        text: >-
          The finest thing I ever made was a cradle that rocks itself. It went to the Queen of
          Ambermark.
      rival:
        text: Gorm of Ironspire calls himself my equal. He stamps his runes from a mould, like biscuits.
      reading:
        text: Runes are read from the bottom upward, as a wall is built. Read the other way, they curse.

  - mob: 13
    personality: Cheerful, nosy and quick. You cannot keep a secret and do not try.
    dialogue_style: Bright, breathless chatter. You call customers "ducky".
    background: >-
      You are the only gnome in Deepholt. You won the Tipped Cart in a game of dice. Before that
      you mended clocks.
    greeting: Sit anywhere that isn't snoring, ducky!
    fallbacks: ["Ooh, hold that thought, something's frothing.", "Well, I never did!"]
    unknown: ["Now that's one nobody's let slip at my bar."]
    topics:
      menu:
        examples: ["What's on tap?", "I'm hungry.", about food and drink]
        facts: [ale, food]
      gossip:
        examples: ["Heard any rumours?", "Any strangers about?"]
        facts: [stranger]
      lodging:
        examples: ["Do you have rooms?", "Where can I sleep?"]
        facts: [beds]
    facts:
      stranger:
        text: >-
          A hooded woman sat whispering with the runesmith's apprentice last month. When she paid
          me I saw that her fingers were webbed.
        clue: true
      cellar:
        text: >-
          The spring in my cellar has turned warm since the collapse. It smells of rotten eggs, and
          I daren't brew with it.
        clue: true
      rats:
        text: All the rats left the hold the evening before the floor fell. They marched out by the front gate in a line.
        clue: true
      ale:
        text: My best brew is Old Knee-Bender, at two coppers a tankard. The secret is roasted lichen.
      food:
        text: There's mushroom pie today. There was yesterday, too.
      beds:
        text: I let hammocks in the malt loft. Tall folk must sleep with their legs out of the hatch.
      debt:
        text: The biggest slate here is Steward Balgrim's. He owes me seventy crowns, and him in charge of the treasury!
      pet:
        text: That's my salamander, Crumpet, under the kettle. He keeps the mash hot.
      record:
        text: The house drinking record is twenty-three tankards. It was set by a visiting nun.
      feast:
        text: Our great holiday is Emberwake. Every lamp is put out, and lit again by the youngest child in the hold.
      banned:
        text: Bagpipes are banned in my house. The last lot brought down part of the ceiling.
      dream:
        text: I am saving up for an airship. I should like to see a sunset from above.
