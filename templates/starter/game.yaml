# A game is a folder of YAML files. Their names are up to you: all of them are read as one.
game:
  id: starter
  title: Starter
  description: Gather the meadow's gems before time runs out, and mind the slimes.
  capacity: { players: 16 }

# What each player is (see creatures.yaml), and the marker where they appear (see world.yaml).
player:
  type: hero
  start: camp

factions:
  heroes: { enemies: [slimes] }
  slimes: { enemies: [heroes] }

# Whole numbers that rules change and the HUD shows. These are their first values:
# a game that is already running keeps the ones it has.
roomVariables:
  phase: 0 # 0 playing, 1 won, 2 lost
  round: 1
  gems: 0
  goal: 20
  seconds: 90

playerVariables:
  gems: 0
  slimes: 0

types:
  # Nobody sees the referee. It is there to run the game's clock.
  referee:
    timers:
      clock:
        every: 1s
        do:
          if: room.phase == 0
          do:
            - set: room.seconds -= 1
            - { if: room.seconds <= 0, call: lose }
            - { if: count(gem) < 6, spawn: gem, at: { marker: gem-beds }, scatter: 2 }

# A function is a list of steps with a name. Any rule can `call` it.
functions:
  win:
    - set: room.phase = 1
    - sound: fanfare
    - call: clearSlimes

  lose:
    - set: room.phase = 2
    - sound: lament
    - call: clearSlimes

  clearSlimes:
    remove: { each: anywhere, faction: slimes }

# An action is something a player can do. look/hud.yaml gives it a button and a key.
actions:
  again:
    if: room.phase != 0
    whileDead: true
    do:
      - { if: room.phase == 1, set: room.round += 1 }
      - set: room.goal = 15 + 5 * room.round
      - set: room.gems = 0
      - set: room.seconds = 90
      - set: room.phase = 0
      - revive: { each: anywhere, type: hero, includeDead: true }
      - revive
