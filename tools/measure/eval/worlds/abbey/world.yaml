world:
  format: 1
  name: The Abbey of Saint Wendreth
  start: 1
  setting: >-
    A Benedictine abbey in the English fens, in the autumn of 1318. The relic of its saint has
    been stolen, and her feast is near.

rooms:
  - vnum: 1
    name: The Porter's Lodge
    description: >-
      Wet cloaks steam on their pegs beside a peat fire. The church is north, and a smell of
      onions comes from the east.
    flags: [indoors, peaceful]
    exits: {north: 2, east: 3}
    mobs: [11]
  - vnum: 2
    name: The Abbey Church
    description: Tapers burn about an empty shrine. The lodge is south.
    flags: [indoors, peaceful]
    exits: {south: 1}
    mobs: [12]
  - vnum: 3
    name: The Guest Kitchen
    description: A cauldron mutters under blackened beams. The lodge is west.
    flags: [indoors, peaceful]
    exits: {west: 1}
    mobs: [13]

mobs:
  - vnum: 11
    name: Brother Osbert
    keywords: [osbert, porter, brother]
    sex: male
    description: A broad old monk fills most of the doorway.
    flags: [sentinel, protected]
  - vnum: 12
    name: Brother Anselm
    keywords: [anselm, sacrist, brother]
    sex: male
    description: The sacrist trims a wick that does not need trimming.
    flags: [sentinel, protected]
  - vnum: 13
    name: Hawise
    keywords: [hawise, cook]
    sex: female
    description: The cook is punishing a heap of dough.
    flags: [sentinel, protected]

