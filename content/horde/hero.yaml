types:
  hero:
    name: Hero
    model: hero
    body: { radius: 0.4, speed: 5.5, mass: 4 }
    health: 200
    faction: living
    respawn: 4s
    sight: { range: 2.2, every: 200ms }
    attack:
      range: 1.3
      impactAt: 200ms
      cooldown: 400ms
      combo:
        - { damage: 15, area: 0.8 }
        - { damage: 20, area: 0.8 }
        - { damage: 40, area: 1.8, impactAt: 300ms, cooldown: 700ms }
    timers:
      mend: { every: 1s, do: { heal: "room.phase == 1 ? 2 : 25", if: self.health < self.maxHealth } }
    on:
      sight: attack

actions:
  # It grows with every wave, and a party shares that growth.
  nova:
    if: room.phase < 2
    cooldown: 3s
    do:
      - sound: nova
      - { particles: nova, value: 4 + room.wave * 5 / (2 * players + 2) }
      - heal: room.wave * 60 / (2 * players + 2)
      - target: { each: 4 + room.wave * 5 / (2 * players + 2), where: target.isEnemy }
        do:
          - push: 3
          - damage: 30 + room.wave * 80 / (2 * players + 2)
