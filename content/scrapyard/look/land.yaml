scene:
  sun: "#f5d3a0"
  sunBearing: 235
  sunHeight: 30
  ambient: "#b4bcd4"
  sky: "#5f86cc"
  fog: "#e6c6a0"
  beyond: junk
  weather: motes
  sound: wind

# prettier-ignore
textures:
  rust: { pattern: noise, colors: ["#5a3324", "#9c5a32", "#b87a48"], count: 6, grain: 0.3, size: 1.5 }
  heaped: { pattern: bricks, colors: ["#2b211d", "#8a4f30", "#5f6f78", "#a8823f", "#6d4a3c", "#4f6b5c"], count: 5, grain: 0.35, size: 3 }
  tin: { pattern: stripes, colors: ["#8d9aa0", "#b7c2c4"], count: 16, grain: 0.2, size: 2 }
  red-tin: { pattern: stripes, colors: ["#93382a", "#b64d36"], count: 14, grain: 0.2, size: 2 }
  blue-tin: { pattern: stripes, colors: ["#2c6384", "#3d7fa3"], count: 14, grain: 0.2, size: 2 }
  green-tin: { pattern: stripes, colors: ["#44704f", "#5a8c63"], count: 14, grain: 0.2, size: 2 }
  boards: { pattern: planks, colors: ["#5c432b", "#a98458", "#c4a06c"], count: 5, size: 1.2 }
  plates: { pattern: bricks, colors: ["#353d45", "#77858f", "#8a98a1"], count: 2, size: 1.2, grain: 0.12 }
  concrete: { pattern: bricks, colors: ["#6f6a62", "#a59e92", "#b3ac9f"], count: 2, size: 4, grain: 0.2 }
  awning: { pattern: stripes, colors: ["#d8482f", "#f6ead0"], count: 8, grain: 0.05, fit: true }
  hazard: { pattern: stripes, colors: ["#25252a", "#f0b92c"], count: 8, grain: 0.1 }
  sign:
    fit: true
    palette: { ".": "#27323a", "x": "#ffd257" }
    pixels: |
      .........................
      .xxx.x.x..x.xxx..xx..xxx.
      ..x..x.xx.x.x.x.x..x..x..
      ..x..x.x.xx.xxx.x..x..x..
      ..x..x.x..x.x...x..x..x..
      ..x..x.x..x.x....xx...x..
      .........................
  jobs:
    fit: true
    palette: { ".": "#2f5d50", "x": "#fff3d6" }
    pixels: |
      ..................
      ...x..x..xx...xx..
      ...x.x.x.x.x.x....
      ...x.x.x.xx...x...
      .x.x.x.x.x.x...x..
      ..x...x..xx..xx...
      ..................

tiles:
  dust:
    colors: ["#a9855a", "#cfae7c"]
    relief: 0.3
    density: 0.07
    props:
      - { model: weeds, weight: 6, scatter: 0.4, turn: 180 }
      - { model: stones, weight: 3, scatter: 0.4, turn: 180 }
      - { model: litter, weight: 2, scatter: 0.4, turn: 180 }
  scrub:
    colors: ["#7f8048", "#aaa060"]
    density: 0.35
    props: [{ model: weeds, scatter: 0.45, turn: 180 }]
  oil:
    colors: ["#4d4138", "#75604a"]
    density: 0.15
    props: [{ model: litter, scatter: 0.4, turn: 180 }]
  road: { colors: ["#5d5a58", "#7a746d"] }
  square: { colors: ["#9a8f80", "#bcb09c"], surface: paving }
  junk:
    texture: rust
    sides: heaped
    height: 3
    dot: "#5a3a28"
    density: 0.45
    props:
      - { model: mound, weight: 2, scatter: 0.1, turn: 180 }
      - { model: hulk, scatter: 0.2, turn: 180 }
      - { model: girders, weight: 2, scatter: 0.3, turn: 180 }
  fence: { texture: tin, height: 3, dot: "#d5dde0" }
  red: { texture: red-tin }
  blue: { texture: blue-tin }
  green: { texture: green-tin }
  steel: { texture: plates }
  timber: { texture: boards }
  concrete: { texture: concrete }

