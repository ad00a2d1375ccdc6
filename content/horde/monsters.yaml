types:
  ghoul:
    name: Ghoul
    model: ghoul
    body: { radius: 0.35, speed: 3.8 }
    health: 30
    attack: { range: 0.5, damage: 4, impactAt: 300ms, cooldown: 1s }
    sight: { range: 6 }
    variables: { bounty: 10 }
    <<: &monster
      faction: dead
      corpse: 1.2s
      timers:
        march: { every: 1s, do: { walkTo: beacon, if: self.idle } }
      on:
        spawn: { call: rise }
        sight: { chase: other, if: room.phase < 2 }
        killed: { call: fall }

  brute:
    name: Brute
    model: brute
    body: { radius: 0.5, speed: 2.8, mass: 6 }
    health: 160
    attack: { range: 0.7, damage: 20, impactAt: 700ms, cooldown: 1.8s, area: 0.8 }
    sight: { range: 6 }
    variables: { bounty: 50 }
    <<: *monster

  spitter:
    name: Spitter
    model: spitter
    body: { radius: 0.4, speed: 3.3 }
    health: 25
    attack: { range: 6, damage: 5, impactAt: 500ms, cooldown: 2.5s, projectile: spit }
    sight: { range: 8 }
    variables: { bounty: 20 }
    <<: *monster

  spit:
    name: Spit
    model: spit
    projectile: true
    body: { radius: 0.2, speed: 10 }
    faction: dead
    life: 1s
    on:
      spawn: { sound: spit }
      touch: { particles: slime }
      touchWorld: { particles: slime }

functions:
  rise:
    - walkTo: beacon
    - if: room.allies > 0
      do:
        - { boost: defence, by: room.allies / 4%, for: 60min }
        - { boost: damage, by: "min(room.allies * 10, 250 + room.allies)%", for: 60min }
    - { sound: groan, chance: 4% }

  fall:
    if: other.isPlayer
    do:
      - set: room.score += self.bounty
      - set: player.score += self.bounty
      - set: player.kills += 1
      - { call: dropPickup, chance: "max(1, 16 / max(1, room.wave * room.wave / 2))%" }
