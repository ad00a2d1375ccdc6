# prettier-ignore
sounds:
  swing: { frequency: 700, volume: 0.4, attack: 50ms, release: 120ms, slide: -2500, noise: 12, lowpass: 1800, variety: 0.2 }
  hit: { wave: triangle, frequency: 190, volume: 0.7, sustain: 10ms, release: 90ms, slide: -1200, noise: 2, variety: 0.2 }
  nova: { wave: saw, frequency: 260, volume: 1.1, sustain: 80ms, release: 600ms, slide: -340, noise: 1.5, lowpass: 900, echo: 90ms }
  pickup: { wave: triangle, frequency: 660, volume: 0.6, release: 180ms, notes: [0, 7, 12], beat: 60ms }
  spit: { frequency: 320, volume: 0.35, attack: 10ms, release: 110ms, slide: 3000, noise: 0.8, variety: 0.25 }
  groan: { wave: saw, frequency: 105, volume: 0.35, attack: 50ms, sustain: 100ms, release: 250ms, slide: -110, noise: 0.4, lowpass: 450, variety: 0.3 }
  horn: { wave: saw, frequency: 110, volume: 0.7, attack: 120ms, sustain: 400ms, release: 700ms, lowpass: 650, echo: 180ms, notes: [0, 7], beat: 550ms, variety: 0, everywhere: true }
  victory: { wave: square, frequency: 262, volume: 0.4, attack: 10ms, sustain: 100ms, release: 500ms, lowpass: 1800, notes: [0, 4, 7, 12, 7, 12, 16], beat: 160ms, variety: 0, everywhere: true }
  defeat: { wave: saw, frequency: 196, volume: 0.6, attack: 40ms, sustain: 200ms, release: 900ms, lowpass: 600, notes: [0, -2, -4, -5, -12], beat: 420ms, variety: 0, everywhere: true }
