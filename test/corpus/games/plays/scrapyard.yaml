# The sequences are the game's own.
playthroughs:
  before:
    players: [Ann]
    steps:
      - run: gather
      - run: workshop
      - run: shelter
      - walk: gate
      - visit: board
      - takeJob: scrap-run
      - finishJob
      - wait: 1s

  after:
    steps:
      - expect:
          [count('plank-wall') == 3, count(roof) == 1, count(workbench) >= 1, stat(built) >= 4, unlocked(homestead)]
      - expect: [has(welder) == 1, has(beans) == 2, player.caps == 40, level(salvage) >= 1, reputation(tinpot) == 5]
      - visit: board
      - { takeJob: scrap-run, refused: true }
      - visit: trader
      - buy: { item: beans, count: 2 }
      - expect: [has(beans) == 4, player.caps < 40]
