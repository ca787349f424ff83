# The Hundredth Villager: a mystery, and an example for builders. Every file here spoils it.
# Rooms are 100-199, objects 200-299 and mobs 300-399. A second story is in tittle/.
world:
  format: 1
  name: Much Middling
  start: 100
  start_gold: 12
  gossip_s: 15
  # Every character is told this, so it holds only what the whole village believes.
  setting: >-
    Much Middling, a small English village in the 1920s. The census is being taken. Mr Oddy, who
    does odd jobs by night, went missing on Monday. A statue honours Captain Georgie Thrupp, a
    woman lost in her balloon seven years ago.
  banner: |2
          .-"-.
         ( ( ) )     THE HUNDREDTH VILLAGER
          \ | /      A Parley mystery
           [_]
                     Much Middling, population 100.
                     Ninety-nine have been found.
  credits: |
    The Hundredth Villager and The Melting of Maud come with Parley, under the same licence.
    No marrow was harmed.

zones:
  - {vnum: 1, name: Much Middling, reset_minutes: 10}
  - {vnum: 2, name: Hanger Wood, reset_minutes: 10}
