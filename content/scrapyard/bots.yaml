bots:
  tinkerer:
    rules:
      - { order: throw }
      - { if: self.zone == tinpot, marker: commons, order: move }
      - { nearest: 6, faction: vermin, order: chase }
      - { nearest: 14, type: crate, where: target.joints < 1, chance: 50%, order: weld, distance: 5 }
      - { nearest: 10, type: [crate, buoy], chance: 30%, order: grab }
      - { if: has(scrap) < 20, nearest: 12, type: scrap-heap, chance: 40%, order: use }
      - { marker: commons, distance: 5, chance: 40%, order: move }