# prettier-ignore
models:
  weeds:
    variety: 0.4
    parts:
      - { shape: gem, size: [0.05, 0.7, 0.05], color: "#9aa04e", bone: sway }
      - { shape: gem, size: [0.05, 0.55, 0.05], at: [0.07, 0, 0.03], turn: [12, 0, -28], color: "#b5ab5c", bone: sway, mirror: true }
  stones:
    variety: 0.4
    parts:
      - { shape: ball, size: [0.26, 0.14, 0.2], color: "#9b8a74" }
      - { shape: gem, size: 0.12, at: [0.22, 0, 0.1], color: "#857662" }
  litter:
    variety: 0.3
    parts:
      - { size: [0.3, 0.02, 0.2], at: [0, 0.02, 0], turn: [6, 20, 4], color: "#8a4f30" }
      - { shape: cylinder, size: [0.08, 0.13, 0.08], at: [0.28, 0.04, 0.1], turn: [90, 40, 0], color: "#aeb8ba" }
  hulk:
    variety: 0.3
    parts:
      - { size: [1.1, 0.5, 1.9], at: [0, 0.15, 0], turn: [8, 0, 6], color: "#c9d0c8", texture: rust }
      - { size: [0.95, 0.4, 0.9], at: [0, 0.55, -0.1], turn: [8, 0, 6], taper: 0.75, color: "#4f6b74" }
  mound:
    variety: 0.4
    parts:
      - { shape: ball, size: [1.7, 1.9, 1.6], color: "#c8c0b8", texture: rust }
      - { size: [1.1, 0.05, 0.9], at: [0.5, 0.5, 0.2], turn: [20, 10, -50], color: "#6f8f9c" }
  girders:
    variety: 0.4
    parts:
      - { size: [0.12, 1.6, 0.12], at: [0, 0.4, 0], turn: [25, 0, 15], color: "#5a3324" }
      - { size: [0.8, 0.5, 0.7], at: [0.1, 0.1, 0], turn: [15, 30, 20], texture: rust }
  street-lamp:
    light: { color: "#ffc070", radius: 6 }
    parts:
      - { shape: cylinder, size: [0.12, 3.6, 0.12], at: [0, 1.8, 0], color: "#39434a", bone: fixed }
      - { size: [0.08, 0.08, 0.8], at: [0, 3.55, 0.35], color: "#39434a", bone: fixed }
      - { shape: cone, size: [0.5, 0.22, 0.5], at: [0, 3.45, 0.7], color: "#2f5d50", bone: fixed }
      - { shape: ball, size: 0.2, at: [0, 3.3, 0.7], color: "#ffd9a0", glow: 2, bone: fixed }
  bunting:
    parts:
      - { size: [4.05, 0.03, 0.03], at: [2, 3.75, 0], turn: [0, 0, 6], color: "#39434a", bone: fixed, mirror: true }
      - { size: [0.08, 4.1, 0.08], at: [4, 2.05, 0], color: "#8a6540", bone: fixed, mirror: true }
      - { shape: cone, size: [0.45, 0.45, 0.03], at: [0.5, 3.38, 0], turn: [0, 0, 186], color: "#d8482f", glow: 0.2, bone: fixed, mirror: true }
      - { shape: cone, size: [0.45, 0.45, 0.03], at: [1.5, 3.48, 0], turn: [0, 0, 186], color: "#ffd257", glow: 0.2, bone: fixed, mirror: true }
      - { shape: cone, size: [0.45, 0.45, 0.03], at: [2.5, 3.58, 0], turn: [0, 0, 186], color: "#3d9fc3", glow: 0.2, bone: fixed, mirror: true }
      - { shape: cone, size: [0.45, 0.45, 0.03], at: [3.5, 3.68, 0], turn: [0, 0, 186], color: "#f6ead0", glow: 0.2, bone: fixed, mirror: true }
  pole:
    parts:
      - { shape: cylinder, size: [0.2, 6.4, 0.2], at: [0, 3.2, 0], taper: 0.7, color: "#85684e", bone: fixed }
      - { size: [1.8, 0.12, 0.12], at: [0, 5.9, 0], color: "#85684e", bone: fixed }
      - { shape: gem, size: [0.14, 0.26, 0.14], at: [0.75, 6.05, 0], color: "#8fd0c8", bone: fixed, mirror: true }
      - { size: [0.03, 0.03, 7.03], at: [0.75, 5.8, -3.5], turn: [-5, 0, 0], color: "#39434a", bone: fixed, mirror: true }
      - { size: [0.03, 0.03, 7.03], at: [0.75, 5.8, -10.5], turn: [5, 0, 0], color: "#39434a", bone: fixed, mirror: true }
  gate-sign:
    parts:
      - { size: [6.4, 0.25, 0.25], at: [0, 4.1, 0], texture: hazard, bone: fixed }
      - { size: [0.3, 5.4, 0.3], at: [3.1, 2.7, 0], texture: rust, bone: fixed, mirror: true }
      - { size: [4, 1.1, 0.12], at: [0, 4.8, 0], texture: sign, glow: 0.3, bone: fixed }
  awning:
    parts:
      - { size: [4.6, 0.06, 2.6], at: [0, 2.75, 0], turn: [10, 0, 0], texture: awning, glow: 0.2, bone: fixed }
      - { size: [0.1, 2.55, 0.1], at: [2.15, 1.27, 1.15], color: "#6b4a2b", bone: fixed, mirror: true }
      - { shape: cylinder, size: [0.16, 0.2, 0.16], at: [1.3, 1.1, 0.7], color: "#d8482f", bone: fixed, mirror: true }
      - { shape: ring, size: [0.4, 0.12, 0.4], at: [-0.8, 1.06, 0.7], color: "#c9793a", bone: fixed }
      - { size: [0.5, 0.12, 0.3], at: [0.75, 1.06, 0.7], turn: [0, 20, 0], texture: plates, bone: fixed }
  windmill:
    bones:
      sails: { at: [0, 9, 0.5] }
    parts:
      - { size: [0.9, 9, 0.9], at: [0, 4.5, 0], taper: 0.25, texture: rust, bone: fixed }
      - { size: [0.4, 0.4, 1.4], at: [0, 9, -0.1], color: "#39434a", bone: fixed }
      - { size: [0.05, 1, 1.1], at: [0, 9.1, -1.3], color: "#d8482f", bone: fixed }
      - { size: [0.5, 4.6, 0.05], at: [0, 9, 0.6], color: "#f0e6d2", bone: sails }
      - { size: [0.5, 4.6, 0.05], at: [0, 9, 0.63], turn: [0, 0, 60], color: "#e3d6bd", bone: sails }
      - { size: [0.5, 4.6, 0.05], at: [0, 9, 0.66], turn: [0, 0, 120], color: "#f0e6d2", bone: sails }
    animations:
      idle: { ease: linear, bones: { sails: { time: 6s, turn: [0, 0, 360] } } }
  crane:
    parts:
      - { size: [1.2, 13, 1.2], at: [0, 6.5, 0], taper: 0.7, color: "#e0a62c", bone: fixed }
      - { size: [0.7, 0.7, 13], at: [0, 13, 3.5], color: "#e0a62c", bone: fixed }
      - { size: [1.5, 1.4, 1.8], at: [0, 12.2, -2.4], texture: concrete, bone: fixed }
      - { size: [1.4, 1.2, 1.4], at: [0, 11.6, 1], color: "#3d7fa3", bone: fixed }
      - { size: [0.06, 5, 0.06], at: [0, 10.3, 9], color: "#25252a", bone: fixed }
      - { shape: cylinder, size: [1.6, 0.4, 1.6], at: [0, 7.7, 9], texture: hazard, bone: fixed }
