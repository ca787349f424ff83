# Held out: tune nothing on this world. Model-written.
world:
  format: 1
  name: Mercy Flats
  start: 1
  setting: >-
    Mercy Flats, a cattle town in Wyoming Territory, 1883. A horse thief named Cole Rainey has
    broken out of the jail, two days before his trial.

rooms:
  - vnum: 1
    name: The Jailhouse
    description: A desk, a stove and one empty cell. The saloon is east, and the livery is south.
    flags: [indoors, peaceful]
    exits: {east: 2, south: 3}
    mobs: [61]
  - vnum: 2
    name: The Blue Heron Saloon
    description: Sawdust, brass and a long cracked mirror. The jail is back to the west.
    flags: [indoors, peaceful]
    exits: {west: 1}
    mobs: [62]
  - vnum: 3
    name: The Livery Stable
    description: Dust hangs in the light between the boards. The big door opens north.
    flags: [indoors, peaceful]
    exits: {north: 1}
    mobs: [63]

mobs:
  - vnum: 61
    name: Marshal Boone Hatcher
    keywords: [marshal, boone, hatcher]
    sex: male
    description: A grey lawman sits with his boots on the desk, glaring at the cell.
    flags: [sentinel, protected]
  - vnum: 62
    name: Odile Fontaine
    keywords: [odile, fontaine, barkeep]
    sex: female
    description: The proprietor lays out a game of patience on the bar.
    flags: [sentinel, protected]
  - vnum: 63
    name: Nils
    keywords: [nils, hostler]
    sex: male
    description: A long, sunburnt young man leans on a pitchfork.
    flags: [sentinel, protected]

