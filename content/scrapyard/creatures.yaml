types:
  scavenger:
    name: Scavenger
    model: scavenger
    body: { radius: 0.35, speed: 5.5, height: 1.8 }
    direct: {}
    health: 100
    faction: scavengers
    respawn: 4s
    attack: { range: 1.6, damage: 5, impactAt: 100ms, cooldown: 500ms }
    timers:
      mend: { every: 3s, do: { heal: "self.zone == tinpot ? 15 : 1" } }
    on: { spawn: { face: { entity: way-out } } }

  rust-rat:
    name: Rust rat
    model: rust-rat
    body: { radius: 0.35, speed: 3.6, height: 0.7 }
    health: 25
    faction: vermin
    respawn: 40s
    sight: { range: 6 }
    attack: { range: 0.6, damage: 4, impactAt: 300ms, cooldown: 1s }
    variables: { worth: 3, hides: 1 }
    timers:
      roam: { every: 5s, do: { if: self.idle, wander: 2 } }
    on:
      sight: chase
      damaged: chase
      killed: [{ call: hunted }, { if: other.isPlayer, give: hide, count: self.hides }]

  hound:
    extends: rust-rat
    name: Yard hound
    model: hound
    body: { radius: 0.45, speed: 5, height: 1.1 }
    health: 70
    respawn: 90s
    sight: { range: 10 }
    attack: { damage: 11, cooldown: 1.2s }
    variables: { worth: 8, hides: 2 }

  warden:
    name: Warden
    model: warden
    body: { radius: 0.55, speed: 1.8, height: 2, mass: 8 }
    health: 160
    faction: vermin
    respawn: 3min
    sight: { range: 12 }
    attack: { hitscan: true, range: 10, damage: 9, impactAt: 500ms, cooldown: 1.5s }
    variables: { worth: 20 }
    timers:
      roam: { every: 7s, do: { if: self.idle, wander: 3 } }
    on:
      sight: chase
      damaged: chase
      killed: [{ call: hunted }, { if: other.isPlayer, do: [{ give: battery }, { give: plate, count: 2 }] }]

functions:
  hunted:
    if: other.isPlayer
    do: [{ xp: fighting, amount: self.worth }, { tally: kills }]
