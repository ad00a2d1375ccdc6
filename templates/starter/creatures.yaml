# Lengths are cells of the map, and speeds are cells a second. Try a hero with `speed: 12`, and save.
types:
  hero:
    name: Hero
    model: hero
    body: { radius: 0.4, speed: 5, mass: 3 }
    health: 100
    faction: heroes
    respawn: 3s
    sight: { range: 2, every: 200ms }
    attack: { range: 1.2, damage: 15, area: 0.6, impactAt: 200ms, cooldown: 500ms }
    on:
      sight: attack # strikes at whatever comes near, while standing

  slime:
    name: Slime
    model: slime
    body: { radius: 0.4, speed: 2.6 }
    health: 30
    faction: slimes
    sight: { range: 6 }
    attack: { range: 0.4, damage: 7, impactAt: 300ms, cooldown: 1s }
    timers:
      roam: { every: 2s, do: { if: self.idle, wander: 5 } }
    # `on` says what to do when something happens. `other` is whoever caused it.
    on:
      sight: chase
      killed:
        - { if: other.isPlayer, set: player.slimes += 1 }
        - { chance: 30%, spawn: heart }

  king-slime:
    name: King Slime
    model: king-slime
    body: { radius: 0.5, speed: 2, mass: 5 }
    health: 120
    faction: slimes
    sight: { range: 8 }
    attack: { range: 0.7, damage: 20, impactAt: 600ms, cooldown: 1.6s }
    timers:
      roam: { every: 2s, do: { if: self.idle, wander: 7 } }
    on:
      sight: chase
      killed:
        - { if: other.isPlayer, set: player.slimes += 1 }
        - { repeat: 3, spawn: gem, scatter: 1.5 }

actions:
  whirl:
    if: room.phase == 0
    cooldown: 4s
    do:
      - sound: whirl
      - { particles: whirl, value: 3 }
      - target: { each: 3, where: target.isEnemy }
        do: [{ push: 3 }, { damage: 20 }]

# `lockstride dev . --bots 2` adds players like this. Once a second, each follows its first rule that applies.
bots:
  gatherer:
    rules:
      - { if: room.phase != 0, chance: 8%, act: again }
      - { nearest: 3, where: target.isEnemy, atLeast: 2, act: whirl }
      - { if: self.health < 50, nearest: 10, type: heart, order: move }
      - { nearest: 3, where: target.isEnemy, order: chase }
      - { nearest: 60, type: gem, order: move }
