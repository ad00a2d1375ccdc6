sequences:
  watch:
    - { event: cutsceneEnded, within: 30s }
    - wait: 300ms

  # The pack's bot does the fighting: it swings, flares, drinks, dodges and lights burners.
  fight:
    - wait: 300ms
    - { autoplay: all, until: count(moth) + count(dun) + count(bailiff) == 0 }
    - wait: 300ms

  cab:
    - callTaxi
    - { event: taxiArrived, within: 15s }
    - { chase: { nearest: cab }, until: pursued.exists and pursued.distance < 2.5, every: 10s }

  lighting-up:
    - expect: [mode == day, underway(round), not has(oil)]
    - visit: pell
    - say: A dog called Admiral
    - hear: three lamps
    - visit: rack
    - expect: [has(oil) == 3, entity(rack).pose == empty]
    - visit: lamp-a
    - visit: lamp-b
    - visit: lamp-c
    - expect: [done(round), "entity('lamp-c').pose == lit"]
    - run: watch
    - expect: [mode == night, count(townsman) == 0, count(moth) >= 4]
    - run: fight
    - expect: [done(cups.moths), sent('pell-moths')]

  inquiries:
    - readChat: pell
    - reply: pell-moths.danger
    - expect: sent('pell-danger')
    - visit: bett
    - say: [A flask of tea, Nothing]
    - expect: [has(ticket), has(tea) == 2]
    - visit: crake
    - say: [wet Sunday, Just looking]
    - expect: [done(cups.crake), not has(ticket)]

  to-the-wharf:
    - move: square-exit
    - until: self.location == wharf
    - wait: 300ms
    - expect: known(bell)

  fetch-the-jar:
    - visit: gammon
    - say: Give me the key
    - visit: shed-door
    - expect: ["entity('shed-door').pose == open", not has(key), room.bell > 0]
    - run: fight
    - visit: crate-a
    - visit: crate-b
    - visit: crate-c
    - expect: has(jar)

  deliver-the-jar:
    - visit: winch
    - visit: nessa
    - hear: boat in the morning
    - endTalk
    - expect: [done(bell), room.bell == 0]
    - { until: sent('gammon-stayed'), within: 40s }

  miss-the-ferry:
    - { until: failed(bell), within: 90s }
    - run: watch
    - expect: [sent('gammon-gone'), count(nessa) == 0, count(ferry) == 0]

  go-under:
    - visit: tib
    - say: How do I get there
    - visit: wharf-snuffer
    - run: watch
    - expect: [mode == darklands, count(gammon) == 0, count(odile) == 1]

  riverbed:
    - move: bed-a
    - until: count(dun) > 0
    - run: fight
    - move: bed-b
    - until: count(bailiff) > 0
    - run: fight

  find-odile:
    - visit: odile
    - say: Did it work
    - hear: Take my wick
    - endTalk
    - expect: [done(cups), has(wick)]

  come-up:
    - move: undertow
    - until: self.y < 24

  up-the-hill:
    - move: wharf-stand
    - run: cab
    - ride: works
    - expect: [self.location == works, done(lamp.ride)]

  open-the-gate:
    - visit: hask
    - say: Let me in
    - visit: works-chest
    - visit: valve-a
    - run: fight
    - visit: valve-b
    - run: fight
    - expect: entity('works-gate').pose == open

  wake-the-arrears:
    - move: arena-entry
    - run: watch
    - expect: [mode == darklands, room.phase == 1]

  beat-the-arrears:
    - { autoplay: all, until: room.phase == 2, within: 2min }
    - expect: room.burners == 0
    - { autoplay: all, until: room.phase == 3, within: 2min }
    - { autoplay: all, until: room.phase == 4, within: 2min }
    - run: watch
    - expect: done(lamp.arrears)

  give-it-back:
    - visit: great-lamp
    - say: [Give it all back, Open the glass]
    - run: watch
    - expect: [room.ending == 1, mode == dawn, self.location == square, "entity('lamp-a').pose == dark"]
    - expect: entity(memorial).pose == named

  feed-the-lamp:
    - visit: great-lamp
    - say: [Feed the lamp, Admiral]
    - run: watch
    - expect: [room.ending == 2, mode == dawn, self.location == square, "entity('lamp-a').pose == lit"]

  sign-off:
    - say: [Sign off, Good morning]
    - run: watch
    - expect: done(lamp)
