playthroughs:
  before:
    players: [Ann]
    bots: 1
    steps:
      - { event: wave, value: 1, within: 5s }
      - { autoplay: all, until: room.wave == 2 and count(ghoul) >= 20, within: 2min }

  after:
    steps:
      - expect: [room.wave == 2, room.phase == 1, room.score > 0, player.kills > 0, count(ghoul) >= 20]
      - expect: [entity(beacon).alive, self.alive]
      - { autoplay: all, until: room.wave == 3, within: 2min }
