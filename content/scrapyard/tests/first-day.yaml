sequences:
  gather:
    - walk: gate
    - { use: { nearest: scrap-heap }, until: has(scrap) >= 20, within: 2min }
    - { use: { nearest: dead-tree }, until: has(log) >= 7, within: 2min }
    - expect: level(salvage) >= 1

  workshop:
    - craft: { recipe: plank, count: 7 }
    - until: has(plank) == 21
    - { craft: wall, refused: true }
    - craft: workbench
    - until: has(workbench) == 1
    - walk: [56, 71.5]
    - { place: { slot: workbench, at: [57.5, 73], z: 0, yaw: 180 }, as: bench }
    - craft: { recipe: wall, count: 3 }
    - craft: roof
    - until: [has(wall) == 3, has(roof) == 1]

  shelter:
    - { place: { slot: wall, at: [54.8, 68], z: 0, yaw: 0 }, as: west }
    - { place: { slot: wall, at: [57.2, 68], z: 0, yaw: 0 }, as: east }
    - { place: { slot: wall, at: [56, 66.65], z: 0, yaw: 90 }, as: north }
    - { place: { slot: roof, at: [56, 67.9], z: 2.3, yaw: 0 }, as: top }
    - select: welder
    - attach: { joint: weld, target: top, other: west }
    - attach: { joint: weld, target: top, other: east }
    - attach: { joint: weld, target: top, other: north }
    - expect: [entity(top).joints == 3, unlocked(homestead), stat(made) == 5]

playthroughs:
  first-day:
    steps:
      - run: gather
      - run: workshop
      - run: shelter
      - walk: gate
      - visit: board
      - takeJob: scrap-run
      - finishJob
      - expect: [player.caps == 40, reputation(tinpot) == 5]
      - { takeJob: scrap-run, refused: true }
      - visit: trader
      - sell: { item: scrap, count: 2 }
      - expect: player.caps > 40
      - buy: { item: beans, count: 2 }
      - expect: [has(beans) == 4, player.caps < 30]
      - reopen
      - expect: [entity(top).joints == 3, entity(west).joints == 1, has(beans) == 4, has(welder) == 1]
