# What comes to collect.
# prettier-ignore
models:
  moth:
    scale: 1.05
    variety: 0.12
    strikes: claw
    bones: { rightWing: { at: [0.06, 1, 0], parent: body }, leftWing: { at: [-0.06, 1, 0], parent: body } }
    on: { damaged: { sound: hit, particles: paper }, killed: { sound: vanish, particles: memory } }
    parts:
      - { shape: ball, size: [0.24, 0.24, 0.6], at: [0, 1, 0], color: "#5a4878" }
      - { shape: ball, size: 0.24, at: [0, 1.04, 0.32], color: "#d8c8e8" }
      - { shape: gem, size: 0.11, at: [0.08, 1.08, 0.42], color: "#ff4a8c", glow: 1.5, mirror: true }
      - { size: [0.02, 0.3, 0.07], at: [0.1, 1.26, 0.42], turn: [30, 0, -25], color: "#d8c8e8", mirror: true }
      - { shape: gem, size: [0.9, 0.05, 0.6], at: [0.46, 1.02, 0.16], turn: [0, -25, 0], color: "#e8dcc0", glow: 0.35, bone: rightWing, mirror: true }
      - { shape: gem, size: [0.6, 0.05, 0.46], at: [0.32, 1, -0.22], turn: [0, 30, 0], color: "#b898e0", glow: 0.35, bone: rightWing, mirror: true }
      - { shape: cylinder, size: [0.18, 0.06, 0.18], at: [0.5, 1.03, 0.18], color: "#ff4a8c", glow: 0.7, bone: rightWing, mirror: true }
    animations:
      idle:
        bones:
          rightWing: [{ time: 0, turn: [0, 0, 50] }, { time: 0.14, turn: [0, 0, -25] }, { time: 0.28, turn: [0, 0, 50] }]
          leftWing: [{ time: 0, turn: [0, 0, -50] }, { time: 0.14, turn: [0, 0, 25] }, { time: 0.28, turn: [0, 0, -50] }]
          root: [{ time: 0.14, move: [0, 0.08, 0] }, { time: 0.28 }]
      death:
        bones:
          root: { time: 0.5, scale: 0.02, turn: [0, 360, 0] }
  dun:
    scale: 1.2
    variety: 0.06
    joints: { neck: [0, 1.36, 0.1], shoulder: [0.25, 1.32, 0.05], hip: [0.1, 0.7, 0] }
    strikes: [slash, claw]
    light: { color: "#602848", radius: 2.5 }
    on: { damaged: { sound: hit, particles: paper }, killed: { sound: vanish, particles: memory } }
    parts:
      - { size: [0.09, 0.7, 0.1], at: [0.1, 0.35, 0], color: "#2c2c48", bone: rightLeg, mirror: true }
      - { size: [0.13, 0.08, 0.32], at: [0.1, 0.04, 0.07], color: "#14141e", bone: rightLeg, mirror: true }
      - { size: [0.46, 0.5, 0.3], at: [0, 0.66, 0], taper: 0.65, color: "#8a78b8", glow: 0.12 }
      - { size: [0.3, 0.52, 0.22], at: [0, 1.12, 0.05], turn: [12, 0, 0], taper: 1.5, color: "#8a78b8", glow: 0.12 }
      - { size: [0.1, 0.3, 0.03], at: [0, 1.2, 0.2], turn: [12, 0, 0], color: "#d8e8e0", glow: 0.2 }
      - { size: [0.08, 0.75, 0.09], at: [0.27, 1, 0.18], turn: [-25, 0, 4], color: "#8a78b8", glow: 0.12, bone: rightArm, mirror: true }
      - { shape: gem, size: [0.14, 0.3, 0.1], at: [0.29, 0.58, 0.37], color: "#a8e0cc", glow: 0.2, bone: rightArm, mirror: true }
      - { size: [0.24, 0.34, 0.02], at: [0.29, 0.6, 0.46], turn: [-30, 0, 0], color: "#f4ecd0", glow: 0.5, bone: rightArm }
      - { shape: cylinder, size: [0.28, 0.4, 0.28], at: [0, 1.56, 0.16], taper: 1.25, color: "#a8e0cc", glow: 0.15, bone: head }
      - { shape: gem, size: [0.11, 0.13, 0.08], at: [0.08, 1.58, 0.31], color: "#ff4a8c", glow: 1.6, bone: head, mirror: true }
      - { size: [0.06, 0.1, 0.02], at: [0, 1.43, 0.3], color: "#101820", bone: head }
      - { shape: cylinder, size: [0.5, 0.03, 0.48], at: [0, 1.74, 0.1], turn: [-20, 0, 0], color: "#38345c", bone: head }
      - { shape: ball, size: [0.38, 0.36, 0.38], at: [0, 1.82, 0.13], color: "#4c4474", glow: 0.1, bone: head }
      - { size: [0.05, 0.5, 0.02], at: [-0.2, 1.48, 0.06], color: "#38b088", glow: 0.3, bone: head }
    animations:
      death:
        bones:
          root: { time: 0.6, scale: [1.3, 0.02, 1.3] }
  bailiff:
    scale: 1.5
    joints: { neck: [0, 1.3, 0.15], shoulder: [0.55, 1.22, 0], hip: [0.2, 0.4, 0] }
    strikes: smash
    light: { color: "#602848", radius: 3.5 }
    on: { damaged: { sound: hit, particles: paper }, killed: { sound: vanish, particles: memory } }
    parts:
      - { size: [0.24, 0.4, 0.26], at: [0.2, 0.2, 0], color: "#24243c", bone: rightLeg, mirror: true }
      - { size: [0.86, 0.4, 0.6], at: [0, 0.52, 0], taper: 0.9, color: "#b85478", glow: 0.12 }
      - { size: [0.76, 0.62, 0.54], at: [0, 1, 0.04], turn: [8, 0, 0], taper: 1.4, color: "#b85478", glow: 0.12 }
      - { size: [0.84, 0.1, 0.6], at: [0, 0.72, 0], color: "#1c1828" }
      - { size: [0.2, 0.2, 0.05], at: [0, 0.72, 0.32], color: "#d9a648", glow: 0.3 }
      - { shape: ring, size: [0.7, 0.07, 0.7], at: [0, 1.16, 0.18], turn: [40, 0, 0], color: "#d9a648", glow: 0.2 }
      - { shape: ball, size: 0.42, at: [0.56, 1.22, 0.04], color: "#5a2848", bone: rightArm, mirror: true }
      - { size: [0.24, 0.6, 0.26], at: [0.62, 0.88, 0.08], color: "#b85478", glow: 0.12, bone: rightArm, mirror: true }
      - { shape: ball, size: 0.34, at: [0.64, 0.52, 0.12], color: "#98ccbc", glow: 0.2, bone: rightArm, mirror: true }
      - { shape: cylinder, size: [0.36, 0.3, 0.34], at: [0, 1.44, 0.2], color: "#98ccbc", glow: 0.2, bone: head }
      - { shape: gem, size: 0.11, at: [0.08, 1.47, 0.37], color: "#ff4a8c", glow: 1.6, bone: head, mirror: true }
      - { shape: cylinder, size: [0.48, 0.04, 0.44], at: [0, 1.61, 0.14], turn: [-14, 0, 0], color: "#38345c", bone: head }
      - { shape: cylinder, size: [0.34, 0.36, 0.34], at: [0, 1.78, 0.18], taper: 1.15, color: "#4c4474", glow: 0.1, bone: head }
      - { size: [0.08, 0.08, 0.8], at: [0.64, 0.52, 0.46], color: "#5a4030", bone: rightArm }
      - { shape: cylinder, size: [0.38, 0.6, 0.38], at: [0.64, 0.52, 0.9], color: "#8a6440", bone: rightArm }
      - { shape: cylinder, size: [0.41, 0.1, 0.41], at: [0.64, 0.52, 0.9], color: "#d9a648", bone: rightArm }
      - { shape: gem, size: 0.16, at: [-0.5, 1.44, 0.05], color: "#35f0d0", glow: 0.6 }
      - { shape: gem, size: 0.11, at: [-0.36, 1.4, -0.14], color: "#35f0d0", glow: 0.6 }
    animations:
      death:
        bones:
          root: { time: 0.6, scale: [1.3, 0.02, 1.3] }
  arrears:
    scale: 1.2
    trail: bubbles
    light: { color: "#8a3078", radius: 8 }
    bones: { heap: { at: [0, 0, 0] }, skull: { at: [0, 2.3, 0.2], parent: heap }, rightFist: { at: [0.95, 2.15, 0], parent: heap }, leftFist: { at: [-0.95, 2.15, 0], parent: heap } }
    on: { damaged: { sound: hit, particles: paper }, killed: { sound: roar, particles: memory } }
    parts:
      - { shape: cylinder, size: [2.5, 0.08, 2.5], at: [0, 0.05, 0], color: "#1c8890", glow: 0.5, bone: fixed }
      - { shape: cylinder, size: [2.1, 1, 1.9], at: [0, 0.55, 0], taper: 0.7, color: "#226070", glow: 0.15, bone: heap }
      - { shape: ball, size: [1.9, 1.7, 1.5], at: [0, 1.6, 0], color: "#5c5494", glow: 0.1, bone: heap }
      # Coats
      - { size: [0.85, 1.2, 0.12], at: [0.39, 0.7, 0.74], turn: [-14.38, 26, 0], taper: 0.6, color: "#b85478", glow: 0.1, bone: heap }
      - { size: [0.85, 1.2, 0.12], at: [0.86, 0.9, 0.18], turn: [-3.6, 77, 0], taper: 0.6, color: "#5880c8", glow: 0.1, bone: heap }
      - { size: [0.85, 1.2, 0.12], at: [0.69, 0.7, -0.5], turn: [9.85, 128, 0], taper: 0.6, color: "#b8a080", glow: 0.1, bone: heap }
      - { size: [0.85, 1.2, 0.12], at: [0.02, 0.9, -0.82], turn: [16, 179, 0], taper: 0.6, color: "#48a890", glow: 0.1, bone: heap }
      - { size: [0.85, 1.2, 0.12], at: [-0.67, 0.7, -0.53], turn: [10.28, -130, 0], taper: 0.6, color: "#d86850", glow: 0.1, bone: heap }
      - { size: [0.85, 1.2, 0.12], at: [-0.86, 0.9, 0.16], turn: [-3.05, -79, 0], taper: 0.6, color: "#8a78b8", glow: 0.1, bone: heap }
      - { size: [0.85, 1.2, 0.12], at: [-0.41, 0.7, 0.72], turn: [-14.13, -28, 0], taper: 0.6, color: "#c09a38", glow: 0.1, bone: heap }
      # Ledgers
      - { size: [0.7, 0.18, 0.52], at: [0.75, 2.3, 0], turn: [0, 20, -15], color: "#8c2c2c", bone: heap }
      - { size: [0.66, 0.11, 0.56], at: [0.75, 2.3, 0], turn: [0, 20, -15], color: "#f0e6c8", glow: 0.2, bone: heap }
      - { size: [0.7, 0.18, 0.52], at: [0.85, 2.5, -0.05], turn: [0, -15, -22], color: "#2c5a4c", bone: heap }
      - { size: [0.66, 0.11, 0.56], at: [0.85, 2.5, -0.05], turn: [0, -15, -22], color: "#f0e6c8", glow: 0.2, bone: heap }
      - { size: [0.7, 0.18, 0.52], at: [-0.75, 2.3, 0], turn: [0, -25, 15], color: "#2c3c7c", bone: heap }
      - { size: [0.66, 0.11, 0.56], at: [-0.75, 2.3, 0], turn: [0, -25, 15], color: "#f0e6c8", glow: 0.2, bone: heap }
      - { size: [0.7, 0.18, 0.52], at: [-0.82, 2.5, 0], turn: [0, 10, 25], color: "#8c2c2c", bone: heap }
      - { size: [0.66, 0.11, 0.56], at: [-0.82, 2.5, 0], turn: [0, 10, 25], color: "#f0e6c8", glow: 0.2, bone: heap }
      - { size: [0.7, 0.18, 0.52], at: [-0.9, 2.7, -0.05], turn: [0, 40, 20], color: "#7a5a2c", bone: heap }
      - { size: [0.66, 0.11, 0.56], at: [-0.9, 2.7, -0.05], turn: [0, 40, 20], color: "#f0e6c8", glow: 0.2, bone: heap }
      # Clocks
      - { shape: cylinder, size: [1.05, 0.14, 1.05], at: [0, 1.62, 0.7], turn: [75, 0, 0], color: "#d9a648", bone: heap }
      - { shape: cylinder, size: [0.9, 0.04, 0.9], at: [0, 1.64, 0.78], turn: [75, 0, 0], texture: dial, glow: 0.6, bone: heap }
      - { size: [0.5, 1.7, 0.36], at: [0.5, 2.7, -0.6], turn: [-8, 0, -14], color: "#5a3624", bone: heap }
      - { shape: cylinder, size: [0.42, 0.06, 0.42], at: [0.64, 3.25, -0.47], turn: [82, 0, 0], texture: dial, glow: 0.5, bone: heap }
      - { shape: cone, size: [0.7, 0.4, 0.56], at: [0.75, 3.7, -0.74], turn: [-8, 0, -14], color: "#5a3624", bone: heap }
      # Head and arms
      - { size: [0.95, 0.8, 0.7], at: [0, 2.66, 0.35], turn: [-28, 0, 0], taper: 1.15, color: "#a8e0cc", glow: 0.25, bone: skull }
      - { shape: gem, size: [0.46, 0.34, 0.1], at: [0.25, 2.92, 0.65], turn: [-28, 0, 22], color: "#101020", bone: skull, mirror: true }
      - { shape: gem, size: [0.26, 0.2, 0.16], at: [0.25, 2.93, 0.68], turn: [-28, 0, 22], color: "#ff2060", glow: 3, bone: skull, mirror: true }
      - { size: [0.66, 0.2, 0.08], at: [0, 2.6, 0.78], turn: [-28, 0, 0], color: "#d8e8e0", texture: grille, glow: 0.3, bone: skull }
      - { shape: cylinder, size: [1.4, 0.06, 1.1], at: [0, 3.06, 0.1], turn: [-30, 0, 0], color: "#4c4474", glow: 0.1, bone: skull }
      - { shape: cylinder, size: [0.8, 0.85, 0.76], at: [0, 3.42, -0.12], turn: [-30, 0, 0], taper: 1.2, color: "#5c5494", glow: 0.1, bone: skull }
      - { shape: cylinder, size: [0.85, 0.16, 0.81], at: [0, 3.16, 0.04], turn: [-30, 0, 0], color: "#d83c74", glow: 0.3, bone: skull }
      - { size: [0.46, 1.1, 0.46], at: [1.2, 1.75, 0.15], turn: [-10, 0, 24], taper: 1.3, color: "#8a78b8", glow: 0.12, bone: rightFist, mirror: true }
      - { size: [0.5, 0.7, 0.5], at: [1.48, 1, 0.36], turn: [-18, 0, 0], taper: 0.6, color: "#2aa0a8", glow: 0.4, bone: rightFist, mirror: true }
      - { shape: ball, size: [0.78, 0.6, 0.8], at: [1.5, 0.55, 0.55], color: "#48d0c8", glow: 0.5, bone: rightFist, mirror: true }
      - { shape: ring, size: [0.66, 0.12, 0.66], at: [1.45, 1.25, 0.28], turn: [-18, 0, 0], color: "#d9a648", bone: rightFist, mirror: true }
      - { shape: cone, size: [0.16, 0.5, 0.16], at: [1.35, 0.4, 1], turn: [110, 0, 0], color: "#e8fff4", glow: 0.4, bone: rightFist, mirror: true }
      - { shape: cone, size: [0.16, 0.5, 0.16], at: [1.68, 0.4, 0.96], turn: [110, 0, 0], color: "#e8fff4", glow: 0.4, bone: rightFist, mirror: true }
      # Bills in orbit
      - { size: [0.26, 0.36, 0.02], at: [0, 1.4, 1.9], turn: [-20, 0, 0], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [1.22, 2.23, 1.45], turn: [-3, 39.9, 29], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [1.87, 3.06, 0.32], turn: [14, 79.8, 18], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [1.64, 1.89, -0.96], turn: [-19, 119.7, 7], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [0.64, 2.72, -1.79], turn: [-2, 159.6, 36], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [-0.67, 1.55, -1.78], turn: [15, 199.5, 25], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [-1.66, 2.38, -0.93], turn: [-18, 239.4, 14], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [-1.87, 3.21, 0.35], turn: [-1, 279.3, 3], color: "#f4ecd0", glow: 0.6, bone: spin }
      - { size: [0.26, 0.36, 0.02], at: [-1.2, 2.04, 1.47], turn: [16, 319.2, 32], color: "#f4ecd0", glow: 0.6, bone: spin }
    animations:
      idle:
        bones:
          heap: [{ time: 1.2, scale: [1.05, 0.95, 1.05], turn: [3, 0, 2] }, { time: 2.4 }]
          skull: [{ time: 0.8, turn: [0, 14, 5] }, { time: 1.7, turn: [0, -14, -5] }, { time: 2.4 }]
          rightFist: [{ time: 1.2, turn: [-18, 0, 6] }, { time: 2.4 }]
          leftFist: [{ time: 0, turn: [-18, 0, -6] }, { time: 1.2 }, { time: 2.4, turn: [-18, 0, -6] }]
      windup:
        bones:
          rightFist: { time: 0.35, turn: [-150, 0, 15] }
          leftFist: { time: 0.35, turn: [-150, 0, -15] }
          heap: { time: 0.35, turn: [-12, 0, 0], scale: [0.95, 1.15, 0.95] }
      attack:
        impact: 0.5
        bones:
          rightFist: [{ time: 0.35, turn: [-150, 0, 15] }, { time: 0.5, turn: [-30, 0, 0] }, { time: 1 }]
          leftFist: [{ time: 0.35, turn: [-150, 0, -15] }, { time: 0.5, turn: [-30, 0, 0] }, { time: 1 }]
          heap: [{ time: 0.35, turn: [-12, 0, 0] }, { time: 0.5, turn: [18, 0, 0], scale: [1.1, 0.88, 1.1] }, { time: 1 }]
      dazed:
        loop: true
        bones:
          heap: [{ time: 0, turn: [14, 0, 6], scale: [1.15, 0.72, 1.15] }, { time: 0.8, turn: [14, 0, -6], scale: [1.15, 0.72, 1.15] }, { time: 1.6, turn: [14, 0, 6], scale: [1.15, 0.72, 1.15] }]
          skull: [{ time: 0, turn: [25, 0, -20] }, { time: 0.8, turn: [25, 0, 20] }, { time: 1.6, turn: [25, 0, -20] }]
          rightFist: { time: 0, turn: [0, 0, 30] }
          leftFist: { time: 0, turn: [0, 0, -30] }
      death:
        bones:
          heap: [{ time: 0.4, scale: [0.9, 1.25, 0.9] }, { time: 1.8, scale: [1.3, 0.12, 1.3] }]
          skull: [{ time: 0.4, turn: [-30, 0, 0] }, { time: 1.8, move: [0, 1, 0.6], turn: [40, 0, 50] }]
          spin: { time: 1.8, scale: 0.02 }
  warning:
    bones: { pulse: { at: [0, 0.08, 0] } }
    light: { color: "#a01020", radius: 3.5 }
    parts:
      - { shape: cylinder, size: [4, 0.02, 4], at: [0, 0.04, 0], color: "#b01830", glow: 0.6, bone: fixed }
      - { shape: ring, size: [4.1, 0.06, 4.1], at: [0, 0.07, 0], color: "#ff4050", glow: 2, bone: fixed }
      - { shape: ring, size: [4, 0.05, 4], at: [0, 0.08, 0], color: "#ff9080", glow: 1.5, bone: pulse }
    animations:
      idle:
        bones:
          pulse: [{ time: 0, scale: [0.1, 1, 0.1] }, { time: 0.5 }]
  warning-small:
    bones: { pulse: { at: [0, 0.08, 0] } }
    light: { color: "#a01020", radius: 2.2 }
    parts:
      - { shape: cylinder, size: [2.4, 0.02, 2.4], at: [0, 0.04, 0], color: "#b01830", glow: 0.6, bone: fixed }
      - { shape: ring, size: [2.5, 0.06, 2.5], at: [0, 0.07, 0], color: "#ff4050", glow: 2, bone: fixed }
      - { shape: ring, size: [2.4, 0.05, 2.4], at: [0, 0.08, 0], color: "#ff9080", glow: 1.5, bone: pulse }
    animations:
      idle:
        bones:
          pulse: [{ time: 0, scale: [0.1, 1, 0.1] }, { time: 0.5 }]
  bill:
    light: { color: "#a03060", radius: 2 }
    parts:
      - { size: [0.4, 0.03, 0.56], at: [0, 0.9, 0], turn: [20, 0, 15], texture: letter, glow: 0.7, bone: spin }
      - { shape: gem, size: 0.16, at: [0, 0.93, 0], color: "#ff4a8c", glow: 2, bone: spin }
