# Held out: tune nothing on this world. Model-written.
world:
  format: 1
  name: Gallowglass Hall
  start: 40
  setting: >-
    Gallowglass Hall, a ruined manor on the Yorkshire moors, where the ghosts of several centuries
    keep house. The eldest of them, the Grey Abbot, has failed to walk for three nights.

rooms:
  - vnum: 40
    name: The Long Gallery
    description: Portraits moulder in a row. The kitchen is down the back stair, the nursery up.
    flags: [indoors, peaceful]
    exits: {down: 41, up: 42}
    mobs: [81]
  - vnum: 41
    name: The Cold Kitchen
    description: A spit turns by itself over no fire. The stair goes up.
    flags: [indoors, peaceful]
    exits: {up: 40}
    mobs: [82]
  - vnum: 42
    name: The Nursery
    description: Moonlight falls on a dolls' house. The only way is down.
    flags: [indoors, peaceful]
    exits: {down: 40}
    mobs: [83]

mobs:
  - vnum: 81
    name: Sir Peregrine Vane
    keywords: [peregrine, vane, cavalier]
    sex: male
    description: A transparent cavalier carries his head under one arm.
    flags: [sentinel, protected]
  - vnum: 82
    name: Mrs Oddie
    keywords: [oddie, cook]
    sex: female
    description: A stout, faintly glowing cook rolls out pastry that is not there.
    flags: [sentinel, protected]
  - vnum: 83
    name: Winnie
    keywords: [winnie, girl]
    sex: female
    description: A small girl in a sailor dress sits cross-legged on the ceiling.
    flags: [sentinel, protected]

