# Chain lightning with knockback. Each spark strikes the nearest foe that is not yet charged, and leaves the next spark.
game: { id: storm, capacity: { entities: 400 } }
locations: { field: { map: field.txt } }
markers:
  middle: { at: [12, 5], radius: 2 }
  edges: [{ at: [1.5, 1.5], radius: 1 }, { at: [22, 14], radius: 1 }]
player: { type: mage, start: middle }
placements: { nest: { type: nest, at: [0.5, 0.5] } }
roomVariables: { longest: 0 }
factions: { mages: { enemies: [imps] }, imps: { enemies: [mages] } }

types:
  mage: { body: { speed: 3 }, health: 200, faction: mages, respawn: 1s }
  imp:
    body: { speed: 2 }
    health: 30
    faction: imps
    attack: { damage: 1 }
    sight: { range: 30 }
    variables: { charged: 0 }
    timers: { discharge: { do: { set: self.charged = 0 } } }
    on: { sight: chase }
  nest:
    timers: { brood: { every: 2s, do: { if: count(imp) < 60, repeat: 6, spawn: imp, at: { marker: edges } } } }
  spark:
    life: 200ms
    variables: { jump: 0 }
    on:
      spawn:
        target: { nearest: 4, type: imp, where: not target.charged }
        do:
          - damage: 12 - 2 * self.jump
          - push: 1.5
          - set: target.charged = 1
          - { startTimer: discharge, after: 500ms }
          - set: room.longest = max(room.longest, self.jump + 1)
          - { if: self.jump < 4, spawn: spark, at: target, then: { set: target.jump = self.jump + 1 } }

actions:
  lightning: { aim: point, cooldown: 1s, do: { spawn: spark } }

bots:
  caster:
    rules:
      - { nearest: 8, type: imp, act: lightning }
      - { marker: middle, order: move }
