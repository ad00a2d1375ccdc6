types:
  # What a dropped item is.
  bundle:
    name: Bundle
    model: bundle
    rigid: { box: [0.4, 0.3, 0.4], mass: 3 }
    life: 30min

  crate:
    name: Crate
    model: crate
    rigid: { box: [0.8, 0.8, 0.8], mass: 20 }
    on:
      bumped: [{ sound: thud }, { if: amount >= 8, target: other, damage: amount * 2 }]
      attached: [{ sound: sizzle }, { particles: sparks }]

  buoy:
    name: Buoy
    model: buoy
    rigid: { sphere: 0.42, mass: 6, bounce: 0.6 }
    on: { bumped: { sound: thud } }

  plank-wall:
    name: Plank wall
    model: wall
    rigid: { box: [2.4, 2.3, 0.2], mass: 40, friction: 0.8 }
    on:
      placed: [{ tally: built }, { sound: thud }]
      bumped: { sound: thud }
      attached: [{ sound: sizzle }, { particles: sparks }]

  steel-wall:
    { extends: plank-wall, name: Steel wall, model: steel-wall, rigid: { mass: 90 }, on: { bumped: { sound: clank } } }
  door: { extends: plank-wall, name: Door, model: door, rigid: { box: [1.1, 2.1, 0.12], mass: 20 } }
  beam: { extends: plank-wall, name: Beam, model: beam, rigid: { box: [0.25, 2.4, 0.25], mass: 18 } }
  chest:
    {
      extends: plank-wall,
      name: Chest,
      model: chest,
      verb: Open,
      rigid: { box: [1, 0.6, 0.6], mass: 35 },
      container: { slots: 12 },
    }
  lantern: { extends: plank-wall, name: Lantern, model: lantern, rigid: { box: [0.3, 0.5, 0.3], mass: 4 } }
  furnace: { extends: plank-wall, name: Furnace, model: furnace, verb: Smelt, rigid: { box: [1, 1.4, 1], mass: 150 } }

  roof:
    extends: plank-wall
    name: Tin roof
    model: roof
    rigid: { box: [2.8, 0.16, 2.8], mass: 30 }
    on:
      bumped: { sound: clank }
      attached:
        [{ sound: sizzle }, { particles: sparks }, { if: self.joints >= 3 and not unlocked(homestead), call: movedIn }]

  workbench:
    extends: plank-wall
    name: Workbench
    model: workbench
    verb: Craft
    rigid: { box: [1.6, 0.9, 0.8], mass: 60 }
    on:
      placed: [{ tally: benches }, { sound: thud }]

functions:
  movedIn: [{ learn: homestead }, { xp: crafting, amount: 20 }, { event: home }, { sound: fanfare }]
