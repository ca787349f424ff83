# What Much Middling knows in common, and gossips of. None of it bears on the mystery.
factions:
  - {name: parish, members: [302, 303, 304, 305, 306]}

rumours:
  - name: quarrel
    text: there is a fine quarrel in Tittle and Tattle, down the steps at Middling Bridge.
    chain: [303, 306, 304]
  - name: goose
    text: the goose has been reading the notices.
    chain: [305, 304]

lore:
  - name: village_name
    text: Much Middling is so called because it is halfway between two places that have since gone.
    known_by: &villagers [parish, 307, 308]
  - name: motto
    text: The village motto is Could Be Worse.
    known_by: *villagers
  - name: saint
    text: The church is named for St Osyth, who once passed through without stopping.
    known_by: *villagers
  - name: battle
    text: The Battle of Middling was in 1644. The battle was rained off.
    known_by: *villagers
  - name: stream
    text: The stream is called the Mid. The Mid flooded once, and wetted a cat.
    known_by: *villagers
  - name: neighbours
    text: >-
      Tittle and Tattle are two gossiping towns on the river. The brook path goes there, down the
      steps at Middling Bridge.
    known_by: *villagers
