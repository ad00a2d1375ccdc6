# The people of Tallow. Their heads are large, so that they read from above and as portraits.
# prettier-ignore
models:
  lamplighter:
    scale: 1.15
    strikes: [slash, backslash, smash]
    on: { swung: { sound: swing }, damaged: { sound: hurt, particles: sparks }, respawned: { particles: memory } }
    light: { color: "#a07c40", radius: 4.5 }
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#3a3644", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.56, 0.42, 0.4], at: [0, 0.51, 0], taper: 0.8, color: "#3d5a96" }
      - { size: [0.44, 0.42, 0.32], at: [0, 0.92, 0], taper: 1.1, color: "#3d5a96" }
      - { size: [0.14, 0.42, 0.16], at: [0.31, 0.88, 0], turn: [0, 0, 8], color: "#3d5a96", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.35, 0.63, 0.01], color: "#eab994", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#eab994", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#eab994", bone: head }
      - { size: [0.46, 0.2, 0.16], at: [0, 1.42, -0.17], color: "#5a3622", bone: head }
      - { size: [0.5, 0.16, 0.38], at: [0, 1.04, 0], taper: 0.8, tint: true }
      - { shape: cylinder, size: [0.5, 0.13, 0.48], at: [0, 1.58, -0.01], taper: 1.2, color: "#33477a", bone: head }
      - { size: [0.36, 0.04, 0.2], at: [0, 1.52, 0.27], turn: [8, 0, 0], color: "#1c2030", bone: head }
      - { shape: gem, size: 0.11, at: [0, 1.6, 0.26], color: "#d9a648", glow: 0.4, bone: head }
      - { shape: cylinder, size: [0.44, 0.12, 0.4], at: [0, 1.13, 0], tint: true }
      - { size: [0.14, 0.5, 0.04], at: [0.1, 0.86, -0.22], tint: true, bone: cape }
      - { size: [0.5, 0.07, 0.36], at: [0, 0.72, 0], color: "#4a3020" }
      - { size: [0.05, 0.05, 0.03], at: [0.07, 0.98, 0.18], color: "#d9a648", mirror: true }
      - { size: [0.05, 0.05, 0.03], at: [0.07, 0.85, 0.17], color: "#d9a648", mirror: true }
      # The pole
      - { size: [0.05, 1.8, 0.05], at: [0.36, 1.05, 0.22], turn: [20, 0, 0], color: "#8a6238", bone: rightArm }
      - { shape: cylinder, size: [0.1, 0.16, 0.1], at: [0.36, 1.9, 0.53], turn: [20, 0, 0], taper: 1.8, color: "#d9a648", bone: rightArm }
      - { shape: gem, size: [0.2, 0.38, 0.2], at: [0.36, 2.1, 0.58], color: "#ffa53a", glow: 2.2, bone: rightArm }
      - { size: [0.2, 0.22, 0.14], at: [-0.3, 0.6, 0.1], color: "#7a4e2c" }
      - { shape: cylinder, size: [0.07, 0.1, 0.07], at: [-0.3, 0.75, 0.1], color: "#ffb84a", glow: 0.7 }
  odile:
    scale: 1.15
    trail: bubbles
    dot: "#8ff0e0"
    light: { color: "#3a9a98", radius: 5 }
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#5a8494", glow: 0.25, bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.49, 0.58, 0.4], at: [0, 0.43, 0], taper: 0.8, color: "#8fc4cc", glow: 0.25 }
      - { size: [0.38, 0.42, 0.32], at: [0, 0.92, 0], taper: 1.1, color: "#8fc4cc", glow: 0.25 }
      - { size: [0.14, 0.42, 0.16], at: [0.28, 0.88, 0], turn: [0, 0, 8], color: "#8fc4cc", glow: 0.25, bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.32, 0.63, 0.01], color: "#d6eeee", glow: 0.25, bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#d6eeee", glow: 0.25, bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#12505c", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#d6eeee", glow: 0.25, bone: head }
      - { size: [0.5, 0.3, 0.2], at: [0, 1.38, -0.15], color: "#e8f4ff", glow: 0.3, bone: head }
      - { size: [0.08, 0.36, 0.3], at: [0.24, 1.34, 0], color: "#e8f4ff", glow: 0.3, bone: head, mirror: true }
      - { size: [0.14, 0.6, 0.1], at: [-0.12, 0.95, -0.25], taper: 1.6, color: "#e8f4ff", glow: 0.3, bone: cape }
      - { shape: cylinder, size: [0.5, 0.13, 0.48], at: [0, 1.58, -0.01], taper: 1.2, color: "#5f94a8", glow: 0.2, bone: head }
      - { size: [0.36, 0.04, 0.2], at: [0, 1.52, 0.27], turn: [8, 0, 0], color: "#1c2030", bone: head }
      - { shape: gem, size: 0.11, at: [0, 1.6, 0.26], color: "#d9a648", glow: 0.4, bone: head }
      - { shape: cylinder, size: [0.44, 0.12, 0.4], at: [0, 1.13, 0], color: "#b58ae8", glow: 0.3 }
      - { size: [0.14, 0.5, 0.04], at: [0.1, 0.86, -0.22], color: "#b58ae8", glow: 0.3, bone: cape }
      - { size: [0.5, 0.07, 0.36], at: [0, 0.72, 0], color: "#4a3020" }
      - { size: [0.05, 0.05, 0.03], at: [0.07, 0.98, 0.18], color: "#d9a648", mirror: true }
      - { size: [0.05, 0.05, 0.03], at: [0.07, 0.85, 0.17], color: "#d9a648", mirror: true }
      # The pole
      - { size: [0.05, 1.8, 0.05], at: [0.36, 1.05, 0.22], turn: [20, 0, 0], color: "#8a6238", bone: rightArm }
      - { shape: cylinder, size: [0.1, 0.16, 0.1], at: [0.36, 1.9, 0.53], turn: [20, 0, 0], taper: 1.8, color: "#d9a648", bone: rightArm }
      - { shape: gem, size: [0.2, 0.38, 0.2], at: [0.36, 2.1, 0.58], color: "#35f0d0", glow: 2.2, bone: rightArm }
  pell:
    scale: 1.24
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#3a3644", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.41, 0.17, 0.33], at: [0, 0.64, 0], taper: 0.8, color: "#55604f" }
      - { size: [0.33, 0.42, 0.26], at: [0, 0.92, 0], taper: 1.1, color: "#55604f" }
      - { size: [0.14, 0.42, 0.16], at: [0.25, 0.88, 0], turn: [0, 0, 8], color: "#e8e2d0", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.29, 0.63, 0.01], color: "#eab994", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#eab994", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#eab994", bone: head }
      - { size: [0.12, 0.3, 0.03], at: [0, 0.98, 0.14], color: "#f0ead8" }
      - { shape: gem, size: [0.16, 0.09, 0.06], at: [0, 1.1, 0.17], color: "#b03040" }
      - { size: [0.5, 0.14, 0.3], at: [0, 1.45, -0.1], color: "#8a8478", bone: head }
      - { shape: cylinder, size: [0.44, 0.06, 0.42], at: [0, 1.56, 0], taper: 0.7, color: "#eab994", bone: head }
      - { size: [0.44, 0.03, 0.22], at: [0, 1.5, 0.28], turn: [14, 0, 0], color: "#3fa070", glow: 0.15, bone: head }
      - { shape: ring, size: [0.17, 0.02, 0.17], at: [0.1, 1.37, 0.23], turn: [90, 0, 0], color: "#d9a648", bone: head, mirror: true }
      - { size: [0.1, 0.02, 0.02], at: [0, 1.23, 0.22], color: "#8a4a40", bone: head }
      - { size: [0.02, 0.3, 0.06], at: [0.25, 1.52, 0], turn: [-20, 0, -15], color: "#ffffff", bone: head }
      - { size: [0.36, 0.46, 0.1], at: [-0.2, 0.74, 0.24], turn: [-20, -15, 0], color: "#8c2c2c", bone: leftArm }
      - { size: [0.33, 0.47, 0.06], at: [-0.19, 0.74, 0.24], turn: [-20, -15, 0], color: "#f0e6c8", bone: leftArm }
  bett:
    scale: 1.1
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#3a3644", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.81, 0.6, 0.58], at: [0, 0.42, 0], taper: 0.8, color: "#c8503c" }
      - { size: [0.63, 0.42, 0.46], at: [0, 0.92, 0], taper: 1.1, color: "#c8503c" }
      - { size: [0.14, 0.42, 0.16], at: [0.41, 0.88, 0], turn: [0, 0, 8], color: "#c8503c", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.45, 0.63, 0.01], color: "#d8a078", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#d8a078", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#d8a078", bone: head }
      - { size: [0.52, 0.56, 0.04], at: [0, 0.44, 0.27], turn: [-6, 0, 0], taper: 0.8, color: "#f6f0e0" }
      - { size: [0.34, 0.3, 0.04], at: [0, 0.9, 0.25], color: "#f6f0e0" }
      - { shape: cylinder, size: [0.52, 0.16, 0.5], at: [0, 1.55, -0.02], taper: 0.75, color: "#f2c23c", bone: head }
      - { shape: ball, size: 0.26, at: [0, 1.68, -0.1], color: "#9a9090", bone: head }
      - { size: [0.48, 0.24, 0.14], at: [0, 1.38, -0.18], color: "#9a9090", bone: head }
      - { shape: gem, size: [0.18, 0.14, 0.08], at: [0.1, 1.64, 0.16], turn: [0, 0, 30], color: "#f2c23c", bone: head, mirror: true }
      - { shape: ball, size: [0.1, 0.07, 0.04], at: [0.15, 1.28, 0.19], color: "#e8705c", bone: head, mirror: true }
      - { size: [0.12, 0.03, 0.02], at: [0, 1.22, 0.22], color: "#8a2c2c", bone: head }
      - { shape: ball, size: 0.28, at: [0.46, 0.62, 0.18], color: "#4a88c0", bone: rightArm }
      - { shape: cone, size: [0.07, 0.22, 0.07], at: [0.46, 0.68, 0.36], turn: [55, 0, 0], color: "#4a88c0", bone: rightArm }
  crake:
    scale: 1.15
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#3a3644", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.49, 0.52, 0.4], at: [0, 0.46, 0], taper: 0.8, color: "#5c2f6e" }
      - { size: [0.38, 0.42, 0.32], at: [0, 0.92, 0], taper: 1.1, color: "#5c2f6e" }
      - { size: [0.14, 0.42, 0.16], at: [0.28, 0.88, 0], turn: [0, 0, 8], color: "#5c2f6e", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.32, 0.63, 0.01], color: "#d9c4a4", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#d9c4a4", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#d9c4a4", bone: head }
      - { size: [0.18, 0.4, 0.03], at: [0, 0.9, 0.17], color: "#d8b040" }
      - { shape: cylinder, size: [0.56, 0.18, 0.46], at: [0, 1.13, -0.04], taper: 1.15, color: "#2a2230" }
      - { shape: cylinder, size: [0.62, 0.03, 0.6], at: [0, 1.54, 0], color: "#221c2a", bone: head }
      - { shape: cylinder, size: [0.38, 0.42, 0.38], at: [0, 1.76, 0], taper: 1.15, color: "#221c2a", bone: head }
      - { shape: cylinder, size: [0.41, 0.08, 0.41], at: [0, 1.6, 0], color: "#9a50b0", bone: head }
      - { shape: ring, size: [0.2, 0.03, 0.2], at: [0.1, 1.37, 0.24], turn: [90, 0, 0], color: "#d9a648", glow: 0.4, bone: head }
      - { shape: cylinder, size: [0.15, 0.02, 0.15], at: [0.1, 1.37, 0.23], turn: [90, 0, 0], color: "#bfe8ff", glow: 0.4, bone: head }
      - { shape: cone, size: [0.08, 0.2, 0.08], at: [0, 1.29, 0.3], turn: [105, 0, 0], color: "#d9c4a4", bone: head }
      - { shape: cone, size: [0.12, 0.2, 0.08], at: [0, 1.1, 0.22], turn: [180, 0, 0], color: "#c8c8d0", bone: head }
      - { size: [0.06, 0.2, 0.2], at: [0.23, 1.36, -0.04], color: "#c8c8d0", bone: head, mirror: true }
      - { size: [0.04, 0.62, 0.04], at: [0.34, 0.31, 0.1], color: "#221c2a", bone: rightArm }
      - { shape: ball, size: 0.1, at: [0.34, 0.68, 0.1], color: "#d9a648", bone: rightArm }
  constable:
    scale: 1.18
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#1c2448", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.68, 0.27, 0.5], at: [0, 0.58, 0], taper: 0.8, color: "#26356e" }
      - { size: [0.54, 0.42, 0.4], at: [0, 0.92, 0], taper: 1.1, color: "#26356e" }
      - { size: [0.14, 0.42, 0.16], at: [0.36, 0.88, 0], turn: [0, 0, 8], color: "#26356e", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.4, 0.63, 0.01], color: "#e8a888", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#e8a888", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#e8a888", bone: head }
      - { shape: cylinder, size: [0.52, 0.3, 0.5], at: [0, 1.64, 0], taper: 0.8, color: "#1f2a58", bone: head }
      - { shape: ball, size: [0.42, 0.34, 0.4], at: [0, 1.8, 0], color: "#1f2a58", bone: head }
      - { shape: cylinder, size: [0.6, 0.04, 0.6], at: [0, 1.5, 0], color: "#161c3c", bone: head }
      - { shape: gem, size: [0.17, 0.2, 0.07], at: [0, 1.66, 0.23], color: "#e4ecf4", glow: 0.3, bone: head }
      - { shape: ball, size: 0.08, at: [0, 2, 0], color: "#e4ecf4", bone: head }
      - { size: [0.16, 0.07, 0.05], at: [0.08, 1.24, 0.23], turn: [0, 0, -16], color: "#7a4020", bone: head, mirror: true }
      - { size: [0.6, 0.09, 0.44], at: [0, 0.72, 0], color: "#e8e8e0" }
      - { size: [0.05, 0.05, 0.03], at: [0, 1.02, 0.22], color: "#e4ecf4" }
      - { size: [0.05, 0.05, 0.03], at: [0, 0.88, 0.21], color: "#e4ecf4" }
      - { size: [0.8, 0.6, 0.05], at: [0, 0.82, -0.26], taper: 0.7, color: "#1a2350", bone: cape }
      - { shape: cylinder, size: [0.07, 0.44, 0.07], at: [0.4, 0.5, 0.14], turn: [-40, 0, 0], color: "#3a2418", bone: rightArm }
  gammon:
    scale: 1.12
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#4a4438", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#2c4a3c", bone: rightLeg, mirror: true }
      - { size: [0.68, 0.22, 0.5], at: [0, 0.61, 0], taper: 0.8, color: "#e0d8c0", texture: jersey }
      - { size: [0.54, 0.42, 0.4], at: [0, 0.92, 0], taper: 1.1, color: "#e0d8c0", texture: jersey }
      - { size: [0.14, 0.42, 0.16], at: [0.36, 0.88, 0], turn: [0, 0, 8], color: "#e0d8c0", texture: jersey, bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.4, 0.63, 0.01], color: "#c88c68", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#c88c68", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#c88c68", bone: head }
      - { shape: ball, size: [0.46, 0.46, 0.26], at: [0, 1.12, 0.17], color: "#f0f0ea", bone: head }
      - { size: [0.13, 0.04, 0.04], at: [0.1, 1.44, 0.22], turn: [0, 0, -10], color: "#f0f0ea", bone: head, mirror: true }
      - { size: [0.5, 0.18, 0.26], at: [0, 1.36, -0.12], color: "#f0f0ea", bone: head }
      - { shape: cylinder, size: [0.52, 0.1, 0.5], at: [0, 1.53, 0], color: "#b83c30", bone: head }
      - { shape: ball, size: [0.46, 0.3, 0.44], at: [0, 1.6, -0.02], color: "#c84838", bone: head }
      - { size: [0.03, 0.03, 0.2], at: [0.1, 1.21, 0.36], color: "#3a2418", bone: head }
      - { shape: cylinder, size: [0.09, 0.11, 0.09], at: [0.1, 1.25, 0.47], color: "#6a3a20", bone: head }
      - { shape: gem, size: 0.06, at: [0.1, 1.31, 0.47], color: "#ff7020", glow: 0.7, bone: head }
  nessa:
    scale: 1.15
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#5a3440", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.46, 0.48, 0.35], at: [0, 0.48, 0], taper: 0.8, color: "#2f9a7c" }
      - { size: [0.36, 0.42, 0.28], at: [0, 0.92, 0], taper: 1.1, color: "#2f9a7c" }
      - { size: [0.14, 0.42, 0.16], at: [0.27, 0.88, 0], turn: [0, 0, 8], color: "#2f9a7c", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.31, 0.63, 0.01], color: "#b87c58", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#b87c58", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#b87c58", bone: head }
      - { shape: cylinder, size: [0.54, 0.2, 0.52], at: [0, 1.56, -0.01], taper: 0.72, color: "#d8485c", bone: head }
      - { shape: cylinder, size: [0.62, 0.04, 0.62], at: [0, 1.47, 0], turn: [-8, 0, 0], color: "#d8485c", bone: head }
      - { shape: gem, size: 0.14, at: [0.2, 1.56, 0.18], color: "#ffe8b0", bone: head }
      - { size: [0.52, 0.3, 0.3], at: [0, 1.32, -0.11], color: "#241820", bone: head }
      - { size: [0.09, 0.03, 0.02], at: [0, 1.22, 0.22], color: "#a02838", bone: head }
      - { shape: cylinder, size: [0.4, 0.1, 0.36], at: [0, 1.13, 0], color: "#f4e4c0" }
      - { size: [0.42, 0.06, 0.32], at: [0, 0.72, 0], color: "#1c5a48" }
      - { size: [0.16, 0.38, 0.54], at: [0.38, 0.34, 0.02], color: "#a86c38", bone: rightArm }
      - { size: [0.17, 0.39, 0.05], at: [0.38, 0.34, 0.16], color: "#4a2c18", bone: rightArm }
      - { size: [0.17, 0.39, 0.05], at: [0.38, 0.34, -0.12], color: "#4a2c18", bone: rightArm }
  tib:
    scale: 0.85
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#3a3644", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#c03c34", bone: rightLeg, mirror: true }
      - { size: [0.59, 0.59, 0.4], at: [0, 0.42, 0], taper: 0.8, color: "#e8b428" }
      - { size: [0.46, 0.42, 0.32], at: [0, 0.92, 0], taper: 1.1, color: "#e8b428" }
      - { size: [0.14, 0.42, 0.16], at: [0.32, 0.88, 0], turn: [0, 0, 8], color: "#e8b428", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.36, 0.63, 0.01], color: "#f0c4a0", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#f0c4a0", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#f0c4a0", bone: head }
      - { size: [0.18, 0.26, 0.2], at: [0.36, 0.62, 0], color: "#e8b428", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.52, 0.16, 0.5], at: [0, 1.55, -0.01], taper: 0.75, color: "#b85024", bone: head }
      - { size: [0.5, 0.26, 0.2], at: [0, 1.38, -0.15], color: "#b85024", bone: head }
      - { shape: ball, size: [0.2, 0.3, 0.2], at: [0.33, 1.36, -0.04], turn: [0, 0, 25], color: "#b85024", bone: head, mirror: true }
      - { shape: gem, size: 0.12, at: [0.27, 1.5, -0.02], color: "#4ab0e0", bone: head, mirror: true }
      - { shape: ball, size: [0.08, 0.05, 0.04], at: [0.15, 1.28, 0.19], color: "#f08878", bone: head, mirror: true }
      - { shape: cylinder, size: [0.54, 0.14, 0.44], at: [0, 1.12, -0.03], taper: 1.15, color: "#c89418" }
      - { size: [0.07, 0.07, 0.03], at: [0, 0.92, 0.17], color: "#3a2c20" }
      - { size: [0.07, 0.07, 0.03], at: [0, 0.7, 0.17], color: "#3a2c20" }
  hask:
    scale: 1.3
    dot: "#ffd98a"
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#34303a", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.83, 0.22, 0.55], at: [0, 0.61, 0], taper: 0.8, color: "#7a4a2c" }
      - { size: [0.65, 0.42, 0.44], at: [0, 0.92, 0], taper: 1.1, color: "#7a4a2c" }
      - { size: [0.14, 0.42, 0.16], at: [0.42, 0.88, 0], turn: [0, 0, 8], color: "#a86c4c", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.46, 0.63, 0.01], color: "#a86c4c", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#a86c4c", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#a86c4c", bone: head }
      - { shape: ball, size: 0.3, at: [0.42, 1.06, 0], color: "#c8bca4", bone: rightArm, mirror: true }
      - { size: [0.46, 0.72, 0.04], at: [0, 0.66, 0.26], turn: [-4, 0, 0], taper: 0.8, color: "#3a2c28" }
      - { shape: cylinder, size: [0.5, 0.16, 0.48], at: [0, 1.56, 0], taper: 0.8, color: "#e06428", bone: head }
      - { shape: ball, size: 0.24, at: [0, 1.5, -0.27], color: "#e06428", bone: head }
      - { shape: cylinder, size: [0.5, 0.06, 0.48], at: [0, 1.49, 0], color: "#2a2020", bone: head }
      - { shape: cylinder, size: [0.18, 0.1, 0.18], at: [0.1, 1.52, 0.24], turn: [80, 0, 0], color: "#d9a648", bone: head, mirror: true }
      - { shape: cylinder, size: [0.12, 0.12, 0.12], at: [0.1, 1.52, 0.25], turn: [80, 0, 0], color: "#80e0ff", glow: 0.5, bone: head, mirror: true }
      - { size: [0.12, 0.02, 0.02], at: [0, 1.22, 0.22], color: "#4a2018", bone: head }
      - { shape: cylinder, size: [0.46, 0.1, 0.42], at: [0, 1.13, 0], color: "#c83030" }
      - { size: [0.06, 1.2, 0.06], at: [0.48, 0.75, 0.14], color: "#8a6238", bone: rightArm }
      - { size: [0.34, 0.42, 0.04], at: [0.48, 1.5, 0.14], taper: 1.15, color: "#8890a0", bone: rightArm }
  townsman:
    scale: 1.1
    variety: 0.08
    parts:
      - { size: [0.15, 0.44, 0.16], at: [0.11, 0.28, 0], color: "#3a3644", bone: rightLeg, mirror: true }
      - { size: [0.17, 0.12, 0.27], at: [0.11, 0.06, 0.04], color: "#241e22", bone: rightLeg, mirror: true }
      - { size: [0.56, 0.3, 0.4], at: [0, 0.57, 0], taper: 0.8, color: "#8a7660" }
      - { size: [0.44, 0.42, 0.32], at: [0, 0.92, 0], taper: 1.1, color: "#8a7660" }
      - { size: [0.14, 0.42, 0.16], at: [0.31, 0.88, 0], turn: [0, 0, 8], color: "#8a7660", bone: rightArm, mirror: true }
      - { shape: ball, size: 0.15, at: [0.35, 0.63, 0.01], color: "#eab994", bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.46, 0.4, 0.44], at: [0, 1.34, 0], taper: 1.06, color: "#eab994", bone: head }
      - { size: [0.05, 0.08, 0.03], at: [0.09, 1.37, 0.21], color: "#241c26", bone: head, mirror: true }
      - { size: [0.06, 0.08, 0.08], at: [0, 1.3, 0.23], taper: 0.6, color: "#eab994", bone: head }
      - { shape: cylinder, size: [0.52, 0.12, 0.52], at: [0, 1.56, 0.01], taper: 0.85, color: "#5c6058", bone: head }
      - { size: [0.36, 0.04, 0.18], at: [0, 1.51, 0.28], color: "#5c6058", bone: head }
      - { size: [0.48, 0.18, 0.18], at: [0, 1.41, -0.15], color: "#4a3424", bone: head }
      - { shape: cylinder, size: [0.42, 0.12, 0.38], at: [0, 1.13, 0], color: "#6a9a78" }
      - { size: [0.11, 0.3, 0.04], at: [0.08, 0.95, 0.19], color: "#6a9a78" }
      - { size: [0.16, 0.04, 0.03], at: [0, 1.24, 0.22], color: "#4a3424", bone: head }
