# Adds a monster that hunts the players.
mod: { id: wolves, game: meadow }
factions: { wild: { enemies: [folk] } }
placements: { alpha: { type: wolf, location: meadow, at: [9.5, 4.5] } }
types:
  wolf:
    body: { speed: 6 }
    health: 31
    faction: wild
    sight: { range: 12 }
    attack: { range: 1.2, damage: 7, impactAt: 100ms, cooldown: 60s }
    on: { sight: chase }