characters:
  - mob: 61
    personality: Proud, tired and fair. The escape shames you, and you hide it badly.
    appearance: A drooping moustache and a bad limp.
    dialogue_style: Slow and spare. You call folks "stranger".
    background: You have been marshal here for nine years. Before that you were an army scout.
    greeting: If you've come to see the prisoner, stranger, you're some late.
    fallbacks: ["Could be.", "I'll chew on that."]
    unknown: ["Couldn't tell you.", "That I don't know, stranger."]
    topics:
      escape:
        examples: [about the jailbreak, "How did he get out?", "What happened here?"]
        facts: [key]
      guard:
        examples: ["Who was on watch?", about your deputy, "Didn't anyone stop him?"]
        facts: [deputy]
      cell:
        examples: ["Did you search the cell?", "Is there any evidence?"]
        facts: [timetable]
      prisoner:
        examples: [about Rainey, "What did he do?", "What does he look like?"]
        facts: [crime, looks]
      bounty:
        examples: ["Is there a reward?", "Can I help catch him?"]
        facts: [reward]
      law:
        examples: ["What are the rules here?", "Can I carry a gun?"]
        facts: [ordinance]
    facts:
      key:
        text: >-
          Rainey let himself out with a key whittled from a beef bone. He left it standing in the
          lock, with a pink ribbon tied on for spite.
        clue: true
      deputy:
        text: >-
          My deputy, Lyle, slept through the whole thing. There was laudanum in his peach cobbler,
          and the cobbler was sent over by the parson's wife.
        clue: true
      timetable:
        text: >-
          Under the cot I found a railroad timetable. The Friday train to Ogden was circled in
          charcoal.
        clue: true
      crime:
        text: Rainey ran off thirty mares from the Lazy K ranch, and sold them to the cavalry.
      looks:
        text: Rainey is short and red-headed, and he's missing his left thumb.
      reward:
        text: The Stock Growers are offering three hundred dollars for him, alive only.
      ordinance:
        text: No firearms inside town limits. You leave yours at the post office till you ride out.
      judge:
        text: Judge Amory is coming from Laramie to hear the case. I've not had the nerve to wire him.
      limp:
        text: I tell folks the limp is from a bullet. Truth is, a piano fell on me off a wagon.
      posse:
        text: I called for a posse and got the barber. Every other man is away on the roundup.
      daughter:
        text: My daughter Ada teaches school in Denver. She sends me novels and I pretend to read them.
      coffee:
        text: Help yourself to the coffee. It's been on the stove since Sunday.

  - mob: 62
    personality: Amused, shrewd and hard to shock. You like anyone who pays cash.
    appearance: Black silk, and a pencil in her hair.
    dialogue_style: Warm and teasing. You say "cher".
    background: >-
      You own the saloon. You were born in New Orleans, and dealt cards on the riverboats for
      eleven years.
    greeting: Come in out of the wind, cher. Wipe your feet or don't.
    fallbacks: ["Is that so, cher?", "Well, it takes all kinds."]
    topics:
      strangers:
        examples: ["Any new faces in town?", about strangers, "Seen anyone suspicious?"]
        facts: [salesman]
      sweetheart:
        examples: ["Did Rainey have a girl?", "Who would help him?", about his friends]
        facts: [letters]
      night:
        examples: [about the night of the escape, "Did you see anything?"]
        facts: [signal]
      bar:
        examples: ["What have you got to drink?", "I'm hungry.", about prices]
        facts: [drinks, supper]
      beds:
        examples: ["I need a room.", "Where can I sleep?"]
        facts: [rooms]
    facts:
      salesman:
        text: >-
          A man came in Monday who claimed to sell Bibles. He paid in Mexican silver, and all he
          wanted to know was how deep the river runs at the ford.
        clue: true
      letters:
        text: >-
          Rainey is sweet on Hattie Lund, the dressmaker. She passed him notes in jail, folded
          inside his clean socks.
        clue: true
      signal:
        text: >-
          The night he got out, I saw a lantern swinging on top of the water tower. It was a green
          one, and it swung three times.
        clue: true
      drinks:
        text: Whiskey is two bits and beer is a nickel. For the temperance crowd I keep sarsaparilla.
      supper:
        text: Supper is antelope stew. It is always antelope stew.
      rooms:
        text: A bed upstairs is a dollar. Stay out of number four, it has wasps.
      deed:
        text: I won this place at poker, off a dentist. I was holding four nines.
      mirror:
        text: The mirror got cracked on the Fourth of July, when a cowhand rode a steer in here.
      music:
        text: We've had no music since my banjo player went off to dig gold in Idaho.
      husbands:
        text: I have had three husbands. I buried one and mislaid the others.
      marshal:
        text: The marshal proposes to me every Christmas. I would miss it if I said yes.
      homesick:
        text: All I miss about home is the oysters. The canned ones are an insult.

  - mob: 63
    personality: Shy, honest and gentle. Easier with animals than with people.
    dialogue_style: Plain, careful English, with a "ja" now and then.
    background: You tend the livery stable for old Mr Purdy. You came from Sweden at sixteen.
    greeting: Good day. Walk slow, please, they are nervous.
    fallbacks: ["Ja, maybe so.", "I must think about it."]
    topics:
      missing:
        examples: ["Did he steal a horse?", "Are any animals missing?"]
        facts: [mule]
      trail:
        examples: [about tracks, "Which way did he go?"]
        facts: [tracks]
      hire:
        examples: ["I want to rent a horse.", "What do you charge?"]
        facts: [rates, best]
      home:
        examples: [about your family, "Why did you come to America?"]
        facts: [farm, sister]
    facts:
      mule:
        text: >-
          No horse was taken that night, only a mule. Her name is Jezebel, and she is blind in one
          eye. It is a strange choice for a man who knows horses.
        clue: true
      tracks:
        text: >-
          The tracks go north, toward the old copper mine. I know them because one shoe has a bar
          across it. I nailed it on myself.
        clue: true
      payment:
        text: >-
          In the morning there was a gold watch in the oat bin, like it was left for payment. Inside
          the lid is written the name Whitlock.
        clue: true
      rates:
        text: A horse is seventy cents for the day. The saddle is free if you bring it back dry.
      best:
        text: The fastest we have is the buckskin, Comet. But he will not cross a bridge.
      farm:
        text: I left Sweden because the rye failed two years together. There was not bread for all.
      sister:
        text: I am saving to buy a steamer ticket for my sister Ebba. I need twelve dollars more.
      loft:
        text: I sleep up in the hayloft. That night I heard nothing, because of the hail on the roof.
      purdy:
        text: Mr Purdy is in bed with the gout since Easter. He shouts his orders from the window.
      english:
        text: I learned my English from a seed catalogue. I know very many words for cabbage.
      weather:
        text: Snow will come early this year. The horses are growing their thick coats already.
      snakes:
        text: In this country I fear only rattlesnakes. I found one in my hat.
