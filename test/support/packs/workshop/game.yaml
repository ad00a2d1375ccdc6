# What the bundled games lack: aimed actions, things to use, a second location and mode, and a rule that fails.
game: { id: workshop, modes: [dry, flooded] }
player: { type: worker, start: door }
roomVariables: { zero: 0, blessed: 0 }

locations:
  yard: { map: yard.txt }
  cellar: { map: cellar.txt, modes: { flooded: flooded.txt } }

markers:
  door: { location: yard, at: [8.5, 8.5] }
  stairs: { location: cellar, at: [4.5, 4.5] }

placements:
  hatch: { type: hatch, location: yard, at: [5.5, 8.5] }
  friend: { type: worker, location: yard, at: [11.5, 8.5] }

types:
  worker: { body: { speed: 5 }, health: 10 }
  hatch:
    body: { radius: 0.4 }
    on:
      used: { teleport: other, at: { marker: stairs } }

actions:
  bless: { aim: entity, do: { set: room.blessed += 1 } }
  build: { aim: point, range: 4, do: { block: [1, 1] } }
  flood: { cooldown: 60min, do: { mode: flooded } }
  spoil: { do: { set: room.zero = 1 / room.zero } }

bots:
  spoiler: { rules: [{ act: spoil }] }
