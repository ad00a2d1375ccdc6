game:
  id: nightfall
  title: Nightfall
  description: The lamps of Tallow have never gone out, and you are the relief lamplighter. A story of one night, alone or with friends.
  modes: [day, night, darklands, dawn]
  capacity: { entities: 1024, players: 32 }

player:
  type: lamplighter
  start: start
  on:
    join: { if: not player.hired, call: hire }
    leave: { if: players > 0, call: handOver }

factions:
  town: { enemies: [owed] }
  owed: { enemies: [town] }

money: { variable: pence, name: pence }

roomVariables:
  lamps: 0 # lit in the first quest
  bell: 0 # seconds until the ferry sails, or 0 while nobody is counting
  jarReturned: 0 # Gammon got his words back after the ferry had gone
  boat: 0 # 1 found, 2 given to Bett
  names: 0 # Crake's list has been found
  phase: 0 # of the Arrears: 1 to 3 while it fights, 4 once it is down
  burners: 3 # alight
  ending: 0 # 1 the memories went back, 2 the lamp was fed

playerVariables:
  pence: 4
  hired: 0
  keepsake: 0 # what they would miss: 1 the whistle, 2 the train, 3 the dog
  gave: 0 # they fed it to the Great Lamp
  pawned: 0 # small memories sold to Crake, in his order
  slate: 0 # rides that they owe Dot for
  falls: 0
  signed: 0 # off with Pell, or came after the end

locationVariables:
  visits: 0
  bed_a: 0 # these two ambushes have been sprung
  bed_b: 0
  wading: 0 # players left on the riverbed
  woken: 0 # the Arrears has risen
  crossings: 0 # into its darklands

functions:
  # One who comes late starts where the story has got to, with what the others were given.
  hire:
    - set: player.hired = 1
    - set: player.signed = done(lamp)
    - unlock: round
    - { if: done(lamp), hint: over, else: { hint: walk } }
    - { if: done(round) and room.ending == 0, do: [{ give: tea }, { set: player.pence += 6 }, { hint: late }] }
    - { if: underway(lamp) and room.ending == 0, give: wick }
    - if: done(lamp.ride) and room.ending == 0
      do: { teleport: self, at: { marker: works-stand } }
      else:
        if: known(bell) and room.ending == 0
        do: { teleport: self, at: { marker: wharf-entry } }

  # What the story needs stays with those who stay.
  handOver:
    - { if: has(key), do: [{ take: key }, { player: each, do: { if: not partyHas(key), give: key } }] }
    - { if: has(jar), do: [{ take: jar }, { player: each, do: { if: not partyHas(jar), give: jar } }] }
    - { if: has(toy), do: [{ take: toy }, { player: each, do: { if: not partyHas(toy), give: toy } }] }
