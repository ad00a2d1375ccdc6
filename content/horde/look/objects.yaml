# prettier-ignore
models:
  beacon:
    light: { color: "#ff9633", radius: 15 }
    trail: embers
    dot: "#ffd27a"
    on:
      damaged: { sound: hit, particles: dust }
    parts:
      - { shape: cylinder, size: [2.3, 0.25, 2.3], at: [0, 0.12, 0], taper: 0.95, color: "#6f6c7c", bone: fixed }
      - { shape: cylinder, size: [1.75, 0.25, 1.75], at: [0, 0.37, 0], taper: 0.93, color: "#858192", bone: fixed }
      - { shape: cylinder, size: [1, 1.1, 1], at: [0, 1.05, 0], taper: 0.65, color: "#96919f", bone: fixed }
      - { shape: cylinder, size: [0.7, 0.35, 0.7], at: [0, 1.75, 0], taper: 2, color: "#b98a3c", bone: fixed }
      - { shape: cylinder, size: [1.2, 0.06, 1.2], at: [0, 1.93, 0], color: "#ff7a2e", glow: 1.5, bone: fixed }
      - { shape: cone, size: [0.18, 0.9, 0.18], at: [0.56, 2.25, 0.5], turn: [12, 0, -12], color: "#b98a3c", bone: fixed, mirror: true }
      - { shape: cone, size: [0.18, 0.9, 0.18], at: [0.56, 2.25, -0.5], turn: [-12, 0, -12], color: "#b98a3c", bone: fixed, mirror: true }
      - { shape: gem, size: [0.95, 1.7, 0.95], at: [0, 3, 0], color: "#ff9420", glow: 1.6, bone: spin }
      - { shape: gem, size: [0.2, 0.4, 0.2], at: [1, 3.1, 0], color: "#ffe2a0", glow: 2, bone: spin, mirror: true }

  portal:
    light: { color: "#a64dff", radius: 7 }
    trail: wisps
    dot: "#c78bff"
    parts:
      - { shape: ring, size: [2.8, 0.3, 2.8], at: [0, 0.06, 0], color: "#b45cff", glow: 1.6, bone: fixed }
      - { shape: cylinder, size: [2.4, 0.06, 2.4], at: [0, 0.03, 0], color: "#2a0f4d", glow: 0.8, bone: fixed }
      - { size: [0.45, 2.4, 0.45], at: [1.25, 1.1, 1.25], turn: [-10, 0, 10], taper: 0.3, color: "#37304a", bone: fixed, mirror: true }
      - { size: [0.45, 2.4, 0.45], at: [1.25, 1.1, -1.25], turn: [10, 0, 10], taper: 0.3, color: "#37304a", bone: fixed, mirror: true }
      - { shape: gem, size: [0.6, 1.1, 0.6], at: [0, 2.6, 0], color: "#e07bff", glow: 1.6, bone: spin }

  spit:
    trail: ooze
    light: { color: "#4f8f1f", radius: 1.6 }
    parts:
      - { shape: ball, size: [0.26, 0.26, 0.44], at: [0, 0.85, 0], color: "#b6ff4a", glow: 1.6, bone: fixed }

  heart:
    light: { color: "#c22f45", radius: 2 }
    dot: "#ff9fb4"
    parts:
      - { shape: ball, size: [0.36, 0.36, 0.24], at: [0.13, 0.82, 0], color: "#ff3557", glow: 0.8, bone: spin, mirror: true }
      - { shape: cone, size: [0.58, 0.42, 0.24], at: [0, 0.55, 0], turn: [180, 0, 0], color: "#ff3557", glow: 0.8, bone: spin }

  fury:
    light: { color: "#c2661f", radius: 2 }
    dot: "#ffc46b"
    parts:
      - { size: [0.18, 0.66, 0.07], at: [0, 0.95, 0], taper: 0.3, color: "#ff8a2a", glow: 1.4, bone: spin }
      - { size: [0.42, 0.08, 0.1], at: [0, 0.6, 0], color: "#ffd27a", glow: 0.8, bone: spin }
      - { size: [0.08, 0.22, 0.08], at: [0, 0.46, 0], color: "#ffd27a", glow: 0.8, bone: spin }

  haste:
    light: { color: "#1f8fc2", radius: 2 }
    dot: "#7fe3ff"
    parts:
      - { size: [0.22, 0.46, 0.09], at: [-0.04, 0.98, 0], turn: [0, 0, -24], taper: 0.2, color: "#4fdcff", glow: 1.4, bone: spin }
      - { size: [0.22, 0.46, 0.09], at: [0.04, 0.62, 0], turn: [0, 0, 156], taper: 0.2, color: "#4fdcff", glow: 1.4, bone: spin }
