# A small first-person game. Runners start in a safe porch, and a clear lane runs east from it along y = 16.
game:
  id: arena
  title: Arena
  description: Shoot the targets, the crawlers and each other.
  tickRate: 30
  mode: replicated
  view: { radius: 32 }
  capacity: { entities: 512, players: 32 }

player:
  type: runner
  start: porch
  on:
    create: [{ set: "player.code = random(100000, 999999)" }, { give: medkit }]

controls: { camera: first }

factions:
  runners: { enemies: [runners, pests, targets] }
  pests: { enemies: [runners] }
  targets: {}

locations:
  yard:
    map: yard.txt
    legend: { ".": sand, ",": porch, "=": lane, "#": brick }
    wallHeight: 3
    solids:
      # A deck, with a ramp up from the west and stairs up from the east.
      - { box: [16, 3, 0, 6, 5, 2], tile: steel }
      - { ramp: [10, 4, 0, 6, 3, 2], rises: east, tile: planks }
      - { box: [22, 4, 0, 1, 3, 1.6], tile: planks }
      - { box: [23, 4, 0, 1, 3, 1.2], tile: planks }
      - { box: [24, 4, 0, 1, 3, 0.8], tile: planks }
      - { box: [25, 4, 0, 1, 3, 0.4], tile: planks }
      # A tunnel along y = 26, for those who crouch.
      - { box: [14, 24, 0, 8, 1, 1.3], tile: steel }
      - { box: [14, 27, 0, 8, 1, 1.3], tile: steel }
      - { box: [14, 24, 1.3, 8, 4, 0.3], tile: steel }
      # Crates that a jump gets onto.
      - { box: [29, 9, 0, 1, 1, 1], tile: crate }
      - { box: [30, 9, 0, 1, 1, 2], tile: crate }
      - { box: [29, 22, 0, 2, 1, 1], tile: crate }

markers:
  porch: { at: [4.5, 16], radius: 2 }
  middle: { at: [20, 16], radius: 3 }
  den: { at: [42, 26], radius: 2 }

zones:
  porch: { area: [1, 11, 8, 10], heights: [0, 10], allow: { fighting: false, building: false } }

placements:
  near-target: { type: target, at: [19, 13], facing: 180 }
  far-target: { type: target, at: [33, 18.5], facing: 180 }
  high-target: { type: target, at: [19, 5.5], z: 2, facing: 90 }
  first-crawler: { type: crawler, at: [42, 25] }
  second-crawler: { type: crawler, at: [44, 28] }
  sentry: { type: sentry, at: [43, 5], facing: 90 }
  supplies: { type: supplies, at: [18, 26] }

roomVariables:
  shattered: 0
  combination: { initial: 271828, visible: server }

playerVariables:
  score: 0
  code: { initial: 0, visible: owner }
  suspicion: { initial: 314159, visible: server }

items:
  medkit: { name: Medkit, if: self.health < self.maxHealth, use: { heal: 50 } }

types:
  runner:
    name: Runner
    model: runner
    body: { radius: 0.35, speed: 6, height: 1.8 }
    direct: {}
    health: 100
    faction: runners
    respawn: 2s
    attack: { hitscan: true, range: 40, damage: 20, cooldown: 300ms }
    variables:
      wounds: { initial: 0, visible: owner }
    on:
      damaged: { set: self.wounds += 1 }

  target:
    name: Target
    model: target
    body: { radius: 0.5, height: 2 }
    health: 40
    faction: targets
    respawn: 3s
    on:
      killed: [{ set: room.shattered += 1 }, { if: other.isPlayer, set: player.score += 1 }]

  crawler:
    name: Crawler
    model: crawler
    body: { radius: 0.45, speed: 3, height: 0.9 }
    health: 60
    faction: pests
    respawn: 10s
    sight: { range: 7 }
    attack: { range: 0.5, damage: 8, impactAt: 300ms, cooldown: 1s }
    variables:
      bounty: { initial: 2, visible: server }
    timers:
      roam: { every: 3s, do: { if: self.idle, wander: 3 } }
    on:
      sight: chase
      killed: { if: other.isPlayer, set: player.score += self.bounty }

  sentry:
    name: Sentry
    model: sentry
    body: { radius: 0.5, height: 1.5 }
    health: 100
    faction: pests
    respawn: 10s
    sight: { range: 8 }
    attack: { hitscan: true, range: 8, damage: 5, impactAt: 200ms, cooldown: 1s }
    on: { sight: attack }

  supplies:
    name: Supplies
    model: supplies
    body: { radius: 0.4, solid: false }
    on:
      touch: { if: other.isPlayer and has(medkit) < 3, give: medkit }

  barrier:
    name: Barrier
    model: barrier
    footprint: [1, 1]
    body: { height: 1.2 }
    health: 60
    faction: targets
    life: 30s

actions:
  barricade: { place: barrier, range: 5, cooldown: 1s }

bots:
  hunter:
    rules:
      - { if: self.zone == porch, marker: middle, order: move }
      - { nearest: 30, where: target.isEnemy and target.zone != porch, order: chase }
      - { marker: middle, distance: 8, order: move }
