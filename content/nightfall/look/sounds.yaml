# prettier-ignore
sounds:
  swing: { frequency: 520, volume: 0.35, attack: 40ms, release: 150ms, slide: -1600, noise: 10, lowpass: 1500, variety: 0.2 }
  hit: { wave: triangle, frequency: 240, volume: 0.6, release: 110ms, slide: -1400, noise: 4, variety: 0.2 }
  hurt: { wave: saw, frequency: 160, volume: 0.5, sustain: 30ms, release: 160ms, slide: -500, lowpass: 700, variety: 0.15 }
  light: { wave: triangle, frequency: 392, volume: 0.5, attack: 30ms, release: 700ms, echo: 160ms, notes: [0, 7, 16], beat: 90ms, variety: 0 }
  snuff: { wave: triangle, frequency: 330, volume: 0.55, attack: 60ms, release: 1s, slide: -90, lowpass: 900, echo: 250ms, notes: [0, -6, -13], beat: 180ms }
  door: { wave: saw, frequency: 95, volume: 0.4, attack: 60ms, sustain: 200ms, release: 120ms, slide: 160, noise: 0.6, lowpass: 900 }
  crate: { wave: square, frequency: 130, volume: 0.45, release: 70ms, noise: 3, lowpass: 800, notes: [0, -4], beat: 110ms }
  coin: { frequency: 1568, volume: 0.35, release: 220ms, notes: [0, 5], beat: 70ms }
  winch: { wave: square, frequency: 180, volume: 0.3, release: 40ms, noise: 2, lowpass: 1600, notes: [0, 2, 0, 2, 0, 2, 0, 2, -7], beat: 140ms }
  valve: { wave: noise, frequency: 900, volume: 0.35, attack: 150ms, sustain: 400ms, release: 600ms, noise: 15, lowpass: 4500 }
  bell: { frequency: 587, volume: 0.8, release: 1.8s, echo: 200ms, notes: [0, 0, 0], beat: 500ms, variety: 0, everywhere: true }
  horn: { wave: saw, frequency: 147, volume: 0.55, attack: 80ms, sustain: 300ms, release: 300ms, lowpass: 800, echo: 200ms, notes: [0, -3], beat: 520ms, variety: 0 }
  flare: { wave: saw, frequency: 180, volume: 0.8, attack: 30ms, sustain: 80ms, release: 550ms, slide: 500, noise: 6, lowpass: 1400 }
  drink: { frequency: 260, volume: 0.45, release: 90ms, slide: 1500, notes: [0, 2, 5], beat: 130ms }
  warn: { wave: square, frequency: 880, volume: 0.22, release: 50ms, lowpass: 2000, notes: [0, -5, 0, -5], beat: 150ms, variety: 0 }
  slam: { wave: triangle, frequency: 90, volume: 1.2, sustain: 60ms, release: 500ms, slide: -110, noise: 3, lowpass: 500 }
  roar: { wave: saw, frequency: 72, volume: 1, attack: 200ms, sustain: 600ms, release: 1s, slide: -16, noise: 1.2, lowpass: 480, echo: 220ms, everywhere: true }
  vanish: { frequency: 420, volume: 0.35, attack: 20ms, release: 350ms, slide: 1100, echo: 120ms, variety: 0.2 }
  chime: { frequency: 523, volume: 0.45, release: 900ms, echo: 200ms, notes: [4, 0, 2, -5], beat: 260ms, variety: 0, everywhere: true }

  # In the background
  breeze: { wave: noise, volume: 0.08, attack: 2s, sustain: 2s, release: 2s, noise: 10, lowpass: 600 }
  rain: { wave: noise, frequency: 1200, volume: 0.06, attack: 1s, sustain: 2s, release: 1s, noise: 20, lowpass: 3000 }
  river: { wave: noise, frequency: 140, volume: 0.14, attack: 2s, sustain: 500ms, release: 2s, noise: 8, lowpass: 380 }
  furnace: { wave: saw, frequency: 49, volume: 0.14, attack: 1s, sustain: 2s, release: 1s, noise: 1, lowpass: 200 }
  depths: { frequency: 110, volume: 0.13, attack: 2s, sustain: 1s, release: 2s, echo: 600ms, notes: [0, 7, 3, 14, 10, 2], beat: 1s, variety: 0 }
  birds: { frequency: 2300, volume: 0.05, attack: 20ms, release: 110ms, slide: 4000, echo: 170ms, notes: [0, 3, -2, 5, 0, -4, 2], beat: 900ms }
