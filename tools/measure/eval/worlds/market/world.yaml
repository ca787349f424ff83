world:
  format: 1
  name: Underpass Nine
  start: 1
  setting: >-
    A night market under an elevated motorway in the city of New Kallang, in 2091. A courier
    called Juno has disappeared, and the stallholders are nervous.

rooms:
  - vnum: 1
    name: The Noodle Counter
    description: >-
      Steam rolls up through pink neon. A clinic sign flickers to the north, and a stair goes
      down among cables.
    flags: [peaceful]
    exits: {north: 2, down: 3}
    mobs: [21]
  - vnum: 2
    name: The Container Clinic
    description: Spare arms hang in plastic above a dentist's chair. The market is south.
    flags: [indoors, peaceful]
    exits: {south: 1}
    mobs: [22]
  - vnum: 3
    name: The Scrap Pit
    description: Dead screens are stacked to the ceiling. The only way out is up.
    flags: [indoors, peaceful]
    exits: {up: 1}
    mobs: [23]

mobs:
  - vnum: 21
    name: Auntie Lim
    keywords: [auntie, lim]
    sex: female
    description: A small woman works three woks at once.
    flags: [sentinel, protected]
  - vnum: 22
    name: Doc Okafor
    keywords: [doc, okafor]
    sex: male
    description: A tired man in a rubber apron is calibrating a thumb.
    flags: [sentinel, protected]
  - vnum: 23
    name: Pixel
    keywords: [pixel, hacker]
    sex: female
    description: A young woman in a huge coat sits soldering on a dead server.
    flags: [sentinel, protected]

