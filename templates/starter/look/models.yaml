# A model is a list of shapes. `size` and `at` are [right, up, forward], from the ground between its feet.
# A part on a `bone` is animated, `mirror` adds its twin, and `tint` gives it the player's colour.
# prettier-ignore
models:
  hero:
    scale: 1.2
    joints: { neck: [0, 0.95, 0], shoulder: [0.3, 0.88, 0], hip: [0.12, 0.42, 0] }
    on:
      swung: { sound: swish }
      damaged: { sound: ouch }
      respawned: { particles: sparkle }
    parts:
      - { size: [0.18, 0.42, 0.22], at: [0.12, 0.21, 0], color: "#6b4a32", bone: rightLeg, mirror: true }
      - { size: [0.54, 0.58, 0.38], at: [0, 0.68, 0], taper: 0.8, tint: true }
      - { size: [0.4, 0.42, 0.22], at: [0, 0.74, -0.27], color: "#a8713f" }
      - { size: [0.14, 0.42, 0.15], at: [0.32, 0.7, 0], color: "#f5cfa6", bone: rightArm, mirror: true }
      - { size: [0.06, 0.85, 0.15], at: [0.33, 0.66, 0.48], turn: [70, 0, 0], taper: 0.4, color: "#eef6ff", bone: rightArm }
      - { shape: ball, size: 0.52, at: [0, 1.17, 0], color: "#f5cfa6", bone: head }
      - { size: [0.06, 0.1, 0.05], at: [0.1, 1.17, 0.22], color: "#2b2233", bone: head, mirror: true }
      - { shape: cone, size: [0.66, 0.6, 0.66], at: [0, 1.6, -0.08], turn: [-15, 0, 0], tint: true, bone: head }

  # "&slime" names this model, so that the next can start from it with "<<: *slime".
  slime: &slime
    variety: 0.1
    strikes: lunge
    on:
      damaged: { sound: squelch, particles: goo }
    parts:
      - { shape: ball, size: [1.05, 0.85, 1], at: [0, 0.36, 0], color: "#b84fe8", glow: 0.2 }
      - { shape: ball, size: 0.27, at: [0.19, 0.56, 0.33], color: "#ffffff", glow: 0.3, mirror: true }
      - { shape: ball, size: 0.13, at: [0.19, 0.59, 0.44], color: "#24122e", mirror: true }

  king-slime:
    <<: *slime
    scale: 1.6
    parts:
      - { shape: ball, size: [1.05, 0.9, 1], at: [0, 0.38, 0], color: "#e8467c", glow: 0.2 }
      - { shape: ball, size: 0.25, at: [0.19, 0.56, 0.34], color: "#ffffff", glow: 0.3, mirror: true }
      - { shape: ball, size: 0.12, at: [0.19, 0.58, 0.44], color: "#24122e", mirror: true }
      - { shape: cylinder, size: [0.34, 0.24, 0.34], at: [0, 0.88, 0], taper: 1.4, color: "#ffd23d", glow: 0.4 }

  gem:
    light: { color: "#1b7f9e", radius: 2 }
    dot: "#7ff0ff"
    parts:
      - { shape: gem, size: [0.8, 1.15, 0.8], at: [0, 0.85, 0], color: "#0a7dff", glow: 0.35, bone: spin }

  heart:
    dot: "#ffb3c1"
    parts:
      - { shape: ball, size: [0.38, 0.38, 0.26], at: [0.14, 0.8, 0], color: "#ff3b55", glow: 0.5, bone: spin, mirror: true }
      - { shape: cone, size: [0.6, 0.44, 0.26], at: [0, 0.52, 0], turn: [180, 0, 0], color: "#ff3b55", glow: 0.5, bone: spin }

  campfire:
    light: { color: "#b8601f", radius: 4 }
    trail: embers
    dot: "#ffb347"
    parts:
      - { shape: ring, size: [1.4, 0.5, 1.4], at: [0, 0.08, 0], color: "#8d8f98", bone: fixed }
      - { size: [1, 0.16, 0.16], at: [0, 0.14, 0], turn: [0, 40, 0], color: "#5c3b24", bone: fixed }
      - { size: [1, 0.16, 0.16], at: [0, 0.2, 0], turn: [0, -40, 0], color: "#6e482b", bone: fixed }
      - { shape: gem, size: [0.55, 1, 0.55], at: [0, 0.55, 0], color: "#ff8a1f", glow: 1.6, bone: sway }

  nest:
    trail: bubbles
    dot: "#c65cf0"
    parts:
      - { shape: ring, size: [2, 0.7, 2], at: [0, 0.1, 0], color: "#54406b", bone: fixed }
      - { shape: cylinder, size: [1.7, 0.1, 1.7], at: [0, 0.06, 0], color: "#b84fe8", glow: 0.6, bone: fixed }
