locations:
  flats:
    name: The flats
    map: flats.txt
    wallHeight: 3
    legend:
      ".": dust
      ",": scrub
      "o": oil
      "=": road
      "_": square
      "#": junk
      "F": { tile: fence, blocked: true }
      "s": { tile: oil, entity: scrap-heap }
      "t": { tile: scrub, entity: dead-tree }
      "w": { tile: oil, entity: wreck }
      "r": { tile: dust, entity: rust-rat }
      "h": { tile: dust, entity: hound }
      "m": { tile: oil, entity: warden }
    solids:
      # Tinpot: homes in shipping containers, the trader's counter, and a lookout by the gate.
      - { box: [43, 86, 0, 2.5, 6, 2.6], tile: red }
      - { box: [43, 92.5, 0, 2.5, 6, 2.6], tile: blue }
      - { box: [43, 89, 2.6, 2.5, 6, 2.6], tile: green }
      - { box: [46, 100.5, 0, 6, 2.5, 2.6], tile: green }
      - { box: [59, 100.5, 0, 6, 2.5, 2.6], tile: red }
      - { box: [66.5, 91, 0, 2.5, 6, 2.6], tile: blue }
      - { box: [49.4, 86, 0, 0.7, 4, 1], tile: timber }
      - { box: [65, 83, 0, 4, 3, 2.6], tile: steel }
      - { ramp: [60, 83, 0, 5, 1.6, 2.6], rises: east, tile: timber }
      # The broken flyover.
      - { ramp: [44, 48, 0, 8, 6, 3], rises: west, tile: concrete }
      - { box: [38, 48, 2.6, 6, 6, 0.4], tile: concrete }
      - { box: [38.5, 52.5, 0, 1, 1, 2.6], tile: concrete }
      # The freight yard.
      - { box: [80, 45, 0, 6, 2.5, 2.6], tile: red }
      - { box: [88, 44, 0, 2.5, 6, 2.6], tile: green }
      - { box: [83, 45, 2.6, 6, 2.5, 2.6], tile: blue }
      - { box: [81, 51, 0, 6, 2.5, 2.6], tile: blue }
      - { box: [79, 61.5, 0, 6, 2.5, 2.6], tile: green }
      - { ramp: [85, 61.5, 0, 5, 2.5, 2.6], rises: west, tile: steel }
      # The old depot, which the wardens still guard.
      - { box: [48, 10, 0, 16, 0.6, 4.5], tile: concrete }
      - { box: [48, 10.6, 0, 0.6, 12, 4.5], tile: concrete }
      - { box: [63.4, 10.6, 0, 0.6, 8, 4.5], tile: concrete }
      - { box: [48, 10, 4.5, 16, 7, 0.3], tile: red }
      - { box: [17, 63, 0, 2.5, 6, 2.6], tile: red }

markers:
  square: { at: [56, 94], radius: 2 }
  gate: { at: [56, 79] }
  commons: { at: [56, 66], radius: 6 }

zones:
  tinpot: { area: [42, 82, 28, 22], allow: { fighting: false, building: false, grabbing: false } }
  # Nobody can wall the town in, or lie in wait at its gate.
  gate: { area: [52, 77, 8, 5], allow: { fighting: false, building: false } }

placements:
  trader: { type: trader, at: [48.7, 88] }
  board: { type: job-board, at: [62.5, 88.5], facing: 180 }
  awning: { type: awning, at: [49, 88] }
  gate-sign: { type: gate-sign, at: [56, 82.5], facing: 90 }
  way-out: { type: sight-line, at: [56, 70] }
  windmill: { type: windmill, at: [67.7, 94], z: 2.6, facing: 200 }
  crane: { type: crane, at: [74, 42], facing: 60 }
  west-lamp: { type: street-lamp, at: [52, 83.4], facing: 90 }
  south-lamp: { type: street-lamp, at: [55.5, 102.6], facing: 270 }
  east-lamp: { type: street-lamp, at: [66.2, 90.6], facing: 180 }
  west-flags: { type: bunting, at: [48.5, 85.2], facing: 65 }
  east-flags: { type: bunting, at: [63.5, 85.2], facing: 115 }
  pole-1: { type: pole, at: [53.4, 69], facing: 90 }
  pole-2: { type: pole, at: [53.4, 55], facing: 90 }
  pole-3: { type: pole, at: [53.4, 41], facing: 90 }
  pole-4: { type: pole, at: [53.4, 27], facing: 270 }
  # What the wardens guard.
  depot-lamp: { type: street-lamp, at: [56, 10.9], facing: 90 }
  depot-wreck-1: { type: wreck, at: [51.5, 13.5], facing: 80 }
  depot-wreck-2: { type: wreck, at: [56, 13.5], facing: 95 }
  depot-wreck-3: { type: wreck, at: [60.5, 13.5], facing: 105 }
  # Loose things to try the lifter on.
  crate-1: { type: crate, at: [61, 76] }
  crate-2: { type: crate, at: [61.9, 76.1], facing: 10 }
  crate-3: { type: crate, at: [61.4, 76], z: 0.8, facing: -8 }
  crate-4: { type: crate, at: [63.2, 74.6], facing: 35 }
  crate-5: { type: crate, at: [52.5, 64], facing: 20 }
  crate-6: { type: crate, at: [51.4, 64.6], facing: -15 }
  crate-7: { type: crate, at: [52.2, 62.8] }
  crate-8: { type: crate, at: [59.5, 62], facing: 40 }
  crate-9: { type: crate, at: [60.6, 62.4] }
  buoy-1: { type: buoy, at: [62.5, 78] }
  buoy-2: { type: buoy, at: [41, 50], z: 3 }

types:
  # Unseen. A scavenger starts out facing it.
  sight-line: {}
  awning: { local: true, model: awning }
  gate-sign: { local: true, model: gate-sign }
  windmill: { local: true, model: windmill }
  crane: { local: true, model: crane }
  bunting: { local: true, model: bunting }
  pole: { local: true, model: pole }
  street-lamp: { local: true, model: street-lamp }

  scrap-heap:
    name: Scrap heap
    model: scrap-heap
    verb: Salvage
    body: { radius: 0.7, height: 1 }
    resource:
      gives: { scrap: 1, wire: { count: 1, chance: 25% } }
      uses: 5
      every: 600ms
      regrow: 45s
      tool: pry
      do: [{ xp: salvage, amount: 2 }, { sound: clank }, { particles: sparks }]

  dead-tree:
    name: Dry tree
    model: dead-tree
    verb: Chop
    body: { radius: 0.35, height: 3 }
    resource:
      gives: { log: 1 }
      uses: 5
      every: 700ms
      regrow: 60s
      tool: chop
      do: [{ xp: salvage, amount: 1 }, { sound: thud }, { particles: chips }]

  wreck:
    name: Wreck
    model: wreck
    verb: Strip
    body: { radius: 1.1, height: 1.3 }
    resource:
      gives: { scrap: 1, wire: 1, battery: { count: 1, chance: 15% } }
      uses: 4
      every: 1s
      regrow: 2min
      tool: pry
      needsTool: true
      do: [{ xp: salvage, amount: 4 }, { sound: clank }, { particles: sparks }]
