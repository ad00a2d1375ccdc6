# What stands about in the streets, on the quay and in the yard of the gasworks.
# prettier-ignore
models:
  street-lamp:
    light: { color: "#f0a040", radius: 6 }
    parts:
      - { shape: cylinder, size: [0.3, 0.6, 0.3], at: [0, 0.3, 0], taper: 0.55, color: "#2f3442" }
      - { shape: cylinder, size: [0.1, 1.7, 0.1], at: [0, 1.35, 0], color: "#2f3442" }
      - { size: [0.26, 0.06, 0.26], at: [0, 2.13, 0], color: "#2f3442" }
      - { size: [0.03, 0.5, 0.03], at: [0.16, 2.4, 0.16], turn: [7, 0, -7], color: "#2f3442", mirror: true }
      - { size: [0.03, 0.5, 0.03], at: [0.16, 2.4, -0.16], turn: [-7, 0, -7], color: "#2f3442", mirror: true }
      - { size: [0.44, 0.16, 0.44], at: [0, 2.73, 0], taper: 0.2, color: "#2f3442" }
      - { shape: gem, size: [0.1, 0.2, 0.1], at: [0, 2.88, 0], color: "#d9a648" }
      - { size: [0.26, 0.48, 0.26], at: [0, 2.4, 0], taper: 1.4, color: "#ffa53a", glow: 2 }
  lantern:
    light: { color: "#f0a040", radius: 5.5 }
    parts:
      - { size: [0.26, 0.06, 0.26], at: [0, 0.05, 0], color: "#2f3442" }
      - { size: [0.03, 0.5, 0.03], at: [0.16, 0.32, 0.16], turn: [7, 0, -7], color: "#2f3442", mirror: true }
      - { size: [0.03, 0.5, 0.03], at: [0.16, 0.32, -0.16], turn: [-7, 0, -7], color: "#2f3442", mirror: true }
      - { size: [0.44, 0.16, 0.44], at: [0, 0.65, 0], taper: 0.2, color: "#2f3442" }
      - { shape: gem, size: [0.1, 0.2, 0.1], at: [0, 0.8, 0], color: "#d9a648" }
      - { size: [0.26, 0.48, 0.26], at: [0, 0.32, 0], taper: 1.4, color: "#ffa53a", glow: 2 }
  fountain:
    trail: spray
    light: { color: "#386080", radius: 4 }
    parts:
      - { shape: cylinder, size: [3.2, 0.5, 3.2], at: [0, 0.25, 0], color: "#c0b8ac" }
      - { shape: cylinder, size: [2.75, 0.04, 2.75], at: [0, 0.5, 0], color: "#4a9cc8", glow: 0.15 }
      - { shape: cylinder, size: [0.6, 1.1, 0.6], at: [0, 1, 0], taper: 0.6, color: "#c0b8ac" }
      - { shape: cylinder, size: [0.7, 0.3, 0.7], at: [0, 1.5, 0], taper: 2.4, color: "#c0b8ac" }
      - { shape: cylinder, size: [1.45, 0.04, 1.45], at: [0, 1.66, 0], color: "#4a9cc8", glow: 0.15 }
      - { shape: cylinder, size: [0.3, 0.8, 0.3], at: [0, 2.05, 0], taper: 0.5, color: "#4c9484" }
      - { shape: ball, size: 0.26, at: [0, 2.58, 0], color: "#4c9484" }
      - { size: [0.05, 0.9, 0.05], at: [0.2, 2.6, 0], turn: [0, 0, -15], color: "#4c9484" }
      - { shape: gem, size: [0.2, 0.34, 0.2], at: [0.33, 3.15, 0], color: "#ffa53a", glow: 0.7 }
  tea-stall:
    light: { color: "#f8a848", radius: 6 }
    parts:
      - { size: [2.8, 0.9, 1], at: [0, 0.45, -0.1], color: "#4a9080", texture: planks }
      - { size: [3, 0.08, 1.2], at: [0, 0.94, -0.1], color: "#e8d0a0" }
      - { size: [0.08, 2.3, 0.08], at: [1.35, 1.15, 0.3], color: "#6a4428", mirror: true }
      - { size: [2.8, 2.4, 0.1], at: [0, 1.2, -1.3], color: "#4a9080", texture: planks }
      - { size: [3.2, 0.08, 1.7], at: [0, 2.45, -0.55], turn: [14, 0, 0], color: "#f07060", texture: awning }
      - { size: [1.3, 0.5, 0.08], at: [0, 0.5, 0.43], texture: tea-sign, glow: 0.45 }
      - { shape: cylinder, size: [0.5, 0.7, 0.5], at: [0.8, 1.33, 0.1], color: "#e09058", glow: 0.2 }
      - { shape: ball, size: 0.3, at: [0.8, 1.72, 0.1], color: "#d9a648" }
      - { shape: ball, size: [0.24, 0.16, 0.24], at: [-0.5, 1.05, 0.25], color: "#d89048" }
      - { shape: ball, size: [0.24, 0.16, 0.24], at: [-0.85, 1.05, 0.2], color: "#d89048" }
      - { shape: gem, size: 0.24, at: [0, 1.95, 0.35], color: "#ffa53a", glow: 1.5 }
  plane-tree:
    variety: 0.15
    parts:
      - { shape: cylinder, size: [0.9, 0.2, 0.9], at: [0, 0.1, 0], color: "#8a8480" }
      - { shape: cylinder, size: [0.26, 1.7, 0.26], at: [0, 0.9, 0], taper: 0.7, color: "#6a5440" }
      - { shape: ball, size: [2, 1.6, 2], at: [0, 2.3, 0], color: "#c8782c", bone: sway }
      - { shape: ball, size: 1.3, at: [0.5, 2.95, 0.2], turn: [20, 30, 0], color: "#e8a03c", bone: sway }
      - { shape: ball, size: 1.1, at: [-0.6, 2.1, 0.5], turn: [0, 20, 30], color: "#b0582c", bone: sway }
  lime-tree:
    variety: 0.25
    parts:
      - { shape: cylinder, size: [0.26, 1.5, 0.26], at: [0, 0.75, 0], taper: 0.7, color: "#5a4838" }
      - { shape: ball, size: [1.9, 1.8, 1.9], at: [0, 2, 0], color: "#487c48", bone: sway }
      - { shape: ball, size: 1.2, at: [0.4, 2.7, 0.2], turn: [20, 30, 0], color: "#6c9c50", bone: sway }
  bush:
    variety: 0.3
    parts:
      - { shape: ball, size: [1.1, 0.8, 1.1], at: [0, 0.25, 0], turn: [10, 0, 15], color: "#3f7048", bone: sway }
  bench:
    parts:
      - { size: [1.3, 0.07, 0.44], at: [0, 0.42, 0], color: "#b07c48" }
      - { size: [1.3, 0.32, 0.06], at: [0, 0.72, -0.22], turn: [-10, 0, 0], color: "#b07c48" }
      - { size: [0.07, 0.6, 0.46], at: [0.58, 0.3, 0], color: "#2f3442", mirror: true }
  poster-column:
    parts:
      - { shape: cylinder, size: [0.8, 1.7, 0.8], at: [0, 0.95, 0], texture: posters }
      - { shape: cylinder, size: [0.9, 0.2, 0.9], at: [0, 0.1, 0], color: "#2c5a50" }
      - { shape: cylinder, size: [1.05, 0.4, 1.05], at: [0, 2, 0], taper: 0.2, color: "#2c5a50" }
      - { shape: gem, size: [0.16, 0.34, 0.16], at: [0, 2.3, 0], color: "#d9a648" }
  planter:
    parts:
      - { shape: cylinder, size: [0.6, 0.5, 0.6], at: [0, 0.25, 0], taper: 1.3, color: "#b86c48" }
      - { shape: ball, size: [0.85, 0.6, 0.85], at: [0, 0.7, 0], color: "#4c8448", bone: sway }
      - { shape: gem, size: 0.2, at: [0.2, 0.98, 0.12], color: "#f06888", bone: sway, mirror: true }
      - { shape: gem, size: 0.2, at: [0, 1.02, -0.16], color: "#ffd060", bone: sway }
  railing:
    parts:
      - { size: [1, 0.06, 0.06], at: [0, 0.62, 0], color: "#2f3442" }
      - { size: [0.06, 0.7, 0.06], at: [0.25, 0.35, 0], color: "#2f3442", mirror: true }
  fallen-leaves:
    variety: 0.3
    parts:
      - { shape: gem, size: [0.22, 0.03, 0.14], at: [0, 0.02, 0], color: "#d88830" }
      - { shape: gem, size: [0.2, 0.03, 0.13], at: [0.3, 0.02, 0.2], turn: [0, 60, 0], color: "#b85028" }
      - { shape: gem, size: [0.18, 0.03, 0.12], at: [-0.1, 0.02, 0.34], turn: [0, -40, 0], color: "#e8b040" }
  skiff:
    parts:
      - { shape: cylinder, size: [2.2, 0.44, 0.85], at: [0, 0.2, 0], taper: 1.25, color: "#4c98c0" }
      - { shape: ring, size: [2.65, 0.1, 1.08], at: [0, 0.43, 0], color: "#f0e8d8" }
      - { shape: cylinder, size: [2.3, 0.02, 0.86], at: [0, 0.42, 0], color: "#a88058", texture: planks }
      - { size: [0.22, 0.05, 0.9], at: [0.4, 0.47, 0], color: "#d8b880", mirror: true }
      - { size: [1.7, 0.04, 0.06], at: [0, 0.53, 0.1], turn: [0, 14, 0], color: "#e8d0a0" }
  barge:
    light: { color: "#a8702c", radius: 5 }
    parts:
      - { size: [6, 0.7, 2], at: [0, 0.25, 0], taper: 1.1, color: "#2c3440" }
      - { size: [6.7, 0.12, 2.3], at: [0, 0.62, 0], color: "#4a9080" }
      - { size: [6.3, 0.04, 1.9], at: [0, 0.7, 0], color: "#b89060", texture: planks }
      - { size: [1.8, 0.9, 1.5], at: [1.9, 1.15, 0], color: "#b84438" }
      - { size: [2, 0.14, 1.7], at: [1.9, 1.66, 0], taper: 0.85, color: "#e8dcc4" }
      - { size: [0.9, 0.4, 1.54], at: [1.9, 1.2, 0], texture: window, glow: 0.7 }
      - { shape: cylinder, size: [0.16, 0.6, 0.16], at: [2.4, 2, 0], color: "#2f3442" }
      - { shape: ball, size: [2, 0.9, 1.5], at: [-1.8, 0.8, 0], color: "#34323c" }
      - { size: [0.9, 0.7, 0.9], at: [0, 1.05, 0], turn: [0, 15, 0], color: "#d8a868", texture: planks }
  buoy:
    light: { color: "#902820", radius: 3.5 }
    parts:
      - { shape: cylinder, size: [0.7, 0.3, 0.7], at: [0, 0.1, 0], color: "#d84838", bone: sway }
      - { shape: cone, size: [0.5, 1, 0.5], at: [0, 0.7, 0], color: "#f0e8d8", bone: sway }
      - { shape: gem, size: [0.9, 0.04, 0.16], at: [1.6, 3, 0], turn: [0, 0, 20], color: "#ffffff", bone: spin }
      - { shape: gem, size: [0.14, 0.12, 0.4], at: [1.6, 3, 0], color: "#ffffff", bone: spin }
      - { shape: gem, size: 0.24, at: [0, 1.3, 0], color: "#ff5040", glow: 1.5, bone: sway }
  crane:
    parts:
      - { size: [1, 0.5, 1], at: [0, 0.25, 0], color: "#8a8480" }
      - { size: [0.6, 2, 0.6], at: [0, 1.4, 0], taper: 0.6, color: "#d8a030" }
      - { size: [1, 0.9, 1.2], at: [0, 2.7, -0.1], color: "#5c7c8c", texture: planks }
      - { size: [1.2, 0.2, 1.4], at: [0, 3.25, -0.1], taper: 0.6, color: "#d8a030" }
      - { size: [0.6, 0.4, 1.24], at: [0, 2.8, -0.1], texture: window, glow: 0.7 }
      - { size: [0.2, 4.2, 0.2], at: [0.9, 4, 1.4], turn: [45, 0, -25], taper: 0.6, color: "#d8a030" }
      - { size: [0.03, 2.6, 0.03], at: [1.78, 4, 2.75], color: "#d8d0c0", bone: sway }
      - { size: [0.8, 0.7, 0.8], at: [1.78, 2.4, 2.75], turn: [0, 25, 0], color: "#5c7c8c", texture: planks, bone: sway }
  road-dash:
    parts:
      - { size: [0.5, 0.01, 0.1], at: [0, 0.01, 0], color: "#b8b098" }
  pigeon:
    variety: 0.15
    parts:
      - { shape: ball, size: [0.18, 0.18, 0.3], at: [0, 0.14, 0], color: "#9098b0" }
      - { shape: ball, size: 0.12, at: [0, 0.28, 0.12], color: "#5c7888", bone: sway }
      - { shape: gem, size: [0.04, 0.04, 0.1], at: [0, 0.27, 0.2], color: "#e8a040" }
      - { size: [0.1, 0.02, 0.16], at: [0, 0.14, -0.2], color: "#585c70" }
  rope:
    parts:
      - { shape: ring, size: [0.6, 0.09, 0.6], at: [0, 0.05, 0], color: "#c0a878" }
      - { shape: ring, size: [0.42, 0.09, 0.42], at: [0, 0.08, 0], color: "#b09868" }
  nets:
    parts:
      - { size: [0.07, 1.5, 0.07], at: [0.5, 0.75, 0], color: "#6a4428", mirror: true }
      - { size: [1.2, 0.06, 0.06], at: [0, 1.45, 0], color: "#6a4428" }
      - { size: [0.95, 1.1, 0.03], at: [0, 0.88, 0.04], color: "#78b0a0", texture: plates, bone: sway }
      - { shape: ball, size: 0.16, at: [0.3, 0.36, 0.07], color: "#f08040", mirror: true }
      - { shape: gem, size: [0.12, 0.44, 0.05], at: [0.2, 1.16, 0.1], color: "#d0e0e8", mirror: true }
      - { size: [0.8, 0.24, 0.4], at: [0, 0.12, 0.25], color: "#a87444", texture: planks }
  coal-wagon:
    parts:
      - { size: [1.1, 0.6, 0.8], at: [0, 0.6, 0], taper: 1.2, color: "#b84438", texture: plates }
      - { shape: ball, size: [1.1, 0.6, 0.8], at: [0, 0.9, 0], color: "#44424e" }
      - { shape: cylinder, size: [0.36, 0.9, 0.36], at: [0.35, 0.2, 0], turn: [90, 0, 0], color: "#2f3442", mirror: true }
  bollard:
    parts:
      - { shape: cylinder, size: [0.3, 0.4, 0.3], at: [0, 0.2, 0], color: "#2f3442" }
      - { shape: cylinder, size: [0.44, 0.12, 0.44], at: [0, 0.44, 0], color: "#2f3442" }
      - { shape: ring, size: [0.48, 0.1, 0.48], at: [0, 0.14, 0], color: "#d0b888" }
  pile:
    parts:
      - { shape: cylinder, size: [0.3, 1.1, 0.3], at: [0, 0.5, 0], color: "#6a5038" }
      - { shape: cylinder, size: [0.32, 0.1, 0.32], at: [0, 1.05, 0], color: "#e8e0d0" }
  barrels:
    variety: 0.1
    parts:
      - { shape: cylinder, size: [0.56, 0.8, 0.56], at: [0.2, 0.4, -0.16], color: "#a87444", texture: planks }
      - { shape: cylinder, size: [0.59, 0.07, 0.59], at: [0.2, 0.6, -0.16], color: "#2f3442" }
      - { shape: cylinder, size: [0.5, 0.6, 0.5], at: [-0.24, 0.3, 0.2], color: "#8c6038", texture: planks }
      - { shape: cylinder, size: [0.53, 0.07, 0.53], at: [-0.24, 0.42, 0.2], color: "#2f3442" }
  bales:
    variety: 0.15
    parts:
      - { size: [0.95, 0.5, 0.8], at: [0, 0.25, 0], color: "#b8a884" }
      - { size: [0.75, 0.45, 0.65], at: [0, 0.72, 0], turn: [0, 20, 0], color: "#8c9c84" }
      - { size: [0.07, 0.52, 0.83], at: [0.25, 0.25, 0], color: "#5a4430", mirror: true }
  drums:
    variety: 0.1
    parts:
      - { shape: cylinder, size: [0.5, 0.85, 0.5], at: [0.22, 0.42, -0.15], color: "#b84438", texture: plates }
      - { shape: cylinder, size: [0.5, 0.85, 0.5], at: [-0.25, 0.42, 0.15], color: "#4a7c94", texture: plates }
  coal:
    variety: 0.2
    parts:
      - { shape: ball, size: [1.4, 1, 1.3], at: [0, 0.15, 0], color: "#4c4c5c" }
      - { shape: ball, size: 0.5, at: [0.4, 0.15, 0.45], color: "#5c5c6c" }
      - { shape: ball, size: 0.4, at: [-0.45, 0.1, 0.4], color: "#444450" }
  clinker:
    variety: 0.4
    parts:
      - { shape: gem, size: [0.22, 0.14, 0.2], at: [0, 0.03, 0], color: "#3c3a44" }
      - { shape: gem, size: [0.14, 0.1, 0.14], at: [0.24, 0.02, 0.14], color: "#504c54" }
  pipes:
    parts:
      - { shape: cylinder, size: [0.5, 1, 0.5], at: [0, 0.4, 0], turn: [0, 0, 90], color: "#4a8478" }
      - { shape: cylinder, size: [0.62, 0.1, 0.62], at: [0, 0.4, 0], turn: [0, 0, 90], color: "#2f3442" }
      - { shape: cylinder, size: [0.32, 1, 0.32], at: [0, 1.05, 0], turn: [0, 0, 90], color: "#c07c48" }
      - { size: [0.1, 1.2, 0.4], at: [0, 0.6, 0], color: "#2f3442" }
