# prettier-ignore
models:
  scavenger:
    joints: &tall { neck: [0, 1.45, 0], shoulder: [0.3, 1.38, 0], hip: [0.12, 0.8, 0] }
    on: { swung: { sound: swing }, shot: { sound: nail }, damaged: { sound: hurt, particles: dust } }
    parts:
      - &legs { size: [0.19, 0.72, 0.21], at: [0.12, 0.46, 0], color: "#4a4f58", bone: rightLeg, mirror: true }
      - &boots { size: [0.21, 0.14, 0.32], at: [0.12, 0.07, 0.04], color: "#33261f", bone: rightLeg, mirror: true }
      - { size: [0.48, 0.66, 0.28], at: [0, 1.12, 0], taper: 1.1, tint: true }
      - { size: [0.5, 0.08, 0.3], at: [0, 0.84, 0], color: "#4a3020" }
      - { size: [0.38, 0.48, 0.2], at: [0, 1.18, -0.24], color: "#8a7448" }
      - { size: [0.14, 0.5, 0.16], at: [0.33, 1.16, 0], tint: true, bone: rightArm, mirror: true }
      - &hands { size: 0.13, at: [0.33, 0.86, 0], color: "#c99670", bone: rightArm, mirror: true }
      - &head { size: [0.28, 0.3, 0.28], at: [0, 1.61, 0], color: "#c99670", bone: head }
      - { size: [0.3, 0.12, 0.3], at: [0, 1.5, 0.01], color: "#b8402e", bone: head }
      - { size: [0.31, 0.09, 0.31], at: [0, 1.76, 0], taper: 0.8, color: "#4a3020", bone: head }
      - { size: [0.1, 0.08, 0.05], at: [0.07, 1.65, 0.14], color: "#7fe8ff", glow: 0.4, bone: head, mirror: true }
  trader:
    joints: *tall
    dot: "#ffd257"
    parts:
      - *legs
      - *boots
      - { size: [0.56, 0.66, 0.34], at: [0, 1.12, 0], color: "#e8dcc0" }
      - { size: [0.42, 0.85, 0.04], at: [0, 0.92, 0.18], color: "#2f5d50" }
      - { size: [0.15, 0.5, 0.17], at: [0.36, 1.16, 0], color: "#e8dcc0", bone: rightArm, mirror: true }
      - *hands
      - *head
      - { size: [0.04, 0.05, 0.02], at: [0.07, 1.65, 0.14], color: "#241c26", bone: head, mirror: true }
      - { size: [0.26, 0.14, 0.08], at: [0, 1.49, 0.13], color: "#cfcac0", bone: head }
      - { shape: cylinder, size: [0.6, 0.03, 0.6], at: [0, 1.75, 0], color: "#c9a860", bone: head }
      - { shape: cylinder, size: [0.32, 0.14, 0.32], at: [0, 1.83, 0], taper: 0.8, color: "#c9a860", bone: head }
  job-board:
    dot: "#8ff0c0"
    parts:
      - { size: [0.12, 2.5, 0.12], at: [0.95, 1.25, 0], color: "#6b4a2b", bone: fixed, mirror: true }
      - { size: [1.9, 1.1, 0.08], at: [0, 1.4, 0], texture: boards, bone: fixed }
      - { size: [1.3, 0.5, 0.1], at: [0, 2.25, 0], texture: jobs, glow: 0.3, bone: fixed }
      - { size: [0.36, 0.48, 0.1], at: [-0.55, 1.5, 0], turn: [0, 0, 5], color: "#f6ead0", bone: fixed }
      - { size: [0.4, 0.34, 0.1], at: [0, 1.3, 0], turn: [0, 0, -6], color: "#f3d98a", bone: fixed }
      - { size: [0.34, 0.44, 0.1], at: [0.56, 1.52, 0], turn: [0, 0, -3], color: "#d8ecf0", bone: fixed }
  rust-rat:
    variety: 0.15
    strikes: lunge
    joints: { neck: [0, 0.3, 0.25], hip: [0.18, 0.2, 0] }
    on: { swung: { sound: squeak }, damaged: { sound: thud, particles: dust } }
    parts:
      - { shape: ball, size: [0.5, 0.46, 0.85], at: [0, 0.32, 0], color: "#7d4a30" }
      - { shape: cone, size: [0.3, 0.42, 0.28], at: [0, 0.33, 0.52], turn: [95, 0, 0], color: "#93603f", bone: head }
      - { shape: gem, size: [0.16, 0.2, 0.05], at: [0.13, 0.52, 0.32], color: "#d99a8a", bone: head, mirror: true }
      - { shape: gem, size: 0.08, at: [0.09, 0.42, 0.47], color: "#ff4a2e", glow: 0.7, bone: head, mirror: true }
      - { shape: cone, size: [0.07, 0.7, 0.07], at: [0, 0.34, -0.7], turn: [-78, 0, 0], color: "#d99a8a" }
      - { size: [0.08, 0.2, 0.45], at: [0.18, 0.1, 0], color: "#4a2c1e", bone: rightLeg, mirror: true }
  hound:
    variety: 0.1
    strikes: lunge
    joints: { neck: [0, 0.8, 0.4], shoulder: [0.18, 0.6, 0.35], hip: [0.18, 0.6, -0.35] }
    on: { swung: { sound: snarl }, damaged: { sound: thud, particles: dust } }
    parts:
      - { size: [0.42, 0.42, 1.05], at: [0, 0.72, 0], taper: 0.75, color: "#4b4540" }
      - { size: [0.32, 0.3, 0.32], at: [0, 0.95, 0.6], color: "#5a524a", bone: head }
      - { size: [0.18, 0.16, 0.26], at: [0, 0.88, 0.86], color: "#2f2b28", bone: head }
      - { shape: cone, size: [0.1, 0.2, 0.08], at: [0.11, 1.18, 0.52], color: "#2f2b28", bone: head, mirror: true }
      - { shape: gem, size: 0.09, at: [0.09, 1.02, 0.76], color: "#ffc83a", glow: 0.7, bone: head, mirror: true }
      - { size: [0.11, 0.58, 0.13], at: [0.16, 0.29, 0.38], color: "#3a3531", bone: rightArm, mirror: true }
      - { size: [0.12, 0.58, 0.15], at: [0.16, 0.29, -0.38], color: "#3a3531", bone: rightLeg, mirror: true }
      - { shape: gem, size: [0.08, 0.4, 0.8], at: [0, 0.95, -0.05], color: "#a8562e" }
  warden:
    strikes: lunge
    joints: { neck: [0, 1.5, 0], hip: [0.3, 1.2, 0] }
    on: { shot: { sound: zap }, damaged: { sound: clank, particles: sparks }, killed: { sound: crash, particles: blast } }
    parts:
      - { size: [0.14, 1.2, 0.18], at: [0.32, 0.6, 0], color: "#39434a", bone: rightLeg, mirror: true }
      - { size: [0.26, 0.1, 0.5], at: [0.32, 0.05, 0.05], color: "#25252a", bone: rightLeg, mirror: true }
      - { size: [0.8, 0.16, 0.5], at: [0, 1.2, 0], texture: hazard }
      - { size: [0.8, 0.6, 0.75], at: [0, 1.6, 0], taper: 0.75, texture: plates, bone: head }
      - { size: [0.12, 0.12, 0.7], at: [0.46, 1.5, 0.25], color: "#25252a", bone: head, mirror: true }
      - { shape: ball, size: 0.24, at: [0, 1.64, 0.32], color: "#ff3a2a", glow: 1.5, bone: head }
