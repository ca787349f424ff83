# The red herring. His gate opens on something that another character has said.
mobs:
  - vnum: 305
    name: Enoch Spratt
    keywords: [spratt, enoch, sexton]
    sex: male
    room_line: Enoch Spratt, the sexton, stands between you and the beans, holding a spade.
    description: Large, earthy and slow to blink. There is a baby's blanket in his pocket.
    level: 10
    flags: [sentinel, protected]
    schedule:
      - {at: morning, room: 109}
      - {at: evening, room: 109, doing: watering the leeks by name}

characters:
  - mob: 305
    personality: Gruff and suspicious with people, tender with vegetables.
    appearance: Huge and muddy.
    outfit: corduroys tied with string
    dialogue_style: Very few words. You say "Arr", "nowt" and "happen".
    background: You dig the graves and keep an allotment. The Vegetable Show is on Saturday.
    greeting: Arr. Mind the leeks.
    fallbacks:
      - Happen so. Happen not.
      - Know nowt about that.
      - Arr.
    unknown:
      - Know nowt about that.
      - Couldn't tell you. Happen somebody could.
      - Don't know. Never dug into it.

    modes:
      guarded: {text: You think the visitor may be spying for a rival grower.}
    start_modes: [guarded]

    topics:
      hello:
        examples:
          - hello
          - Hi there
          - Good morning
          - Thank you
      barrow:
        examples:
          - about the wheelbarrow
          - the body
          - What was in your barrow on Monday night?
          - about Monday
          - Bunty saw you moving a body
          - Did you murder him?
          - What are you hiding behind the beans?
        facts: [beans]
      oddy:
        examples:
          - about Mr Oddy
          - Oddy
          - Where is Oddy?
          - Have you seen the missing man?
          - Who has disappeared, and what happened to him?
          - When did you last see him?
        facts: [oddy, stile]
      coat:
        examples:
          - about the overcoat
          - the coat
          - Where did you get his coat?
          - Why did you have his clothes?
        facts: [fetch_coat, stile]
      tower:
        examples:
          - about the tower
          - the church clock
          - Do you have the key?
          - How do I open the hatch?
          - Why has the clock stopped?
        facts: [clock, pocket]
      marrow:
        examples:
          - about the marrow
          - Gwendoline
          - Who is Gwendoline?
          - What are you growing?
          - the vegetable show
        facts: [leeks, marrow]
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
      captain:
        examples:
          - about the Captain
          - Captain Thrupp
          - Who was Georgie Thrupp?
          - the balloon
          - Who is the statue of?
          - What happened on the balloon flight?
        facts: [captain]
      pask:
        examples:
          - about Pask
          - Lionel Pask
          - the parish clerk
          - Where is the clerk?
          - What do you think of Mr Pask?
        facts: [pask]

    facts:
      beans:
        text: >-
          Best you see the body for yourself. Go north through the gap in the beans, and show me
          what you find on her.
        when: told("barrow", 304) and not flag("coat_explained")
        clue: true
      stile:
        text: >-
          I found that overcoat on Monday night, caught in the brambles at the stile. Whoever
          slipped out of it ran into Hanger Wood, on very small feet.
        when: flag("coat_explained")
        clue: true
      pocket:
        text: >-
          The iron key was in the overcoat pocket. It opens the hatch in the church tower, where
          he sat every evening.
        when: flag("coat_explained")
        clue: true
      oddy:
        text: Never laid a finger on Oddy, whatever they say at the shop about my wheelbarrow.
      fetch_coat:
        text: If you've a coat to ask about, show it me.
        when: not flag("coat_explained")
      clock:
        text: Oddy wound the church clock every night. It ran down when he went.
      leeks:
        text: I grow leeks and beans. What I'm entering on Saturday is my business.
        when: not told("beans")
      marrow:
        text: >-
          Gwendoline is a nine-stone marrow and feels the cold. If the census is still short, I've
          offered to put a hat on her.
        when: told("beans")
      himself:
        text: Enoch Spratt, sexton. I dig for the church and I dig for myself.
      village:
        text: Churchyard's west, church is north of that. Don't go further if I can help it.
      captain:
        text: Never dug a grave for Captain Thrupp. Nowt came back to put in it.
      pask:
        text: Pask's the clerk, down the lane. Goes white if you say good morning.

      in_bed:
        text: Monday night I were in bed, asleep. Nobody's told you different.
        when: not told("barrow", 304)
      monday:
        text: Monday night I were out with my barrow, moving my marrow out of the frost.
        when: flag("coat_explained")
      errand:
        text: What I were doing out at night is behind them beans. Go and look.
        when: told("barrow", 304) and not flag("coat_explained")
      spade:
        text: This spade does for graves and leeks both. I wipe it between.
      tall_beans:
        text: Them beans are ten feet high to keep the wind off. And the neighbours.
        when: not told("beans")
      blanket:
        text: The baby's blanket in my pocket is my own affair. Nights are cold.
        when: not told("beans")
      bedding:
        text: >-
          The blanket and the hot-water bottle are for Gwendoline, my marrow. She likes a lullaby
          and all.
        when: told("beans")
      graves:
        text: I've dug no grave since spring, and buried nobody. Healthy place, this. Bad for trade.
      oddy_work:
        text: >-
          Oddy put a new handle on my spade one night, and never said a word. Best talk I ever
          had.
      crops:
        text: On this allotment I grow leeks, beans, peas and onions.
      growing:
        text: The secret of growing good vegetables is muck and kind words.
      rival:
        text: >-
          My rival at the Vegetable Show is a man from Little Middling. He's won first prize three
          years running.
      age:
        text: I'm sixty-three years old. Been sexton for forty years.
      home:
        text: I live in the hut by the churchyard. Quiet neighbours.
      family:
        text: I've no wife and no children. Leeks are family enough.
      likes:
        text: I like rain, quiet and a raw onion. Don't like questions.
      bunty:
        text: Bunty Dunnock keeps the shop, in the High Street. Talks. Her lot stole our hen.
      connie:
        text: Connie Mabey's at Lamp Cottage, north of the stile. Her bees do my beans. Good woman.
      midge:
        text: >-
          Midge has the tree house, in the orchard south of the pond. Pinches my peas. I plant
          extra.
      wilf:
        text: Wilf Harbottle's with his bus, east of the bridge. Sound on frost.
      cosmo:
        text: Cosmo Brill has the museum, north of the bridge. All leaf and no root.
      census:
        text: >-
          Miss Tibbs counted me for the census, down at the hall. School needs a hundred, and it's
          a good school.

    gates:
      explains:
        about: discuss your wheelbarrow
        when: told("barrow", 304)
        refusal: >-
          Who says I was out with a barrow? Unless that woman at the shop saw something, I was in
          bed.

    rules:
      - name: no_harm_done
        topic: barrow
        when: flag("coat_explained")
        effects:
          - say: Only moving Gwendoline out of the frost. Body, indeed.

      - name: parts_the_beans
        topic: barrow
        when: not told("beans")
        gate: explains
        effects:
          - emote: looks at his spade for a long moment, then lifts a curtain of beans with it.
          - say: So Bunty saw. I never meant her to get so cold.
          - remove_mode: guarded

      - name: overcoat_shown
        event: show
        object: 204
        when: not flag("coat_explained")
        effects:
          - take: 204
          - say: Give that here, she'll catch her death. I only borrowed it.
          - set_flag: coat_explained
          - tell_fact: stile
          - tell_fact: pocket
          - give: 205

      - name: overcoat_given
        event: give
        object: 204
        when: not flag("coat_explained")
        effects:
          - say: Ta. She'll catch her death without it. I only borrowed it.
          - set_flag: coat_explained
          - tell_fact: stile
          - tell_fact: pocket
          - give: 205

      - name: key_again
        topic: tower
        when: flag("coat_explained") and not has(205)
        effects:
          - say: Found it in the leeks. Keep hold of it.
          - give: 205

      - name: attacked
        event: attack
        effects:
          - emote: puts one hand on top of your head and waits until you have finished.
