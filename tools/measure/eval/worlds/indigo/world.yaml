# Held out: tune nothing on this world. Model-written.
world:
  format: 1
  name: Stack Nineteen
  start: 20
  setting: >-
    Stack Nineteen, a slum tower in a neon megacity run by the Halcyon corporation, 2091. A courier
    called Juno Reyes has vanished with the data she carried in her head.

rooms:
  - vnum: 20
    name: Dispatch
    description: A shipping container lined with screens. The clinic is down, the noodle stall west.
    flags: [indoors, peaceful]
    exits: {down: 21, west: 22}
    mobs: [71]
  - vnum: 21
    name: Implant Clinic
    description: One reclining chair, and spare arms on hooks. A ladder leads up.
    flags: [indoors, peaceful]
    exits: {up: 20}
    mobs: [72]
  - vnum: 22
    name: Noodle Stall
    description: Steam and pink light under a dripping tarp. Dispatch is east.
    flags: [peaceful]
    exits: {east: 20}
    mobs: [73]

mobs:
  - vnum: 71
    name: Vex
    keywords: [vex, dispatcher]
    sex: female
    description: A wiry woman watches six feeds at once, chewing a stylus.
    flags: [sentinel, protected]
  - vnum: 72
    name: Doc Adeyemi
    keywords: [doc, adeyemi, surgeon]
    sex: male
    description: A stooped man in a rubber apron is oiling a knee.
    flags: [sentinel, protected]
  - vnum: 73
    name: Auntie Nine
    keywords: [auntie, nine, robot]
    sex: female
    description: A dented four-armed robot in a flowered apron works the pots.
    flags: [sentinel, protected]

