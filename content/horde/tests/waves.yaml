sequences:
  opening:
    - expect: [room.wave == 0, "entity(beacon).health == 4000"]
    - { event: wave, value: 1, within: 5s }
    - { until: count(ghoul) > 0, within: 2s }

playthroughs:
  a-hero-clears-the-first-wave:
    steps:
      - run: opening
      - { until: count(ghoul) >= 10 }
      - act: nova
      - { act: nova, refused: not ready }
      - { chase: { nearest: ghoul }, until: room.phase == 0, within: 2min }
      - { event: killed, type: ghoul, count: 10 }
      - expect: [player.kills >= 10, room.score > 0, "entity(beacon).alive"]

  an-unguarded-beacon-falls:
    steps:
      - run: opening
      - { act: restart, refused: true }
      - move: [60.5, 108.5]
      - { until: room.phase == 3, within: 10min }
      - { event: killed, entity: beacon }
      - act: restart
      - expect: [room.wave == 0, room.score == 0, "entity(beacon).health == 4000"]

  friends-come-and-go:
    players: [ann]
    bots: 2
    steps:
      - run: opening
      - join: bob
      - expect: players == 4
      - { move: { at: [60.5, 52.5] }, player: bob }
      - { until: self.y < 54, player: bob, within: 10s }
      - leave: ann
      - { event: wave, value: 2, within: 2min }
      - expect: [players == 3, room.allies == 2]
