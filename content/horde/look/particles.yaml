# prettier-ignore
particles:
  blood: { count: 4, colors: ["#a3182b", "#d63040", "#5e0f1e"], size: 0.13, speed: 2.6, rise: 3, gravity: 14, life: 550ms }
  slime: { count: 8, colors: ["#a6f542", "#52c22e"], size: 0.16, speed: 2, rise: 2.5, gravity: 12, glow: true }
  dust: { count: 7, colors: ["#6d6478", "#8d8290"], size: 0.26, height: 0.2, speed: 1.4, rise: 1, gravity: 0.5, life: 700ms }
  sparkle: { count: 18, colors: ["#ffe9a0", "#ffc14d"], size: 0.2, speed: 1.5, rise: 3, gravity: 2, life: 900ms, glow: true }
  nova:
    - { shape: ring, count: 90, colors: ["#4fd2ff", "#3a86ff", "#a8ecff"], size: 0.2, height: 0.4, speed: 9, rise: 0.6, gravity: 0, life: 500ms, glow: true, shake: 0.5 }
    - { count: 28, colors: ["#a8e6ff", "#4fb4ff"], size: 0.16, speed: 6, rise: 6, life: 900ms, glow: true }
  embers: { count: 1, colors: ["#ffb347", "#ff7a2e"], size: 0.2, height: 2.6, speed: 0.7, rise: 1.6, gravity: -0.4, life: 1.8s, glow: true }
  ooze: { count: 2, colors: "#8fe83a", size: 0.24, height: 0.8, speed: 0.3, rise: 0, gravity: 2, life: 350ms, glow: true }
  wisps: { count: 1, colors: ["#b45cff", "#ff5ce1"], size: 0.26, height: 1, speed: 1, rise: 1, gravity: -0.6, life: 1.5s, glow: true }
  fireflies: { count: 2, colors: ["#d8ff8a", "#ffd98a"], size: 0.12, height: 1, speed: 0.4, rise: 0.2, gravity: 0, life: 4s, glow: true }
