types:
  rack:
    name: Rack of jars
    model: rack
    body: { radius: 0.4 }
    poses: [full, empty]
    spent: empty
    verb: Take
    on:
      used:
        if: self.pose == full
        do: [{ pose: empty }, { give: oil, count: 3 }, { sound: crate }, { complete: round.jars }]

  lamp: { model: lamp, body: { radius: 0.25 }, poses: [dark, lit], spent: lit, verb: Light }
  first-lamp:
    extends: lamp
    name: Lamp No. 1
    on:
      {
        used:
          {
            if: self.pose == dark,
            do: [{ if: done(round.jars), do: [{ event: firstLamp }, { complete: round.first }] }, { call: light }],
          },
      }
  second-lamp:
    extends: lamp
    name: Lamp No. 2
    on:
      {
        used:
          {
            if: self.pose == dark,
            do: [{ if: done(round.jars), do: [{ event: secondLamp }, { complete: round.second }] }, { call: light }],
          },
      }
  third-lamp:
    extends: lamp
    name: Lamp No. 3
    on:
      {
        used:
          {
            if: self.pose == dark,
            do: [{ if: done(round.jars), do: [{ event: thirdLamp }, { complete: round.third }] }, { call: light }],
          },
      }

  cups: { name: Three cups, model: cups, body: { radius: 0.4 }, verb: Look, on: { used: { talk: cups } } }
  memorial:
    name: Stone
    model: memorial
    body: { radius: 0.5 }
    poses: [blank, named]
    verb: Read
    on: { used: { talk: memorial } }

  # The way into a location's darklands, and out again.
  snuffer:
    name: Blue lamp
    model: snuffer
    body: { radius: 0.25 }
    poses: [lit, dark]
    verb: Turn
    on:
      used:
        if: mode == darklands
        call: surface
        else:
          if: mode == night and done(cups.tib) and not (self.location == wharf and room.bell > 0)
          call: sink
          else: { talk: snuffer }
  undertow: { name: The whirl, model: undertow, modes: darklands }
  signpost: { name: Signpost, model: signpost, verb: Read, on: { used: { talk: signpost } } }

  door:
    name: Shed door
    model: door
    footprint: [1, 1]
    poses: [shut, open]
    passable: open
    spent: open
    verb: Try
    on:
      used:
        if: self.pose == shut
        do:
          if: has(key)
          do: [{ take: key }, { pose: open }, { sound: door }, { complete: bell.shed }, { event: shedOpened }]
          else: { talk: door }
  crate: { name: Crate, model: crate, body: { radius: 0.45 }, poses: [shut, open], spent: open, verb: Search }
  crate-of-tunes:
    extends: crate
    name: Crate
    on: { used: { if: self.pose == shut, do: [{ call: prise }, { set: player.pence += 2 }, { talk: tunes }] } }
  crate-of-errands:
    extends: crate
    name: Crate
    on: { used: { if: self.pose == shut, do: [{ call: prise }, { give: tea }, { talk: errands }] } }
  crate-of-speeches:
    extends: crate
    name: Crate
    on:
      {
        used:
          { if: self.pose == shut, do: [{ call: prise }, { give: jar }, { complete: bell.jar }, { talk: speeches }] },
      }
  winch:
    name: Gangway winch
    model: winch
    body: { radius: 0.4 }
    poses: [up, down]
    spent: down
    verb: Wind
    on:
      used:
        if: self.pose == up
        do:
          - pose: down
          - sound: winch
          - open: gangway
          - { pose: open, target: { entity: barrier } }
          - complete: bell.winch
  barrier: { name: Barrier, model: barrier, poses: [shut, open] }
  bell: { name: Ferry bell, model: bell, poses: [still, ringing] }
  ferry: { name: The night ferry, model: ferry, modes: night }

  pennies:
    name: Dropped pennies
    model: pennies
    verb: Take
    on: { used: [{ set: player.pence += 3 }, { sound: coin }, remove] }
  # scripts/wharf.lua hands it over.
  toy: { name: Tin boat, model: toy, modes: darklands, verb: Take, on: { used: { sound: chime } } }
  strongbox:
    name: Crake's strongbox
    model: chest
    body: { radius: 0.45 }
    poses: [shut, open]
    spent: open
    modes: darklands
    verb: Open
    on:
      used:
        if: self.pose == shut
        do: [{ call: prise }, { give: letter }, { set: room.names = 1 }, { complete: lamp.names }, { talk: strongbox }]
  locker:
    name: Hask's locker
    model: chest
    body: { radius: 0.45 }
    poses: [shut, open]
    spent: open
    verb: Open
    on:
      used:
        if: self.pose == shut
        do:
          [{ call: prise }, { player: each, do: { if: target.location == works, do: [{ give: tea }, { give: bun }] } }]

  valve: { model: valve, body: { radius: 0.4 }, poses: [shut, open], spent: open, verb: Open }
  feed-valve:
    extends: valve
    name: Feed valve
    on: { used: { if: self.pose == shut, do: [{ complete: lamp.feed }, { call: vent }] } }
  bleed-valve:
    extends: valve
    name: Bleed valve
    on: { used: { if: self.pose == shut, do: [{ complete: lamp.bleed }, { call: vent }] } }
  gate: { name: Steam gate, model: gate, footprint: [3, 1], poses: [shut, open], passable: open }
  burner:
    name: Burner
    model: burner
    body: { radius: 0.35 }
    poses: [lit, dark]
    spent: lit
    verb: Light
    on:
      used:
        if: self.pose == dark and room.ending == 0
        do:
          - pose: lit
          - sound: light
          - particles: sparks
          - { heal: 10, target: other }
          - set: room.burners += 1
          - { if: room.burners == 3, call: dazzle }
  great-lamp:
    name: The Great Lamp
    model: great-lamp
    body: { radius: 1 }
    poses: [low, bright, out]
    verb: Tend
    on: { used: { talk: great-lamp } }

