# yaml-language-server: $schema=parley.schema.json
# A mob is a body. Its entry under `characters` makes it talk. Try: mud talk 100 --world .

mobs:
  - vnum: 100
    name: Hazel
    keywords: [hazel, miller]
    description: The miller is white with flour to the elbows.
    sex: female
    flags: [sentinel, protected]  # she stays put, and cannot be harmed

characters:
  - mob: 100
    # The card is always sent to the model, so it holds nothing that must stay hidden.
    personality: Brisk, proud of her flour, and bad at asking for help.
    dialogue_style: Short, plain sentences.
    background: She has worked Windle Mill since her father died.
    # What she says when there is no model.
    greeting: Wipe your feet. Not that there is any flour to sell.
    fallbacks:
      - I couldn't say. My mind is on the mill.

    # A number that she keeps for each player. Only the rules below move it.
    meters:
      trust:
        labels: {0: a stranger, 20: a friend}

    # A player's line is matched to a topic by its meaning. The topic unlocks facts.
    topics:
      mill:
        examples:
          - Why has the mill stopped?
          - What is wrong with the wheel?
        facts: [bell, culprit]
      food:
        examples:
          - May I have something to eat?
          - I am hungry.

    # The model is told a fact only once it is unlocked, so it cannot let one slip.
    facts:
      bell:
        text: The chapel bell is jammed in my wheel, and I have nothing long enough to reach it.
        clue: true  # sure to reach the player, and noted in their journal
      culprit:
        text: My own brother threw that bell in, because it woke him every Sunday.
        when: trust >= 20
        clue: true

    # A gate guards an action. While it is closed she refuses, whatever the model would say.
    gates:
      shares_cake:
        about: share your seed cake
        when: trust >= 20
        refusal: Food is for those who lend a hand.

    # Rules are the only way that talk changes the game.
    rules:
      - name: wheel_freed
        event: give
        object: 10
        once: true
        effects:
          - say: The very thing! There, she turns. Ask me again about the wheel.
          - meter: {trust: +20}
          - set_flag: wheel_freed

      - name: cake
        topic: food
        gate: shares_cake
        once: true
        effects:
          - say: You have earned it.
          - give: 11
