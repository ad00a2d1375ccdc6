# What can be used, picked up or carried. A clip has the name of its pose.
# prettier-ignore
models:
  lamp:
    shines: lit
    dot: "#ffb84a"
    light: { color: "#ffb048", radius: 7.5 }
    bones: { flame: { at: [0, 2.6, 0] } }
    parts:
      - { shape: cylinder, size: [0.6, 0.16, 0.6], at: [0, 0.08, 0], color: "#8a8478", bone: fixed }
      - { shape: cylinder, size: [0.32, 0.6, 0.32], at: [0, 0.45, 0], taper: 0.55, color: "#2c5a50", bone: fixed }
      - { shape: cylinder, size: [0.12, 1.6, 0.12], at: [0, 1.5, 0], color: "#2c5a50", bone: fixed }
      - { shape: ring, size: [0.26, 0.07, 0.26], at: [0, 0.8, 0], color: "#d9a648", bone: fixed }
      - { size: [0.7, 0.05, 0.05], at: [0, 2.05, 0], color: "#d9a648", bone: fixed }
      - { size: [0.3, 0.6, 0.3], at: [0, 2.62, 0], taper: 1.4, color: "#7c94ac", glow: 0.1, bone: fixed }
      - { size: [0.36, 0.08, 0.36], at: [0, 2.24, 0], color: "#2c5a50", bone: fixed }
      - { size: [0.04, 0.7, 0.04], at: [0.22, 2.62, 0.22], turn: [7, 0, -7], color: "#2c5a50", bone: fixed, mirror: true }
      - { size: [0.04, 0.7, 0.04], at: [0.22, 2.62, -0.22], turn: [-7, 0, -7], color: "#2c5a50", bone: fixed, mirror: true }
      - { size: [0.62, 0.22, 0.62], at: [0, 3.08, 0], taper: 0.2, color: "#2c5a50", bone: fixed }
      - { shape: gem, size: [0.14, 0.28, 0.14], at: [0, 3.29, 0], color: "#d9a648", bone: fixed }
      - { size: [0.36, 0.67, 0.36], at: [0, 2.62, 0], taper: 1.4, color: "#ffa53a", glow: 2, bone: flame }
    animations:
      dark:
        bones:
          flame: { time: 0, scale: 0.01 }
      lit:
        bones:
          flame: [{ time: 0, scale: 0.2 }, { time: 0.2, scale: 1.3 }, { time: 0.4 }]
  snuffer:
    shines: lit
    dot: "#58b0ff"
    trail: wisps
    light: { color: "#2070c0", radius: 4.5 }
    bones: { flame: { at: [0, 2.45, 0] } }
    parts:
      - { shape: cylinder, size: [0.56, 0.2, 0.56], at: [0, 0.1, 0], taper: 0.7, color: "#3c3858", bone: fixed }
      - { shape: cylinder, size: [0.15, 1, 0.15], at: [0.1, 0.6, 0], turn: [0, 0, -14], color: "#4a4478", bone: fixed }
      - { shape: cylinder, size: [0.13, 0.9, 0.13], at: [0.05, 1.45, 0], turn: [0, 0, 22], color: "#4a4478", bone: fixed }
      - { shape: cylinder, size: [0.11, 0.4, 0.11], at: [-0.06, 1.98, 0], turn: [0, 0, -16], color: "#4a4478", bone: fixed }
      - { size: [0.04, 0.6, 0.02], at: [0.2, 1.7, 0.1], color: "#38b088", glow: 0.3, bone: fixed }
      - { size: [0.28, 0.54, 0.28], at: [0, 2.45, 0], taper: 1.4, color: "#445070", bone: fixed }
      - { size: [0.34, 0.08, 0.34], at: [0, 2.1, 0], color: "#4a4478", bone: fixed }
      - { size: [0.04, 0.65, 0.04], at: [0.21, 2.45, 0.21], turn: [7, 0, -7], color: "#4a4478", bone: fixed, mirror: true }
      - { size: [0.04, 0.65, 0.04], at: [0.21, 2.45, -0.21], turn: [-7, 0, -7], color: "#4a4478", bone: fixed, mirror: true }
      - { size: [0.57, 0.21, 0.57], at: [0, 2.88, 0], taper: 0.2, color: "#4a4478", bone: fixed }
      - { shape: gem, size: [0.13, 0.26, 0.13], at: [0, 3.07, 0], color: "#d9a648", bone: fixed }
      - { size: [0.34, 0.62, 0.34], at: [0, 2.45, 0], taper: 1.4, color: "#38a0ff", glow: 2, bone: flame }
    animations:
      dark:
        bones:
          flame: { time: 0, scale: 0.01 }
      lit:
        bones:
          flame: [{ time: 0, scale: 0.2 }, { time: 0.2, scale: 1.3 }, { time: 0.4 }]
  rack:
    shines: full
    light: { color: "#c08a48", radius: 3.5 }
    bones: { jars: { at: [0, 1, -0.2] } }
    parts:
      - { size: [0.1, 1.5, 0.44], at: [0.65, 0.75, 0], color: "#6a4428", bone: fixed, mirror: true }
      - { size: [1.4, 1.5, 0.06], at: [0, 0.75, -0.22], color: "#8a6238", texture: planks, bone: fixed }
      - { size: [1.5, 0.08, 0.5], at: [0, 1.52, 0], color: "#6a4428", bone: fixed }
      - { size: [1.3, 0.07, 0.44], at: [0, 0.85, 0], color: "#6a4428", bone: fixed }
      - { size: [1.3, 0.07, 0.44], at: [0, 0.25, 0], color: "#6a4428", bone: fixed }
      - { shape: cylinder, size: [0.18, 0.07, 0.18], at: [0.4, 1.24, 0.08], color: "#d8d0c0", bone: jars, mirror: true }
      - { shape: cylinder, size: [0.18, 0.07, 0.18], at: [0, 1.24, 0.08], color: "#d8d0c0", bone: jars }
      - { shape: cylinder, size: [0.26, 0.32, 0.26], at: [0.22, 0.45, 0.08], color: "#ffa53a", glow: 1.2, bone: jars, mirror: true }
      - { shape: cylinder, size: [0.26, 0.32, 0.26], at: [0.4, 1.05, 0.08], color: "#ffa53a", glow: 1.2, bone: jars, mirror: true }
      - { shape: cylinder, size: [0.26, 0.32, 0.26], at: [0, 1.05, 0.08], color: "#ffa53a", glow: 1.2, bone: jars }
    animations:
      full:
        bones:
          jars: { time: 0 }
      empty:
        bones:
          jars: { time: 0, scale: 0.01 }
  cups:
    parts:
      - { shape: cylinder, size: [0.5, 0.06, 0.5], at: [0, 0.03, 0], color: "#2f3442", bone: fixed }
      - { shape: cylinder, size: [0.1, 0.7, 0.1], at: [0, 0.38, 0], color: "#2f3442", bone: fixed }
      - { shape: cylinder, size: [1.2, 0.1, 1.2], at: [0, 0.76, 0], texture: gingham, bone: fixed }
      - { shape: cylinder, size: [0.17, 0.18, 0.17], at: [0.3, 0.9, 0], taper: 1.3, color: "#ffffff", glow: 0.2, bone: fixed, mirror: true }
      - { shape: cylinder, size: [0.18, 0.02, 0.18], at: [0.3, 0.99, 0], color: "#8a4a20", bone: fixed, mirror: true }
      - { shape: cylinder, size: [0.1, 0.1, 0.1], at: [0, 0.86, 0.32], taper: 1.3, color: "#ffe070", glow: 0.5, bone: fixed }
      - { shape: ball, size: 0.3, at: [0, 0.95, -0.25], color: "#4a88c0", bone: fixed }
  door:
    bones: { leaf: { at: [0.48, 0, 0] } }
    parts:
      - { size: [0.14, 1.9, 0.5], at: [0.55, 0.95, 0], color: "#8a8478", bone: fixed, mirror: true }
      - { size: [1.3, 0.2, 0.56], at: [0, 1.95, 0], color: "#8a8478", bone: fixed }
      - { size: [0.98, 1.8, 0.12], at: [0, 0.92, 0], color: "#4a9080", texture: planks, bone: leaf }
      - { size: [0.98, 0.08, 0.15], at: [0, 1.4, 0], color: "#2f3442", bone: leaf }
      - { size: [0.98, 0.08, 0.15], at: [0, 0.45, 0], color: "#2f3442", bone: leaf }
      - { size: [0.16, 0.2, 0.2], at: [-0.3, 0.92, 0], color: "#d9a648", glow: 0.4, bone: leaf }
    animations:
      shut:
        bones:
          leaf: { time: 0 }
      open:
        bones:
          leaf: { time: 0.5, turn: [0, -100, 0] }
  gate:
    bones: { rightLeaf: { at: [1.45, 0, 0] }, leftLeaf: { at: [-1.45, 0, 0] } }
    parts:
      - { size: [0.4, 2.4, 0.6], at: [1.65, 1.2, 0], color: "#a86850", texture: bricks, bone: fixed, mirror: true }
      - { shape: ball, size: 0.4, at: [1.65, 2.6, 0], color: "#d9a648", bone: fixed, mirror: true }
      - { size: [1.42, 0.09, 0.09], at: [0.73, 1.7, 0], color: "#56607a", bone: rightLeaf, mirror: true }
      - { size: [1.42, 0.09, 0.09], at: [0.73, 0.35, 0], color: "#56607a", bone: rightLeaf, mirror: true }
      - { shape: ring, size: [0.6, 0.07, 0.6], at: [0.73, 1.02, 0.03], turn: [90, 0, 0], color: "#d9a648", glow: 0.2, bone: rightLeaf, mirror: true }
      - { size: [0.07, 2.3, 0.07], at: [0.1, 1.2, 0], color: "#56607a", bone: rightLeaf, mirror: true }
      - { shape: gem, size: [0.14, 0.26, 0.1], at: [0.1, 2.42, 0], color: "#d9a648", bone: rightLeaf, mirror: true }
      - { size: [0.07, 2.2, 0.07], at: [0.4, 1.15, 0], color: "#56607a", bone: rightLeaf, mirror: true }
      - { shape: gem, size: [0.14, 0.26, 0.1], at: [0.4, 2.32, 0], color: "#d9a648", bone: rightLeaf, mirror: true }
      - { size: [0.07, 2.1, 0.07], at: [0.7, 1.1, 0], color: "#56607a", bone: rightLeaf, mirror: true }
      - { shape: gem, size: [0.14, 0.26, 0.1], at: [0.7, 2.22, 0], color: "#d9a648", bone: rightLeaf, mirror: true }
      - { size: [0.07, 2, 0.07], at: [1, 1.05, 0], color: "#56607a", bone: rightLeaf, mirror: true }
      - { shape: gem, size: [0.14, 0.26, 0.1], at: [1, 2.12, 0], color: "#d9a648", bone: rightLeaf, mirror: true }
      - { size: [0.07, 1.9, 0.07], at: [1.3, 1, 0], color: "#56607a", bone: rightLeaf, mirror: true }
      - { shape: gem, size: [0.14, 0.26, 0.1], at: [1.3, 2.02, 0], color: "#d9a648", bone: rightLeaf, mirror: true }
    animations:
      shut:
        bones:
          rightLeaf: { time: 0 }
      open:
        bones:
          rightLeaf: { time: 1, turn: [0, -95, 0] }
          leftLeaf: { time: 1, turn: [0, 95, 0] }
  crate:
    bones: { lid: { at: [0, 0.72, -0.45] } }
    parts:
      - { size: [0.86, 0.7, 0.86], at: [0, 0.35, 0], color: "#58a8b0", texture: planks, bone: fixed }
      - { size: [0.1, 0.72, 0.9], at: [0.4, 0.36, 0], color: "#8a6238", bone: fixed, mirror: true }
      - { size: [0.7, 0.02, 0.7], at: [0, 0.71, 0], color: "#2a1c14", bone: fixed }
      - { size: [0.34, 0.24, 0.02], at: [0, 0.38, 0.44], texture: letter, glow: 0.2, bone: fixed }
      - { size: [0.94, 0.09, 0.94], at: [0, 0.76, 0], color: "#88d0d0", texture: planks, glow: 0.1, bone: lid }
    animations:
      shut:
        bones:
          lid: { time: 0 }
      open:
        bones:
          lid: { time: 0.35, turn: [-115, 0, 0] }
  chest:
    shines: shut
    light: { color: "#80602c", radius: 2.5 }
    bones: { lid: { at: [0, 0.52, -0.33] } }
    parts:
      - { size: [1, 0.5, 0.66], at: [0, 0.25, 0], color: "#3c6a64", bone: fixed }
      - { size: [0.1, 0.52, 0.7], at: [0.34, 0.26, 0], color: "#d9a648", bone: fixed, mirror: true }
      - { size: [0.84, 0.02, 0.5], at: [0, 0.51, 0], color: "#ffb84a", glow: 0.6, bone: fixed }
      - { size: [1.04, 0.24, 0.7], at: [0, 0.64, 0], taper: 0.85, color: "#4a827a", bone: lid }
      - { size: [0.11, 0.26, 0.72], at: [0.32, 0.65, 0], taper: 0.88, color: "#d9a648", bone: lid, mirror: true }
      - { size: [0.16, 0.22, 0.06], at: [0, 0.52, 0.37], color: "#d9a648", glow: 0.5, bone: lid }
    animations:
      shut:
        bones:
          lid: { time: 0 }
      open:
        bones:
          lid: { time: 0.4, turn: [-110, 0, 0] }
  winch:
    bones: { drum: { at: [0, 0.8, 0] } }
    parts:
      - { size: [1.1, 0.12, 0.8], at: [0, 0.06, 0], color: "#6a4428", bone: fixed }
      - { size: [0.1, 0.9, 0.6], at: [0.42, 0.55, 0], taper: 0.4, color: "#b04434", bone: fixed, mirror: true }
      - { shape: cylinder, size: [0.44, 0.74, 0.44], at: [0, 0.8, 0], turn: [0, 0, 90], color: "#c8a870", bone: drum }
      - { shape: ring, size: [0.9, 0.08, 0.9], at: [0.54, 0.8, 0], turn: [0, 0, 90], color: "#d9a648", bone: drum, mirror: true }
      - { size: [0.05, 0.84, 0.07], at: [0.54, 0.8, 0], color: "#d9a648", bone: drum, mirror: true }
      - { size: [0.26, 0.07, 0.07], at: [0.68, 1.18, 0], color: "#e8e0d0", bone: drum }
    animations:
      up:
        bones:
          drum: { time: 0 }
      down:
        bones:
          drum: { time: 1.4, turn: [900, 0, 0] }
  barrier:
    bones: { bar: { at: [1.05, 0.95, 0] } }
    parts:
      - { size: [0.2, 1.1, 0.2], at: [1.05, 0.55, 0], color: "#e8e0d0", bone: fixed, mirror: true }
      - { size: [2.2, 0.18, 0.08], at: [0, 0.95, 0.14], texture: hazard, glow: 0.15, bone: bar }
      - { size: [0.3, 0.34, 0.2], at: [1.3, 0.95, 0.14], color: "#2f3442", bone: bar }
      - { shape: cylinder, size: [0.34, 0.04, 0.34], at: [0, 0.95, 0.2], turn: [90, 0, 0], color: "#e03030", glow: 0.6, bone: bar }
    animations:
      shut:
        bones:
          bar: { time: 0 }
      open:
        bones:
          bar: { time: 1, turn: [0, 0, -82] }
  valve:
    shines: open
    trail: leak
    light: { color: "#40a058", radius: 3 }
    bones: { wheel: { at: [0, 1.15, 0.38] }, flame: { at: [0, 1.88, -0.1] } }
    parts:
      - { shape: cylinder, size: [0.44, 1, 0.44], at: [0, 0.5, 0], color: "#4a8478", bone: fixed }
      - { shape: cylinder, size: [0.62, 0.12, 0.62], at: [0, 0.08, 0], color: "#2f3442", bone: fixed }
      - { shape: ball, size: 0.62, at: [0, 1, 0], color: "#4a8478", bone: fixed }
      - { shape: cylinder, size: [0.3, 0.8, 0.3], at: [0, 1, -0.45], turn: [90, 0, 0], color: "#4a8478", bone: fixed }
      - { shape: cylinder, size: [0.3, 1, 0.3], at: [0, 0.55, -0.8], color: "#4a8478", bone: fixed }
      - { shape: ring, size: [0.9, 0.11, 0.9], at: [0, 1.15, 0.38], turn: [65, 0, 0], color: "#f04030", glow: 0.4, bone: wheel }
      - { size: [0.8, 0.06, 0.06], at: [0, 1.15, 0.38], color: "#f04030", bone: wheel }
      - { size: [0.06, 0.06, 0.8], at: [0, 1.15, 0.38], turn: [65, 0, 0], color: "#f04030", bone: wheel }
      - { shape: cylinder, size: [0.32, 0.08, 0.32], at: [0, 1.6, -0.1], turn: [70, 0, 0], texture: dial, glow: 0.4, bone: fixed }
      - { shape: gem, size: 0.2, at: [0, 1.88, -0.1], color: "#70ff90", glow: 2, bone: flame }
    animations:
      shut:
        bones:
          flame: { time: 0, scale: 0.01 }
      open:
        bones:
          wheel: [{ time: 0.5, turn: [0, 0, 200] }, { time: 1, turn: [0, 0, 360] }]
          flame: [{ time: 0, scale: 0.01 }, { time: 1 }]
  burner:
    shines: lit
    dot: "#ffb84a"
    trail: embers
    light: { color: "#ff9840", radius: 8 }
    bones: { flame: { at: [0, 1.15, 0] } }
    parts:
      - { shape: cylinder, size: [1, 0.2, 1], at: [0, 0.1, 0], color: "#2f3442", bone: fixed }
      - { shape: cylinder, size: [0.4, 0.7, 0.4], at: [0, 0.5, 0], taper: 0.7, color: "#b07848", bone: fixed }
      - { shape: cylinder, size: [0.5, 0.34, 0.5], at: [0, 1, 0], taper: 2, color: "#d9a648", bone: fixed }
      - { shape: cylinder, size: [0.84, 0.03, 0.84], at: [0, 1.17, 0], color: "#1c1820", bone: fixed }
      - { shape: gem, size: [0.16, 0.26, 0.16], at: [0, 1.26, 0], color: "#58a8ff", glow: 0.7, bone: fixed }
      - { shape: gem, size: [0.4, 0.8, 0.4], at: [0.2, 1.5, 0.06], turn: [0, 0, -14], color: "#ff6a20", glow: 1.6, bone: flame, mirror: true }
      - { shape: gem, size: [0.6, 1.4, 0.6], at: [0, 1.75, 0], color: "#ffa53a", glow: 2.5, bone: flame }
    animations:
      dark:
        bones:
          flame: { time: 0, scale: 0.01 }
      lit:
        loop: true
        bones:
          flame: [{ time: 0.2, scale: [0.9, 1.2, 0.9], turn: [0, 60, 0] }, { time: 0.45, scale: [1.08, 0.9, 1.08], turn: [0, 120, 0] }, { time: 0.7, turn: [0, 180, 0] }]
  great-lamp:
    shines: [low, bright]
    trail: memories
    dot: "#ffe9a0"
    light: { color: "#ffa850", radius: 12 }
    bones: { flame: { at: [0, 2.65, 0] } }
    parts:
      - { shape: cylinder, size: [2.4, 0.3, 2.4], at: [0, 0.15, 0], color: "#8a8478", bone: fixed }
      - { shape: cylinder, size: [1.6, 1, 1.6], at: [0, 0.8, 0], taper: 0.55, color: "#2c5a50", bone: fixed }
      - { shape: cylinder, size: [0.3, 1.5, 0.3], at: [0.95, 0.8, 0], turn: [0, 0, 22], color: "#b07848", bone: fixed, mirror: true }
      - { shape: cylinder, size: [1, 0.4, 1], at: [0, 1.5, 0], taper: 1.9, color: "#d9a648", bone: fixed }
      - { shape: cylinder, size: [2.3, 0.6, 2.3], at: [0, 4.1, 0], taper: 0.25, color: "#2c5a50", bone: fixed }
      - { shape: ring, size: [2.4, 0.16, 2.4], at: [0, 3.8, 0], color: "#d9a648", bone: fixed }
      - { shape: gem, size: [0.4, 0.9, 0.4], at: [0, 4.75, 0], color: "#d9a648", bone: fixed }
      - { size: [0.09, 2.2, 0.09], at: [0.72, 2.75, 0.72], turn: [4, 0, -4], color: "#d9a648", bone: fixed, mirror: true }
      - { size: [0.09, 2.2, 0.09], at: [0.72, 2.75, -0.72], turn: [-4, 0, -4], color: "#d9a648", bone: fixed, mirror: true }
      - { shape: ring, size: [1.8, 0.06, 1.8], at: [0, 2.65, 0], turn: [25, 0, 0], color: "#ffd890", glow: 0.7, bone: spin }
      - { shape: ring, size: [1.5, 0.06, 1.5], at: [0, 2.65, 0], turn: [0, 0, -40], color: "#ffd890", glow: 0.7, bone: spin }
      - { shape: ball, size: [1.2, 1.5, 1.2], at: [0, 2.65, 0], color: "#ffa53a", glow: 2.5, bone: flame }
    animations:
      low:
        loop: true
        bones:
          flame: [{ time: 0, scale: 0.35 }, { time: 0.8, scale: 0.5 }, { time: 1.6, scale: 0.35 }]
      bright:
        loop: true
        bones:
          flame: [{ time: 0, scale: 1.1 }, { time: 1, scale: 1.25 }, { time: 2, scale: 1.1 }]
      out:
        bones:
          flame: { time: 0.8, scale: 0.01 }
          spin: { time: 0.8, scale: 0.01 }
  bell:
    bones: { cup: { at: [0, 2, 0] } }
    parts:
      - { size: [0.14, 2.1, 0.14], at: [0.55, 1.05, 0], color: "#6a4428", bone: fixed, mirror: true }
      - { size: [1.5, 0.3, 0.5], at: [0, 2.2, 0], taper: 0.5, color: "#3c6a64", bone: fixed }
      - { shape: cylinder, size: [0.7, 0.6, 0.7], at: [0, 1.6, 0], taper: 0.45, color: "#d9a648", glow: 0.25, bone: cup }
      - { shape: ring, size: [0.76, 0.1, 0.76], at: [0, 1.3, 0], color: "#d9a648", bone: cup }
      - { size: [0.04, 0.7, 0.04], at: [0, 0.95, 0], color: "#e8dcc0", bone: cup }
    animations:
      still:
        bones:
          cup: { time: 0 }
      ringing:
        loop: true
        bones:
          cup: [{ time: 0.25, turn: [35, 0, 0] }, { time: 0.75, turn: [-35, 0, 0] }, { time: 1 }]
  memorial:
    shines: named
    light: { color: "#d09048", radius: 4 }
    bones: { names: { at: [0, 1, 0] } }
    parts:
      - { size: [1.6, 0.2, 0.9], at: [0, 0.1, 0], color: "#8c8c90", bone: fixed }
      - { size: [1.2, 1.5, 0.36], at: [0, 0.95, 0], taper: 0.88, color: "#b8bcc4", bone: fixed }
      - { size: [1.14, 0.3, 0.42], at: [0, 1.84, 0], taper: 0.3, color: "#a0a4ac", bone: fixed }
      - { size: [0.84, 1.05, 0.03], at: [0, 1.02, 0.18], turn: [-1, 0, 0], texture: names, glow: 0.7, bone: names }
      - { shape: ball, size: 0.24, at: [0.45, 0.3, 0.34], color: "#f06080", bone: names, mirror: true }
      - { shape: cylinder, size: [0.1, 0.2, 0.1], at: [0, 0.3, 0.36], color: "#ffd890", glow: 0.7, bone: names }
    animations:
      blank:
        bones:
          names: { time: 0, scale: 0.01 }
      named:
        bones:
          names: [{ time: 0, scale: 0.01 }, { time: 0.8 }]
  ferry:
    trail: funnel
    light: { color: "#c08a48", radius: 6 }
    parts:
      - { size: [2.3, 0.7, 5], at: [0, 0.3, 0], taper: 1.12, color: "#24384c", bone: fixed }
      - { size: [1.64, 0.7, 1.64], at: [0, 0.3, 2.6], turn: [0, 45, 0], taper: 1.12, color: "#24384c", bone: fixed }
      - { size: [2.62, 0.14, 5.6], at: [0, 0.66, 0], color: "#c84838", bone: fixed }
      - { size: [1.84, 0.14, 1.84], at: [0, 0.66, 2.8], turn: [0, 45, 0], color: "#c84838", bone: fixed }
      - { size: [2.3, 0.04, 5.3], at: [0, 0.75, 0], color: "#d8b078", texture: planks, bone: fixed }
      - { size: [1.7, 1, 2.8], at: [0, 1.25, -0.4], color: "#f0e8d4", bone: fixed }
      - { size: [2.1, 0.12, 3.3], at: [0, 1.8, -0.4], taper: 0.9, color: "#3c7a6c", bone: fixed }
      - { size: [1.74, 0.4, 0.5], at: [0, 1.35, 0.4], texture: window, glow: 0.7, bone: fixed }
      - { size: [1.74, 0.4, 0.5], at: [0, 1.35, -0.4], texture: window, glow: 0.7, bone: fixed }
      - { size: [1.74, 0.4, 0.5], at: [0, 1.35, -1.2], texture: window, glow: 0.7, bone: fixed }
      - { shape: cylinder, size: [0.56, 0.8, 0.56], at: [0, 2.2, 0], color: "#e8b428", bone: fixed }
      - { shape: cylinder, size: [0.6, 0.2, 0.6], at: [0, 2.6, 0], color: "#22202a", bone: fixed }
      - { shape: cylinder, size: [1.6, 0.4, 1.6], at: [1.4, 0.5, -0.4], turn: [0, 0, 90], color: "#c84838", bone: fixed, mirror: true }
      - { shape: ring, size: [0.5, 0.12, 0.5], at: [1.63, 0.75, -0.4], turn: [0, 0, 90], color: "#f4f0e8", bone: fixed, mirror: true }
      - { size: [0.06, 1.6, 0.06], at: [0, 1.55, 2.4], color: "#6a4428", bone: fixed }
      - { shape: gem, size: 0.26, at: [0, 2.45, 2.4], color: "#ffa53a", glow: 0.7, bone: fixed }
    animations:
      idle:
        bones:
          root: [{ time: 0, turn: [0, 0, -2] }, { time: 1.8, turn: [1, 0, 2], move: [0, -0.05, 0] }, { time: 3.6, turn: [0, 0, -2] }]
  taxi:
    scale: 1.25
    dot: "#f2b820"
    trail: exhaust
    light: { color: "#d8a860", radius: 6 }
    bones: { cab: { at: [0, 0.4, 0] }, front: { at: [0, 0.32, 0.78] }, back: { at: [0, 0.32, -0.76] } }
    parts:
      - { size: [1.36, 0.08, 2.1], at: [0, 0.34, 0], color: "#22202a", bone: fixed }
      - { size: [1.1, 0.55, 1.45], at: [0, 0.66, -0.35], taper: 1.08, color: "#f2b820", bone: cab }
      - { size: [1.21, 0.13, 1.58], at: [0, 0.9, -0.35], texture: chequer, bone: cab }
      - { size: [1.12, 0.55, 1.25], at: [0, 1.22, -0.42], taper: 0.94, color: "#2a2630", bone: cab }
      - { size: [0.9, 0.36, 1.27], at: [0, 1.22, -0.42], color: "#ffd890", glow: 0.55, bone: cab }
      - { size: [1.13, 0.36, 0.42], at: [0, 1.22, -0.14], color: "#ffd890", glow: 0.55, bone: cab }
      - { size: [1.13, 0.36, 0.42], at: [0, 1.22, -0.68], color: "#ffd890", glow: 0.55, bone: cab }
      - { size: [1.26, 0.14, 1.5], at: [0, 1.55, -0.38], taper: 0.85, color: "#f2b820", bone: cab }
      - { shape: cylinder, size: [0.78, 0.85, 0.66], at: [0, 0.7, 0.76], turn: [90, 0, 0], color: "#f2b820", bone: cab }
      - { size: [0.56, 0.56, 0.07], at: [0, 0.7, 1.2], color: "#d9a648", texture: grille, bone: cab }
      - { shape: gem, size: [0.1, 0.2, 0.1], at: [0, 1.08, 1.14], color: "#d9a648", bone: cab }
      - { shape: ball, size: 0.3, at: [0.44, 0.86, 1.14], color: "#fff0b8", glow: 0.7, bone: cab, mirror: true }
      - { size: [1.3, 0.08, 0.08], at: [0, 0.36, 1.34], color: "#d8dce4", bone: fixed }
      - { shape: ball, size: [0.36, 0.3, 0.86], at: [0.62, 0.6, 0.78], color: "#22202a", bone: fixed, mirror: true }
      - { shape: ball, size: [0.36, 0.3, 0.86], at: [0.62, 0.6, -0.76], color: "#22202a", bone: fixed, mirror: true }
      - { size: [0.12, 0.1, 0.05], at: [0.42, 0.7, -1.12], color: "#ff3020", glow: 0.7, bone: cab, mirror: true }
      - { size: [0.62, 0.26, 0.14], at: [0, 1.76, 0.1], texture: taxi-sign, glow: 0.7, bone: cab }
      - { size: [0.7, 0.22, 0.5], at: [0, 1.73, -0.62], turn: [0, 10, 0], color: "#a85838", bone: cab }
      - { shape: cylinder, size: [0.32, 0.18, 0.32], at: [0.08, 1.93, -0.62], color: "#d87898", bone: cab }
      - { shape: ring, size: [0.6, 0.16, 0.6], at: [0, 0.8, -1.2], turn: [90, 0, 0], color: "#22202a", bone: cab }
      - { shape: cylinder, size: [0.64, 0.18, 0.64], at: [0.64, 0.32, 0.78], turn: [0, 0, 90], color: "#1a181e", bone: front, mirror: true }
      - { size: [0.2, 0.4, 0.1], at: [0.65, 0.32, 0.78], color: "#f4ecd8", bone: front, mirror: true }
      - { size: [0.2, 0.1, 0.4], at: [0.65, 0.32, 0.78], color: "#f4ecd8", bone: front, mirror: true }
      - { shape: cylinder, size: [0.64, 0.18, 0.64], at: [0.64, 0.32, -0.76], turn: [0, 0, 90], color: "#1a181e", bone: back, mirror: true }
      - { size: [0.2, 0.4, 0.1], at: [0.65, 0.32, -0.76], color: "#f4ecd8", bone: back, mirror: true }
      - { size: [0.2, 0.1, 0.4], at: [0.65, 0.32, -0.76], color: "#f4ecd8", bone: back, mirror: true }
    animations:
      idle:
        bones:
          cab: [{ time: 0.1, move: [0, 0.02, 0], turn: [0, 0, 0.6] }, { time: 0.2 }]
      walk:
        ease: linear
        bones:
          front: { time: 0.4, turn: [360, 0, 0] }
          back: { time: 0.4, turn: [360, 0, 0] }
          cab: [{ time: 0, turn: [-2, 0, 0] }, { time: 0.1, move: [0, 0.05, 0], turn: [-2, 0, 2] }, { time: 0.3, move: [0, 0.03, 0], turn: [-2, 0, -2] }, { time: 0.4, turn: [-2, 0, 0] }]
  undertow:
    trail: bubbles
    dot: "#35f0d0"
    light: { color: "#20b8c8", radius: 5 }
    bones: { whirl: { at: [0, 0, 0] } }
    parts:
      - { shape: cylinder, size: [2, 0.02, 2], at: [0, 0.03, 0], color: "#103c68", glow: 0.5, bone: fixed }
      - { shape: ring, size: [2.2, 0.06, 2.2], at: [0, 0.08, 0], color: "#35f0d0", glow: 0.7, bone: whirl }
      - { shape: ring, size: [1.5, 0.06, 1.3], at: [0.12, 0.12, 0], color: "#58b8ff", glow: 0.7, bone: whirl }
      - { shape: ring, size: [0.8, 0.06, 0.9], at: [-0.1, 0.16, 0.05], color: "#b58aff", glow: 0.7, bone: whirl }
      - { shape: gem, size: 0.3, at: [0, 0.22, 0], color: "#e8ffff", glow: 2, bone: whirl }
    animations:
      idle:
        ease: linear
        bones:
          whirl: { time: 1.6, turn: [0, 360, 0] }
  signpost:
    parts:
      - { shape: cylinder, size: [0.12, 2, 0.12], at: [0, 1, 0], color: "#2c5a50", bone: fixed }
      - { shape: ball, size: 0.2, at: [0, 2.05, 0], color: "#d9a648", bone: fixed }
      - { size: [0.9, 0.24, 0.06], at: [0.3, 1.72, 0.08], color: "#f0e8d4", glow: 0.2, bone: fixed }
      - { size: [0.17, 0.17, 0.06], at: [0.75, 1.72, 0.08], turn: [0, 0, 45], color: "#f0e8d4", glow: 0.2, bone: fixed }
      - { size: [0.6, 0.05, 0.07], at: [0.3, 1.72, 0.09], color: "#2f3442", bone: fixed }
      - { size: [0.8, 0.22, 0.06], at: [-0.25, 1.36, 0.08], turn: [0, 12, 0], color: "#f0e8d4", glow: 0.2, bone: fixed }
      - { size: [0.5, 0.05, 0.07], at: [-0.25, 1.36, 0.09], turn: [0, 12, 0], color: "#2f3442", bone: fixed }
  pennies:
    light: { color: "#80602c", radius: 1.8 }
    parts:
      - { shape: cylinder, size: [0.34, 0.16, 0.34], at: [0.12, 0.3, 0], color: "#e89848", glow: 0.4, bone: spin }
      - { shape: cylinder, size: [0.34, 0.07, 0.34], at: [-0.18, 0.26, 0.1], color: "#e89848", glow: 0.4, bone: spin }
      - { shape: cylinder, size: [0.36, 0.05, 0.36], at: [-0.04, 0.56, 0], turn: [70, 0, 15], color: "#ffc060", glow: 0.6, bone: spin }
  toy:
    scale: 1.3
    trail: glints
    light: { color: "#c08a48", radius: 3 }
    parts:
      - { size: [0.3, 0.18, 0.6], at: [0, 0.4, 0], turn: [0, 70, 0], taper: 1.4, color: "#e04434", glow: 0.3, bone: spin }
      - { size: [0.2, 0.14, 0.3], at: [0, 0.56, 0], turn: [0, 70, 0], color: "#f4ecd8", glow: 0.3, bone: spin }
      - { shape: cylinder, size: [0.11, 0.2, 0.11], at: [0, 0.72, 0], color: "#3c8ce0", glow: 0.3, bone: spin }
      - { shape: cone, size: [0.4, 0.26, 0.16], at: [0.46, 0.43, 0.17], turn: [0, -20, -90], color: "#e04434", glow: 0.3, bone: spin }
      - { shape: ring, size: [0.16, 0.03, 0.16], at: [-0.46, 0.5, -0.16], turn: [90, 0, 0], color: "#d9a648", bone: spin }
  jar:
    trail: glints
    light: { color: "#c08a48", radius: 3 }
    parts:
      - { shape: cylinder, size: [0.34, 0.08, 0.34], at: [0, 0.24, 0], color: "#a8c8d0", bone: spin }
      - { shape: cylinder, size: [0.26, 0.1, 0.26], at: [0, 0.76, 0], color: "#8a6238", bone: spin }
      - { shape: cylinder, size: [0.4, 0.08, 0.4], at: [0, 0.68, 0], taper: 0.65, color: "#a8c8d0", bone: spin }
      - { size: [0.2, 0.16, 0.02], at: [0, 0.45, 0.2], color: "#f4ecd0", bone: spin }
      - { shape: cylinder, size: [0.4, 0.38, 0.4], at: [0, 0.46, 0], color: "#ffa53a", glow: 1.2, bone: spin }
  tea:
    parts:
      - { shape: cylinder, size: [0.7, 0.05, 0.7], at: [0, 0.25, 0], taper: 1.15, color: "#e8eef8", bone: spin }
      - { shape: cylinder, size: [0.36, 0.34, 0.36], at: [0, 0.45, 0], taper: 1.45, color: "#ffffff", bone: spin }
      - { shape: cylinder, size: [0.46, 0.02, 0.46], at: [0, 0.62, 0], color: "#a05824", bone: spin }
      - { shape: cylinder, size: [0.48, 0.06, 0.48], at: [0, 0.5, 0], taper: 1.06, color: "#4a88c0", bone: spin }
      - { shape: ring, size: [0.24, 0.05, 0.24], at: [0.3, 0.46, 0], turn: [90, 0, 0], color: "#ffffff", bone: spin }
      - { shape: gem, size: [0.08, 0.26, 0.08], at: [0, 0.82, 0], turn: [0, 0, 12], color: "#e8f0f8", glow: 0.4, bone: spin }
  bun:
    parts:
      - { shape: ball, size: [0.66, 0.42, 0.66], at: [0, 0.4, 0], color: "#c8803c", bone: spin }
      - { shape: ball, size: [0.5, 0.2, 0.5], at: [0, 0.55, 0], color: "#fff4e0", bone: spin }
      - { shape: ball, size: 0.14, at: [0, 0.69, 0], color: "#d82838", bone: spin }
      - { shape: gem, size: 0.08, at: [0.2, 0.42, 0.28], color: "#3a2020", bone: spin, mirror: true }
  ticket:
    parts:
      - { size: [0.7, 0.4, 0.02], at: [0, 0.5, 0], turn: [-15, 0, 14], color: "#f0c878", glow: 0.2, bone: spin }
      - { size: [0.1, 0.4, 0.03], at: [0.2, 0.55, 0], turn: [-15, 0, 14], color: "#c84838", bone: spin }
      - { shape: cylinder, size: [0.16, 0.03, 0.16], at: [-0.12, 0.47, 0], turn: [75, 0, 0], color: "#4a3020", bone: spin }
  key:
    parts:
      - { shape: ring, size: [0.34, 0.08, 0.34], at: [0, 0.85, 0], turn: [90, 0, 0], color: "#d9a648", glow: 0.3, bone: spin }
      - { size: [0.07, 0.55, 0.07], at: [0, 0.45, 0], color: "#d9a648", glow: 0.3, bone: spin }
      - { size: [0.18, 0.07, 0.06], at: [0.1, 0.22, 0], color: "#d9a648", glow: 0.3, bone: spin }
      - { size: [0.14, 0.07, 0.06], at: [0.08, 0.35, 0], color: "#d9a648", glow: 0.3, bone: spin }
  wick:
    parts:
      - { shape: ring, size: [0.56, 0.12, 0.56], at: [0, 0.28, 0], color: "#f0e4c8", bone: spin }
      - { shape: ring, size: [0.46, 0.12, 0.46], at: [0, 0.39, 0], color: "#e0d0a8", bone: spin }
      - { size: [0.08, 0.34, 0.08], at: [0, 0.55, 0], color: "#f0e4c8", bone: spin }
      - { shape: gem, size: [0.2, 0.34, 0.2], at: [0, 0.85, 0], color: "#ffa53a", glow: 1.5, bone: spin }
  oil:
    parts:
      - { shape: cylinder, size: [0.4, 0.07, 0.4], at: [0, 0.22, 0], color: "#d9a648", bone: spin }
      - { shape: cylinder, size: [0.34, 0.5, 0.34], at: [0, 0.5, 0], color: "#ffd060", glow: 1.2, bone: spin }
      - { shape: cylinder, size: [0.4, 0.12, 0.4], at: [0, 0.8, 0], taper: 0.5, color: "#d9a648", bone: spin }
      - { shape: ring, size: [0.26, 0.04, 0.26], at: [0, 0.94, 0], turn: [90, 0, 0], color: "#d9a648", bone: spin }
  letter:
    parts:
      - { size: [0.72, 0.48, 0.03], at: [0, 0.5, 0], color: "#f4ecd8", glow: 0.2, bone: spin }
      - { size: [0.44, 0.02, 0.04], at: [0.18, 0.6, 0], turn: [0, 0, 32], color: "#b8a888", bone: spin, mirror: true }
      - { shape: cylinder, size: [0.16, 0.06, 0.16], at: [0, 0.48, 0.01], turn: [90, 0, 0], color: "#c82838", bone: spin }
