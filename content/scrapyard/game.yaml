game:
  id: scrapyard
  title: Scrapyard
  description: Salvage the flats round Tinpot, craft your tools, and weld together a home that is still there tomorrow.
  tickRate: 30
  mode: replicated
  persistent: true
  view: { radius: 56 }
  capacity: { entities: 8192, players: 64 }

player:
  type: scavenger
  start: square
  on:
    create: [{ give: crowbar }, { give: lifter }, { give: welder }, { give: beans, count: 2 }, { hint: scrap }]

controls: { camera: first }
inventory: { slots: 24, hotbar: 8, drop: bundle }

playerVariables:
  caps: { initial: 10, visible: owner }
money: { variable: caps, name: caps }

# Scavengers are their own enemies, so they can fight each other wherever the zones allow.
factions:
  scavengers: { enemies: [scavengers, vermin] }
  vermin: { enemies: [scavengers] }

hints:
  scrap:
    text: Walk out of the gate with W, A, S and D. Hold E at a scrap heap until you have 6 scrap.
    touchText: Walk out of the gate with your left thumb. Hold Use at a scrap heap until you have 6 scrap.
    when: has(scrap) >= 6
    next: logs
  logs: { text: Now chop a dry tree until you have 4 logs., when: has(log) >= 4, next: planks }
  planks:
    text: Press U for crafting, and make the logs into planks.
    touchText: Tap the hammer for crafting, and make the logs into planks.
    when: has(plank) >= 4
    next: bench
  bench: { text: Craft a workbench., when: has(workbench) > 0 or stat(benches) > 0, next: place }
  place:
    text: Select the workbench, and place it outside the town. What does not fit on the hotbar is in your pack.
    when: stat(benches) > 0
    next: parts
  parts:
    text: At your workbench, craft three plank walls and a tin roof. You will need more logs and scrap.
    when: has(wall) >= 3 and has(roof) > 0 or stat(built) >= 4
    next: walls
  walls:
    text: Drag them from your pack to the hotbar. Stand the walls in a U, then aim high on one to put the roof on.
    when: stat(built) >= 4
    next: weld
  weld:
    text: With the welder, pick the roof and then a wall. Do so for all three.
    when: unlocked(homestead)
    next: town
  town: { text: That is a home. Tinpot has a trader and a board of jobs., when: reputation(tinpot) > 0 }
