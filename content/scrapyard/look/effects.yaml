# prettier-ignore
sounds:
  wind: { wave: noise, volume: 0.1, attack: 1.5s, sustain: 2s, release: 1.5s, lowpass: 350 }
  swing: { frequency: 600, volume: 0.3, attack: 40ms, release: 110ms, slide: -2200, noise: 12, lowpass: 1600, variety: 0.2 }
  nail: { wave: square, frequency: 420, volume: 0.35, release: 70ms, slide: -3000, noise: 5, lowpass: 3000 }
  hurt: { wave: saw, frequency: 150, volume: 0.5, release: 160ms, slide: -400, lowpass: 700 }
  thud: { wave: triangle, frequency: 120, volume: 0.6, release: 110ms, slide: -500, noise: 2, variety: 0.25 }
  clank: { wave: square, frequency: 520, volume: 0.3, release: 180ms, noise: 1, lowpass: 2600, variety: 0.3 }
  crash: { wave: noise, frequency: 140, volume: 0.8, sustain: 60ms, release: 600ms, lowpass: 1200 }
  squeak: { frequency: 1900, volume: 0.2, release: 90ms, slide: 5000, variety: 0.25 }
  snarl: { wave: saw, frequency: 95, volume: 0.45, sustain: 100ms, release: 150ms, noise: 1.5, lowpass: 700, variety: 0.2 }
  zap: { wave: saw, frequency: 1300, volume: 0.3, release: 160ms, slide: -6000 }
  sizzle: { wave: noise, frequency: 2400, volume: 0.3, sustain: 180ms, release: 150ms }
  made: { wave: triangle, frequency: 520, volume: 0.4, release: 150ms, notes: [0, 7], beat: 70ms }
  fanfare: { wave: triangle, frequency: 330, volume: 0.5, release: 350ms, notes: [0, 4, 7, 12], beat: 110ms, variety: 0 }

# prettier-ignore
particles:
  motes: { count: 2, colors: "#ffe9c4", size: 0.03, height: 1.5, speed: 0.8, rise: 0.1, gravity: 0, life: 3s }
  dust: { count: 6, colors: ["#b99a6c", "#d6bd92"], size: 0.12, height: 0.4, speed: 1.3, rise: 1, gravity: 2, life: 500ms }
  chips: { count: 9, colors: ["#e0c08a", "#7a5b40"], size: 0.07, height: 1.1, speed: 2, rise: 2 }
  sparks: { count: 12, colors: ["#ffe08a", "#ff9a3c"], size: 0.06, height: 0.7, speed: 2.5, rise: 2.5, life: 450ms, glow: true }
  blast: { count: 40, colors: ["#ffd257", "#ff6a2a"], size: 0.2, height: 1.4, speed: 5, rise: 3, life: 700ms, glow: true, shake: 0.3 }
