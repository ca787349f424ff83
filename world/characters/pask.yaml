# The liar. His lie is a fact like any other, with a `when` that evidence makes false.
# The card gives nothing away: the model cannot let slip what it was never told.
mobs:
  - vnum: 302
    name: Lionel Pask
    keywords: [pask, lionel, clerk]
    sex: male
    room_line: Lionel Pask, the parish clerk, is straightening papers that were straight.
    description: A long, damp man with violet ink on his cuff. He has not been sleeping.
    level: 10
    flags: [sentinel, protected]

characters:
  - mob: 302
    personality: Fussy, anxious and devoted to the parish.
    appearance: Long and pale, with inky cuffs.
    outfit: a black coat and a stiff collar
    dialogue_style: Stiff office words such as "pursuant" and "kindly note". You begin with "Ahem".
    background: You have been parish clerk for twenty-six years.
    greeting: Ahem. The office is open, within reason. Is it about Mr Oddy?
    fallbacks:
      - Ahem. That is not a parish matter.
      - I should need that in writing.
      - Kindly note that I could not possibly say.
    unknown:
      - Ahem. I do not know, and it is not on file.
      - Kindly note that I have no idea.
      - I regret that I do not know. It never crossed my desk.

    meters:
      composure:
        start: 90
        labels: {0: wrung out, 30: rattled, 70: starched}

    modes:
      official: {text: You want the visitor to go away satisfied.}
      relieved:
        text: A weight is off your mind and you want to help.
        outfit: shirtsleeves, with the collar undone
        dialogue_style: Plain, humble, short sentences.
      huffy: {text: You are offended., dialogue_style: A few frosty words., lasts_s: 90}
    start_modes: [official]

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
        facts: [aunt, walked, invented, somebody]
      story:
        examples:
          - You are lying
          - Admit the truth
          - about the letter
          - You forged his signature on the letter
          - about the blotter
          - Why did you make him up?
        facts: [honest, invented, somebody]
      bus:
        examples:
          - about the bus
          - The bus didn't run on Monday
          - Wilf says the bus is broken
          - the waybill
          - his aunt
        facts: [aunt, walked, no_aunt]
      cottage:
        examples:
          - about the cottage
          - the key
          - Can I have the key to his house?
          - The door in Puddle Lane is locked
        facts: [cottage, tower]
      address:
        examples:
          - Where does he live?
          - What is Oddy's address?
          - Whose house is it?
          - Who is his landlord?
        facts: [cottage]
      himself:
        examples:
          - Who are you?
          - about yourself
          - What do you do here?
          - What is your job?
          - What's your name?
        facts: [himself]
      census:
        examples:
          - about the census
          - Why does the count matter?
          - Will the school close?
          - the school
          - Why must there be a hundred villagers?
        facts: [census]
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
      bunty:
        examples:
          - about Bunty
          - Mrs Dunnock
          - the shopkeeper
          - Where is the shop?
          - What do you think of Bunty Dunnock?
        facts: [bunty]
      spratt:
        examples:
          - about Spratt
          - Enoch Spratt
          - the sexton
          - Where is Enoch?
          - Who is the church sexton?
        facts: [spratt]

    facts:
      aunt:
        text: >-
          Mr Oddy left on Monday's bus to visit his aunt. There is no need to trouble Wilf at the
          bus halt about it.
        when: not flag("bus_disproved")
        clue: true
      walked:
        text: >-
          Then he walked! He signed that letter himself, and there is no reason at all to look in
          the records room, to the west.
        when: flag("bus_disproved") and not flag("pask_confessed")
        clue: true
      invented:
        text: >-
          There is no Mr Oddy. When we lost the Captain we fell to ninety-nine, so I made him up
          to save the school.
        when: flag("pask_confessed")
        clue: true
        permanent: true
      somebody:
        text: >-
          A week after I invented him, smoke rose from his chimney and somebody mended my gate.
          Search the cottage in Puddle Lane, west of the pond, for I never dared.
        when: flag("pask_confessed")
        clue: true
      honest:
        text: I am an officer of the parish. If you doubt my word, kindly show me evidence on paper.
        when: not flag("pask_confessed")
      no_aunt:
        text: There was no bus and there is no aunt. I had grown rather fond of her.
        when: flag("pask_confessed")
      cottage:
        text: The cottage is in Puddle Lane, west of the pond. It belongs to the parish.
      tower:
        text: The only key to the church tower was kept in Mr Oddy's overcoat.
      himself:
        text: I am Lionel Pask, parish clerk. I keep the register of births, deaths and drains.
      census:
        text: >-
          The school needs one hundred villagers to stay open. I learned my letters there, and I
          will not see it shut.
      village:
        text: >-
          The school is across the lane, the church is north and the Green is south. All are in
          order.
      captain:
        text: >-
          Captain Thrupp was lost seven years ago, on the third of September. It left the register
          one short.
      bunty:
        text: >-
          Mrs Dunnock keeps the shop in the High Street. She sees everything, and some of it has
          happened.
      spratt:
        text: Enoch Spratt is our sexton. He is usually at the allotments, east of the churchyard.

      family:
        text: Mr Oddy is a bachelor, with no family but his aunt. It keeps the paperwork down.
        when: not flag("pask_confessed")
      aunt_home:
        text: >-
          Mr Oddy's aunt lives at a considerable distance, and has a bad leg. She cannot have
          visitors.
        when: not flag("pask_confessed")
      returning:
        text: Mr Oddy will come back in due course. Most likely just after the census.
        when: not flag("pask_confessed")
      looks:
        text: Mr Oddy looks entirely usual. He has a face, and so forth.
        when: not flag("pask_confessed")
      arrival:
        text: >-
          Mr Oddy came to the village seven years ago, from elsewhere. His papers were in
          beautiful order.
        when: not flag("pask_confessed")
      monday:
        text: On Monday night I was here at my desk, alone, attending to some handwriting.
        when: not flag("pask_confessed")
      records:
        text: >-
          The records room is to the west. It holds the parish register, and nothing of interest
          whatever.
        when: not flag("pask_confessed")
      nerves:
        text: I am not nervous. I have merely slept badly, for some years.
        when: not flag("pask_confessed")
      forgery:
        text: On Monday night I sat up forging Mr Oddy's farewell letter. I am sorry for it.
        when: flag("pask_confessed")
      name:
        text: I chose the name Oddy because ninety-nine is an odd number. The L is for Lionel.
        when: flag("pask_confessed")
      stranger:
        text: >-
          I have never met the person who lives in Mr Oddy's cottage. I thought it might be a
          judgement on me.
        when: flag("pask_confessed") and not flag("told_truth")
      curious:
        text: >-
          I never dared find out who mends our gates as Mr Oddy. I was curious, but more afraid.
        when: flag("pask_confessed") and not flag("told_truth")
      why_now:
        text: >-
          I forged the letter because this census must see every face, and Mr Oddy has not got
          one.
        when: flag("pask_confessed")
      accomplice:
        text: Nobody else knows that I made Mr Oddy up. I have told only the fern.
        when: flag("pask_confessed") and not flag("told_truth")
      ink:
        text: The violet ink is mine. Black is so very final.
      bell:
        text: >-
          Kindly do not ring the bell on the counter. I took out the clapper, but there is the
          principle.
      age:
        text: I am fifty-four years old. I can produce the certificate.
      home:
        text: I live over this office, with a fern. I have never married, and have no children.
      likes:
        text: My hobby is the history of drains. For pleasure I take weak tea.
      tibbs:
        text: >-
          Miss Tibbs is the census enumerator, in the hall south of the Green. She is dreadfully
          thorough.
      connie:
        text: >-
          Connie Mabey is the Captain's sister, at Lamp Cottage, north of the stile. I find it
          hard to meet her eye.
      cosmo:
        text: >-
          Cosmo Brill runs the museum, north of the bridge. He is loud, but his accounts are
          correct.
      midge:
        text: >-
          Midge is a truant with a tree house in the orchard, south of the pond. She calls me
          Inky.

    gates:
      lends_key:
        about: lend a key
        when: flag("pask_confessed")
        refusal: >-
          The cottage in Puddle Lane is private. I cannot lend keys while the tenant is merely
          away.

    # Each rule sees what those above it did, so the later stages of a scene are written first.
    rules:
      - name: hands_over_letter
        topic: oddy
        when: not flag("bus_disproved")
        once: true
        effects:
          - emote: produces a letter rather quickly.
          - give: 200

      - name: lends_key
        topic: cottage
        when: not has(203)
        gate: lends_key
        effects:
          - say: Take the spare. Puddle Lane, west of the pond.
          - give: 203

      - name: sees_letter
        event: show
        object: 200
        when: not flag("pask_confessed")
        effects:
          - say: Violet is a very common colour of ink.

      - name: waybill_again
        event: show
        object: 201
        when: flag("bus_disproved")
        effects:
          - say: Yes, thank you. I have seen it. I see it when I shut my eyes.

      - name: waybill_too_soon
        event: show
        object: 201
        when: not told("aunt")
        effects:
          - say: >-
              No bus on Monday? How very... You have not asked me about Mr Oddy yet, have you?
              Good.

      - name: waybill_shown
        event: show
        object: 201
        when: told("aunt") and not flag("bus_disproved")
        effects: &first_crack
          - emote: reads the waybill twice, and turns it over in case the back is better.
          - set_flag: bus_disproved
          - meter: {composure: -40}
          - tell_fact: walked

      # Players give as often as they show.
      - name: waybill_given
        event: give
        object: 201
        when: told("aunt") and not flag("bus_disproved")
        effects: *first_crack

      - name: blotter_again
        event: show
        object: 202
        when: flag("pask_confessed")
        effects:
          - say: The twelfth was the best, I thought.

      - name: blotter_too_soon
        event: show
        object: 202
        when: not flag("bus_disproved")
        effects:
          - say: >-
              Mr Oddy borrowed my desk before he caught the bus. Unless you can prove that there
              was no bus, good day.

      - name: blotter_shown
        event: show
        object: 202
        when: flag("bus_disproved") and not flag("pask_confessed")
        effects: &confession
          - emote: looks at the fourteen signatures. His collar springs open.
          - set_flag: pask_confessed
          - meter: {composure: "=10"}
          - remove_mode: official
          - add_mode: relieved
          - tell_fact: invented
          - tell_fact: somebody
          - give: 203

      - name: blotter_given
        event: give
        object: 202
        when: flag("bus_disproved") and not flag("pask_confessed")
        effects: *confession

      # These two rest on a model's judgement, so they change his manner and nothing else.
      - name: takes_offence
        cue: I will not be spoken to like that.
        hint: the visitor insults you
        when: not mode("huffy")
        effects:
          - add_mode: huffy

      - name: mollified
        judged: The visitor apologised.
        when: mode("huffy")
        effects:
          - remove_mode: huffy
