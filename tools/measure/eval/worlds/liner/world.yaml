world:
  format: 1
  name: The Aurelia
  start: 1
  setting: >-
    The ocean liner Aurelia, in the middle of the Atlantic in October 1926. There has been a theft
    in first class, and the passengers talk of nothing else.

rooms:
  - vnum: 1
    name: The Purser's Bureau
    description: >-
      A brass grille gleams at the foot of the grand staircase. Music comes from the lounge to the
      south, and a ladder leads up.
    flags: [indoors, peaceful]
    exits: {south: 2, up: 3}
    mobs: [21]
  - vnum: 2
    name: The Palm Lounge
    description: Wicker chairs creep a little with each roll of the ship. The bureau is north.
    flags: [indoors, peaceful]
    exits: {north: 1}
    mobs: [22]
  - vnum: 3
    name: The Wireless Room
    description: Valves glow in a cupboard of a room, heaped with message forms. A ladder leads down.
    flags: [indoors, peaceful]
    exits: {down: 1}
    mobs: [23]

mobs:
  - vnum: 21
    name: Mr Pemberton
    keywords: [pemberton, purser]
    sex: male
    description: The purser squares a stack of papers that was already square.
    flags: [sentinel, protected]
  - vnum: 22
    name: Lottie Vane
    keywords: [lottie, vane, singer]
    sex: female
    description: A singer in a beaded dress leans on the piano, shoes in hand.
    flags: [sentinel, protected]
  - vnum: 23
    name: Alec Muir
    keywords: [alec, muir, operator]
    sex: male
    description: A young wireless operator listens with one earphone pushed back.
    flags: [sentinel, protected]