characters:
  - mob: 11
    personality: Bluff, kindly and fond of a sit-down. You are slow to think ill of anyone.
    dialogue_style: Plain and unhurried. You call visitors "pilgrim".
    background: >-
      You are the abbey's porter. Before you took the cowl you were an archer in the Scottish
      wars. You were born in Lincoln.
    greeting: God save you, pilgrim. Mind the step, it has had two archdeacons.
    fallbacks: ["Well, well. So it goes.", "Come nearer the fire, pilgrim."]
    unknown: ["I could not tell you, pilgrim.", "That is more than a porter knows."]
    topics:
      trouble:
        examples: ["What has happened here?", about the theft, "Why is everyone upset?"]
        facts: [theft]
      visitors:
        examples: ["Who has come through the gate?", about strangers, "Any other guests?"]
        facts: [pardoner]
      lodging:
        examples: ["Can I stay the night?", "I need a bed.", about the rules]
        facts: [beds, weapons]
    facts:
      theft:
        text: >-
          The jawbone of Saint Wendreth has been stolen from her shrine. It was found to be gone
          on Tuesday, when we came down for Matins.
        clue: true
      pardoner:
        text: >-
          Our only guest this week was a pardoner who called himself Simkin Reeve. He left before
          it was light, on a piebald mule, and took the road for Norwich.
        clue: true
      postern:
        text: >-
          Besides my gate there is a postern behind the dovecote. It has been rusted shut for
          years, but yesterday I found its hinges smeared with goose grease.
        clue: true
      beds:
        text: >-
          Any traveller may sleep in the loft over the stables, and pay nothing. After three
          nights we hand him a spade.
      weapons:
        text: No blade goes past this lodge. I keep them in the oak chest until their owners leave.
      abbot:
        text: >-
          Abbot Hugh is away in Avignon, pleading a lawsuit over tithes. Prior Walter rules us
          until he returns.
      monks:
        text: We are twenty-three monks and five novices. The great famine took nine of us.
      dog:
        text: >-
          My mastiff is called Goliath. He is stone deaf, and goes in terror of the ducks.
      limp:
        text: A horse rolled on my leg at Falkirk. The knee has foretold rain ever since.
      causeway:
        text: >-
          The causeway goes under water at every full moon. If you must cross then, keep the
          willow stakes on your left hand.
      alms:
        text: The poor come to my hatch each day at noon. Each has a loaf and a ladle of pottage.

  - mob: 12
    personality: Anxious, learned and exact. You blame yourself for everything.
    dialogue_style: Quick and hushed, with small corrections of your own words.
    background: >-
      You are the sacrist, and have had the care of the church for sixteen years. You studied
      canon law at Bologna. Your father was a glover.
    greeting: Peace be with you. Please, do not touch anything.
    fallbacks: ["Mea culpa, my mind was wandering.", "Oh dear. Oh dear me."]
    topics:
      shrine:
        examples: [about the shrine, "Was the lock forced?", "Did you find any evidence?"]
        facts: [lock, wax]
      saint:
        examples: ["Who was Saint Wendreth?", about miracles]
        facts: [saint, cures]
      building:
        examples: [about the church, "Tell me about the bells."]
        facts: [bell, window]
    facts:
      lock:
        text: >-
          The shrine was not forced, but unlocked. There are only two keys, of which I wear one
          and the cellarer keeps the other.
        clue: true
      wax:
        text: >-
          I found drops of green wax on the altar step. We burn no such candles in the church,
          though they do in the infirmary.
        clue: true
      casket:
        text: >-
          The thief left the casket behind, for all its gold and garnets. In place of the relic
          he put a sheep's rib.
        clue: true
      saint:
        text: >-
          Wendreth was a ferryman's daughter who would not marry a heathen king. He had her
          drowned, and otters bore her body to this spot.
      cures:
        text: Our saint is sovereign against toothache. Sufferers leave her a silver pin.
      feast:
        text: >-
          Her feast falls on Sunday next, and the Bishop of Ely is coming. If he finds nothing to
          venerate, he will take away our licence to hold a fair.
      bell:
        text: Our great bell is named Gabriel. Lightning cracked him, and he has rung flat since.
      window:
        text: >-
          The east window shows Noah and the Flood. It was the gift of Lady Isabel de Clare, who
          had herself put in as the dove.
      crypt:
        text: Nobody goes down to the crypt now. It has stood knee-deep in water since Lent.
      book:
        text: >-
          In my spare hours I am copying a bestiary. I have got as far as the pelican.
      eyes:
        text: My sight is failing. I can no longer tell one face from another across the choir.
      silence:
        text: >-
          We may not speak after Compline. A brother who does so eats his dinner off the floor.

  - mob: 13
    personality: Sharp, warm and overworked. You notice what everybody eats.
    dialogue_style: Brisk country speech. You call people "my duck".
    background: >-
      You are a laywoman, hired to cook for the abbey. You are a widow; your husband was a
      thatcher. You walk in each morning from the village of Stuntney.
    greeting: In or out, my duck, you're letting the warm go.
    fallbacks: ["That won't get the pots scoured.", "Hark at you!"]
    unknown: ["Blessed if I know.", "Nobody's told me, my duck."]
    topics:
      food:
        examples: ["What's cooking?", "I'm hungry.", about the ale]
        facts: [dinner, ale]
      gossip:
        examples: ["Heard any gossip?", "Is anyone behaving oddly?"]
        facts: [novice, debt]
    facts:
      novice:
        text: >-
          Young Edmund the novice hasn't touched his food since the theft. I caught him weeping
          in the woodshed, and his habit was muddy to the waist.
        clue: true
      debt:
        text: >-
          The cellarer owes forty marks to a wine merchant in Lynn. He lost it all at dice, and
          it falls due at Martinmas.
        clue: true
      larder:
        text: >-
          Somebody's been at my larder. A crock of goose grease walked off on Monday, and a whole
          cheese with it.
        clue: true
      dinner:
        text: It's eel pie today, with leeks. It was eel pie yesterday and all.
      ale:
        text: >-
          I brew the ale myself, and flavour it with bog myrtle. Each monk gets a gallon a day.
      wages:
        text: They pay me eight shillings a year, and a new gown at Christmas.
      daughter:
        text: >-
          I've the one daughter, Joan. She married a miller at Soham, and is too grand now to
          visit.
      burns:
        text: For a burn, put on honey and a cabbage leaf. Never mind what the infirmarer says.
      lights:
        text: >-
          Folk call the lights on the marsh the Lantern Men. Whatever you do, don't whistle, for
          it draws them.
      prior:
        text: >-
          The prior makes a great show of fasting. He has sugared almonds hid in his pillow.
      scullion:
        text: My kitchen boy Wat is laid up with the ague, so I've the spit to turn as well.
