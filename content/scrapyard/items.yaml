# prettier-ignore
items:
  scrap: { name: Scrap, description: Bent and rusty metal., model: scrap, stack: 50 }
  log: { name: Log, description: Dry enough to split., model: log, stack: 30 }
  wire: { name: Copper wire, model: wire, stack: 50 }
  battery: { name: Battery, description: It still holds a charge., model: battery, stack: 10 }
  hide: { name: Hide, model: hide, stack: 20 }
  plank: { name: Plank, model: plank, stack: 50 }
  plate: { name: Steel plate, model: plate, stack: 30 }

  beans: { name: Beans, description: Heals 30., model: beans, stack: 10, if: self.health < self.maxHealth, use: { heal: 30 } }
  bandage: { name: Bandage, description: Heals 50., model: bandage, stack: 10, if: self.health < self.maxHealth, use: { heal: 50 } }

  crowbar:
    name: Crowbar
    description: Gets twice the scrap, strips wrecks, and settles arguments.
    model: crowbar
    stack: 1
    tool: { kind: pry, power: 2, attack: { range: 2, damage: 14, impactAt: 150ms, cooldown: 550ms } }
  hatchet:
    name: Hatchet
    description: Gets twice the logs.
    model: hatchet
    stack: 1
    tool: { kind: chop, power: 2, attack: { range: 2, damage: 22, impactAt: 200ms, cooldown: 700ms } }
  nailgun:
    name: Nail gun
    model: nailgun
    stack: 1
    tool: { attack: { hitscan: true, range: 30, damage: 12, cooldown: 300ms } }
  lifter: { name: Lifter, description: "Lifts, turns, throws and freezes things.", model: lifter, stack: 1, tool: { does: physgun } }
  welder: { name: Welder, description: Makes two things one., model: welder, stack: 1, tool: { does: weld } }
  hinger: { name: Hinge driver, description: Lets one thing swing on another., model: hinger, stack: 1, tool: { does: hinge } }
  reel: { name: Rope reel, description: Ties two things together., model: reel, stack: 1, tool: { does: rope } }

  vest: { name: Hide vest, model: vest, stack: 1, armour: { slot: chest, defence: 20% } }
  helmet: { name: Hard hat, model: helmet, stack: 1, armour: { slot: head, defence: 15% } }

  workbench: { name: Workbench, description: Most things are made at one., stack: 5, place: workbench, workstation: workbench }
  furnace: { name: Furnace, description: Turns scrap into steel., stack: 5, place: furnace, workstation: furnace }
  wall: { name: Plank wall, stack: 20, place: plank-wall }
  steel-wall: { name: Steel wall, stack: 20, place: steel-wall }
  door: { name: Door, description: Hang it with a hinge., stack: 10, place: door }
  roof: { name: Tin roof, description: Also a floor., stack: 20, place: roof }
  beam: { name: Beam, stack: 20, place: beam }
  chest: { name: Chest, description: Only you and your friends can open it., stack: 5, place: chest }
  lantern: { name: Lantern, stack: 10, place: lantern }
  crate: { name: Crate, stack: 10, place: crate }

# prettier-ignore
recipes:
  plank: { takes: { log: 1 }, gives: { plank: 3 }, time: 500ms }
  bandage: { takes: { hide: 1 }, gives: { bandage: 1 }, time: 2s }
  crowbar: { takes: { scrap: 4 }, gives: { crowbar: 1 }, time: 2s, do: &made { call: made } }
  hatchet: { takes: { scrap: 3, plank: 1 }, gives: { hatchet: 1 }, time: 2s, do: *made }
  workbench: { takes: { plank: 4, scrap: 4 }, gives: { workbench: 1 }, time: 3s, do: *made }

  wall: { takes: { plank: 4 }, gives: { wall: 1 }, time: 1.5s, at: workbench, do: *made }
  roof: { takes: { plank: 2, scrap: 3 }, gives: { roof: 1 }, time: 2s, at: workbench, do: *made }
  beam: { takes: { plank: 2 }, gives: { beam: 1 }, time: 1s, at: workbench, do: *made }
  crate: { takes: { plank: 3 }, gives: { crate: 1 }, time: 1s, at: workbench, do: *made }
  door: { takes: { plank: 2, scrap: 2 }, gives: { door: 1 }, time: 2s, at: workbench, do: *made }
  chest: { takes: { plank: 4, scrap: 4 }, gives: { chest: 1 }, time: 3s, at: workbench, do: *made }
  welder: { takes: { scrap: 5 }, gives: { welder: 1 }, time: 3s, at: workbench, do: *made }
  lifter: { takes: { scrap: 6, wire: 4 }, gives: { lifter: 1 }, time: 4s, at: workbench, do: *made }
  vest: { takes: { hide: 4, scrap: 2 }, gives: { vest: 1 }, time: 4s, at: workbench, do: *made }
  lantern: { takes: { battery: 1, wire: 2 }, gives: { lantern: 1 }, time: 2s, at: workbench, do: *made }
  hinger: { takes: { scrap: 4, wire: 2 }, gives: { hinger: 1 }, time: 3s, at: workbench, if: unlocked(rigging), do: *made }
  reel: { takes: { hide: 2, plank: 1 }, gives: { reel: 1 }, time: 3s, at: workbench, if: unlocked(rigging), do: *made }
  furnace: { takes: { scrap: 16, wire: 4 }, gives: { furnace: 1 }, time: 6s, at: workbench, if: unlocked(smelting), do: *made }
  nailgun: { takes: { plate: 4, wire: 6, battery: 1 }, gives: { nailgun: 1 }, time: 8s, at: workbench, if: unlocked(gunsmith), do: *made }

  plate: { takes: { scrap: 3, log: 1 }, gives: { plate: 1 }, time: 4s, at: furnace, do: *made }
  steel-wall: { takes: { plate: 3 }, gives: { steel-wall: 1 }, time: 4s, at: furnace, do: *made }
  helmet: { takes: { plate: 2, hide: 1 }, gives: { helmet: 1 }, time: 4s, at: furnace, do: *made }

functions:
  made: [{ xp: crafting, amount: 4 }, { tally: made }, { sound: made }]
