# A tiny game with no monsters, which is quick to draw.
game: { id: meadow, title: Meadow, description: Nothing happens here., capacity: { entities: 64, players: 8 } }
player: { type: walker, start: gate }
factions: { folk: {} }
locations: { meadow: { map: meadow.txt } }
markers: { gate: { location: meadow, at: [3.5, 4.5] } }
types:
  walker: { body: { speed: 5 }, health: 100, faction: folk }
