bots:
  defender:
    rules:
      # The countdown leaves people time to read the result.
      - { if: room.phase >= 2 and room.countdown == 0, act: restart }
      - { if: room.phase < 2, nearest: 4, where: target.isEnemy, atLeast: 3, act: nova }
      - { if: self.health < self.maxHealth / 2, nearest: 10, type: heart, order: move }
      - { if: target.distance > 14, entity: beacon, order: move, distance: 6 }
      - { if: room.monsters > 100 * players and target.distance > 3, entity: beacon, order: move, distance: 2 }
      - { nearest: 4, type: [fury, haste], order: move }
      - { nearest: 12, where: target.isEnemy, order: chase }
      - { entity: beacon, order: move, distance: 8 }
