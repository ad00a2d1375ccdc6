# Sounds are synthesised, so there are no files to find. `notes` are semitones above `frequency`.
# prettier-ignore
sounds:
  swish: { frequency: 600, volume: 0.4, attack: 40ms, release: 110ms, slide: -2000, noise: 10, lowpass: 2000 }
  squelch: { frequency: 260, volume: 0.6, release: 140ms, slide: -900, noise: 1, variety: 0.3 }
  ouch: { wave: square, frequency: 170, volume: 0.35, release: 100ms, slide: -600, lowpass: 900 }
  whirl: { wave: saw, frequency: 180, attack: 60ms, release: 400ms, slide: 700, noise: 3, lowpass: 1200 }
  chime: { wave: triangle, frequency: 784, volume: 0.6, release: 200ms, notes: [0, 5, 12], beat: 55ms }
  fanfare: { wave: triangle, frequency: 392, release: 400ms, notes: [0, 4, 7, 12, 16], beat: 140ms, everywhere: true }
  lament: { wave: triangle, frequency: 262, release: 600ms, notes: [0, -1, -2, -7], beat: 350ms, everywhere: true }

# prettier-ignore
particles:
  goo: { count: 8, colors: ["#c65cf0", "#f08cff"], height: 0.4, speed: 2.5, rise: 3 }
  sparkle: { count: 20, colors: ["#9ff3ff", "#ffffff"], size: 0.2, rise: 3, gravity: 2, life: 800ms, glow: true }
  whirl: { shape: ring, count: 70, colors: ["#fff3b0", "#ffc94d"], speed: 8, rise: 0.5, gravity: 0, life: 450ms, glow: true, shake: 0.3 }
  embers: { count: 1, colors: ["#ffc247", "#ff7a2e"], speed: 0.4, rise: 1.5, gravity: -0.3, life: 1.2s, glow: true }
  bubbles: { count: 1, colors: "#e59bff", height: 0.2, speed: 0.7, rise: 0.8, gravity: -0.3, life: 1s, glow: true }
