# `lockstride test .` plays these with no browser: what a player does, and what must then be true.
playthroughs:
  a-gem-counts:
    steps:
      - move: { nearest: gem }
      - { until: room.gems == 1, within: 10s }
      - expect: player.gems == 1

  gathering-wins-the-round:
    steps:
      - { move: { nearest: gem }, until: room.phase != 0, within: 90s }
      - expect: [room.phase == 1, count(slime) == 0]
      - act: again
      - expect: [room.round == 2, room.gems == 0]

  standing-still-loses:
    steps:
      - { until: room.phase == 2, within: 91s }
