# prettier-ignore
models:
  hero:
    scale: 1.25
    joints: { neck: [0, 1.12, 0], shoulder: [0.33, 1.03, 0], hip: [0.12, 0.55, 0] }
    strikes: [slash, backslash, smash]
    light: { color: "#94805a", radius: 4.5 }
    on:
      swung: { sound: swing }
      damaged: { sound: hit, particles: blood }
      respawned: { particles: sparkle }
    parts:
      - { size: [0.17, 0.4, 0.19], at: [0.12, 0.38, 0], color: "#626a85", bone: rightLeg, mirror: true }
      - { size: [0.2, 0.2, 0.29], at: [0.12, 0.1, 0.03], taper: 0.85, color: "#aab4c8", bone: rightLeg, mirror: true }
      - { size: [0.52, 0.24, 0.36], at: [0, 0.54, 0], taper: 0.8, tint: true }
      - { size: [0.44, 0.08, 0.32], at: [0, 0.68, 0], color: "#5a3a22" }
      - { size: [0.42, 0.42, 0.3], at: [0, 0.92, 0], taper: 1.25, color: "#9aa6bd" }
      - { size: [0.24, 0.42, 0.05], at: [0, 0.9, 0.18], turn: [5, 0, 0], tint: true }
      - { size: [0.66, 0.85, 0.05], at: [0, 0.7, -0.27], turn: [10, 0, 0], taper: 0.65, tint: true, bone: cape }
      - { shape: cylinder, size: [0.42, 0.34, 0.42], at: [0, 1.3, 0], color: "#b4bfd4", bone: head }
      - { shape: cone, size: [0.42, 0.14, 0.42], at: [0, 1.54, 0], color: "#b4bfd4", bone: head }
      - { size: [0.28, 0.06, 0.1], at: [0, 1.33, 0.17], color: "#141824", bone: head }
      - { shape: ball, size: [0.12, 0.3, 0.5], at: [0, 1.64, -0.12], turn: [-20, 0, 0], tint: true, bone: head }
      - { shape: ball, size: [0.34, 0.26, 0.34], at: [0.34, 1.08, 0], color: "#e8c268", bone: rightArm, mirror: true }
      - { size: [0.14, 0.44, 0.15], at: [0.37, 0.82, 0.04], turn: [-12, 0, 0], color: "#8f9ab2", bone: rightArm, mirror: true }
      # Sword
      - { size: [0.07, 0.32, 0.07], at: [0.38, 0.68, 0.22], turn: [-20, 0, 0], color: "#e8c268", bone: rightArm }
      - { size: [0.05, 0.95, 0.16], at: [0.38, 0.85, 0.68], turn: [70, 0, 0], taper: 0.45, color: "#e6f4ff", glow: 0.45, bone: rightArm }
      # Shield
      - { shape: cylinder, size: [0.6, 0.06, 0.6], at: [-0.46, 0.76, 0.16], turn: [0, 35, 90], tint: true, bone: leftArm }
      - { shape: gem, size: 0.22, at: [-0.49, 0.76, 0.18], color: "#e8c268", bone: leftArm }

  # Thousands of these are drawn at once, so it has few parts.
  ghoul:
    variety: 0.14
    joints: { neck: [0, 1, 0.2], shoulder: [0.27, 0.95, 0.12], hip: [0.12, 0.5, 0] }
    strikes: claw
    on:
      damaged: { sound: hit, particles: blood }
    parts:
      - { size: [0.11, 0.52, 0.13], at: [0.12, 0.26, 0], taper: 1.5, color: "#5f6b66", bone: rightLeg, mirror: true }
      - { size: [0.32, 0.58, 0.22], at: [0, 0.76, 0.08], turn: [24, 0, 0], taper: 1.55, color: "#5c5a78" }
      - { shape: ball, size: [0.31, 0.38, 0.34], at: [0, 1.15, 0.3], turn: [8, 0, 0], taper: 1.2, color: "#a9cf96", bone: head }
      - { shape: gem, size: [0.14, 0.12, 0.12], at: [0.08, 1.2, 0.45], color: "#ff2008", glow: 1.2, bone: head, mirror: true }
      - { size: [0.07, 0.62, 0.07], at: [0.29, 0.82, 0.38], turn: [-62, 0, 0], taper: 1.9, color: "#9cc298", bone: rightArm, mirror: true }

  brute:
    scale: 1.35
    variety: 0.08
    joints: { neck: [0, 1.1, 0.2], shoulder: [0.46, 1.05, 0.05], hip: [0.18, 0.45, 0] }
    strikes: smash
    dot: "#ff9a3d"
    on:
      damaged: { sound: hit, particles: blood }
    parts:
      - { size: [0.24, 0.48, 0.27], at: [0.19, 0.24, 0], color: "#66484a", bone: rightLeg, mirror: true }
      - { shape: ball, size: [0.98, 0.98, 0.8], at: [0, 0.86, 0.02], color: "#a04a42" }
      - { size: [0.32, 0.3, 0.32], at: [0, 1.24, 0.32], taper: 0.8, color: "#c2625a", bone: head }
      - { shape: gem, size: [0.1, 0.08, 0.08], at: [0.07, 1.28, 0.47], color: "#ffd23d", glow: 3, bone: head, mirror: true }
      - { shape: cone, size: [0.13, 0.4, 0.13], at: [0.22, 1.48, 0.33], turn: [12, 0, -35], color: "#efe3c8", bone: head, mirror: true }
      - { size: [0.3, 0.76, 0.3], at: [0.55, 0.74, 0.12], turn: [-14, 0, 8], taper: 0.75, color: "#b0564a", bone: rightArm, mirror: true }
      - { shape: gem, size: [0.44, 0.4, 0.44], at: [0.48, 1.17, 0.03], color: "#626070", bone: rightArm, mirror: true }
      - { size: [0.1, 0.85, 0.1], at: [0.6, 0.55, 0.6], turn: [72, 0, 0], taper: 2.6, color: "#80593c", bone: rightArm }

  spitter:
    variety: 0.1
    joints: { neck: [0, 0.7, 0.2], shoulder: [0.26, 0.6, 0.2], hip: [0.2, 0.4, 0] }
    strikes: lunge
    dot: "#a6f542"
    on:
      damaged: { sound: hit, particles: slime }
    parts:
      - { size: [0.1, 0.44, 0.12], at: [0.24, 0.21, -0.05], turn: [0, 0, 12], taper: 1.8, color: "#574788", bone: rightLeg, mirror: true }
      - { shape: ball, size: [0.62, 0.56, 0.74], at: [0, 0.6, 0], color: "#6a4fa3" }
      - { shape: ball, size: 0.54, at: [0, 0.92, -0.2], color: "#62d81e", glow: 0.6 }
      - { size: [0.2, 0.42, 0.18], at: [0, 0.86, 0.42], turn: [62, 0, 0], taper: 1.5, color: "#8467c2", bone: head }
      - { shape: gem, size: 0.18, at: [0, 0.97, 0.63], color: "#c8ff5c", glow: 2, bone: head }
      - { size: [0.06, 0.56, 0.06], at: [0.28, 0.32, 0.3], turn: [-18, 0, 6], taper: 2, color: "#574788", bone: rightArm, mirror: true }
