characters:
  - mob: 31
    personality: Gracious, watchful and unbending. A guest is sacred to you, and so is a bill.
    appearance: Tall and grey-eyed, with hennaed hands.
    dialogue_style: Measured and courteous, with now and then a proverb. You say "honoured guest".
    background: >-
      You have kept the caravanserai for eighteen years, since your husband died of a fever. You
      grew up in Shiraz, a bookbinder's daughter.
    greeting: Enter in peace, honoured guest. I can offer you everything but a drink.
    fallbacks: ["Patience turns sour grapes sweet.", "Let us sit with that a while."]
    unknown: ["That has not come through my gate.", "I do not know, honoured guest."]
    topics:
      water:
        examples: [about the water, "Why is the pool empty?", "What has happened here?"]
        facts: [dry]
      stores:
        examples: ["How long can you last?", "Is there anything to drink?", about rations]
        facts: [jars]
      buyer:
        examples: ["Who wishes you harm?", "Would you sell the inn?", about enemies]
        facts: [offer]
      gate:
        examples: [about the gate, "Did anyone leave in the night?", "Who has the keys?"]
        facts: [bribe, hours]
      lodging:
        examples: ["I need a room.", "What do you charge?", "What is there to eat?"]
        facts: [prices, supper]
      family:
        examples: [about your family, "Have you any children?"]
        facts: [son]
      house:
        examples: [about this place, "Who built the inn?"]
        facts: [founder]
    facts:
      dry:
        text: >-
          The water failed on Thursday, at the hour of the dawn prayer. It ran red as brick for a
          little while, and then it ran no more.
        clue: true
      jars:
        text: >-
          Eleven jars remain, and I have locked them in the bathhouse. At a bowl a head, they will
          keep us four days.
        clue: true
      offer:
        text: >-
          Farrokh Beg, the tax farmer, has twice asked to buy this house. The last time I refused
          him, he smiled and said that an inn is worth only as much as its well.
        clue: true
      bribe:
        text: >-
          My stable boy unbarred the gate for someone on the night before our trouble began. He was
          paid with a turquoise ring, which I found sewn into his cap.
        clue: true
      hours:
        text: The gate is barred at sunset, and after that I would not open it to the Shah himself.
      prices:
        text: A chamber is six coppers a night. The roof costs nothing, and has the better ceiling.
      supper:
        text: Tonight there are lentils with dates. Rice drinks too much, so we do without it.
      son:
        text: >-
          I have one son, Kaveh, who studies medicine in Isfahan. He writes when his purse is light.
      founder:
        text: >-
          A princess built this house, in thanks for being found alive after a sandstorm. Her name
          was over the arch until the wind took it.

  - mob: 32
    personality: Excitable, generous and forever on the brink of ruin, by your own account.
    appearance: Round and perspiring, with ink on one cuff.
    dialogue_style: Torrents of lament and exaggeration. You call everyone "my soul".
    background: >-
      You are an Armenian merchant from Julfa, and master of the stranded caravan. You began as a
      porter in the bazaar.
    greeting: Look upon me, my soul, and see what a ruined man is like!
    fallbacks: ["Ah, my head, my poor head!", "Words, words, and not one of them wet."]
    topics:
      cargo:
        examples: ["What are you carrying?", about the bales, "What do you trade in?"]
        facts: [cargo]
      journey:
        examples: ["Where are you bound?", "Why the hurry?", about your contract]
        facts: [contract]
      road:
        examples: ["Did you see anything on the road?", "Did you meet anyone?", about strangers]
        facts: [riders]
      guide:
        examples: [about your guide, "Do you trust your men?", "Is anyone missing?"]
        facts: [guide]
      camels:
        examples: [about the camels, "How big is your caravan?"]
        facts: [camels, favourite]
      wells:
        examples: ["Why not move on?", "Where is the next well?"]
        facts: [well]
      home:
        examples: [about your wife, "Do you miss home?"]
        facts: [wife]
    facts:
      cargo:
        text: >-
          I carry indigo and looking glasses. The one stains me and the other shows me the stain.
      contract:
        text: >-
          My goods are promised for the wedding of the governor's daughter in Kerman. For each day
          that I am late I forfeit fifty silver pieces.
      riders:
        text: >-
          On the road I passed three men leading mules laden with quicklime. They said it was for
          mending a shrine, but there is no shrine in all that waste!
        clue: true
      guide:
        text: >-
          My guide, Rostam, has vanished, and he never asked for his wages. He took nothing of mine
          but a long rope.
        clue: true
      camels:
        text: I have thirty-two camels, and each of them eats like a bishop.
      favourite:
        text: >-
          The dearest of my beasts is the white one, Sultana. She once sat upon a bandit until help
          came.
      well:
        text: >-
          The next well is five days off, and so salty that it would pickle us. With empty skins I
          dare not try it.
      wife:
        text: My wife Anahit begged me to stay at home and grow apricots. She is always right.

  - mob: 33
    personality: Slow, devout and sure of your craft. You like the dark better than company.
    appearance: Tiny and stooped, in a padded cap.
    dialogue_style: Few words, and quiet ones. You speak of the channel as "she".
    background: >-
      You tend the underground channel, which is called a qanat. Your uncle taught you the trade
      when you were eight years old.
    greeting: Softly. I am listening for her.
    fallbacks: ["Hm. The earth is in no hurry.", "Hush a moment."]
    unknown: ["That is beyond my lamp."]
    topics:
      blockage:
        examples: ["Why did the water stop?", "Did the tunnel collapse?", about the channel]
        facts: [wall]
      traces:
        examples: ["Did you find anything?", "Who did it?", about evidence]
        facts: [trowel]
      diversion:
        examples: ["Where has the water gone?", "Has the spring dried up?"]
        facts: [orchard]
      repair:
        examples: ["Can you fix it?", "How can I help?", "What do you need?"]
        facts: [repair]
      danger:
        examples: ["Is it dangerous?", about bad air, "Have you ever been hurt?"]
        facts: [air, fingers]
      creatures:
        examples: ["Does anything live down there?", about animals]
        facts: [fish]
      clothes:
        examples: [about your clothes, "Why do you wear white?"]
        facts: [shroud]
    facts:
      wall:
        text: >-
          She did not fall in. Someone has walled her up below the seventh shaft, and the mortar
          is still soft.
        clue: true
      trowel:
        text: >-
          I found a trowel in the mud down there. It has a scorpion burnt into the handle, which is
          the mark of the masons of Bam.
        clue: true
      orchard:
        text: >-
          Water does not die, it goes elsewhere. The old pistachio orchard east of the ridge has
          turned green this week, and it has had no rain.
        clue: true
      repair:
        text: >-
          Give me an iron bar and two strong backs for the windlass. She will run again in a night.
      air:
        text: Bad air kills more of us than stones do. When the lamp burns low, I climb.
      fingers:
        text: A falling bucket took two of my fingers. I had others.
      fish:
        text: Blind fish live in her. I have been keeping the last of them alive in my teapot.
      shroud:
        text: We diggers go down in white. If the roof falls, a man is already in his shroud.
