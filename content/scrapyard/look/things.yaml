# What is gathered, built and thrown. A rigid type's model fills its box.
# prettier-ignore
models:
  scrap-heap:
    variety: 0.15
    dot: "#f0a050"
    bones: { loot: {} }
    parts:
      - { shape: ball, size: [1.7, 0.5, 1.6], color: "#6b4a36", bone: fixed }
      - { size: [0.9, 0.6, 0.7], at: [-0.1, 0.4, 0], turn: [15, 25, 12], texture: rust, bone: loot }
      - { size: [0.9, 0.05, 0.7], at: [0.3, 0.55, 0.25], turn: [35, -20, -25], texture: blue-tin, bone: loot }
      - { shape: cylinder, size: [0.12, 1.3, 0.12], at: [-0.3, 0.75, -0.1], turn: [15, 0, 28], color: "#b9c4c6", bone: loot }
      - { shape: ring, size: [0.6, 0.2, 0.6], at: [0.35, 0.35, -0.4], turn: [-40, 0, -20], color: "#2a2a2e", bone: loot }
      - { shape: gem, size: 0.16, at: [0.05, 0.85, 0.1], color: "#ffd257", glow: 0.7, bone: loot }
    animations: &emptied
      spent: { bones: { loot: { time: 250ms, scale: 0.01 } } }
  dead-tree:
    variety: 0.2
    dot: "#9ac46a"
    bones: { loot: { at: [0, 0.45, 0] } }
    parts:
      - { shape: cylinder, size: [0.6, 0.5, 0.6], at: [0, 0.25, 0], taper: 0.75, color: "#85684e", bone: fixed }
      - { shape: cylinder, size: [0.44, 2.8, 0.44], at: [0, 1.85, 0], taper: 0.45, color: "#93755a", bone: loot }
      - { shape: cone, size: [0.2, 1.6, 0.2], at: [0.5, 2.6, 0], turn: [0, 0, -42], color: "#93755a", bone: loot }
      - { shape: cone, size: [0.18, 1.4, 0.18], at: [-0.4, 3, 0.15], turn: [15, 0, 36], color: "#93755a", bone: loot }
      - { shape: ball, size: [1.5, 0.6, 1.4], at: [0.9, 3.3, 0], color: "#b8a850", bone: loot }
      - { shape: ball, size: [1.7, 0.7, 1.5], at: [-0.5, 3.75, 0.2], color: "#d0ac58", bone: loot }
    animations: *emptied
  wreck:
    variety: 0.08
    dot: "#6fd0ff"
    bones: { loot: { at: [0, 0.4, 0] } }
    parts:
      - { size: [1.4, 0.5, 2.5], at: [0, 0.45, 0], texture: rust, bone: fixed }
      - { size: [1.3, 0.55, 1.3], at: [0, 0.97, -0.2], taper: 0.8, color: "#4f8f96", bone: loot }
      - { size: [1.05, 0.32, 1.32], at: [0, 0.98, -0.2], taper: 0.85, color: "#1d2a30", bone: loot }
      - { size: [1.25, 0.04, 0.8], at: [0, 0.95, 0.8], turn: [-38, 0, 0], color: "#4f8f96", bone: loot }
      - { shape: cylinder, size: [0.56, 0.2, 0.56], at: [0.68, 0.28, 0.8], turn: [0, 0, 90], color: "#25252a", bone: loot, mirror: true }
      - { shape: cylinder, size: [0.56, 0.2, 0.56], at: [0.68, 0.28, -0.8], turn: [0, 0, 90], color: "#25252a", bone: loot, mirror: true }
      - { size: [0.25, 0.16, 0.2], at: [0.2, 0.76, 0.9], color: "#6fe0ff", glow: 0.7, bone: loot }
    animations: *emptied

  workbench:
    dot: "#ffffff"
    parts:
      - { size: [1.6, 0.12, 0.8], at: [0, 0.84, 0], texture: boards, bone: fixed }
      - { size: [0.12, 0.8, 0.12], at: [0.7, 0.4, 0.3], color: "#8a6540", bone: fixed, mirror: true }
      - { size: [0.12, 0.8, 0.12], at: [0.7, 0.4, -0.3], color: "#8a6540", bone: fixed, mirror: true }
      - { size: [1.4, 0.06, 0.6], at: [0, 0.25, 0], texture: boards, bone: fixed }
      - { size: [0.5, 0.22, 0.26], at: [-0.3, 0.39, 0], color: "#c8402e", bone: fixed }
      - { size: [0.24, 0.16, 0.2], at: [0.55, 0.98, 0.22], color: "#3d7fa3", bone: fixed }
      - { shape: cylinder, size: [0.36, 0.02, 0.36], at: [-0.35, 0.92, 0], turn: [90, 0, 0], color: "#cfd8da", bone: fixed }
  furnace:
    dot: "#ff8a3c"
    light: { color: "#ff7a2e", radius: 4 }
    parts:
      - { size: [1, 1, 1], at: [0, 0.5, 0], texture: plates, bone: fixed }
      - { size: [1, 0.4, 1], at: [0, 1.2, 0], taper: 0.4, texture: rust, bone: fixed }
      - { size: [0.55, 0.35, 1.02], at: [0, 0.42, 0], color: "#ff8a2a", glow: 1.6, bone: fixed }
  wall:
    parts:
      - { size: [2.3, 2.26, 0.12], at: [0, 1.15, 0], texture: boards, bone: fixed }
      - { size: [0.14, 2.3, 0.2], at: [1.13, 1.15, 0], color: "#8a6540", bone: fixed, mirror: true }
      - { size: [2.9, 0.12, 0.17], at: [0, 1.15, 0], turn: [0, 0, 44], color: "#96703f", bone: fixed }
  steel-wall:
    parts:
      - { size: [2.36, 2.26, 0.14], at: [0, 1.15, 0], texture: plates, bone: fixed }
      - { size: [2.4, 0.2, 0.2], at: [0, 0.1, 0], texture: hazard, bone: fixed }
      - { size: [2.4, 0.12, 0.2], at: [0, 2.24, 0], color: "#39434a", bone: fixed }
  door:
    parts:
      - { size: [1.1, 2.1, 0.1], at: [0, 1.05, 0], texture: green-tin, bone: fixed }
      - { size: [0.06, 0.25, 0.2], at: [0.4, 1.05, 0], color: "#e0a62c", bone: fixed }
  roof:
    parts:
      - { size: [2.8, 0.1, 2.8], at: [0, 0.11, 0], texture: red-tin, bone: fixed }
      - { size: [0.12, 0.1, 2.7], at: [1.2, 0.05, 0], color: "#8a6540", bone: fixed, mirror: true }
  beam:
    parts:
      - { size: [0.25, 2.4, 0.25], at: [0, 1.2, 0], texture: boards, bone: fixed }
  chest:
    parts:
      - { size: [1, 0.5, 0.6], at: [0, 0.25, 0], texture: green-tin, bone: fixed }
      - { size: [1.02, 0.12, 0.62], at: [0, 0.55, 0], color: "#39434a", bone: fixed }
      - { size: [0.12, 0.16, 0.66], at: [0, 0.45, 0], color: "#e0a62c", bone: fixed }
  lantern:
    light: { color: "#c89858", radius: 4 }
    parts:
      - { size: [0.3, 0.08, 0.3], at: [0, 0.04, 0], color: "#39434a", bone: fixed }
      - { size: [0.3, 0.1, 0.3], at: [0, 0.45, 0], taper: 0.5, color: "#39434a", bone: fixed }
      - { shape: cylinder, size: [0.22, 0.32, 0.22], at: [0, 0.24, 0], color: "#ffd9a0", glow: 2, bone: fixed }
  crate:
    parts:
      - { size: 0.76, at: [0, 0.4, 0], texture: boards, bone: fixed }
      - { size: [0.8, 0.1, 0.8], at: [0, 0.05, 0], color: "#9c7444", bone: fixed }
      - { size: [0.8, 0.1, 0.8], at: [0, 0.75, 0], color: "#9c7444", bone: fixed }
      - { size: [0.1, 0.6, 0.1], at: [0.35, 0.4, 0.35], color: "#9c7444", bone: fixed, mirror: true }
      - { size: [0.1, 0.6, 0.1], at: [0.35, 0.4, -0.35], color: "#9c7444", bone: fixed, mirror: true }
  buoy:
    parts:
      - { shape: ball, size: 0.9, at: [0, 0.42, 0], color: "#e8542f", bone: fixed }
      - { shape: cylinder, size: [0.84, 0.16, 0.84], at: [0, 0.42, 0], color: "#f6ead0", bone: fixed }
  bundle:
    parts:
      - { size: [0.4, 0.3, 0.4], at: [0, 0.15, 0], taper: 0.85, color: "#c9b184", bone: fixed }
      - { size: [0.42, 0.31, 0.06], at: [0, 0.155, 0], taper: 0.85, color: "#7a3a28", bone: fixed }
      - { shape: gem, size: 0.14, at: [0, 0.33, 0], color: "#ffd257", glow: 0.5, bone: fixed }
