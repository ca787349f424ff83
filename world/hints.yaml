# `hint` shows the first entry whose `when` holds. The last act comes first, so that a player
# who has skipped ahead is not sent back; after it, the first step still undone wins.
world:
  hints:
    - when: flag("told_truth") or flag("kept_secret")
      text: >-
        The case is closed. The villagers have views on how it came out, if you care to ask. There
        is another story down the steps at Middling Bridge, two east of the Green.

    - when: flag("choosing") and has(208) and has(209)
      text: >-
        Only the choice is left, and it is final. At Lamp Cottage, `give compass connie` tells the
        truth. In the Village Hall, `give form tibbs` keeps the secret.
    - when: flag("unmasked") and not told("lamp", 307)
      text: Hear from the one who has waited. At Lamp Cottage, `ask connie about her sister`.
    - when: flag("unmasked")
      text: It is time to settle things. In the Lime Kiln, `ask oddy about coming home`.

    - when: not told("case", 301)
      text: Begin with the woman who is counting. In the Village Hall, `ask tibbs about Mr Oddy`.

    # The clerk's story
    - when: not told("aunt", 302)
      text: >-
        The clerk says he knows all about it. In the Parish Office, north and west of the Green,
        `ask pask about Mr Oddy`.
    - when: not flag("bus_disproved") and not has(201)
      text: >-
        Check the clerk's story. At the Bus Halt, three steps east of the Green,
        `ask wilf about the Monday bus`.
    - when: not flag("bus_disproved")
      text: Paper beats talk. In the Parish Office, `show waybill pask`.
    - when: not flag("pask_confessed") and not has(202)
      text: >-
        Go where you were told not to. In the Records Room, west of the clerk, `get blotter`.
        If you dropped it, it is where you left it.
    - when: not flag("pask_confessed")
      text: Who practises another man's signature? In the Parish Office, `show blotter pask`.

    # The cottage
    - when: not flag("kite_returned") and not has(206) and not has(203)
      text: You need the cottage key again. In the Parish Office, `ask pask about the cottage`.
    - when: not flag("kite_returned") and not has(206)
      text: >-
        See how a made-up man lives. In Puddle Lane, two steps west of the Green, `unlock door`,
        `open door`, go `south` and `south` again, and `get kite`.
        If you dropped it, it is where you left it.

    # The body in the barrow
    - when: not told("barrow", 304)
      text: >-
        Somebody always sees something. In Dunnock's Stores, east and south of the Green,
        `ask bunty about Mr Oddy`.
    - when: not told("beans", 305)
      text: >-
        Put the rumour to the man himself. At the Allotments, east of the churchyard,
        `ask spratt about the wheelbarrow`.
    - when: not flag("coat_explained") and not has(204)
      text: >-
        Be brave. Behind the Beans, north of the sexton, `get overcoat`.
        If you dropped it, it is where you left it.
    - when: not flag("coat_explained")
      text: How did he come by it? At the Allotments, `show overcoat spratt`.
    - when: not flag("silk_named") and not has(207) and not has(205)
      text: You need the tower key again. At the Allotments, `ask spratt about the tower`.
    - when: not flag("silk_named") and not has(207)
      text: >-
        Try the iron key. In St Osyth's Church, north of the churchyard, `unlock hatch`,
        `open hatch`, go `up` and `get silk`. If you dropped it, it is where you left it.
    - when: not flag("silk_named")
      text: >-
        One man knows that colour. In the Thrupp Museum, north of the bridge, `show silk cosmo`.

    # The hiding place
    - when: not flag("kite_returned")
      text: >-
        The kite has a label. In the Tree House, above the orchard south of the pond,
        `give kite midge`.
    - when: not told("hideout", 308) and not flag("telephoned") and has(210)
      text: Nobody can overhear a piece of string. In the Tree House, `show telephone midge`.
    - when: not told("hideout", 308) and not flag("telephoned")
      text: >-
        She will tell you when nobody else is there. In the Tree House, `ask midge about Mr Oddy`.
        If it is never empty, fetch the tin telephone from the school yard.
    - text: >-
        Whose silk, whose boots, whose aniseed? In the Lime Kiln, south of the quarry in Hanger
        Wood, `ask oddy about the Captain`.
