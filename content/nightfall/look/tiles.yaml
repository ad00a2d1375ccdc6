# prettier-ignore
tiles:
  # Everywhere
  flags: { texture: flags }
  road: { texture: tarmac }
  boards: { texture: deck }
  yard: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838" }
  river: { colors: ["#24546c", "#386c80"], surface: water }
  kerb: { texture: flags, sides: quay, height: 0.3 }
  wall: { texture: flags, sides: wall, height: 1.3, dot: "#b86c50" }
  rails: { texture: rails }
  road-line: { texture: tarmac, density: 0.5, props: [{ model: road-dash }] }
  park: { colors: ["#3c5c3c", "#5c7c48"], relief: 0.5, density: 0.13, props: [{ model: lime-tree, weight: 2, scatter: 0.35, turn: 180 }, { model: plane-tree, scatter: 0.35, turn: 180 }, { model: bush, weight: 3, scatter: 0.35, turn: 180 }] }
  house: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: gabled-house }, { model: brick-house }, { model: blue-house }, { model: rose-house }] }
  warehouse: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: warehouse }, { model: tarred-warehouse }] }
  railing: { texture: flags, sides: quay, height: 0.3, props: [{ model: railing }] }
  wall-lamp: { texture: flags, sides: wall, height: 1.3, dot: "#b86c50", props: [{ model: lantern }] }
  skiff: { colors: ["#24546c", "#386c80"], surface: water, props: [{ model: skiff, turn: 15 }] }
  # Lamp Square
  cobbles: { texture: setts, density: 0.09, props: [{ model: fallen-leaves, weight: 5, scatter: 0.35, turn: 180 }, { model: pigeon, scatter: 0.35, turn: 180 }] }
  rosette: { texture: rose-setts }
  stall-ground: { texture: rose-setts }
  fountain: { texture: rose-setts, props: [{ model: fountain }] }
  lamp-office: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: lamp-office }] }
  clock-tower: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: clock-tower }] }
  bakery: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: bakery }] }
  pawnshop: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: pawnshop }] }
  tea-stall: { texture: setts, props: [{ model: tea-stall }] }
  plane-tree: { texture: setts, props: [{ model: plane-tree }] }
  bench: { texture: setts, props: [{ model: bench }] }
  street-lamp: { texture: setts, props: [{ model: street-lamp }] }
  poster-column: { texture: setts, props: [{ model: poster-column }] }
  planter: { texture: setts, props: [{ model: planter }] }
  # The wharf
  quay: { texture: quay, density: 0.015, props: [{ model: rope, scatter: 0.35, turn: 180 }] }
  nets: { texture: quay, props: [{ model: nets }] }
  stacks: { texture: quay, dot: "#2c2838", density: 0.45, props: [{ model: barrels, turn: 180 }, { model: bales, turn: 180 }] }
  cargo: { texture: quay, props: [{ model: barrels, turn: 180 }, { model: bales, turn: 180 }] }
  jetty: { texture: deck, height: 0.2 }
  jetty-lamp: { texture: deck, height: 0.2, props: [{ model: street-lamp }] }
  arch: { texture: flags, props: [{ model: arch }] }
  crane: { texture: quay, props: [{ model: crane }] }
  bollard: { texture: flags, sides: quay, height: 0.3, props: [{ model: bollard }] }
  quay-lamp: { texture: quay, props: [{ model: street-lamp }] }
  pile: { colors: ["#24546c", "#386c80"], surface: water, props: [{ model: pile }] }
  barge: { colors: ["#24546c", "#386c80"], surface: water, props: [{ model: barge }] }
  buoy: { colors: ["#24546c", "#386c80"], surface: water, props: [{ model: buoy }] }
  # The gasworks
  cinders: { colors: ["#4c4c50", "#74706c"], density: 0.12, props: [{ model: clinker, scatter: 0.35, turn: 180 }] }
  coal-wagon: { texture: rails, props: [{ model: coal-wagon }] }
  firebrick: { texture: firebrick }
  iron-plate: { texture: iron-plate }
  gasholder: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: gasholder }] }
  chimney: { colors: ["#484850", "#5c5a5c"], dot: "#2c2838", props: [{ model: chimney }] }
  pipes: { colors: ["#4c4c50", "#74706c"], props: [{ model: pipes }] }
  coal: { colors: ["#4c4c50", "#74706c"], props: [{ model: coal, turn: 180 }] }
  drums: { colors: ["#4c4c50", "#74706c"], props: [{ model: drums, turn: 180 }] }
  yard-lamp: { colors: ["#4c4c50", "#74706c"], props: [{ model: street-lamp }] }
  # The darklands
  silt: { colors: ["#4c6488", "#6c7ca8"], surface: paving, dot: "#7890b8", density: 0.07, props: [{ model: shell, weight: 3, scatter: 0.35, turn: 180 }, { model: weed, scatter: 0.35, turn: 180 }] }
  tide-ring: { colors: ["#7878ac", "#9898c8"], surface: paving }
  riverbed: { colors: ["#7880a8", "#a0a0c0"], relief: 0.3, density: 0.1, props: [{ model: shell, scatter: 0.35, turn: 180 }] }
  shallows: { colors: ["#4878a0", "#5890b0"], surface: water }
  deep: { colors: ["#0c3c70", "#18a0b0"], surface: water, dot: "#1c485c" }
  ooze: { colors: ["#283860", "#38487c"], dot: "#181838" }
  weeds: { colors: ["#1c485c", "#344880"], relief: 0.6, density: 0.3, props: [{ model: weed, weight: 12, scatter: 0.35, turn: 180 }, { model: coral, weight: 3, scatter: 0.35, turn: 180 }, { model: kelp, scatter: 0.35, turn: 180 }, { model: glowcap, scatter: 0.35, turn: 180 }] }
  sunken: { colors: ["#283860", "#38487c"], dot: "#181838", density: 0.5, props: [{ model: coral, scatter: 0.35, turn: 180 }, { model: weed, scatter: 0.35, turn: 180 }] }
  drowned-house: { colors: ["#283860", "#38487c"], dot: "#181838", props: [{ model: drowned-house }, { model: drowned-terrace }, { model: drowned-mansion }] }
  drowned-wall: { texture: drowned-tiles, sides: drowned-bricks, height: 1.4, relief: 0.6, dot: "#181838", density: 0.25, props: [{ model: coral, turn: 180 }, { model: weed, turn: 180 }] }
  drowned-kerb: { texture: drowned-tiles, sides: drowned-bricks, height: 0.4, relief: 0.7 }
  drowned-floor: { texture: drowned-tiles }
  cold-wall-lamp: { texture: drowned-tiles, sides: drowned-bricks, height: 1.4, props: [{ model: cold-lantern }] }
  flotsam: { colors: ["#4c6488", "#6c7ca8"], surface: paving, props: [{ model: lost-chair, turn: 40 }, { model: lost-clock, turn: 40 }, { model: lost-wardrobe, turn: 40 }] }
  shoal: { colors: ["#0c3c70", "#18a0b0"], surface: water, props: [{ model: shoal }] }
  wreck: { colors: ["#1c485c", "#344880"], relief: 0.6, props: [{ model: wreck, turn: 180 }] }
  kelp: { colors: ["#4c6488", "#6c7ca8"], surface: paving, props: [{ model: kelp, turn: 180 }] }
  drowned-warehouse: { colors: ["#283860", "#38487c"], dot: "#181838", props: [{ model: drowned-warehouse }] }
  drowned-tower: { colors: ["#283860", "#38487c"], dot: "#181838", props: [{ model: drowned-tower }] }
  drowned-gasholder: { colors: ["#283860", "#38487c"], dot: "#181838", props: [{ model: drowned-gasholder }] }
  cold-lamp: { colors: ["#4c6488", "#6c7ca8"], surface: paving, props: [{ model: cold-lamp }] }
  drowned-fountain: { colors: ["#4c6488", "#6c7ca8"], surface: paving, props: [{ model: drowned-fountain }] }
  drowned-stall: { colors: ["#4c6488", "#6c7ca8"], surface: paving, props: [{ model: drowned-stall }] }
  drowned-crane: { colors: ["#4c6488", "#6c7ca8"], surface: paving, props: [{ model: drowned-crane }] }
