# The corpus was made with this pack, and its saves are opened with it. Do not change what it means.
game: { id: corpus, capacity: { entities: 32, players: 4 } }
player: { type: worker, start: door }
roomVariables: { rings: 0 }
locations:
  yard: { map: yard.txt }
markers:
  door: { location: yard, at: [8.5, 8.5] }
placements:
  friend: { type: worker, location: yard, at: [11.5, 8.5] }
types:
  worker: { body: { speed: 2 }, health: 10 }
actions:
  ring: { cooldown: 3s, do: { set: room.rings += 1 } }
bots:
  ringer: { rules: [{ act: ring }, { order: move, marker: door, distance: 5 }] }
