# The same streets, drowned. Roofs have come loose and float, and what glows is cold.
# prettier-ignore
models:
  drowned-house:
    light: { color: "#147c80", radius: 4.5 }
    parts:
      - { size: [4.9, 3.5, 3.8], at: [0, 1.75, -1.5], color: "#8c7cc4", texture: plaster }
      - { size: [4.98, 1.1, 3.9], at: [0, 0.55, -1.5], color: "#1f5c68", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#8a84b8" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 2.75, -1.5], color: "#384868", texture: cold-window }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -0.6], texture: cold-window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -2.4], texture: cold-window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#8a84b8" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#101428", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: cold-window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: cold-window, glow: 0.7, mirror: true }
      # Roof
      - { size: [4.5, 0.04, 3.4], at: [0, 3.5, -1.5], color: "#0c5868", glow: 0.3 }
      - { size: [0.14, 3.76, 4.2], at: [1.33, 5.47, -1.5], turn: [0, 0, 45], color: "#5c84c8", texture: slates, bone: sway, mirror: true }
      - { size: [0.2, 0.16, 4.26], at: [0, 6.84, -1.5], color: "#8a84b8", bone: sway }
      - { size: [0.55, 1.6, 0.7], at: [-1.45, 6.15, -2.2], color: "#5a4c88", texture: bricks, bone: sway }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [-1.45, 7.1, -2.2], color: "#35f0d0", glow: 0.6, bone: sway }
      # The tide line, and what has grown since
      - { size: [5.02, 0.06, 3.94], at: [0, 1.12, -1.5], color: "#35f0d0", glow: 0.5 }
      - { size: [0.06, 1, 0.04], at: [0.05, 3, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.49, 0.04], at: [1.26, 2.75, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 0.9, 0.04], at: [-0.85, 3.05, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 0.9, 0.04], at: [1.33, 3.05, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { shape: gem, size: [0.3, 1.19, 0.3], at: [-1.7, 0.3, 0.55], turn: [10, 0, 3], color: "#b58aff", glow: 0.6 }
      - { shape: gem, size: [0.3, 1.16, 0.3], at: [-1.74, 0.3, 0.55], turn: [10, 0, -22], color: "#ff6ab0", glow: 0.6 }
      - { shape: gem, size: [0.3, 0.72, 0.3], at: [-1.71, 0.3, 0.55], turn: [10, 0, -5], color: "#b58aff", glow: 0.6 }
  drowned-terrace:
    light: { color: "#147c80", radius: 4.5 }
    parts:
      - { size: [4.9, 3.5, 3.8], at: [0, 1.75, -1.5], color: "#6c94c4", texture: bricks }
      - { size: [4.98, 1.1, 3.9], at: [0, 0.55, -1.5], color: "#1f5c68", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#8a84b8" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -0.6], texture: cold-window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -2.4], texture: cold-window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#8a84b8" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#101428", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: cold-window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: cold-window, glow: 0.7, mirror: true }
      # Roof
      - { size: [4.5, 0.04, 3.4], at: [0, 3.5, -1.5], color: "#0c5868", glow: 0.3 }
      - { size: [5.06, 3.05, 0.14], at: [0, 5.19, -0.42], turn: [-45, 0, 0], color: "#a870c8", texture: slates, bone: sway }
      - { size: [5.06, 3.05, 0.14], at: [0, 5.19, -2.58], turn: [45, 0, 0], color: "#a870c8", texture: slates, bone: sway }
      - { size: [5.1, 0.16, 0.2], at: [0, 6.29, -1.5], color: "#8a84b8", bone: sway }
      - { size: [0.8, 0.8, 1], at: [1.23, 5.1, -0.55], color: "#6c94c4", bone: sway, mirror: true }
      - { size: [0.5, 0.56, 0.04], at: [1.23, 5.13, -0.04], texture: cold-window, glow: 0.7, bone: sway, mirror: true }
      - { size: [1.05, 0.34, 1.25], at: [1.23, 5.67, -0.55], taper: 0.25, color: "#a870c8", bone: sway, mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [1.45, 6.05, -2.2], color: "#5a4c88", texture: bricks, bone: sway }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [1.45, 7, -2.2], color: "#35f0d0", glow: 0.6, bone: sway }
      # The tide line, and what has grown since
      - { size: [5.02, 0.06, 3.94], at: [0, 1.12, -1.5], color: "#35f0d0", glow: 0.5 }
      - { size: [0.06, 1.51, 0.04], at: [-0.17, 2.75, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.75, 0.04], at: [-1.17, 2.62, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 0.8, 0.04], at: [0.53, 3.1, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.88, 0.04], at: [-0.57, 2.56, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { shape: gem, size: [0.3, 0.94, 0.3], at: [-0.98, 0.3, 0.55], turn: [10, 0, -21], color: "#ff6ab0", glow: 0.6 }
      - { shape: gem, size: [0.3, 1.06, 0.3], at: [1.82, 0.3, 0.55], turn: [10, 0, -24], color: "#ff6ab0", glow: 0.6 }
      - { shape: gem, size: [0.3, 1.34, 0.3], at: [-1.02, 0.3, 0.55], turn: [10, 0, 3], color: "#b58aff", glow: 0.6 }
  drowned-mansion:
    light: { color: "#147c80", radius: 4.5 }
    parts:
      - { size: [4.9, 3.5, 3.8], at: [0, 1.75, -1.5], color: "#ac7cc0", texture: plaster }
      - { size: [4.98, 1.1, 3.9], at: [0, 0.55, -1.5], color: "#1f5c68", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#8a84b8" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 2.75, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -0.6], color: "#384868", texture: cold-window }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -2.4], texture: cold-window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#8a84b8" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#101428", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: cold-window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: cold-window, glow: 0.7, mirror: true }
      # Roof
      - { size: [4.5, 0.04, 3.4], at: [0, 3.5, -1.5], color: "#0c5868", glow: 0.3 }
      - { size: [5.14, 1.4, 4.15], at: [0, 4.95, -1.5], taper: 0.66, color: "#48a8b0", texture: slates, bone: sway }
      - { size: [3.53, 0.3, 2.9], at: [0, 5.8, -1.5], taper: 0.4, color: "#48a8b0", bone: sway }
      - { size: [0.76, 0.8, 3.8], at: [1, 4.8, -1.5], color: "#8a84b8", bone: sway, mirror: true }
      - { size: [0.5, 0.56, 3.84], at: [1, 4.81, -1.5], texture: cold-window, glow: 0.7, bone: sway, mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [-1.45, 5.75, -2.2], color: "#5a4c88", texture: bricks, bone: sway }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [-1.45, 6.7, -2.2], color: "#35f0d0", glow: 0.6, bone: sway }
      # The tide line, and what has grown since
      - { size: [5.02, 0.06, 3.94], at: [0, 1.12, -1.5], color: "#35f0d0", glow: 0.5 }
      - { size: [0.06, 1.76, 0.04], at: [0.61, 2.62, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.01, 0.04], at: [-1.85, 3, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.73, 0.04], at: [1.05, 2.63, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 0.83, 0.04], at: [-1.61, 3.08, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { shape: gem, size: [0.3, 1.18, 0.3], at: [-2.24, 0.3, 0.55], turn: [10, 0, -20], color: "#ff6ab0", glow: 0.6 }
      - { shape: gem, size: [0.3, 1.31, 0.3], at: [2.02, 0.3, 0.55], turn: [10, 0, -17], color: "#b58aff", glow: 0.6 }
      - { shape: gem, size: [0.3, 1.26, 0.3], at: [1.38, 0.3, 0.55], turn: [10, 0, 6], color: "#ff6ab0", glow: 0.6 }
  drowned-warehouse:
    light: { color: "#147c80", radius: 4.5 }
    parts:
      - { size: [6.9, 3.9, 3.8], at: [0, 1.95, -1.5], color: "#7c80c4", texture: bricks }
      - { size: [6.98, 1.1, 3.9], at: [0, 0.55, -1.5], color: "#1f5c68", texture: bricks }
      - { size: [7.02, 0.12, 3.96], at: [0, 3.9, -1.5], color: "#8a84b8" }
      - { size: [0.66, 0.86, 3.88], at: [-2.5, 3.15, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [-1.25, 3.15, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 3.15, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.25, 3.15, -1.5], color: "#384868", texture: cold-window }
      - { size: [0.66, 0.86, 3.88], at: [2.5, 3.15, -1.5], texture: cold-window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -0.6], texture: cold-window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -2.4], color: "#384868", texture: cold-window }
      - { size: [2.2, 2, 0.12], at: [0, 1, 0.44], color: "#1c3c50", texture: planks }
      - { size: [0.06, 2, 0.14], at: [0, 1, 0.45], color: "#1c1820" }
      - { size: [0.8, 0.8, 3.94], at: [2.3, 1.3, -1.5], texture: cold-window, glow: 0.7, mirror: true }
      # Roof
      - { size: [6.5, 0.04, 3.4], at: [0, 3.9, -1.5], color: "#0c5868", glow: 0.3 }
      - { size: [7.06, 3.05, 0.14], at: [0, 5.59, -0.42], turn: [-45, 0, 0], color: "#9868c0", texture: slates, bone: sway }
      - { size: [7.06, 3.05, 0.14], at: [0, 5.59, -2.58], turn: [45, 0, 0], color: "#9868c0", texture: slates, bone: sway }
      - { size: [7.1, 0.16, 0.2], at: [0, 6.69, -1.5], color: "#8a84b8", bone: sway }
      - { size: [0.8, 0.8, 1], at: [1.73, 5.5, -0.55], color: "#7c80c4", bone: sway, mirror: true }
      - { size: [0.5, 0.56, 0.04], at: [1.73, 5.53, -0.04], texture: cold-window, glow: 0.7, bone: sway, mirror: true }
      - { size: [1.05, 0.34, 1.25], at: [1.73, 6.07, -0.55], taper: 0.25, color: "#9868c0", bone: sway, mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [2.45, 6.45, -2.2], color: "#5a4c88", texture: bricks, bone: sway }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [2.45, 7.4, -2.2], color: "#35f0d0", glow: 0.6, bone: sway }
      # The tide line, and what has grown since
      - { size: [7.02, 0.06, 3.94], at: [0, 1.12, -1.5], color: "#35f0d0", glow: 0.5 }
      - { size: [0.06, 1.23, 0.04], at: [2.58, 3.28, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.09, 0.04], at: [2.34, 3.36, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.15, 0.04], at: [1.94, 3.33, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { size: [0.06, 1.2, 0.04], at: [0.84, 3.3, 0.5], taper: 4, color: "#2a9a80", glow: 0.15 }
      - { shape: gem, size: [0.3, 1.06, 0.3], at: [-2.2, 0.3, 0.55], turn: [10, 0, -15], color: "#b58aff", glow: 0.6 }
      - { shape: gem, size: [0.3, 0.71, 0.3], at: [-1.19, 0.3, 0.55], turn: [10, 0, -24], color: "#b58aff", glow: 0.6 }
      - { shape: gem, size: [0.3, 0.76, 0.3], at: [-2.91, 0.3, 0.55], turn: [10, 0, 0], color: "#b58aff", glow: 0.6 }
  drowned-tower:
    light: { color: "#147c80", radius: 4.5 }
    parts:
      - { size: [2.8, 5, 2.8], at: [0, 2.5, -1], taper: 0.88, color: "#6a64a8", texture: bricks }
      - { size: [1.1, 1.7, 0.2], at: [0, 0.85, 0.36], color: "#3a2c34", texture: planks }
      - { size: [2.9, 0.2, 2.9], at: [0, 2.2, -1], color: "#2c7c8c" }
      - { size: [2.9, 0.2, 2.9], at: [0, 5, -1], color: "#2c7c8c" }
      - { shape: cylinder, size: [1.9, 2.7, 1.9], at: [0, 3.7, -1], turn: [90, 0, 0], color: "#d9a648" }
      - { shape: cylinder, size: [1.65, 2.78, 1.65], at: [0, 3.7, -1], turn: [90, 0, 0], color: "#70ffe0", texture: dial, glow: 0.7 }
      - { size: [2.7, 2.6, 2.7], at: [0, 7.2, -1], turn: [6, 20, 9], taper: 0.04, color: "#2c7c8c", texture: slates, bone: sway }
      - { shape: gem, size: [0.3, 0.7, 0.3], at: [0, 8.7, -1], turn: [6, 20, 9], color: "#d9a648", bone: sway }
  drowned-gasholder:
    light: { color: "#8030a0", radius: 9 }
    parts:
      - { shape: ring, size: [7.9, 0.16, 7.9], at: [0, 2.6, 0], color: "#7c5cc0" }
      - { shape: ring, size: [7.9, 0.16, 7.9], at: [0, 5, 0], turn: [6, 0, 0], color: "#7c5cc0" }
      - { shape: cylinder, size: [7.2, 0.5, 7.2], at: [0, 0.25, 0], color: "#2c4c6c" }
      - { shape: cylinder, size: [6.6, 0.04, 6.6], at: [0, 0.52, 0], color: "#128c94", glow: 0.4 }
      - { size: [0.24, 5.2, 0.24], at: [1.74, 2.6, 3.04], color: "#5a4c98", mirror: true }
      - { size: [0.24, 5.2, 0.24], at: [3.5, 2.6, 0], color: "#5a4c98", mirror: true }
      - { size: [0.24, 5.2, 0.24], at: [1.74, 2.6, -3.03], color: "#5a4c98", mirror: true }
      # A jellyfish has moved in
      - { shape: ball, size: [3.6, 2, 3.6], at: [0, 3.2, 0], color: "#d868d0", glow: 0.5, bone: spin }
      - { shape: ring, size: [3.7, 0.2, 3.7], at: [0, 2.8, 0], color: "#ffb0f0", glow: 0.7, bone: spin }
      - { size: [0.05, 2, 0.05], at: [0.47, 1.7, 1.11], taper: 4, color: "#ff9ae0", glow: 0.6, bone: spin, mirror: true }
      - { size: [0.05, 2, 0.05], at: [1.12, 1.7, 0.43], taper: 4, color: "#ff9ae0", glow: 0.6, bone: spin, mirror: true }
      - { size: [0.05, 2, 0.05], at: [1.09, 1.7, -0.5], taper: 4, color: "#ff9ae0", glow: 0.6, bone: spin, mirror: true }
      - { size: [0.05, 2, 0.05], at: [0.4, 1.7, -1.13], taper: 4, color: "#ff9ae0", glow: 0.6, bone: spin, mirror: true }
  shoal:
    light: { color: "#1878a0", radius: 5 }
    parts:
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [0, 1.1, 1], turn: [0, 90, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [-0.32, 1.1, 1], turn: [0, 90, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [1.05, 1.45, 0.92], turn: [0, 138.7, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [0.84, 1.45, 1.16], turn: [0, 138.7, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [0.99, 1.8, -0.13], turn: [0, 187.4, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [1.03, 1.8, 0.19], turn: [0, 187.4, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [0.78, 1.1, -1.16], turn: [0, 236.1, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [1.05, 1.1, -0.98], turn: [0, 236.1, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [-0.26, 1.45, -0.97], turn: [0, -75.19, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [0.05, 1.45, -1.05], turn: [0, -75.19, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [-1.25, 1.8, -0.62], turn: [0, -26.49, 0], color: "#ffb060", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [-1.11, 1.8, -0.91], turn: [0, -26.49, 0], color: "#ffb060", glow: 0.7, bone: spin }
  drowned-fountain:
    trail: bubbles
    light: { color: "#20b8b0", radius: 10 }
    parts:
      - { shape: cylinder, size: [3.2, 0.5, 3.2], at: [0, 0.25, 0], color: "#6a64a8" }
      - { shape: cylinder, size: [2.75, 0.04, 2.75], at: [0, 0.5, 0], color: "#20c8c0", glow: 0.6 }
      - { shape: cylinder, size: [0.6, 1.1, 0.6], at: [0, 1, 0], taper: 0.6, color: "#6a64a8" }
      - { shape: cylinder, size: [0.7, 0.3, 0.7], at: [0, 1.5, 0], taper: 2.4, color: "#6a64a8" }
      - { shape: cylinder, size: [1.45, 0.04, 1.45], at: [0, 1.66, 0], color: "#20c8c0", glow: 0.6 }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [0, 2, 1.5], turn: [0, 90, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [-0.32, 2, 1.5], turn: [0, 90, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [1.43, 2.35, 1.25], turn: [0, 138.7, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [1.22, 2.35, 1.49], turn: [0, 138.7, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [1.49, 2.7, -0.19], turn: [0, 187.4, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [1.53, 2.7, 0.12], turn: [0, 187.4, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [1.06, 2, -1.58], turn: [0, 236.1, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [1.33, 2, -1.4], turn: [0, 236.1, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [-0.38, 2.35, -1.45], turn: [0, -75.19, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [-0.07, 2.35, -1.53], turn: [0, -75.19, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [-1.7, 2.7, -0.85], turn: [0, -26.49, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [-1.56, 2.7, -1.13], turn: [0, -26.49, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [-1.39, 2, 0.57], turn: [0, 22.21, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [-1.51, 2, 0.27], turn: [0, 22.21, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.14, 0.26, 0.56], at: [-0.62, 2.35, 1.8], turn: [0, 70.91, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: gem, size: [0.05, 0.3, 0.2], at: [-0.92, 2.35, 1.69], turn: [0, 70.91, 0], color: "#ff8ac8", glow: 0.7, bone: spin }
      - { shape: ball, size: 0.4, at: [0, 2.1, 0], color: "#9affee", glow: 0.7, bone: spin }
      - { shape: ball, size: 0.6, at: [0.1, 2.8, 0], color: "#9affee", glow: 0.7, bone: spin }
      - { shape: ball, size: 0.9, at: [0, 3.8, 0], color: "#35f0d0", glow: 1, bone: spin }
  drowned-stall:
    light: { color: "#147c80", radius: 4.5 }
    parts:
      - { size: [2.8, 0.9, 1.2], at: [0, 0.3, -0.3], turn: [6, 0, -7], color: "#4a5890", texture: planks }
      - { size: [3, 0.08, 1.9], at: [0, 2.7, -0.3], turn: [20, 10, 12], color: "#a078e0", texture: awning, glow: 0.15, bone: sway }
      - { shape: ball, size: 0.4, at: [0.5, 1.5, 0], color: "#78d8ff", glow: 0.5, bone: spin }
      - { shape: cylinder, size: [0.16, 0.18, 0.16], at: [-0.6, 1.7, 0.2], turn: [30, 0, 20], taper: 1.3, color: "#ffffff", glow: 0.5, bone: spin }
  cold-lamp:
    light: { color: "#189890", radius: 7 }
    parts:
      - { shape: cylinder, size: [0.3, 0.6, 0.3], at: [0, 0.3, 0], taper: 0.55, color: "#4a4478" }
      - { shape: cylinder, size: [0.11, 1.8, 0.11], at: [0, 1.4, 0], color: "#4a4478" }
      - { size: [0.05, 0.9, 0.03], at: [0.1, 1.7, 0.08], taper: 3, color: "#2a9a80" }
      - { size: [0.29, 0.07, 0.29], at: [0, 2.25, 0], color: "#4a4478" }
      - { size: [0.03, 0.55, 0.03], at: [0.18, 2.55, 0.18], turn: [7, 0, -7], color: "#4a4478", mirror: true }
      - { size: [0.03, 0.55, 0.03], at: [0.18, 2.55, -0.18], turn: [-7, 0, -7], color: "#4a4478", mirror: true }
      - { size: [0.48, 0.18, 0.48], at: [0, 2.91, 0], taper: 0.2, color: "#4a4478" }
      - { shape: gem, size: [0.11, 0.22, 0.11], at: [0, 3.08, 0], color: "#d9a648" }
      - { size: [0.29, 0.53, 0.29], at: [0, 2.55, 0], taper: 1.4, color: "#40e0d0", glow: 0.9 }
  cold-lantern:
    light: { color: "#6038c0", radius: 6 }
    parts:
      - { size: [0.29, 0.07, 0.29], at: [0, 0.05, 0], color: "#4a4478" }
      - { size: [0.03, 0.55, 0.03], at: [0.18, 0.35, 0.18], turn: [7, 0, -7], color: "#4a4478", mirror: true }
      - { size: [0.03, 0.55, 0.03], at: [0.18, 0.35, -0.18], turn: [-7, 0, -7], color: "#4a4478", mirror: true }
      - { size: [0.48, 0.18, 0.48], at: [0, 0.71, 0], taper: 0.2, color: "#4a4478" }
      - { shape: gem, size: [0.11, 0.22, 0.11], at: [0, 0.88, 0], color: "#d9a648" }
      - { size: [0.29, 0.53, 0.29], at: [0, 0.35, 0], taper: 1.4, color: "#a070ff", glow: 0.9 }
  kelp:
    variety: 0.25
    light: { color: "#188868", radius: 3.5 }
    parts:
      - { size: [0.3, 2.2, 0.04], at: [0, 1.1, 0], turn: [0, 20, 4], taper: 0.3, color: "#1f8c7c", glow: 0.1, bone: sway }
      - { size: [0.26, 1.6, 0.04], at: [0.26, 0.8, 0.1], turn: [0, -40, -10], taper: 0.3, color: "#2aa088", glow: 0.1, bone: sway }
      - { size: [0.26, 1.2, 0.04], at: [-0.24, 0.6, 0], turn: [0, 70, 12], taper: 0.3, color: "#1c7488", glow: 0.1, bone: sway }
      - { shape: gem, size: 0.2, at: [0.4, 1.65, 0.1], color: "#b0ffd8", glow: 0.7, bone: sway }
      - { shape: ball, size: [0.7, 0.3, 0.7], at: [0, 0.05, 0], color: "#2c3c68" }
      - { shape: gem, size: 0.26, at: [-0.07, 2.25, 0], color: "#b0ffd8", glow: 0.9, bone: sway }
  weed:
    variety: 0.4
    parts:
      - { size: [0.2, 1, 0.03], at: [0, 0.5, 0], turn: [0, 0, 8], taper: 0.1, color: "#1c7878", glow: 0.1, bone: sway }
      - { size: [0.18, 0.7, 0.03], at: [0.16, 0.35, 0.06], turn: [0, 60, -16], taper: 0.1, color: "#289888", glow: 0.15, bone: sway }
  coral:
    variety: 0.4
    parts:
      - { shape: gem, size: [0.24, 1, 0.24], at: [0, 0.4, 0], color: "#ff6ab0", glow: 0.45 }
      - { shape: gem, size: [0.2, 0.7, 0.2], at: [0.24, 0.28, 0], turn: [0, 0, -32], color: "#c878ff", glow: 0.45 }
      - { shape: gem, size: [0.18, 0.6, 0.18], at: [-0.2, 0.22, 0.1], turn: [20, 0, 35], color: "#ff8ad0", glow: 0.45 }
  glowcap:
    variety: 0.4
    light: { color: "#5030a8", radius: 3 }
    parts:
      - { shape: cylinder, size: [0.08, 0.5, 0.08], at: [0, 0.25, 0], color: "#c8c0f0" }
      - { shape: cone, size: [0.56, 0.24, 0.56], at: [0, 0.58, 0], color: "#a880ff", glow: 0.7 }
      - { shape: cone, size: [0.3, 0.16, 0.3], at: [0.3, 0.24, 0.15], color: "#70d8ff", glow: 0.7 }
  shell:
    variety: 0.4
    parts:
      - { shape: gem, size: [0.2, 0.1, 0.26], at: [0, 0.03, 0], color: "#f0c8e8", glow: 0.3 }
      - { shape: gem, size: [0.12, 0.08, 0.14], at: [0.25, 0.02, 0.15], color: "#90f0e0", glow: 0.5 }
  lost-chair:
    parts:
      - { size: [0.55, 0.07, 0.55], at: [0, 1, 0], turn: [14, 0, 10], color: "#a888c8", bone: spin }
      - { size: [0.55, 0.65, 0.06], at: [-0.06, 1.38, -0.19], turn: [14, 0, 10], color: "#a888c8", bone: spin }
      - { size: [0.07, 0.5, 0.5], at: [0.27, 0.79, -0.06], turn: [14, 0, 10], color: "#8468a8", bone: spin }
      - { size: [0.07, 0.5, 0.5], at: [-0.19, 0.71, -0.06], turn: [14, 0, 10], color: "#8468a8", bone: spin }
      - { shape: ball, size: [0.8, 0.3, 0.8], at: [0, 0.05, 0], color: "#2c3c68" }
  lost-clock:
    parts:
      - { size: [0.55, 1.9, 0.4], at: [0, 0.75, 0], turn: [-8, 0, 12], color: "#6c4c88" }
      - { shape: cylinder, size: [0.46, 0.06, 0.46], at: [-0.13, 1.35, 0.13], turn: [82, 0, 0], color: "#a0fff0", texture: dial, glow: 0.6 }
      - { shape: gem, size: [0.24, 0.7, 0.24], at: [0.35, 0.2, 0.2], color: "#ff6ab0", glow: 0.5 }
  lost-wardrobe:
    parts:
      - { size: [0.9, 1.4, 0.55], at: [0, 0.5, 0], turn: [-14, 0, -10], color: "#5a68a8", texture: planks }
      - { size: [0.08, 1, 0.04], at: [0.02, 0.62, 0.26], turn: [-14, 0, -10], color: "#ffc070", glow: 0.7 }
      - { shape: ball, size: [0.5, 0.2, 0.5], at: [0.15, 1.2, -0.18], color: "#2a9a80" }
  wreck:
    light: { color: "#602870", radius: 3.5 }
    parts:
      - { size: [0.16, 0.16, 3], at: [0, 0.1, 0], color: "#5a5488" }
      - { size: [0.09, 0.8, 0.14], at: [0.5, 0.35, -1.1], turn: [0, 0, -24], taper: 0.5, color: "#9a90c8", mirror: true }
      - { size: [0.09, 1.3, 0.14], at: [0.5, 0.6, -0.4], turn: [0, 0, -24], taper: 0.5, color: "#9a90c8", mirror: true }
      - { size: [0.09, 1.4, 0.14], at: [0.5, 0.65, 0.3], turn: [0, 0, -24], taper: 0.5, color: "#9a90c8", mirror: true }
      - { size: [0.09, 1, 0.14], at: [0.5, 0.45, 1], turn: [0, 0, -24], taper: 0.5, color: "#9a90c8", mirror: true }
      - { shape: gem, size: [0.3, 0.8, 0.3], at: [0, 0.35, 0.2], color: "#ff6ab0", glow: 0.6 }
  drowned-crane:
    parts:
      - { size: [1, 0.5, 1], at: [0, 0.25, 0], color: "#8a8480" }
      - { size: [0.6, 2, 0.6], at: [0, 1.4, 0], taper: 0.6, color: "#6a54b0" }
      - { size: [1, 0.9, 1.2], at: [0, 2.7, -0.1], color: "#3c7c94", texture: planks }
      - { size: [1.2, 0.2, 1.4], at: [0, 3.25, -0.1], taper: 0.6, color: "#6a54b0" }
      - { size: [0.6, 0.4, 1.24], at: [0, 2.8, -0.1], texture: cold-window, glow: 0.7 }
      - { size: [0.2, 4.2, 0.2], at: [0.9, 4, 1.4], turn: [45, 0, -25], taper: 0.6, color: "#6a54b0" }
      - { size: [0.03, 2.6, 0.03], at: [1.78, 4, 2.75], color: "#d8d0c0", bone: sway }
      - { size: [0.8, 0.7, 0.8], at: [1.78, 2.4, 2.75], turn: [0, 25, 0], color: "#3c7c94", texture: planks, bone: sway }
