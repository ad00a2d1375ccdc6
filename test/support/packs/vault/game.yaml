# Coins that only ever change hands, and a count of the times that they have.
game: { id: vault, capacity: { players: 32, entities: 128 } }
locations: { hall: { map: hall.txt } }
markers: { door: { at: [2.5, 2.5] } }
player: { type: trader, start: door, on: { create: { give: coin, count: 10 } } }
items: { coin: { name: Coin } }
roomVariables: { moves: 0 }
placements: { chest: { type: chest, at: [5.5, 2.5] } }

types:
  trader: { body: { speed: 4 }, health: 10 }
  chest: { variables: { held: 0 } }

actions:
  put:
    cost: { item.coin: 1 }
    do: [{ set: entity(chest).held += 1 }, { set: room.moves += 1 }]
  take:
    if: entity(chest).held > 0
    do: [{ set: entity(chest).held -= 1 }, { give: coin }, { set: room.moves += 1 }]