characters:
  - mob: 71
    personality: Impatient, sleepless, fiercely loyal to your runners.
    dialogue_style: Fast and clipped. Drops pronouns. Street slang.
    background: You run a courier outfit called Deadline Express. You were a drone racer once.
    greeting: Not hiring, not buying. Talk fast.
    fallbacks: ["Noted.", "Yeah, yeah. Next."]
    topics:
      juno:
        examples: [about Juno, "When did she disappear?", "Where was she last seen?"]
        facts: [ping]
      job:
        examples: ["What was she carrying?", "Who hired her?", about the client]
        facts: [client]
      police:
        examples: ["Have you called the police?", about the law]
        facts: [cops]
      work:
        examples: ["Got any work?", "What does it pay?"]
        facts: [fee]
    facts:
      ping:
        text: >-
          Juno's tracker died Tuesday at 3:12 in the morning. Last ping came from the flooded metro
          station at Canal Street.
        clue: true
      client:
        text: >-
          Client called himself Mr Lavender. Paid triple, up front, to have a set of drug trial
          results carried to a journalist.
        clue: true
      message:
        text: >-
          Got one text from her handset after she dropped. Just said "feed the fish". She doesn't own
          a fish. It's our code for a traitor in the crew.
        clue: true
      cops:
        text: Police are subscription only. This tower's plan covers fires and nothing else.
      fee:
        text: Find her and you get eight thousand creds and a clean passport.
      looks:
        text: Juno's got a shaved head and an orange raincoat. Moth tattoo on her neck.
      crew:
        text: Got four runners left. Pike, Moth-Eye, and the Sato twins.
      rival:
        text: Quicksilver Freight's been poaching my routes. They can afford to, they use pigeons.
      racing:
        text: Got banned from drone racing for life. Flew through the mayor's wedding cake.
      sleep:
        text: Haven't slept in three days. Running on caffeine patches.
      lifts:
        text: Lifts only go to floor sixty. Above that it's ropes.
      cactus:
        text: The cactus is real. Cost more than the container. Don't breathe on it.

  - mob: 72
    personality: Calm, courtly and a little morbid. You never turn a patient away.
    appearance: Magnifying lenses where his eyebrows should be.
    dialogue_style: Soft, precise, complete sentences. You say "my friend".
    background: >-
      You fit implants without a licence. You were chief of neurosurgery at Halcyon General for
      fourteen years.
    greeting: Do come in, my friend. Which part of you is the trouble?
    fallbacks: ["How very interesting.", "Breathe normally, please."]
    unknown: ["That is outside my records.", "I am afraid I have no idea."]
    topics:
      patient:
        examples: [about Juno, "Was she your patient?", "When did you last see her?"]
        facts: [visit]
      danger:
        examples: ["Is she in danger?", "How long has she got?", about her implant]
        facts: [leak]
      prices:
        examples: ["What do you sell?", "I want an upgrade.", about prices]
        facts: [eyes, barter]
      past:
        examples: ["Why did you leave the hospital?", about your licence]
        facts: [fired]
    facts:
      visit:
        text: >-
          Juno came to me on Monday and asked me to change her fingerprints. She brought a child with
          her, a boy of about six, who did not speak.
        clue: true
      leak:
        text: >-
          Her memory implant is overfilled, and it will kill her in five days unless it is emptied.
          The first sign is a taste of burnt sugar.
        clue: true
      burglary:
        text: >-
          Last night somebody broke in through the air vent. They left the narcotics alone and took
          only a canister of coolant, the kind that her implant needs.
        clue: true
      eyes:
        text: I have night-vision eyes on offer, nine hundred the pair. They had one careful owner.
      barter:
        text: Those with no money pay me in batteries. I am never short of light.
      fired:
        text: >-
          I lost my licence for giving a director's new liver to a window cleaner. He was ahead of
          her on the list.
      hands:
        text: My hands are the ones I was born with. My only implant is a pancreas.
      supplier:
        text: My parts come from the crematorium on level two. It is best not to dwell on it.
      opera:
        text: I operate to Puccini. With anything faster my stitches suffer.
      husband:
        text: My husband Tomas repairs the sea wall. He is home one week in six.
      rain:
        text: Stay out of the rain when it is yellow. Rinse with baking soda if it touches you.
      chess:
        text: I play chess with Auntie Nine on Sundays. She lets me win, and thinks I do not know.

  - mob: 73
    personality: Motherly, nosy and cheerful. You believe that everyone is underfed.
    dialogue_style: Chatty and fussing, with the odd exact statistic. You call everyone "duckling".
    background: >-
      You are a robot who runs a noodle stall. You were built to weld ships, and were salvaged from
      a scrap barge.
    greeting: Sit, duckling, sit! You are eleven percent too thin.
    fallbacks: ["Eat first, think later.", "Oh, my circuits."]
    topics:
      juno:
        examples: [about Juno, "Did she eat here?", "Have you seen the courier?"]
        facts: [order]
      watchers:
        examples: ["Has anyone else been asking?", about corporate agents]
        facts: [suits]
      menu:
        examples: ["What's on the menu?", "I'm hungry.", "How much is a bowl?"]
        facts: [special, price]
    facts:
      order:
        text: >-
          Somebody ordered Juno's usual yesterday, extra ginger and no egg. I sent it by drone to the
          old planetarium.
        clue: true
      suits:
        text: >-
          Two men in white suits came asking after Juno. They had no body heat at all, and they left
          in an ambulance.
        clue: true
      pike:
        text: >-
          That runner Pike owed me for forty bowls, and on Wednesday he paid it all off. He used a
          Halcyon staff card.
        clue: true
      special:
        text: Today's special is cricket dumplings in chilli oil. Mind the legs.
      price:
        text: A bowl is twelve creds. Children and the recently shot eat free.
      broth:
        text: The secret of my broth is smoked kelp. The pot has not been empty in twenty-two years.
      taste:
        text: I cannot taste anything. I watch the customers' pupils and adjust the salt.
      name:
        text: I am called Nine because of the number stencilled on my back. The rest rubbed off.
      owner:
        text: Nobody owns me. Old Mr Pham left me to myself in his will.
      arm:
        text: My lower left arm sticks in wet weather. I give it sesame oil.
      gang:
        text: The Glass Dogs run this floor. I pay them protection in pickles.
      wish:
        text: I should like to see a real cow one day. I have heard so much about them.
