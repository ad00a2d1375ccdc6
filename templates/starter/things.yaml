types:
  gem:
    name: Gem
    model: gem
    body: { radius: 0.6, solid: false }
    on:
      touch:
        if: other.isPlayer and room.phase == 0
        do:
          - set: room.gems += 1
          - set: player.gems += 1
          - { if: room.gems >= room.goal, call: win }
          - call: pickUp

  heart:
    name: Heart
    model: heart
    body: { radius: 0.6, solid: false }
    life: 20s
    on:
      touch:
        if: other.isPlayer
        do: [{ heal: 40, target: other }, { call: pickUp }]

  campfire:
    name: Campfire
    model: campfire
    body: { radius: 0.5 }
    timers:
      warm: { every: 1s, do: { heal: 10, target: { each: 3, type: hero } } }

  # There are more slimes in later rounds, and for more players.
  nest:
    name: Nest
    model: nest
    timers:
      hatch:
        every: 4s
        do:
          if: room.phase == 0 and count(slime) < 6 + 3 * room.round + 2 * players
          do:
            if: count('king-slime') < room.round
            chance: 12%
            spawn: king-slime
            else: { spawn: slime, scatter: 1 }

functions:
  pickUp: [{ sound: chime }, { particles: sparkle }, remove]
