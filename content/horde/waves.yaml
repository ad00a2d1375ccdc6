types:
  director:
    timers:
      count:
        every: 1s
        do:
          - set: room.alarm = max(0, room.alarm - 1)
          - set: room.countdown = max(0, room.countdown - 1)
          - { call: startWave, if: room.countdown == 0 and room.phase == 0 }
      direct:
        every: 200ms
        do:
          - call: countMonsters
          - { call: raiseMonsters, if: room.phase == 1 and room.pending > 0 }
          - { call: endWave, if: room.phase == 1 and room.pending == 0 and room.monsters == 0 }

actions:
  restart:
    if: room.phase >= 2
    whileDead: true
    do:
      - call: clearField
      - revive
      - revive: { each: anywhere, faction: living, includeDead: true }
      - player: each
        do: [{ set: player.score = 0 }, { set: player.kills = 0 }]
      - set: room.phase = 0
      - set: room.wave = 0
      - set: room.score = 0
      - set: room.countdown = 3

functions:
  countMonsters:
    set: room.monsters = count(ghoul) + count(brute) + count(spitter)

  startWave:
    - set: room.wave += 1
    - set: room.phase = 1
    - set: room.allies = players - 1
    # Alone, the waves are 16, 44, 120, 268, 512, 876 and 1,384 strong. A larger party meets more.
    - set: room.pending = (12 + 4 * room.wave * room.wave * room.wave) * (players + 2) / 3
    - set: room.pending = min(room.pending, 600 * room.wave)
    - { set: room.pending = 5500 + 2 * players, if: room.wave >= room.waves }
    - { event: wave, value: room.wave }
    - sound: horn

  # A wave pours out fast and then tapers off. No more than 5,000 are alive at once.
  raiseMonsters:
    - repeat: min(5000 - room.monsters, min(room.pending, min(250, 2 + room.pending / 5)))
      do:
        - set: room.pending -= 1
        - if: room.wave <= 2 and players < 16
          at: { marker: roads }
          call: raiseOne
          else: { call: raiseOne, at: { marker: portals } }
    - call: countMonsters

  raiseOne:
    - if: room.wave >= 3
      chance: 7%
      spawn: brute
      scatter: 3 + room.wave
      else:
        if: room.wave >= 2
        chance: 12%
        spawn: spitter
        scatter: 3 + room.wave
        else: { spawn: ghoul, scatter: 3 + room.wave }

  endWave:
    if: room.wave >= room.waves
    call: win
    else:
      - set: room.phase = 0
      - set: room.countdown = 4
      - { heal: 1500, target: { nearest: anywhere, type: beacon } }
      - particles: sparkle

  win:
    - set: room.phase = 2
    - set: room.countdown = 15
    - { set: room.score += target.health * 10, target: { nearest: anywhere, type: beacon } }
    - call: clearField
    - sound: victory

  lose:
    - set: room.phase = 3
    - set: room.countdown = 15
    - set: room.pending = 0
    - stop: { each: anywhere, faction: dead }
    - sound: defeat

  clearField:
    - remove: { each: anywhere, type: [ghoul, brute, spitter, spit, heart, fury, haste], includeDead: true }
    - set: room.monsters = 0
