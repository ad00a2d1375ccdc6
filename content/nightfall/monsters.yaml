types:
  moth:
    name: Lamp moth
    model: moth
    body: { radius: 0.3, speed: 3.6 }
    health: 24
    faction: owed
    modes: [night, darklands]
    attack: { range: 0.5, damage: 3, impactAt: 300ms, cooldown: 1.2s }
    timers:
      hunt: { every: 1s, do: { if: not pursued.alive, chase: { nearest: 25, type: lamplighter } } }

  dun:
    extends: moth
    name: Dun
    model: dun
    body: { radius: 0.35, speed: 2.8, mass: 2 }
    health: 48
    modes: darklands
    attack: { range: 0.7, damage: 7, impactAt: 500ms, cooldown: 1.5s }
    on:
      killed: [{ particles: paper }, { set: player.pence += 1 }]

  bailiff:
    extends: dun
    name: Bailiff
    model: bailiff
    body: { radius: 0.55, speed: 2, mass: 12 }
    health: 150
    attack: { range: 0.8, damage: 8, impactAt: 700ms, cooldown: 2.2s }
    timers:
      seize:
        every: 4s
        do: { if: pursued.alive and pursued.distance < 6, at: pursued, do: [{ spawn: warning }, { sound: warn }] }
    on:
      killed: [{ particles: paper }, { set: player.pence += 3 }]

  warning:
    name: Rising water
    model: warning
    modes: darklands
    timers:
      burst:
        every: 1.5s
        do:
          [
            { damage: 22, target: { each: 1.7, type: lamplighter } },
            { particles: splash, value: 2 },
            { sound: slam },
            remove,
          ]
    on:
      spawn: { target: { each: 3, type: lamplighter }, do: { player: target, hint: dodge } }

  warning-small:
    name: Rising water
    model: warning-small
    modes: darklands
    timers:
      burst:
        every: 1.5s
        do: [{ damage: 12, target: { each: 0.9, type: lamplighter } }, { particles: splash, value: 1 }, remove]

  bill:
    name: Bill
    model: bill
    projectile: true
    body: { radius: 0.2, speed: 7 }
    faction: owed
    life: 1.5s
    on:
      touch: { particles: paper }

  # At two thirds of its health and at one third it puts out the burners, and cannot be hurt until they are lit again.
  arrears:
    name: The Arrears
    model: arrears
    body: { radius: 1.1, speed: 1.3, mass: 255 }
    health: 1050
    faction: owed
    poses: [idle, windup, dazed]
    corpse: 3s
    attack: { range: 5, damage: 4, impactAt: 500ms, cooldown: 2.5s, projectile: bill }
    timers:
      stalk:
        every: 1s
        do:
          - call: guard
          - if: self.pose != dazed and room.phase > 0
            do:
              - { if: not pursued.alive, chase: { nearest: 20, type: lamplighter, where: target.zone == arena } }
              - { if: pursued.exists and pursued.zone != arena, walkTo: arena }
      flood: { every: 4.5s, do: { if: self.pose == idle and room.phase > 0, call: flood } }
      settle: { do: { pose: idle } }
    on:
      damaged:
        if: room.burners < 3 or room.phase == 0
        heal: amount
        else:
          { if: self.alive and room.phase < 3 and self.health * 3 <= self.maxHealth * (3 - room.phase), call: blackout }

functions:
  guard:
    if: room.burners < 3
    do: { boost: defence, by: 1000%, for: 2s }
    else: { boost: defence, by: "min(900, max(0, count(lamplighter) - 1) * 70)%", for: 2s }

  flood:
    - target: { each: 20, type: lamplighter, where: target.zone == arena }
      do:
        - { at: target, spawn: warning }
        - { if: room.phase > 1, repeat: room.phase * 2 - 2, at: target, spawn: warning-small, scatter: 4.5 }
    - { if: count(warning) > 0, do: [{ pose: windup }, { sound: warn }, { startTimer: settle, after: 1.5s }] }

  blackout:
    - set: room.phase += 1
    - set: room.burners = 0
    - { pose: idle }
    - call: guard
    - { target: { each: anywhere, type: burner }, do: [{ pose: dark }, { at: target, particles: steam }] }
    - { target: { each: 4, type: lamplighter }, push: 3 }
    - sound: roar
    - { event: blackout, value: room.phase }

  dazzle:
    as: { entity: arrears }
    do:
      [
        stop,
        { target: self, do: [{ pose: dazed }, { startTimer: settle, after: 5s }] },
        { call: guard },
        { event: dazzled },
      ]
