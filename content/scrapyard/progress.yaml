# prettier-ignore
skills:
  salvage: { name: Salvage, description: Grows as you gather., levels: &levels [20, 60, 140, 300, 600], onLevel: &cheer { sound: fanfare } }
  crafting: { name: Crafting, description: Grows as you make things., levels: *levels, onLevel: *cheer }
  fighting: { name: Fighting, description: Grows as you hunt., levels: *levels, onLevel: *cheer }

# prettier-ignore
unlocks:
  homestead: { name: Homestead, description: Weld a roof to three walls. }
  rigging: { name: Rigging, description: Craft the hinge driver and the rope reel., when: { crafting: 2 } }
  smelting: { name: Smelting, description: Craft the furnace., when: { salvage: 2 }, cost: { player.caps: 40 } }
  gunsmith: { name: Gunsmith, description: Craft the nail gun., when: { crafting: 3, fighting: 1 }, cost: { player.caps: 120 } }

stats:
  stride: { name: Stride, per: { salvage: 3 }, boosts: speed }
  might: { name: Might, per: { fighting: 8 }, boosts: damage }
  kills: { name: Creatures slain }
  made: { name: Things made }
  # Only for the hints: packing a thing up and placing it again counts again.
  built: { name: Things placed, hidden: true }
  benches: { name: Workbenches set up, hidden: true }
