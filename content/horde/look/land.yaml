scene:
  sun: "#d9e0f5"
  sunBearing: 255
  sunHeight: 38
  ambient: "#6478b0"
  fog: "#17223d"
  beyond: tree
  weather: fireflies

tiles:
  grass:
    colors: ["#36604a", "#63824c"]
    density: 0.3
    props:
      - { model: tuft, weight: 14, scatter: 0.4, turn: 180 }
      - { model: flowers, weight: 2.5, scatter: 0.35, turn: 180 }
      - { model: toadstools, weight: 0.4, scatter: 0.3, turn: 180 }
  path:
    colors: ["#6e604e", "#8c7a60"]
    density: 0.12
    props:
      - { model: pebbles, weight: 5, scatter: 0.4, turn: 180 }
      - { model: bones, scatter: 0.3, turn: 180 }
  plaza: { colors: ["#5f6667", "#82867c"], surface: paving }
  water: { colors: ["#27495f", "#3f7580"], surface: water }
  wall:
    colors: "#4a4956"
    dot: "#c4c0cf"
    props:
      - { model: wall, weight: 8 }
      - { model: broken-wall, weight: 3 }
      - { model: brazier-wall, weight: 1.1 }
      - { model: banner-wall, weight: 0.7 }
  tree:
    colors: ["#233d33", "#33503a"]
    dot: "#16291f"
    props:
      - { model: pine, weight: 6, scatter: 0.25, turn: 180 }
      - { model: maple, weight: 0.6, scatter: 0.2, turn: 180 }
      - { model: bush, weight: 4, scatter: 0.15, turn: 180 }
  rock:
    colors: ["#3c5444", "#55604f"]
    dot: "#7b7b88"
    props: [{ model: boulder, scatter: 0.08, turn: 180 }]
  grave:
    colors: ["#4f6048", "#6b6c50"]
    dot: "#8d92a3"
    props:
      - { model: headstone, weight: 3, turn: 12 }
      - { model: cross, weight: 2, turn: 16 }

