# prettier-ignore
particles:
  sparks: { count: 10, colors: ["#ffe0a0", "#ff9838"], size: 0.14, height: 1.1, speed: 3, glow: true }
  flare:
    - { shape: ring, count: 64, colors: ["#ffb040", "#ffe0a0", "#ff7428"], size: 0.26, height: 0.5, speed: 6, rise: 1, gravity: 0, life: 500ms, glow: true, shake: 0.3 }
    - { count: 20, colors: "#ffe0a0", speed: 4, rise: 5, life: 900ms, glow: true }
  splash:
    - { shape: ring, count: 40, colors: ["#40d8d8", "#b0fff0"], size: 0.24, height: 0.2, speed: 4, rise: 3, life: 500ms, glow: true, shake: 0.5 }
    - { count: 24, colors: ["#58b8e8", "#d0fff8"], size: 0.2, height: 0.2, speed: 2.5, rise: 6, gravity: 14, life: 800ms }
  paper: { count: 6, colors: ["#f4ecd0", "#d8ccb0"], size: 0.22, height: 1.2, speed: 2, rise: 1.6, gravity: 3, life: 900ms }
  memory: { count: 26, colors: ["#ffc060", "#ffe8b0"], size: 0.2, height: 1, speed: 0.8, rise: 1.3, gravity: -0.6, life: 2s, glow: true }
  heal: { count: 14, colors: ["#b0f090", "#fff0b0"], size: 0.18, speed: 0.9, rise: 1.6, gravity: 0, life: 1s, glow: true }
  steam: { count: 18, colors: ["#889098", "#a8b0b8"], size: 0.6, height: 1.2, speed: 1, rise: 1.8, gravity: 0, life: 1.3s, glow: true }

  # Trails
  embers: { count: 1, colors: ["#ffb040", "#ff7428"], size: 0.16, height: 1.1, speed: 0.5, rise: 1.2, gravity: 0, life: 900ms, glow: true }
  glints: { count: 1, colors: "#ffd890", size: 0.09, speed: 0.5, rise: 0.7, gravity: 0, life: 800ms, glow: true }
  memories: { count: 1, colors: ["#ffc060", "#ffe8b0"], size: 0.2, height: 2.8, speed: 1, rise: 0.8, gravity: -0.2, life: 3s, glow: true }
  wisps: { count: 1, colors: ["#58b0ff", "#a8d8ff"], size: 0.12, height: 2.4, speed: 0.5, rise: -0.6, gravity: 0, life: 1.8s, glow: true }
  bubbles: { count: 1, colors: ["#78f0e0", "#a8c8ff"], size: 0.12, height: 0.5, speed: 0.7, rise: 1.1, gravity: -0.3, life: 2s, glow: true }
  spray: { count: 3, colors: ["#b8e0f8", "#e8f8ff"], size: 0.09, height: 1.7, speed: 1.7, rise: 2.2, life: 700ms }
  leak: { count: 1, colors: "#788088", size: 0.3, height: 1.3, speed: 0.3, rise: 1.4, gravity: 0, life: 900ms, glow: true }
  exhaust: { count: 1, colors: "#585860", size: 0.26, height: 0.3, speed: 0.5, rise: 0.4, gravity: 0, life: 900ms, glow: true }
  funnel: { count: 1, colors: "#585860", size: 0.28, height: 2.8, speed: 0.3, rise: 0.9, gravity: 0, life: 2s, glow: true }
  smoke: { count: 1, colors: ["#585058", "#786060"], size: 0.8, height: 7.1, speed: 0.4, rise: 0.9, gravity: 0, life: 2.5s, glow: true }

  # Weather
  leaves: { count: 1, colors: ["#e8a03c", "#c8602c"], size: 0.16, height: 4, speed: 1, rise: -0.9, gravity: 0, life: 5s }
  drizzle: { count: 26, colors: "#98b0d8", size: 0.07, height: 6, speed: 0, rise: -9, gravity: 0, life: 650ms }
  cinders: { count: 3, colors: ["#ff9040", "#ffc070"], size: 0.09, height: 1, speed: 0.8, rise: 0.7, gravity: 0, life: 4s, glow: true }
  deep-water: { count: 5, colors: ["#58e8d8", "#a888ff", "#ff9ad8"], size: 0.11, height: 0.3, speed: 0.2, rise: 0.7, gravity: 0, life: 5s, glow: true }
  morning-motes: { count: 2, colors: ["#ffe8c0", "#ffc8a8"], size: 0.1, height: 1.4, speed: 0.4, rise: 0.15, gravity: 0, life: 5s, glow: true }
