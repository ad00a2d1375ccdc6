scene: { sun: "#fff0d4", ambient: "#a5bce0", fog: "#cfdeea" }

textures:
  bricks: { pattern: bricks, colors: ["#cbbba5", "#a8553c", "#bf6c4a"], count: 4 }
  planks: { pattern: planks, colors: ["#4b331f", "#a87c48", "#c0955a"], count: 4 }
  plates: { pattern: bricks, colors: ["#39434f", "#74869a", "#8395a8"], count: 2, size: 2, grain: 0.05 }
  slats: { pattern: planks, colors: ["#5c4218", "#d4a040", "#e2b65c"], count: 3 }

tiles:
  sand: { colors: ["#b9a178", "#d6c297"] }
  lane: { colors: ["#84868c", "#a4a6ab"], surface: paving }
  porch: { colors: ["#4c9a8a", "#6fbfa9"], surface: paving }
  brick: { texture: bricks, height: 3 }
  steel: { texture: plates }
  planks: { texture: planks }
  crate: { texture: slats }

# prettier-ignore
sounds:
  bang: { wave: saw, frequency: 320, volume: 0.4, release: 120ms, slide: -1800, noise: 6, lowpass: 2600 }
  clang: { wave: triangle, frequency: 880, volume: 0.4, release: 160ms, variety: 0.2 }

# prettier-ignore
particles:
  sparks: { count: 10, colors: ["#ffe08a", "#ff9a3c"], height: 1, speed: 3, rise: 2, life: 350ms, glow: true }

# prettier-ignore
models:
  runner:
    joints: { neck: [0, 1.45, 0], shoulder: [0.3, 1.38, 0], hip: [0.12, 0.8, 0] }
    on: { shot: { sound: bang }, damaged: { particles: sparks } }
    parts:
      - { size: [0.2, 0.8, 0.22], at: [0.12, 0.4, 0], color: "#39434f", bone: rightLeg, mirror: true }
      - { size: [0.5, 0.66, 0.3], at: [0, 1.12, 0], taper: 1.1, tint: true }
      - { size: [0.14, 0.55, 0.16], at: [0.34, 1.14, 0], color: "#39434f", bone: rightArm, mirror: true }
      - { size: [0.09, 0.13, 0.7], at: [0.22, 1.25, 0.4], color: "#20252c" }
      - { shape: ball, size: 0.36, at: [0, 1.62, 0], tint: true, bone: head }
      - { size: [0.26, 0.09, 0.08], at: [0, 1.63, 0.15], color: "#7fe8ff", glow: 0.8, bone: head }
  target:
    on: { damaged: { sound: clang, particles: sparks } }
    parts:
      - { size: [0.14, 1.1, 0.14], at: [0, 0.55, 0], color: "#6b4a2b" }
      - { shape: cylinder, size: [1, 0.1, 1], at: [0, 1.5, 0], turn: [90, 0, 0], color: "#e5483c" }
      - { shape: cylinder, size: [0.66, 0.13, 0.66], at: [0, 1.5, 0], turn: [90, 0, 0], color: "#fff6e8" }
      - { shape: cylinder, size: [0.3, 0.16, 0.3], at: [0, 1.5, 0], turn: [90, 0, 0], color: "#e5483c" }
  crawler:
    strikes: lunge
    on: { damaged: { particles: sparks } }
    parts:
      - { shape: ball, size: [0.9, 0.65, 1], at: [0, 0.52, 0], color: "#7a3fb0" }
      - { size: [0.12, 0.4, 0.5], at: [0.38, 0.2, 0], color: "#3b1f58", bone: rightLeg, mirror: true }
      - { shape: ball, size: 0.16, at: [0.16, 0.62, 0.42], color: "#ffe14d", glow: 1, mirror: true }
  sentry:
    on: { shot: { sound: bang }, damaged: { sound: clang, particles: sparks } }
    parts:
      - { shape: cylinder, size: [0.9, 1, 0.9], at: [0, 0.5, 0], taper: 0.5, color: "#56616e", bone: fixed }
      - { shape: ball, size: 0.6, at: [0, 1.2, 0], color: "#c8433a" }
      - { size: [0.12, 0.12, 0.7], at: [0, 1.3, 0.45], color: "#20252c" }
  supplies:
    parts:
      - { size: [0.5, 0.36, 0.2], at: [0, 0.5, 0], color: "#f4f7f7", bone: spin }
      - { size: [0.3, 0.09, 0.23], at: [0, 0.5, 0], color: "#21b36b", glow: 0.5, bone: spin }
      - { size: [0.09, 0.28, 0.23], at: [0, 0.5, 0], color: "#21b36b", glow: 0.5, bone: spin }
  barrier:
    parts:
      - { size: [1, 1.2, 1], at: [0, 0.6, 0], texture: slats, bone: fixed }

hud:
  counters:
    - { label: Score, text: "{player.score}" }
  actions:
    barricade: { label: Barricade, key: b }
  scoreboard:
    - { label: Score, variable: score }
  help:
    - Nobody can fight or build on the green porch.
