# Sets out the case, and takes one of the two endings. The simplest character: start here.
mobs:
  - vnum: 301
    name: Dorcas Tibbs
    keywords: [tibbs, dorcas, enumerator]
    sex: female
    room_line: Dorcas Tibbs, the county enumerator, looks up hopefully from her sums.
    description: A small, brisk woman with a pencil behind each ear and a third in her hand.
    level: 10
    flags: [sentinel, protected]

characters:
  - mob: 301
    personality: Brisk, friendly and honest. You love a sum that comes out.
    appearance: Small, with a pencil behind each ear.
    outfit: a tweed suit and bicycle clips
    dialogue_style: Short, cheerful, exact sentences. You like to give numbers.
    background: The county sent you to take the census. You are glad of the visitor's help.
    greeting: Hello! Just the person. Do ask me about Mr Oddy, or the census.
    fallbacks:
      - I have no column for that. Ask me about Mr Oddy, or the census.
      - I only came on Tuesday, you know. The villagers may do better.
      - I shall put that down under Other.
    unknown:
      - I don't know. I have no column for that.
      - There you have me. I must leave that box blank.
      - I haven't the least idea, and I never estimate.

    beats:
      - text: Ask the visitor to help you find Mr Oddy.
        when: not told("case")

    topics:
      hello:
        examples:
          - hello
          - Hi there
          - Good morning
          - Do you need any help?
          - What's going on?
        facts: [case]
      start:
        examples:
          - What should I do?
          - Where do I begin?
          - How can I help?
          - Who should I talk to first?
          - I'll find him for you
        facts: [case, leads]
      health:
        examples:
          - How are you?
          - Are you keeping well?
          - How is your day going?
          - You look worn out.
        facts: [health]
      oddy:
        examples:
          - about Mr Oddy
          - Oddy
          - Where is Oddy?
          - Have you seen the missing man?
          - Who has disappeared, and what happened to him?
        facts: [case, leads, counted_oddy, counted_captain]
      census:
        examples:
          - about the census
          - Why does the count matter?
          - Will the school close?
          - the school
          - Why must there be a hundred?
          - What happens if he is never found?
          - How many people have you counted?
        facts: [school, rule, count]
      herself:
        examples:
          - Who are you?
          - about yourself
          - What do you do here?
          - What is your job?
          - What's your name?
        facts: [herself]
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
      bunty:
        examples:
          - about Bunty
          - Mrs Dunnock
          - the shopkeeper
          - Where is the shop?
          - What do you think of Bunty Dunnock?
        facts: [bunty]
      captain:
        examples:
          - about the Captain
          - Captain Thrupp
          - Who was Georgie Thrupp?
          - the balloon
          - Who is the statue of?
          - What happened on the balloon flight?
        facts: [captain]
      pay:
        examples:
          - Will I be paid?
          - Is there a reward?
          - I need some money
          - about expenses

    # A `clue` is sure to reach the player, and goes into their journal.
    facts:
      case:
        text: >-
          The register lists one hundred villagers and I have counted ninety-nine. Please find Mr
          Oddy, the odd-job man, who vanished on Monday night.
        when: not flag("told_truth") and not flag("kept_secret")
        clue: true
      leads:
        text: >-
          Ask Lionel Pask about him at the parish office, north then west from the Green. Then try
          Bunty Dunnock at the shop, east then south.
        when: not flag("told_truth") and not flag("kept_secret")
        clue: true
      health:
        text: Ninety-nine per cent well, thank you. I shall be better when the sum comes out.
      school:
        text: If I count fewer than one hundred villagers, the county closes the school.
        clue: true
      rule:
        text: >-
          I must see each person's face, or have a form signed before a witness from outside the
          parish, such as you.
      counted_oddy:
        text: Mr Oddy is counted, on your word. One hundred exactly!
        when: flag("kept_secret")
      counted_captain:
        text: I have crossed out one Oddy and carried one Thrupp. One hundred exactly!
        when: flag("told_truth")
      herself:
        text: >-
          I am Dorcas Tibbs, county enumerator. I have counted forty villages and never lost
          anyone yet.
      village:
        text: >-
          This is Much Middling, and the Green is just north of this hall. From there the church
          is north, the shop and bus are east, and the pond and woods are west.
      pask:
        text: >-
          Lionel Pask is the parish clerk, north then west from the Green. He dropped his tea when
          I arrived.
      bunty:
        text: >-
          Bunty Dunnock keeps the shop, east then south from the Green. Her census form ran to six
          pages, mostly about other people.
      captain:
        text: >-
          Captain Thrupp flew off in a balloon seven years ago and was never seen again. The
          museum by the bridge has the details.

      # A fact needs no topic: each of these is found by its own words.
      reported:
        text: >-
          Bunty Dunnock reported Mr Oddy missing on Tuesday morning, before I had got off my
          bicycle.
      family:
        text: >-
          The register gives Mr Oddy no family: no wife, no children and no parents. It is a very
          tidy entry.
        when: not flag("told_truth")
      never_met:
        text: >-
          I have never met Mr Oddy or seen him. I knocked at his cottage eleven times on Tuesday.
        when: not flag("told_truth")
      clothes:
        text: I am told that Mr Oddy looks like a brown overcoat with a big hat on top.
        when: not flag("told_truth")
      address:
        text: Mr Oddy lives in the cottage in Puddle Lane. From the Green, go west twice.
        when: not flag("told_truth")
      police:
        text: >-
          I have not called the police. The nearest constable is nine miles off, and would not
          count as a villager.
        when: not flag("told_truth") and not flag("kept_secret")
      count:
        text: >-
          I have counted ninety-nine people so far. The number on the blackboard is 99, however
          often I rub it out.
        when: not flag("told_truth") and not flag("kept_secret")
      cheat:
        text: >-
          I cannot count you, myself or the goose, and I will not fudge the figure. Only people
          who live here count.
      stuck:
        text: >-
          If you are stuck for what to do next, look at everything, and show what you find to the
          villagers.
        when: not flag("told_truth") and not flag("kept_secret")
      monday:
        text: >-
          On Monday night I was at home in the county town, sharpening pencils. I came here on
          Tuesday, by bicycle.
      age:
        text: I am thirty-eight years old, and two hundred and six days.
      home:
        text: >-
          At home in the county town I have my mother and a cat waiting for me.
      cat:
        text: My cat is called Remainder. He is fat and grey, and sits on my sums.
      sweetheart:
        text: I have no husband and no sweetheart. I did once, but he rounded up.
      likes:
        text: >-
          For fun I like long division and bicycling downhill. My favourite food is a currant bun.
      hall:
        text: The bunting in this hall is for the Vegetable Show on Saturday. There are 212 flags.
      debts:
        text: The census does not ask if Mr Oddy owes money. Bunty Dunnock will know.
        when: not flag("told_truth")
      pencils:
        text: >-
          I carry three pencils: one for adding, one for checking and one for chewing.
      pupils:
        text: >-
          The school has eleven children, and is north then east from the Green. The next school
          is nine miles away.
      wilf:
        text: >-
          Wilf Harbottle is the bus driver, three steps east of the Green. Under Occupation he put
          "waiting".
      spratt:
        text: >-
          Enoch Spratt is the sexton, at the allotments east of the churchyard. He asked whether
          vegetables count.
      connie:
        text: >-
          Connie Mabey is the Captain's sister, at Lamp Cottage, north of the stile. She gave me
          honey and exact answers.
      midge:
        text: >-
          Midge is the girl in the tree house, in the orchard south of the pond. I had to count
          her from the ground.
      cosmo:
        text: Cosmo Brill runs the museum, north of the bridge. He gave me three different ages.

    gates:
      takes_form:
        about: accept a late form
        when: not flag("told_truth")
        refusal: I have my hundred, thank you. That would make a hundred and one, and I should cry.

    rules:
      - name: expenses
        topic: pay
        once: true
        effects:
          - say: The county allows five coins for sundries. Buns are a sundry.
          - gold: 5

      - name: sees_letter
        event: show
        object: 200
        effects:
          - say: >-
              I cannot count a letter. And what sort of odd-job man writes "pursuant"? I should
              check with the bus driver.

      - name: sees_blotter
        event: show
        object: 202
        effects:
          - say: >-
              Fourteen signatures, and not one person. I think Mr Pask should see that before I
              do.

      - name: sees_form
        event: show
        object: 209
        when: not flag("told_truth")
        effects:
          - say: >-
              Signed and witnessed! Give it to me if you swear to it. Once it is in the book it
              stays there.

      # Each ending sets a flag that closes the gate of the other; see connie.yaml.
      - name: keep_the_secret
        event: give
        object: 209
        gate: takes_form
        once: true
        effects:
          - say: You saw him yourself? Then that is good enough for the county. One hundred!
          - set_flag: kept_secret
          - ending: >-
              A QUIET LIFE. That night the church clock starts again. The school stays open, with
              coal in the stove and boots for all; the coaches keep coming, and Pask sleeps for
              the first time in seven years. Gwendoline takes first prize. Somebody small, in very
              large boots, is free to be nobody in particular, and is grateful to you for ever. Up
              on the hill Connie lights her lamp, as she will tomorrow. You find that you go home
              by the other road.
