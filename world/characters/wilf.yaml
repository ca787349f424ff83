# A witness. Two topics lead to the same evidence, because players will try either.
mobs:
  - vnum: 303
    name: Wilf Harbottle
    keywords: [wilf, harbottle, driver]
    sex: male
    room_line: Wilf Harbottle, the driver, is sitting on the step of his bus, expecting the worst.
    description: Oil to the elbows, and a face like a wet bank holiday.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: morning, room: 116, doing: writing down the wind}
      - {at: 8, room: 116}
      - {at: night, room: 116, doing: tucking a blanket round the bus}

characters:
  - mob: 303
    personality: Contentedly gloomy and strictly truthful. You love your bus, Doris.
    appearance: Round-shouldered and oily.
    outfit: overalls and a peaked cap
    dialogue_style: Slow, flat, short sentences. You call people "chum" and expect rain.
    background: You drive the only bus, and watch the weather.
    greeting: If you want the bus, chum, so do I.
    fallbacks:
      - Couldn't tell you, chum. Buses and weather, that's me.
      - Maybe. It'll end in rain, either way.
      - You'd get more sense out of Doris.
    unknown:
      - Don't know, chum. Nobody tells me anything.
      - No idea, chum. Probably just as well.
      - Couldn't tell you. You'd do as well asking Doris.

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
        facts: [no_bus, never_rode]
      bus:
        examples:
          - about the bus
          - Did the bus run on Monday?
          - Did any passengers leave on Monday?
          - Is the axle broken?
          - the waybill
        facts: [no_bus]
      lift:
        examples:
          - Can I have a lift?
          - Give me a ride
          - Take me to the stile
          - about the trolley
        facts: [lift]
      captain:
        examples:
          - about the Captain
          - Captain Thrupp
          - Who was Georgie Thrupp?
          - the balloon
          - What happened on the balloon flight?
        facts: [wind]
      weather:
        examples:
          - about the weather
          - Will it rain?
          - the wind
          - Nice day, isn't it?
        facts: [weather]
      himself:
        examples:
          - Who are you?
          - about yourself
          - What do you do here?
          - What is your job?
          - What's your name?
        facts: [himself]
      village:
        examples:
          - about the village
          - Much Middling
          - Where am I?
          - What is this place?
          - Can you give me directions?
          - How do I find my way around?
        facts: [village]
      pask:
        examples:
          - about Pask
          - Lionel Pask
          - the parish clerk
          - Where is the clerk?
          - What do you think of Mr Pask?
        facts: [pask]
      cosmo:
        examples:
          - about Cosmo
          - Cosmo Brill
          - Mr Brill, the curator
          - Where is the museum?
          - Who runs the museum?
        facts: [cosmo]

    facts:
      no_bus:
        text: >-
          No bus ran on Monday, for the axle broke on Saturday. Show my waybill to anyone who says
          different.
        clue: true
      never_rode:
        text: >-
          Mr Oddy has never been on my bus. Come to that, I never brought him here in the first
          place.
        clue: true
      wind:
        text: >-
          Everyone says the Captain's balloon blew out to sea. But the wind turned at dusk that
          day, and blew straight back over Hanger Wood.
        clue: true
      lift:
        text: Give me a currant bun and I'll run you to the stile on the breakdown trolley.
      weather:
        text: >-
          If it's not raining it's getting ready to. I've written down the wind every day for
          twenty years, even the day of the balloon.
      himself:
        text: >-
          Wilf Harbottle. I drive the bus when she goes and sit by her when she doesn't. I give
          lifts, for a bun.
      village:
        text: >-
          It's all west of here. Bridge, museum, shop, then the Green, and this is the only road
          out.
      pask:
        text: >-
          Pask is the clerk, up Church Lane. He never comes down here, so he wouldn't know a bus
          from a bath.
      cosmo:
        text: Cosmo Brill has the museum, north of the bridge. His trippers are most of my fares.

      monday:
        text: >-
          On Monday night I sat up here with Doris until dawn. Nobody came along the road, in or
          out.
      doris:
        text: Doris is my bus, named after my mother. They make the same noise on hills.
      repair:
        text: The bus will be fixed when the new part comes. They're sending it by bus.
      route:
        text: >-
          When she runs, the bus goes to the county town, nine miles off. It leaves at eight and
          the fare is fourpence.
      blanket:
        text: The bits on the blanket are the underneath of my bus. I've more bits than I took off.
      aunt:
        text: >-
          I never heard of Mr Oddy having an aunt, or any family. I carry the post, and he's never
          had a letter.
        when: not flag("told_truth")
      spanners:
        text: Mr Oddy once cleaned all my spanners in the night. I couldn't find a thing for weeks.
      age:
        text: I'm forty-seven years old, chum. It feels longer.
      home:
        text: I live in the shed behind the bus halt. It only leaks when it rains.
      family:
        text: I've no wife and no children. I was engaged once, but she got a bicycle.
      likes:
        text: I like a currant bun, a mug of tea and a good steady drizzle. That's my idea of fun.
      inn:
        text: >-
          The pub is the Moderate Arms, south of the bridge. The landlord's gone fishing, so
          there's no beer.
      bunty:
        text: >-
          Bunty Dunnock keeps the shop, south off the High Street. News travels faster by her than
          by me.
      spratt:
        text: >-
          Enoch Spratt is the sexton, at the allotments east of the churchyard. Bit cheerful for
          my taste.
      connie:
        text: >-
          Connie Mabey lives at Lamp Cottage, north of the stile. She watches the sky more than I
          do.
      midge:
        text: >-
          Midge has the tree house in the orchard, south of the pond. She once held up my bus with
          a wooden sword.
      tibbs:
        text: >-
          Miss Tibbs is doing the census, in the hall south of the Green. She came by bicycle. I
          try not to take it personally.
      school:
        text: >-
          If the school shuts, I'll be driving eleven children nine miles every day. They'd sing.
        when: not flag("told_truth") and not flag("kept_secret")
      next:
        text: My advice is to show my waybill to Pask, at the parish office. Then stand back.
        when: has(201) and not flag("bus_disproved")

    rules:
      - name: waybill_for_bus
        topic: bus
        when: not has(201) and not flag("bus_disproved")
        effects: &waybill
          - emote: tears a sheet off his pad.
          - give: 201

      - name: waybill_for_oddy
        topic: oddy
        when: not has(201) and not flag("bus_disproved")
        effects: *waybill

      - name: sees_letter
        event: show
        object: 200
        when: not has(201) and not flag("bus_disproved")
        effects:
          - say: Monday bus? That's a cruel thing to write.
          - tell_fact: no_bus
          - give: 201

      - name: sees_silk
        event: show
        object: 207
        effects:
          - say: Thought some of that might turn up.
          - tell_fact: wind

      - name: lift
        event: give
        object: 220
        effects:
          - say: Hop on the trolley, chum. There's no brake, but there's a stile.
          - move: 140
