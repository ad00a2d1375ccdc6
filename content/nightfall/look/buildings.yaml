# Each building stands on the cell of its door, and reaches back from it.
# prettier-ignore
models:
  gabled-house:
    light: { color: "#a8702c", radius: 4.5 }
    parts:
      - { size: [4.9, 3.5, 3.8], at: [0, 1.75, -1.5], color: "#e8c890", texture: plaster }
      - { size: [4.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 2.75, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 2.75, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 2.75, -1.5], color: "#384868", texture: window }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -0.6], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.75, -2.4], texture: window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#e8dcc4" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#3c6a64", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.9, 0.16, 0.22], at: [1.5, 0.6, 0.56], color: "#6a4428", mirror: true }
      - { shape: ball, size: [0.85, 0.24, 0.24], at: [1.5, 0.74, 0.56], color: "#e8b040", mirror: true }
      # Roof
      - { size: [3.46, 3.46, 3.76], at: [0, 3.5, -1.5], turn: [0, 0, 45], color: "#e8c890" }
      - { size: [0.14, 3.76, 4.2], at: [1.33, 4.72, -1.5], turn: [0, 0, 45], color: "#b85c44", texture: slates, mirror: true }
      - { size: [0.2, 0.16, 4.26], at: [0, 6.09, -1.5], color: "#e8dcc4" }
      - { shape: cylinder, size: [0.7, 3.86, 0.7], at: [0, 4.4, -1.5], turn: [90, 0, 0], color: "#ffc060", glow: 0.6 }
      - { size: [0.55, 1.6, 0.7], at: [1.45, 5.4, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [1.45, 6.35, -2.2], color: "#d89060" }
  brick-house:
    light: { color: "#a8702c", radius: 4.5 }
    parts:
      - { size: [4.9, 3.7, 3.8], at: [0, 1.85, -1.5], color: "#b86850", texture: bricks }
      - { size: [4.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 2.95, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [0, 2.95, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 2.95, -1.5], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.95, -0.6], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.95, -2.4], color: "#384868", texture: window }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#e8dcc4" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#2c3c7c", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.9, 0.16, 0.22], at: [1.5, 0.6, 0.56], color: "#6a4428", mirror: true }
      - { shape: ball, size: [0.85, 0.24, 0.24], at: [1.5, 0.74, 0.56], color: "#5a9a50", mirror: true }
      # Roof
      - { size: [4.86, 2.68, 2.68], at: [0, 3.7, -1.5], turn: [45, 0, 0], color: "#b86850" }
      - { size: [5.06, 3.05, 0.14], at: [0, 4.64, -0.42], turn: [-45, 0, 0], color: "#5c6c8c", texture: slates }
      - { size: [5.06, 3.05, 0.14], at: [0, 4.64, -2.58], turn: [45, 0, 0], color: "#5c6c8c", texture: slates }
      - { size: [5.1, 0.16, 0.2], at: [0, 5.74, -1.5], color: "#e8dcc4" }
      - { size: [0.8, 0.8, 1], at: [1.23, 4.55, -0.55], color: "#b86850", mirror: true }
      - { size: [0.5, 0.56, 0.04], at: [1.23, 4.58, -0.04], color: "#384868", texture: window, mirror: true }
      - { size: [1.05, 0.34, 1.25], at: [1.23, 5.12, -0.55], taper: 0.25, color: "#5c6c8c", mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [1.45, 5.5, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [1.45, 6.45, -2.2], color: "#d89060" }
  blue-house:
    light: { color: "#a8702c", radius: 4.5 }
    parts:
      - { size: [4.9, 3.9, 3.8], at: [0, 1.95, -1.5], color: "#8cb4c0", texture: plaster }
      - { size: [4.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 3.15, -0.6], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 3.15, -2.4], texture: window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#e8dcc4" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#b04434", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.9, 0.16, 0.22], at: [1.5, 0.6, 0.56], color: "#6a4428", mirror: true }
      - { shape: ball, size: [0.85, 0.24, 0.24], at: [1.5, 0.74, 0.56], color: "#d85878", mirror: true }
      # Roof
      - { size: [5.14, 1.4, 4.15], at: [0, 4.6, -1.5], taper: 0.66, color: "#6c5c78", texture: slates }
      - { size: [3.53, 0.3, 2.9], at: [0, 5.45, -1.5], taper: 0.4, color: "#6c5c78" }
      - { size: [0.76, 0.8, 3.8], at: [1, 4.45, -1.5], color: "#e8dcc4", mirror: true }
      - { size: [0.5, 0.56, 3.84], at: [1, 4.46, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [1.45, 5.4, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [1.45, 6.35, -2.2], color: "#d89060" }
  rose-house:
    light: { color: "#a8702c", radius: 4.5 }
    parts:
      - { size: [4.9, 3.4, 3.8], at: [0, 1.7, -1.5], color: "#dc9c94", texture: plaster }
      - { size: [4.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 2.65, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 2.65, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 2.65, -1.5], color: "#384868", texture: window }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.65, -0.6], color: "#384868", texture: window }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.65, -2.4], color: "#384868", texture: window }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#e8dcc4" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#5c2f6e", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.9, 0.16, 0.22], at: [1.5, 0.6, 0.56], color: "#6a4428", mirror: true }
      - { shape: ball, size: [0.85, 0.24, 0.24], at: [1.5, 0.74, 0.56], color: "#5a9a50", mirror: true }
      # Roof
      - { size: [3.46, 3.46, 3.76], at: [0, 3.4, -1.5], turn: [0, 0, 45], color: "#dc9c94" }
      - { size: [0.14, 3.76, 4.2], at: [1.33, 4.62, -1.5], turn: [0, 0, 45], color: "#4c7c78", texture: slates, mirror: true }
      - { size: [0.2, 0.16, 4.26], at: [0, 5.99, -1.5], color: "#e8dcc4" }
      - { shape: cylinder, size: [0.7, 3.86, 0.7], at: [0, 4.3, -1.5], turn: [90, 0, 0], color: "#ffc060", glow: 0.6 }
      - { size: [0.55, 1.6, 0.7], at: [-1.45, 5.3, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [-1.45, 6.25, -2.2], color: "#d89060" }
  bakery:
    light: { color: "#a8702c", radius: 4.5 }
    parts:
      - { size: [4.9, 3.7, 3.8], at: [0, 1.85, -1.5], color: "#f0dcb0", texture: plaster }
      - { size: [4.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 2.95, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 2.95, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 2.95, -1.5], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.95, -0.6], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 2.95, -2.4], texture: window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#e8dcc4" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#3c6a64", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: window, glow: 0.7 }
      - { size: [1.3, 1.1, 3.94], at: [1.5, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [1.7, 0.06, 0.85], at: [1.5, 1.8, 0.8], turn: [24, 0, 0], color: "#f08070", texture: awning, mirror: true }
      - { size: [2, 0.56, 0.1], at: [0, 2.2, 0.56], turn: [-14, 0, 0], texture: bakery-sign, glow: 0.45 }
      # Roof
      - { size: [3.46, 3.46, 3.76], at: [0, 3.7, -1.5], turn: [0, 0, 45], color: "#f0dcb0" }
      - { size: [0.14, 3.76, 4.2], at: [1.33, 4.93, -1.5], turn: [0, 0, 45], color: "#c06c40", texture: slates, mirror: true }
      - { size: [0.2, 0.16, 4.26], at: [0, 6.29, -1.5], color: "#e8dcc4" }
      - { shape: cylinder, size: [0.7, 3.86, 0.7], at: [0, 4.6, -1.5], turn: [90, 0, 0], color: "#ffc060", glow: 0.6 }
      - { size: [0.55, 1.6, 0.7], at: [1.45, 5.6, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [1.45, 6.55, -2.2], color: "#d89060" }
  pawnshop:
    light: { color: "#a8702c", radius: 4.5 }
    parts:
      - { size: [4.9, 3.8, 3.8], at: [0, 1.9, -1.5], color: "#8c6ca0", texture: bricks }
      - { size: [4.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [5.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-1.5, 3.05, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [0, 3.05, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [1.5, 3.05, -1.5], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 3.05, -0.6], texture: window, glow: 0.7 }
      - { size: [4.96, 0.86, 0.66], at: [0, 3.05, -2.4], texture: window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#e8dcc4" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#221c2a", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: window, glow: 0.7 }
      - { size: [1.3, 1.1, 3.94], at: [1.5, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [1.7, 0.06, 0.85], at: [1.5, 1.8, 0.8], turn: [24, 0, 0], color: "#78b890", texture: awning, mirror: true }
      - { size: [2.4, 0.56, 0.1], at: [0, 2.2, 0.56], turn: [-14, 0, 0], texture: pawn-sign, glow: 0.45 }
      # Roof
      - { size: [5.14, 1.4, 4.15], at: [0, 4.5, -1.5], taper: 0.66, color: "#444c68", texture: slates }
      - { size: [3.53, 0.3, 2.9], at: [0, 5.35, -1.5], taper: 0.4, color: "#444c68" }
      - { size: [0.76, 0.8, 3.8], at: [1, 4.35, -1.5], color: "#e8dcc4", mirror: true }
      - { size: [0.5, 0.56, 3.84], at: [1, 4.36, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [1.45, 5.3, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [1.45, 6.25, -2.2], color: "#d89060" }
      - { size: [0.06, 0.06, 1], at: [-2.2, 3.1, 0.9], color: "#2f3442" }
      - { shape: ball, size: 0.3, at: [-2.2, 2.8, 0.8], color: "#ffc850", glow: 0.5 }
      - { shape: ball, size: 0.3, at: [-2.2, 2.8, 1.3], color: "#ffc850", glow: 0.5 }
      - { shape: ball, size: 0.3, at: [-2.2, 2.5, 1.05], color: "#ffc850", glow: 0.5 }
  lamp-office:
    light: { color: "#c08838", radius: 6 }
    parts:
      - { size: [6.9, 3.9, 3.8], at: [0, 1.95, -1.5], color: "#d8d0bc", texture: bricks }
      - { size: [6.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [7.02, 0.12, 3.96], at: [0, 2, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-2.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [-1.25, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.25, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [2.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -0.6], texture: window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -2.4], texture: window, glow: 0.7 }
      - { size: [1.04, 1.7, 0.1], at: [0, 0.85, 0.43], color: "#e8dcc4" }
      - { size: [0.8, 1.5, 0.14], at: [0, 0.78, 0.44], color: "#2c3c7c", texture: planks }
      - { size: [0.4, 0.36, 0.16], at: [0, 1.2, 0.45], texture: window, glow: 0.7 }
      - { size: [0.8, 0.9, 3.94], at: [1.5, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.66, 1.1, 3.94], at: [2.75, 1.1, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.9, 0.16, 0.22], at: [1.5, 0.6, 0.56], color: "#6a4428", mirror: true }
      - { shape: ball, size: [0.85, 0.24, 0.24], at: [1.5, 0.74, 0.56], color: "#5a9a50", mirror: true }
      - { size: [3.8, 0.56, 0.1], at: [0, 2.2, 0.56], turn: [-14, 0, 0], texture: office-sign, glow: 0.45 }
      # Roof
      - { size: [7.14, 1.4, 4.15], at: [0, 4.6, -1.5], taper: 0.66, color: "#4c9484", texture: slates }
      - { size: [4.97, 0.3, 2.9], at: [0, 5.45, -1.5], taper: 0.4, color: "#4c9484" }
      - { size: [0.76, 0.8, 3.8], at: [1, 4.45, -1.5], color: "#e8dcc4", mirror: true }
      - { size: [0.5, 0.56, 3.84], at: [1, 4.46, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [-2.45, 5.4, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [-2.45, 6.35, -2.2], color: "#d89060" }
      - { shape: cylinder, size: [0.26, 1.9, 0.26], at: [0.72, 0.95, 0.6], color: "#f0e8d4", mirror: true }
      - { shape: cylinder, size: [1, 0.8, 1], at: [0, 5.9, -1.5], color: "#ffc060", glow: 0.7 }
      - { shape: cone, size: [1.5, 0.8, 1.5], at: [0, 6.7, -1.5], color: "#4c9484" }
  warehouse:
    light: { color: "#a8702c", radius: 5 }
    parts:
      - { size: [6.9, 3.9, 3.8], at: [0, 1.95, -1.5], color: "#c07860", texture: bricks }
      - { size: [6.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [7.02, 0.12, 3.96], at: [0, 3.9, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-2.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [-1.25, 3.15, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [0, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.25, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [2.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -0.6], texture: window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -2.4], color: "#384868", texture: window }
      - { size: [2.2, 2, 0.12], at: [0, 1, 0.44], color: "#4a8478", texture: planks }
      - { size: [0.06, 2, 0.14], at: [0, 1, 0.45], color: "#1c1820" }
      - { size: [0.8, 0.8, 3.94], at: [2.3, 1.3, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [2.6, 0.56, 0.1], at: [0, 2.36, 0.56], turn: [-14, 0, 0], texture: bonded-sign, glow: 0.45 }
      # Roof
      - { size: [6.86, 2.68, 2.68], at: [0, 3.9, -1.5], turn: [45, 0, 0], color: "#c07860" }
      - { size: [7.06, 3.05, 0.14], at: [0, 4.84, -0.42], turn: [-45, 0, 0], color: "#7884a0", texture: slates }
      - { size: [7.06, 3.05, 0.14], at: [0, 4.84, -2.58], turn: [45, 0, 0], color: "#7884a0", texture: slates }
      - { size: [7.1, 0.16, 0.2], at: [0, 5.94, -1.5], color: "#e8dcc4" }
      - { size: [0.8, 0.8, 1], at: [1.73, 4.75, -0.55], color: "#c07860", mirror: true }
      - { size: [0.5, 0.56, 0.04], at: [1.73, 4.78, -0.04], texture: window, glow: 0.7, mirror: true }
      - { size: [1.05, 0.34, 1.25], at: [1.73, 5.32, -0.55], taper: 0.25, color: "#7884a0", mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [2.45, 5.7, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [2.45, 6.65, -2.2], color: "#d89060" }
  tarred-warehouse:
    light: { color: "#a8702c", radius: 5 }
    parts:
      - { size: [6.9, 3.9, 3.8], at: [0, 1.95, -1.5], color: "#8ca4b0", texture: planks }
      - { size: [6.98, 0.4, 3.9], at: [0, 0.2, -1.5], color: "#8a8480", texture: bricks }
      - { size: [7.02, 0.12, 3.96], at: [0, 3.9, -1.5], color: "#e8dcc4" }
      - { size: [0.66, 0.86, 3.88], at: [-2.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [-1.25, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [0, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [0.66, 0.86, 3.88], at: [1.25, 3.15, -1.5], color: "#384868", texture: window }
      - { size: [0.66, 0.86, 3.88], at: [2.5, 3.15, -1.5], texture: window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -0.6], texture: window, glow: 0.7 }
      - { size: [6.96, 0.86, 0.66], at: [0, 3.15, -2.4], color: "#384868", texture: window }
      - { size: [2.2, 2, 0.12], at: [0, 1, 0.44], color: "#b04434", texture: planks }
      - { size: [0.06, 2, 0.14], at: [0, 1, 0.45], color: "#1c1820" }
      - { size: [0.8, 0.8, 3.94], at: [2.3, 1.3, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [3, 0.56, 0.1], at: [0, 2.36, 0.56], turn: [-14, 0, 0], texture: tallow-sign, glow: 0.45 }
      # Roof
      - { size: [7.14, 1.4, 4.15], at: [0, 4.6, -1.5], taper: 0.66, color: "#b86c4c", texture: slates }
      - { size: [4.97, 0.3, 2.9], at: [0, 5.45, -1.5], taper: 0.4, color: "#b86c4c" }
      - { size: [0.76, 0.8, 3.8], at: [1, 4.45, -1.5], color: "#e8dcc4", mirror: true }
      - { size: [0.5, 0.56, 3.84], at: [1, 4.46, -1.5], texture: window, glow: 0.7, mirror: true }
      - { size: [0.55, 1.6, 0.7], at: [-2.45, 5.4, -2.2], color: "#a86850", texture: bricks }
      - { shape: cylinder, size: [0.22, 0.4, 0.22], at: [-2.45, 6.35, -2.2], color: "#d89060" }
  clock-tower:
    parts:
      - { size: [2.8, 5, 2.8], at: [0, 2.5, -1], taper: 0.88, color: "#c8b8a0", texture: bricks }
      - { size: [1.1, 1.7, 0.2], at: [0, 0.85, 0.36], color: "#3a2c34", texture: planks }
      - { size: [2.9, 0.2, 2.9], at: [0, 2.2, -1], color: "#4c9484" }
      - { size: [2.9, 0.2, 2.9], at: [0, 5, -1], color: "#4c9484" }
      - { shape: cylinder, size: [1.9, 2.7, 1.9], at: [0, 3.7, -1], turn: [90, 0, 0], color: "#d9a648" }
      - { shape: cylinder, size: [1.65, 2.78, 1.65], at: [0, 3.7, -1], turn: [90, 0, 0], texture: dial, glow: 0.7 }
      - { size: [2.7, 2.6, 2.7], at: [0, 6.4, -1], taper: 0.04, color: "#4c9484", texture: slates }
      - { shape: gem, size: [0.3, 0.7, 0.3], at: [0, 7.9, -1], color: "#d9a648" }
  gasholder:
    parts:
      - { shape: cylinder, size: [7.4, 0.5, 7.4], at: [0, 0.25, 0], color: "#8a8480" }
      - { shape: cylinder, size: [6.6, 2, 6.6], at: [0, 1.4, 0], color: "#5c9488", texture: plates }
      - { shape: cylinder, size: [6.2, 1.6, 6.2], at: [0, 3.1, 0], color: "#b8704c", texture: plates }
      - { shape: cylinder, size: [6.2, 0.6, 6.2], at: [0, 4.2, 0], taper: 0.3, color: "#8c8078" }
      - { shape: ring, size: [7.9, 0.14, 7.9], at: [0, 2.6, 0], color: "#c04838" }
      - { shape: ring, size: [7.9, 0.14, 7.9], at: [0, 5, 0], color: "#c04838" }
      - { size: [0.24, 5.2, 0.24], at: [1.74, 2.6, 3.04], color: "#c04838", mirror: true }
      - { shape: gem, size: 0.3, at: [1.74, 5.35, 3.04], color: "#ffb84a", glow: 0.7, mirror: true }
      - { size: [0.24, 5.2, 0.24], at: [3.5, 2.6, 0], color: "#c04838", mirror: true }
      - { shape: gem, size: 0.3, at: [3.5, 5.35, 0], color: "#ffb84a", glow: 0.7, mirror: true }
      - { size: [0.24, 5.2, 0.24], at: [1.74, 2.6, -3.03], color: "#c04838", mirror: true }
      - { shape: gem, size: 0.3, at: [1.74, 5.35, -3.03], color: "#ffb84a", glow: 0.7, mirror: true }
  chimney:
    trail: smoke
    light: { color: "#c05018", radius: 4 }
    parts:
      - { size: [1.7, 1.6, 1.7], at: [0, 0.8, 0], color: "#a85c48", texture: bricks }
      - { shape: cylinder, size: [1.3, 5.4, 1.3], at: [0, 4.3, 0], taper: 0.7, color: "#b86850", texture: bricks }
      - { shape: cylinder, size: [1.15, 0.3, 1.15], at: [0, 6.9, 0], color: "#3a3440" }
      - { size: [0.7, 0.6, 1.74], at: [0, 0.6, 0], color: "#ff7020", texture: grille, glow: 0.7 }
  arch:
    light: { color: "#a8702c", radius: 4.5 }
    parts:
      - { size: [0.5, 3, 3.6], at: [1.5, 1.5, -1.5], color: "#c8b8a0", texture: bricks, mirror: true }
      - { size: [3.5, 1.5, 3.6], at: [0, 3.6, -1.5], color: "#c8b8a0", texture: bricks }
      - { size: [0.9, 0.5, 3.6], at: [1.15, 2.8, -1.5], turn: [0, 0, -45], color: "#c8b8a0", mirror: true }
      - { size: [3.8, 1.3, 4], at: [0, 5, -1.5], taper: 0.3, color: "#4c9484", texture: slates }
      - { size: [2.6, 0.56, 0.1], at: [0, 3.6, 0.4], turn: [-14, 0, 0], texture: town-sign, glow: 0.45 }
      - { shape: gem, size: [0.3, 0.44, 0.3], at: [0, 2.6, 0], color: "#ffa53a", glow: 1.5 }
