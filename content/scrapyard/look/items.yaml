# What is carried. Tools point forward.
# prettier-ignore
models:
  scrap:
    parts:
      - { size: [0.34, 0.06, 0.26], at: [0, 0.05, 0], turn: [8, 15, 6], texture: rust }
      - { size: [0.26, 0.03, 0.2], at: [0.04, 0.14, 0], turn: [-25, -30, 20], color: "#8fa3ad" }
      - { shape: ring, size: [0.18, 0.06, 0.18], at: [-0.1, 0.14, 0.06], turn: [50, 0, 0], color: "#c9a04a" }
  log:
    parts:
      - { shape: cylinder, size: [0.22, 0.6, 0.22], at: [0, 0.11, 0], turn: [0, 0, 90], color: "#7a5b40" }
      - { shape: cylinder, size: [0.17, 0.61, 0.17], at: [0, 0.11, 0], turn: [0, 0, 90], color: "#e0c08a" }
  plank:
    parts:
      - { size: [0.7, 0.05, 0.16], at: [0, 0.03, 0], color: "#bf9458" }
      - { size: [0.7, 0.05, 0.16], at: [0, 0.08, 0], turn: [0, 22, 0], color: "#d4ab6c" }
  wire:
    parts:
      - { shape: ring, size: [0.32, 0.06, 0.32], at: [0, 0.04, 0], color: "#d9803c" }
      - { shape: ring, size: [0.3, 0.06, 0.3], at: [0.02, 0.1, 0], turn: [8, 0, 6], color: "#eb9a52" }
  plate:
    parts:
      - { size: [0.44, 0.05, 0.32], at: [0, 0.03, 0], color: "#8a98a1" }
      - { size: [0.44, 0.05, 0.32], at: [0, 0.08, 0], turn: [0, 15, 0], color: "#b4c2c9" }
  battery:
    parts:
      - { size: [0.3, 0.22, 0.18], at: [0, 0.11, 0], color: "#66747e" }
      - { size: [0.31, 0.06, 0.19], at: [0, 0.12, 0], color: "#6fe0ff", glow: 0.7 }
      - { size: 0.05, at: [0.09, 0.24, 0], color: "#d9803c", mirror: true }
  hide:
    parts:
      - { shape: ball, size: [0.5, 0.08, 0.4], at: [0, 0.04, 0], color: "#8a6a50" }
      - { shape: gem, size: [0.2, 0.05, 0.62], at: [0.14, 0.03, 0], turn: [0, 20, 0], color: "#735540", mirror: true }
  beans:
    parts:
      - { shape: cylinder, size: [0.16, 0.22, 0.16], at: [0, 0.11, 0], color: "#c3ccce" }
      - { shape: cylinder, size: [0.165, 0.14, 0.165], at: [0, 0.11, 0], color: "#d8482f" }
  bandage:
    parts:
      - { shape: cylinder, size: [0.2, 0.14, 0.2], at: [0, 0.07, 0], color: "#f4eee0" }
      - { shape: cylinder, size: [0.205, 0.04, 0.205], at: [0, 0.07, 0], color: "#21a36b" }
  crowbar:
    parts:
      - { size: [0.035, 0.035, 0.62], at: [0, 0.14, 0.15], turn: [-30, 0, 0], color: "#c8402e" }
      - { size: [0.04, 0.03, 0.16], at: [0, 0.27, 0.47], turn: [35, 0, 0], color: "#b9c4c6" }
  hatchet:
    parts:
      - { size: [0.04, 0.5, 0.04], at: [0, 0.2, 0.08], turn: [25, 0, 0], color: "#a47844" }
      - { size: [0.025, 0.13, 0.2], at: [0, 0.37, 0.22], turn: [25, 0, 0], color: "#b9c4c6" }
  lifter:
    parts:
      - &grip { size: [0.05, 0.15, 0.06], at: [0, 0.04, -0.04], turn: [15, 0, 0], color: "#2b333a" }
      - { size: [0.11, 0.11, 0.26], at: [0, 0.15, 0.03], color: "#e0a62c" }
      - { shape: cylinder, size: [0.08, 0.2, 0.08], at: [0, 0.15, 0.24], turn: [90, 0, 0], color: "#6fe0ff", glow: 0.7 }
      - { shape: ring, size: [0.14, 0.03, 0.14], at: [0, 0.15, 0.22], turn: [90, 0, 0], color: "#39434a" }
      - { shape: ring, size: [0.14, 0.03, 0.14], at: [0, 0.15, 0.3], turn: [90, 0, 0], color: "#39434a" }
      - { size: [0.015, 0.03, 0.16], at: [0.06, 0.15, 0.39], turn: [0, -10, 0], color: "#b9c4c6", mirror: true }
  welder:
    parts:
      - *grip
      - { shape: cylinder, size: [0.11, 0.24, 0.11], at: [0, 0.15, 0.02], turn: [90, 0, 0], color: "#c8402e" }
      - { shape: cylinder, size: [0.03, 0.22, 0.03], at: [0, 0.15, 0.24], turn: [90, 0, 0], color: "#c9a04a" }
      - { shape: gem, size: [0.035, 0.035, 0.12], at: [0, 0.15, 0.39], color: "#8fc8ff", glow: 0.7 }
  hinger:
    parts:
      - *grip
      - { size: [0.09, 0.11, 0.24], at: [0, 0.15, 0.03], color: "#5a8c63" }
      - { shape: cone, size: [0.05, 0.2, 0.05], at: [0, 0.15, 0.25], turn: [90, 0, 0], color: "#b9c4c6" }
  reel:
    parts:
      - *grip
      - { shape: cylinder, size: [0.2, 0.1, 0.2], at: [0, 0.17, 0.05], turn: [0, 0, 90], color: "#c9b184" }
      - { shape: cylinder, size: [0.25, 0.015, 0.25], at: [0.055, 0.17, 0.05], turn: [0, 0, 90], color: "#3d7fa3", mirror: true }
  nailgun:
    parts:
      - *grip
      - { size: [0.08, 0.11, 0.34], at: [0, 0.15, 0.08], color: "#e8742f" }
      - { size: [0.04, 0.04, 0.16], at: [0, 0.16, 0.32], color: "#39434a" }
      - { size: [0.03, 0.18, 0.05], at: [0, 0.03, 0.18], turn: [12, 0, 0], color: "#b9c4c6" }
  vest:
    parts:
      - { size: [0.4, 0.42, 0.2], at: [0, 0.21, 0], taper: 1.1, color: "#8a6a50" }
      - { size: [0.1, 0.12, 0.2], at: [0.15, 0.47, 0], color: "#735540", mirror: true }
      - { size: [0.28, 0.22, 0.22], at: [0, 0.24, 0], color: "#8a98a1" }
  helmet:
    parts:
      - { shape: cylinder, size: [0.32, 0.22, 0.32], at: [0, 0.13, 0], taper: 0.7, color: "#e0a62c" }
      - { shape: cylinder, size: [0.42, 0.03, 0.46], at: [0, 0.02, 0.02], color: "#c48c1f" }