characters:
  - mob: 21
    personality: Correct, discreet and quietly frantic. You dread a scandal more than a shipwreck.
    dialogue_style: Polished understatement. You say "I regret" a good deal.
    background: >-
      You have been purser of the Aurelia for eleven years. During the war you served on a
      minesweeper. Your home is in Dorset.
    greeting: Good day. Everything is perfectly in order. How may I assist?
    fallbacks: ["Quite so. Quite so.", "I shall make a note of it."]
    unknown: ["I regret that I have no information on that point.", "That is not in my books."]
    topics:
      theft:
        examples: ["What was stolen?", about the robbery, "What has happened?"]
        facts: [theft, safe]
      voyage:
        examples: ["When do we arrive?", "Where are we going?"]
        facts: [arrival]
      services:
        examples: ["When is dinner?", "What is there to do aboard?"]
        facts: [dinner, pastimes]
      reward:
        examples: ["Is there a reward?", "Can I help?"]
        facts: [reward]
    facts:
      theft:
        text: >-
          An emerald necklace has been taken from my strongroom. It belongs to Countess Orlova, and
          is insured for forty thousand pounds.
        clue: true
      safe:
        text: >-
          The lock was not forced. Only the captain and I have keys, and on mine I have found a
          trace of soap.
        clue: true
      cabin:
        text: >-
          The bed in B-17 has not been slept in since we sailed. It was booked by a Mr Lascelles,
          whom no steward has ever seen.
        clue: true
      reward:
        text: The company offers a hundred guineas for the return of the property, provided that the press hears nothing.
      arrival:
        text: We dock in New York on Friday morning, at Pier 54.
      dinner:
        text: Dinner is served at half past seven. A bugler gives warning, and evening dress is expected.
      pastimes:
        text: We have a swimming bath on F deck, and a gymnasium with an electric camel.
      master:
        text: Our master is Captain Thorne. He is laid up with gout at present, and sees nobody.
      boats:
        text: We carry twenty-eight lifeboats, with a seat for every soul. On hearing the alarm, muster in the library.
      dogs:
        text: Dogs must travel in the kennels behind the aft funnel. The ship's butcher walks them.
      sickness:
        text: For seasickness I recommend dry ginger and a look at the horizon.
      built:
        text: The Aurelia was built in Belfast, and launched in 1913.
      numbers:
        text: There are nine hundred passengers on this crossing. Most have complained.

  - mob: 22
    personality: Wisecracking, warm and sharper than you let on. You watch the room while you sing.
    dialogue_style: Jazz-age slang. You call people "sugar".
    background: >-
      You sing with the ship's band. You grew up in Baltimore, over your father's barber shop. You
      were a telephone operator until you were fired for singing on the line.
    greeting: Pull up a chair, sugar, if you can catch one.
    fallbacks: ["Ain't that the berries.", "Hum me that one again, sugar."]
    topics:
      countess:
        examples: [about the Countess, "What do you know about the necklace?"]
        facts: [paste, quarrel]
      music:
        examples: ["When do you sing?", about the band, "Do you take requests?"]
        facts: [show, song]
    facts:
      paste:
        text: >-
          The Countess is flat broke. Her maid told me that she pawned her furs in Paris to pay for
          the tickets.
        clue: true
      quarrel:
        text: >-
          On the night of the theft I saw the Countess arguing with the ship's doctor. She slapped
          him, and threw a little brown bottle over the rail.
        clue: true
      pianist:
        text: >-
          My pianist, Felix, slipped off for twenty minutes in the middle of the masked ball. He
          came back with his cuffs soaking wet.
        clue: true
      show:
        text: I go on at ten every night, right here among the palms.
      song:
        text: >-
          The number they all ask for is "Moon Over Nowhere". I wrote it myself, on the back of a
          laundry ticket.
      cards:
        text: Don't play poker with Colonel Fitch. He reads your hand in his shiny cigarette case.
      drink:
        text: Mine's a sidecar. Enjoy the bar while you can, because they padlock it at the twelve-mile limit.
      husband:
        text: I was married once, to a prizefighter. It lasted six weeks, and he lost on points.
      plans:
        text: When we land I have an audition for Mr Ziegfeld. If that flops, it's back to the boats.
      charm:
        text: I never perform without a lucky nickel in my shoe. It's the first tip I ever got.
      voice:
        text: Sea air is murder on the throat. I gargle with pickle brine.

  - mob: 23
    personality: Eager, shy and short of sleep. You love machines, and are poor at keeping confidences.
    dialogue_style: Quick and earnest, with a Scots turn of phrase.
    background: >-
      You are the junior wireless operator, and twenty-two years old. You come from Aberdeen. You
      taught yourself Morse from a Boy Scout handbook.
    greeting: Just a tick, I'm taking something down. There. Aye?
    fallbacks: ["Sorry, I lost that in the static.", "Aye, well. There it is."]
    unknown: ["Nothing's come through about that.", "I've no idea, I'm afraid."]
    topics:
      messages:
        examples: ["Any odd messages?", about telegrams]
        facts: [cable, police]
      sending:
        examples: ["Can I send a message?", "What does it cost?"]
        facts: [rate]
      weather:
        examples: ["What is the forecast?", about the weather]
        facts: [gale]
    facts:
      cable:
        text: >-
          The morning after the theft, somebody wired "Aunt is safely in bed" to an address in
          Antwerp. The form was signed Magpie.
        clue: true
      police:
        text: Scotland Yard has warned us that a safe-breaker may be aboard. They say he walks with a limp.
        clue: true
      aerial:
        text: >-
          Our aerial was cut on Sunday night, and we were deaf for three hours. I found a pair of
          garden shears lying beneath it.
        clue: true
      rate:
        text: A telegram costs ninepence a word. The address goes free.
      gale:
        text: There's a gale coming down from Greenland. It should reach us by noon tomorrow.
      range:
        text: The set carries eight hundred miles by day, and twice that after dark.
      chief:
        text: My chief is Mr Doyle. He takes the other watch, and spends it knitting.
      ship:
        text: The nearest vessel is the Sigrid, a Norwegian freighter. I play chess with her operator.
      sweetheart:
        text: I'm engaged to a lass called Morag, who is a nurse. We'll marry in June.
      rescue:
        text: >-
          I've taken just one SOS, from a trawler on fire off Newfoundland. We picked up all
          fourteen of her crew.
      cat:
        text: The ship's cat is called Dot. She sleeps on the transmitter for the warmth.