# prettier-ignore
models:
  tuft:
    variety: 0.35
    parts:
      - { shape: gem, size: [0.09, 0.6, 0.09], at: [0, 0.02, 0], color: "#86ad5c", glow: 0.15, bone: sway }
      - { shape: gem, size: [0.08, 0.46, 0.08], at: [0.08, 0.02, 0.04], turn: [10, 0, -26], color: "#6f9c58", glow: 0.15, bone: sway, mirror: true }
  flowers:
    variety: 0.25
    parts:
      - { shape: gem, size: [0.14, 0.09, 0.14], at: [0.14, 0.18, 0], color: "#e9e4ff", glow: 0.15, bone: sway, mirror: true }
      - { shape: gem, size: [0.14, 0.09, 0.14], at: [0.03, 0.24, 0.22], color: "#b9a4ff", glow: 0.15, bone: sway }
  pebbles:
    variety: 0.35
    parts:
      - { shape: gem, size: [0.28, 0.18, 0.22], color: "#a09a8e" }
      - { shape: gem, size: [0.16, 0.12, 0.16], at: [0.24, 0, 0.12], color: "#8a857c" }
  bones:
    parts:
      - { shape: ball, size: 0.22, at: [0, 0.08, 0], color: "#e3dcc6" }
      - { size: [0.45, 0.05, 0.05], at: [0.1, 0.03, 0.24], turn: [0, 20, 0], color: "#e3dcc6" }
  toadstools:
    variety: 0.3
    light: { color: "#1c6a75", radius: 1.8 }
    parts:
      - { size: [0.05, 0.2, 0.05], at: [0, 0.1, 0], color: "#d5e6e0" }
      - { shape: cone, size: [0.26, 0.13, 0.26], at: [0, 0.25, 0], color: "#5ff0e6", glow: 1 }
      - { shape: cone, size: [0.16, 0.1, 0.16], at: [0.18, 0.1, 0.1], color: "#5ff0e6", glow: 1 }
  wall:
    variety: 0.04
    parts:
      - &footing { size: [1.1, 0.55, 1.1], at: [0, 0.27, 0], color: "#686e70" }
      - &course { size: [1.02, 0.5, 1.02], at: [0, 0.8, 0], turn: [0, 2, 0], color: "#7f8585" }
      - &coping { size: [1.08, 0.35, 1.08], at: [0, 1.22, 0], turn: [0, -2, 0], color: "#909593" }
      - { size: [0.55, 0.34, 0.55], at: [0, 1.56, 0], taper: 0.9, color: "#9fa39e" }
  broken-wall:
    variety: 0.06
    parts:
      - *footing
      - { size: [0.98, 0.4, 0.96], at: [0, 0.74, 0], turn: [3, -4, 4], color: "#7a8080" }
      - { size: [0.5, 0.3, 0.42], at: [0.16, 1.05, -0.14], turn: [8, 25, 10], color: "#909593" }
      - { shape: ball, size: [0.6, 0.2, 0.55], at: [-0.2, 0.95, 0.2], color: "#4f7548" }
  brazier-wall:
    light: { color: "#ff9238", radius: 6 }
    parts:
      - *footing
      - *course
      - *coping
      - { shape: cylinder, size: [0.3, 0.3, 0.3], at: [0, 1.55, 0], taper: 2, color: "#2f2b36" }
      - { shape: gem, size: [0.42, 0.85, 0.42], at: [0, 1.86, 0], color: "#ff8420", glow: 2, bone: sway }
  banner-wall:
    parts:
      - *footing
      - *course
      - *coping
      - { size: [0.08, 1.9, 0.08], at: [0, 2.3, 0], color: "#4d382e", bone: sway }
      - { size: [0.8, 0.06, 0.06], at: [0, 3.05, 0.05], color: "#d9b25c", bone: sway }
      - { size: [0.5, 1.15, 0.03], at: [0, 2.47, 0.08], taper: 1.35, color: "#c23a3a", bone: sway }
      - { shape: gem, size: [0.28, 0.44, 0.08], at: [0, 2.55, 0.09], color: "#ffd27a", glow: 0.3, bone: sway }
  pine:
    variety: 0.28
    parts:
      - { size: [0.22, 0.8, 0.22], at: [0, 0.4, 0], color: "#45322b" }
      - { shape: cone, size: [1.75, 1.4, 1.75], at: [0, 1.25, 0], color: "#244d42", bone: sway }
      - { shape: cone, size: [1.35, 1.25, 1.35], at: [0, 1.95, 0], turn: [0, 25, 0], color: "#2d5e4a", bone: sway }
      - { shape: cone, size: [0.9, 1.1, 0.9], at: [0, 2.6, 0], color: "#3b7354", bone: sway }
  maple:
    variety: 0.22
    parts:
      - { size: [0.3, 1.5, 0.3], at: [0, 0.75, 0], taper: 0.6, color: "#4d382e" }
      - { shape: ball, size: [1.8, 1.5, 1.8], at: [0, 2, 0], color: "#a8502e", bone: sway }
      - { shape: ball, size: 1.05, at: [0.5, 2.55, 0.25], turn: [20, 30, 0], color: "#cc7a35", bone: sway }
  bush:
    variety: 0.25
    parts:
      - { shape: ball, size: [1.25, 0.95, 1.25], at: [0, 0.3, 0], turn: [10, 0, 15], color: "#33603f", bone: sway }
  boulder:
    variety: 0.25
    parts:
      - { shape: ball, size: [1.25, 1.15, 1.1], at: [0, 0.3, 0], turn: [20, 0, 12], color: "#7c8088" }
      - { shape: ball, size: 0.5, at: [0.42, 0.1, 0.3], turn: [0, 30, 40], color: "#63636f" }
  headstone:
    variety: 0.14
    parts:
      - &mound { size: [0.6, 0.14, 0.85], at: [0, 0.06, 0.08], taper: 0.75, color: "#75604e" }
      - { size: [0.56, 0.62, 0.15], at: [0, 0.31, -0.3], color: "#b9bcc2" }
      - { shape: cylinder, size: [0.56, 0.14, 0.5], at: [0, 0.62, -0.3], turn: [90, 0, 0], color: "#b9bcc2" }
  cross:
    variety: 0.14
    parts:
      - *mound
      - { size: [0.15, 1.1, 0.13], at: [0, 0.53, -0.3], turn: [0, 0, 5], color: "#c4c5c9" }
      - { size: [0.6, 0.15, 0.12], at: [-0.02, 0.78, -0.3], turn: [0, 0, 5], color: "#c4c5c9" }
