world:
  format: 1
  name: Mercy Junction
  start: 1
  setting: >-
    Mercy Junction, a raw town at the end of the track in Wyoming Territory, 1874. The railroad's
    payroll has been robbed, and the unpaid crews have laid down their tools.

rooms:
  - vnum: 1
    name: The Depot
    description: >-
      The planks are so new that they still weep pitch. A boarding house stands to the north, and
      a stable to the east.
    flags: [peaceful]
    exits: {north: 2, east: 3}
    mobs: [41]
  - vnum: 2
    name: Tolliver's Boarding House
    description: One long table fills a room that smells of coffee and lye. The depot is south.
    flags: [indoors, peaceful]
    exits: {south: 1}
    mobs: [42]
  - vnum: 3
    name: The Livery Stable
    description: Dust turns in the light between the boards. The depot is west.
    flags: [indoors, peaceful]
    exits: {west: 1}
    mobs: [43]

mobs:
  - vnum: 41
    name: Ezra Coombs
    keywords: [ezra, coombs, agent]
    sex: male
    description: The station agent peers out from under a green eyeshade.
    flags: [sentinel, protected]
  - vnum: 42
    name: Ma Tolliver
    keywords: [ma, tolliver, landlady]
    sex: female
    description: A rawboned woman stands here, floured to the elbows.
    flags: [sentinel, protected]
  - vnum: 43
    name: Ignacio
    keywords: [ignacio, liveryman]
    sex: male
    description: The liveryman works oil into a bridle, in no hurry at all.
    flags: [sentinel, protected]