functions:
  light:
    if: done(round.jars)
    do:
      - take: oil
      - pose: lit
      - sound: light
      - particles: memory
      - set: room.lamps += 1
      - { if: room.lamps == 3, complete: round.report }
    else: { talk: empty-lamp }

  prise: [{ pose: open }, { sound: crate }]

  vent:
    - pose: open
    - sound: valve
    - particles: steam
    - event: vented
    - if: done(lamp.feed) and done(lamp.bleed)
      do:
        [
          { complete: lamp.hask },
          { pose: open, target: { entity: works-gate } },
          { sound: door },
          { enable: threshold },
        ]

  # `self` is the blue lamp in these three.
  sink:
    - pose: dark
    - sound: snuff
    - endHint: journal
    - mode: darklands
    - call: gather
    - set: location.crossings += 1
    - { event: sank, value: location.crossings }
    - if: self.location == wharf
      do:
        - { if: done(bell), call: homecoming }
        - { if: known(lamp), enable: undertow }
        - { if: location.crossings == 1, cutscene: riverbed }

  surface:
    - pose: lit
    - sound: light
    - mode: night
    - call: gather
    - if: self.location == wharf
      do:
        - disable: undertow
        - if: underway(lamp)
          do: [{ complete: lamp.back }, { message: notice }, { message: dot-card }, { player: each, hint: cab }]

  # The ground is about to change, and the lamp stands where it is firm on both sides.
  gather:
    at: { offset: [1, -1] }
    teleport: { each: anywhere, type: lamplighter, includeDead: true, where: target.distance > 3 }

  homecoming: [{ hide: { entity: nessa } }, { show: { entity: nessa-ashore } }, { hide: { entity: ferry } }]

  sail:
    - { pose: ringing, target: { entity: bell } }
    - { hide: { entity: nessa } }
    - { hide: { entity: ferry } }
    - player: each
      do: { if: target.zone == jetty or target.zone == gangway, at: { marker: quayside }, teleport: target }
    - block: gangway
    - { pose: up, target: { entity: winch } }
    - { pose: shut, target: { entity: barrier } }

  lastCall: [{ event: lastCall }, { sound: horn }]
