scene:
  sun: "#fff0cf"
  ambient: "#9db8dc"
  fog: "#b7d8e6"
  beyond: tree # what grows outside the map

# How each tile of world.yaml's legend is drawn. Props are only decoration.
tiles:
  grass:
    colors: ["#4f9444", "#83b852"]
    density: 0.22
    props:
      - { model: tuft, weight: 3, scatter: 0.4, turn: 180 }
      - { model: daisies, scatter: 0.3, turn: 180 }
  path: { colors: ["#b8975f", "#d4b97f"] }
  water: { colors: ["#2b83b8", "#58bcd6"], surface: water }
  stone:
    colors: "#77806e"
    dot: "#d0d0d6"
    props: [{ model: stones, turn: 6 }]
  tree:
    colors: ["#3a7439", "#4f8c42"]
    dot: "#24512b"
    props:
      - { model: oak, weight: 2, scatter: 0.2, turn: 180 }
      - { model: shrub, weight: 3, scatter: 0.15, turn: 180 }

# prettier-ignore
models:
  tuft:
    variety: 0.3
    parts:
      - { shape: gem, size: [0.1, 0.55, 0.1], at: [0.06, 0, 0], turn: [0, 0, -18], color: "#a3d465", glow: 0.15, bone: sway, mirror: true }
  daisies:
    variety: 0.25
    parts:
      - { shape: gem, size: [0.18, 0.1, 0.18], at: [0.16, 0.16, 0], color: "#ffffff", glow: 0.2, bone: sway, mirror: true }
      - { shape: gem, size: [0.18, 0.1, 0.18], at: [0, 0.22, 0.24], color: "#ffd84d", glow: 0.2, bone: sway }
  stones:
    variety: 0.07
    parts:
      - { size: [1.04, 0.55, 1.04], at: [0, 0.27, 0], color: "#94979f" }
      - { size: [0.92, 0.42, 0.92], at: [0, 0.75, 0], turn: [0, 6, 0], taper: 0.9, color: "#b4b5b8" }
  oak:
    variety: 0.22
    parts:
      - { size: [0.3, 1.2, 0.3], at: [0, 0.6, 0], taper: 0.7, color: "#6e4a2f" }
      - { shape: ball, size: [1.8, 1.5, 1.8], at: [0, 1.7, 0], color: "#3f9147", bone: sway }
      - { shape: ball, size: 1.05, at: [0.35, 2.3, 0.2], color: "#66b04f", bone: sway }
  shrub:
    variety: 0.25
    parts:
      - { shape: ball, size: [1.3, 1.05, 1.3], at: [0, 0.35, 0], color: "#3d8a48", bone: sway }