characters:
  - mob: 21
    personality: Bossy, protective and unshockable. You think everybody is too thin.
    dialogue_style: Short, scolding sentences. You call customers "kid".
    background: >-
      You have run the noodle counter for twenty-seven years. Before that you drove a crane at
      the docks. You came to the city when Penang flooded.
    greeting: Sit. Eat. Talk after.
    fallbacks: ["Less mouth, more chopsticks.", "Mm. I've heard worse."]
    unknown: ["No idea, kid.", "Don't know. I only cook."]
    topics:
      juno:
        examples: [about Juno, "Who is missing?", "When did you last see her?"]
        facts: [last_seen]
      menu:
        examples: ["What's good here?", "How much is a bowl?", about the food]
        facts: [special, meat]
      gangs:
        examples: ["Who runs the market?", about protection]
        facts: [protection]
    facts:
      last_seen:
        text: >-
          Juno last ate here on Friday, a little after midnight. She had a cooler box cuffed to
          her wrist, and she left her bowl half full.
        clue: true
      suits:
        text: >-
          Two men in grey raincoats came asking after Juno. They drove a van marked Halcyon
          Biotech, and neither one blinked.
        clue: true
      token:
        text: >-
          Juno left a locker key under my chilli jar. It is for number 408 at the ferry terminal.
        clue: true
      special:
        text: Have the laksa. It's twelve credits, and the egg is extra.
      meat:
        text: The pork is pressed crickets. Nobody has seen a pig here since the embargo.
      protection:
        text: >-
          Every stall pays the Copper Saints to be left alone. They take a tenth, and their
          collector comes round on Sundays.
      payment:
        text: I take cash chips or charged batteries. No bank transfers, because banks remember.
      closing:
        text: We all pack up at five in the morning, before the street sweepers spray bleach.
      sleep:
        text: >-
          If you need a bed, try the Honeycomb capsule hotel. Ask for a top row, since the bottom
          ones have rats.
      grandson:
        text: >-
          My grandson Teo mines ice on the Moon. He has six years left on his contract.
      rain:
        text: When the rain turns yellow, get under cover. It takes the hair off your head.
      robot:
        text: >-
          My dishwasher is an old bomb disposal robot. I call him Gerald. He is very gentle with
          the bowls.

  - mob: 22
    personality: Dry, weary and more honest than you can afford to be.
    dialogue_style: Clinical understatement, in complete sentences.
    background: >-
      You fit and repair implants without a licence. You trained in Lagos, and were once a heart
      surgeon. You sleep on the roof of the clinic.
    greeting: If you are leaking, please stand on the mat.
    fallbacks: ["I shall put that in your notes.", "Try to breathe normally."]
    unknown: ["I have no information on that.", "I don't know, and I dislike guessing."]
    topics:
      juno:
        examples: ["Was Juno your patient?", about Juno]
        facts: [implant]
      prices:
        examples: ["What do you sell?", "I want an upgrade.", about prices]
        facts: [eyes, arms]
      past:
        examples: ["Why do you work here?", about your licence]
        facts: [licence]
      burglary:
        examples: ["Have you been robbed?", about the break-in]
        facts: [burglary]
    facts:
      implant:
        text: >-
          Last month I fitted Juno with a memory vault, behind her left ear. It overheats when it
          is full, and she would have about ten days before it killed her.
        clue: true
      burglary:
        text: >-
          Someone cut through my back wall on Saturday. They ignored the drugs and took only my
          patient records.
        clue: true
      coolant:
        text: >-
          Yesterday I had an anonymous order for cranial coolant. It was to be left at the
          abandoned aquarium.
        clue: true
      eyes:
        text: >-
          A pair of night-vision eyes costs nine hundred credits. The fitting takes two hours.
      arms:
        text: >-
          My arms are all second-hand, from army surplus. Now and then one of them salutes.
      licence:
        text: >-
          I was struck off for reporting that a make of pacemaker was faulty. The manufacturer
          owned the hospital.
      rejection:
        text: >-
          The first sign that a body is rejecting an implant is a taste of metal. Then come the
          tremors. The treatment is Nervex, taken daily.
      children:
        text: I do not operate on children, at any price. They outgrow the hardware.
      own:
        text: I have no implants myself. I have seen how they are made.
      power:
        text: >-
          The clinic steals its electricity from the tram line. The lights dip whenever one passes.
      orchids:
        text: I grow orchids in an old incubator. They are the only patients who never argue.

  - mob: 23
    personality: Cocky, restless and loyal. You are more frightened than you let on.
    dialogue_style: Fast and slangy, in fragments.
    background: >-
      You are a hacker and scrap dealer, nineteen years old. You were raised in a state
      orphanage, and Juno is your closest friend.
    greeting: Browsing's free. Touching isn't.
    fallbacks: ["Yeah, yeah. Buffering.", "Hang on, this bit's hot."]
    topics:
      trace:
        examples: ["Can you track Juno?", "Have you heard from her?"]
        facts: [ping, message]
      services:
        examples: ["What can you do for me?", "I need a fake ID.", about prices]
        facts: [ids, buying]
      police:
        examples: [about the police, "Are we being watched?"]
        facts: [drones]
    facts:
      ping:
        text: >-
          Juno's phone last pinged a mast at Pier Fourteen. Then it went dead, like somebody
          dropped it in the water.
        clue: true
      message:
        text: >-
          She sent me one voice message before she vanished. All it says is "don't trust the
          dentist", and you can hear gulls behind her.
        clue: true
      footage:
        text: >-
          Eleven minutes got wiped from the market's cameras that night. Whoever did it logged in
          as Inspector Varga.
        clue: true
      ids:
        text: >-
          A fake ID is three hundred credits. It'll fool a bar or a train, but don't try it at
          the airport.
      buying:
        text: I pay best for old graphics cards. Don't bring me printers, ever.
      drones:
        text: >-
          Police drones sweep the street every twenty minutes. A foil umbrella blinds them.
      rig:
        text: I built my deck out of a karaoke machine. It still scores me when I swear.
      rival:
        text: >-
          The only hacker better than me goes by Mothlight. Once shut down the stock exchange,
          just for a bet.
      arrest:
        text: >-
          Got caught once, putting cartoons on the mayor's billboards. Did eight months on an
          algae farm.
      dream:
        text: I'm saving up to move to Iceland. I hear they've still got stars there.
      pet:
        text: The ferret in my sleeve is Sudo. He pulls cable through ducts for me.