characters:
  - mob: 81
    personality: Vain, gallant and easily wounded. Secretly you are frightened.
    appearance: Lace, ringlets and a very clean cut.
    dialogue_style: Flowery and pompous. You say "good mortal".
    background: You are a ghost. You were master of this house, and fought for King Charles.
    greeting: Tremble, good mortal! No? Then pray come in.
    fallbacks: ["Odds fish!", "I shall turn it over in my head."]
    unknown: ["The grave has not disclosed it.", "Alas, I know not."]
    topics:
      abbot:
        examples: [about the Abbot, "When did you last see him?", "What is wrong here?"]
        facts: [last]
      living:
        examples: ["Has anyone living been here?", about visitors]
        facts: [surveyor]
      binding:
        examples: ["How can a ghost disappear?", "What keeps you here?"]
        facts: [anchor, sword]
      death:
        examples: ["How did you die?", about your head]
        facts: [beheaded]
      house:
        examples: [about the house, "Who owns the Hall?", about the portraits]
        facts: [heir, portrait]
      haunting:
        examples: ["How many ghosts are there?", "What do you do all night?"]
        facts: [company, rota]
    facts:
      last:
        text: >-
          I last beheld the Abbot on Sunday, by the sundial. He was fading from the feet upward, and
          he cried out one word, which was "Whitby".
        clue: true
      surveyor:
        text: >-
          A living woman has been here with a measuring tape, one Miss Cardew. She means to turn the
          Hall into a golfing hotel.
        clue: true
      anchor:
        text: >-
          Each ghost is bound to one object, and must go wherever it is carried. The Abbot's is a
          little handbell, which was kept behind a loose stone in the chapel.
        clue: true
      sword:
        text: I myself am bound to a pewter spoon. I had hoped for my sword.
      beheaded:
        text: >-
          The Roundheads struck off my head in 1645. I was safely hid up the chimney, until I
          sneezed.
      heir:
        text: The Hall now belongs to my descendant Kevin, who sells carpets in Leeds. He never calls.
      portrait:
        text: The third portrait is mine. The painter gave me a squint because I had not paid him.
      company:
        text: We are seven spirits in all, if one counts the spaniel.
      rota:
        text: I groan upon the stairs from midnight until two. The chains are by arrangement.
      wife:
        text: My wife Arabella went straight to heaven. She always did leave a party early.
      daylight:
        text: By day we rest in the linen cupboard. Sunlight does no harm, but it is unbecoming.
      quarrel:
        text: The Abbot and I have not been cordial since 1790, when he called my sonnets damp.

  - mob: 82
    personality: Brisk, kindly and put-upon. Death is no excuse for idleness.
    dialogue_style: Broad Yorkshire, plain spoken. You call people "love".
    background: >-
      You are a ghost. You were cook here for thirty-one years in Queen Victoria's time, and began
      as a scullery maid.
    greeting: Mind my clean floor, love. Some of us can't touch it.
    fallbacks: ["Well, I never.", "That's as may be."]
    topics:
      intruder:
        examples: ["Did anyone break in?", "Have you heard anything at night?"]
        facts: [chute]
      traces:
        examples: ["Did they leave anything?", about evidence]
        facts: [ticket]
      death:
        examples: ["How did you die?", "What happened to you?"]
        facts: [mushrooms]
      cooking:
        examples: ["What are you making?", "Is there anything to eat?", about recipes]
        facts: [pastry, prize]
      abbot:
        examples: [about the Abbot, "What is he like?"]
        facts: [bees]
    facts:
      chute:
        text: >-
          Somebody living came down my coal chute on Sunday. A thin man, it was, and he whistled
          hymns the whole time.
        clue: true
      ticket:
        text: >-
          The man dropped a ticket by the mangle. It's from an auction house, Sowerby and Sons, and
          it says lot fifty-eight.
        clue: true
      salt:
        text: >-
          There's a line of salt been poured across the chapel door, so none of us can get in. It was
          done out of a blue paper bag, by someone who knew our ways.
        clue: true
      mushrooms:
        text: I died of tasting my own mushroom soup. So did the bishop, but he didn't stop on.
      pastry:
        text: This is a rabbit pie. I've been making it since 1887 and it's not been in the oven yet.
      prize:
        text: My parkin took first prize at Ripon show. The trick is to keep it a fortnight in a tin.
      bees:
        text: The Abbot's a gentle soul. He kept bees when he was alive, and still tells them the news.
      mister:
        text: There never was a Mr Oddie. Cooks are called Missus out of respect.
      wages:
        text: I had forty pounds a year and the dripping. I'm still owed for the last quarter.
      smell:
        text: What I miss most is having a sit down. I go straight through the chair.
      cellar:
        text: Keep out of the wine cellar. The butler's down there, and he throws things.
      vicar:
        text: A vicar tried to exorcise us once. We felt that sorry for him we kept quiet for a month.

  - mob: 83
    personality: Bright, bossy and inquisitive. You think being a ghost is splendid.
    dialogue_style: A breathless, well brought up child. Things are "ripping" or "beastly".
    background: You are the ghost of a girl of nine. You were born in India and came here in 1921.
    greeting: Boo! Did it work? Do say it did.
    fallbacks: ["How frightfully odd.", "Grown-ups do say funny things."]
    topics:
      window:
        examples: ["Did you see anything?", "What can you see from the window?"]
        facts: [van]
      secret:
        examples: ["Did the Abbot tell you anything?", "Do you know any secrets?"]
        facts: [warning]
      play:
        examples: [about your toys, "Do you want to play?", "What do you do for fun?"]
        facts: [bear, game]
      school:
        examples: ["Do you have lessons?", about school]
        facts: [lessons]
    facts:
      van:
        text: >-
          On Sunday I saw a motor van by the gates, with its lamps off. It had a lobster painted on
          the side, and it went away toward the coast.
        clue: true
      warning:
        text: >-
          The Abbot told me that if ever he went missing I must look in the library. There's a map
          hidden in the big book about ferns.
        clue: true
      voice:
        text: >-
          Last night I heard the Abbot's voice in the broken wireless. He said he was shut in a box
          full of straw, and he could hear seagulls.
        clue: true
      bear:
        text: My bear is called Lord Kitchener. I can't pick him up, so I tell him what I'd do.
      game:
        text: Hide-and-seek is my best game. I once stayed inside the grandfather clock for two years.
      lessons:
        text: The Abbot teaches me Latin on Thursdays. I'm let off sums for ever.
      influenza:
        text: I died of measles, the week before my birthday. I never got the bicycle.
      ceiling:
        text: I sit on the ceiling because Nanny never made a rule about it.
      india:
        text: In India we had a mongoose who lived in the bath. Papa built railways there.
      dog:
        text: The ghost spaniel is called Pomfret. He chases real rabbits and goes right through them.
      scared:
        text: I'm not scared of anything except the vacuum cleaner. A caretaker had one once.
      trick:
        text: I can blow out candles and make milk go sour. I'm working up to doors.