characters:
  - mob: 41
    personality: Fussy, honest and anxious. You believe in timetables as others do in scripture.
    dialogue_style: Dry and exact. You call people "friend" without warmth.
    background: >-
      You are the station agent and telegrapher. You taught school in Ohio until a doctor sent you
      west for your lungs.
    greeting: If it's about your wages, friend, I haven't got them.
    fallbacks: ["That will have to wait its turn.", "Well. I have forms to fill."]
    unknown: ["The company has not informed me.", "I couldn't say, friend."]
    topics:
      robbery:
        examples: [about the robbery, "What happened to the payroll?", "Who did it?"]
        facts: [holdup, gang]
      trains:
        examples: ["When is the next train?", "I want a ticket."]
        facts: [timetable, fare]
      law:
        examples: ["Where is the sheriff?", "Is there a bounty?"]
        facts: [marshal, bounty]
    facts:
      holdup:
        text: The pay train was stopped on Tuesday at Buzzard Cut. The thieves got away with eighteen thousand dollars.
        clue: true
      gang:
        text: >-
          There were four robbers, with flour sacks over their heads. The engineer says that their
          leader had a stammer.
        clue: true
      secret:
        text: >-
          The day of the shipment was kept secret. Besides me, only Superintendent Harlan was told,
          and that was by a wire in cipher.
        clue: true
      timetable:
        text: The eastbound leaves on Saturdays at a quarter past six. There is no westbound, there being no track.
      fare:
        text: A seat to Omaha is thirty-one dollars. Trunks are extra.
      marshal:
        text: We have no lawman since the marshal quit to hunt gold. The nearest is in Laramie.
      bounty:
        text: The company will pay five hundred dollars for each of the bandits. It wants them alive.
      strike:
        text: >-
          The track crews have had no wages for two months. Their spokesman, Big Mike Devlin, swears
          that he will burn the water tower if they wait much longer.
      route:
        text: The line is meant to reach Oregon. First we must bridge the Sweetwater gorge.
      name:
        text: The town is named for the surveyor's mule. She dropped dead on this spot.
      freight:
        text: A pipe organ has sat unclaimed in my freight shed since April. Mice are living in it.
      watch:
        text: My watch was my grandfather's. It loses three seconds a week, and I have not forgiven it.

  - mob: 42
    personality: Bossy, big-hearted and devout. You notice everything that goes on under your roof.
    dialogue_style: Plain and scolding. You call everyone "child".
    background: >-
      You are a widow from Missouri. You have followed the railroad through seven towns, taking
      your boarding house apart and nailing it together again each time.
    greeting: Wipe your feet, child. Both of them.
    fallbacks: ["Land sakes, I've a pot on.", "Well, the Lord hears it all."]
    topics:
      board:
        examples: ["Do you have a room?", "What's for supper?", about house rules]
        facts: [rent, supper, rules]
      lodgers:
        examples: ["Who is staying here?", "Seen anything suspicious?"]
        facts: [lodger, shirt]
    facts:
      lodger:
        text: >-
          One of my boarders, Mr Quill, was out the whole night of the robbery. He says he sells
          Bibles, but he couldn't name me the first book of one.
        clue: true
      shirt:
        text: I found a shirt stuffed behind my woodpile, with a bullet hole in the sleeve. It is silk, and no track hand wears that.
        clue: true
      sacks:
        text: >-
          Some empty flour sacks went missing off my clothesline last week. I had meant them for
          curtains.
        clue: true
      rent:
        text: A bed is four bits a night, paid ahead. You'll share it with a brakeman.
      supper:
        text: Supper is antelope stew, with vinegar pie to follow.
      rules:
        text: I allow no liquor and no spurs indoors. Anyone who forgets can scrub the pots.
      bath:
        text: For a bath, go to Mr Lum's tent behind the saloon. Go early, while the water is still clear.
      husband:
        text: My husband Amos drowned fording the Platte. He had gone back for his fiddle.
      doctor:
        text: The town has no doctor. The barber does the stitching, when he is sober.
      church:
        text: We hold Sunday meeting in a boxcar. I read the lesson myself, for want of a preacher.
      girl:
        text: My granddaughter Pearl helps me in the kitchen. She is nine, and means to drive a locomotive.
      hens:
        text: I had a dozen hens until a badger got in. Now eggs are for Christmas.

  - mob: 43
    personality: Calm, dry and observant. You think better of horses than of people.
    dialogue_style: Unhurried and spare. You say "amigo" now and then.
    background: >-
      You own the livery stable. You were born in Santa Fe, and spent ten years as a scout for the
      army.
    greeting: Come in slow, amigo. They are sleeping.
    fallbacks: ["Mm. Could be.", "The day is long. No need to rush it."]
    unknown: ["That trail I have not ridden.", "Who knows? Not me."]
    topics:
      tracks:
        examples: ["Did you track the robbers?", "Where did they go?"]
        facts: [tracks, hideout]
      hire:
        examples: ["I need a horse.", "What do you charge?"]
        facts: [hire, best]
      country:
        examples: ["Is it dangerous out there?", about the country]
        facts: [water, bear]
    facts:
      tracks:
        text: >-
          I followed the robbers' tracks north until the rain took them. One of their horses wears
          a bar shoe on the left hind foot.
        clue: true
      hideout:
        text: >-
          I have seen smoke at the old soda works, where nobody has lived for years. If I had to
          hide, I would go there.
        clue: true
      coin:
        text: >-
          Yesterday the superintendent's clerk bought a saddle from me. He paid in new gold eagles,
          when no one else in town has a cent.
        clue: true
      hire:
        text: A horse is two dollars a day. You leave your Sunday coat with me as a pledge.
      best:
        text: My fastest is the grey mare, Paloma. She fears nothing except umbrellas.
      biter:
        text: Stay away from the end stall. That is Senator, and he bites.
      water:
        text: Do not drink from Bitter Creek, for it is all alkali. The good water is at Cottonwood Spring.
      bear:
        text: A grizzly is working the hills this season. She has killed six calves at the Lazy K ranch.
      leg:
        text: I limp because a wagon rolled over my knee. Now it tells me when snow is coming.
      brother:
        text: My brother Rafael raises oranges in California. Every year he asks me to join him.
      feed:
        text: Hay must come by train from Nebraska. The grasshoppers ate all of ours.
