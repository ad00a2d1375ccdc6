bots:
  defender:
    rules:
      # The countdown leaves people time to read the result.
      - { if: room.phase >= 2 and room.countdown == 0, act: restart }
      - { if: room.phase < 2, nearest: 4, where: target.isEnemy, atLeast: 3, act: nova }
      - { if: self.health < self.maxHealth / 2, nearest: 10, type: heart, order: move }
      - { if: room.alarm > 0 and target.distance > 9, entity: beacon, order: move, distance: 3 }
      # Against long odds it is best to stand at the beacon and let them come.
      - { if: room.monsters > 40 * players and target.distance > 4, entity: beacon, order: move, distance: 3 }
      - { nearest: 4, type: [fury, haste], order: move }
      - { nearest: 12, where: target.isEnemy, order: chase }
      - { if: room.monsters < 4 * players, nearest: 30, where: target.isEnemy, order: chase }
      - { entity: beacon, order: move, distance: 12 }
