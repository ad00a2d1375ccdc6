playthroughs:
  # Every errand is run, and the town gets its memories back.
  solo-gives-it-back:
    steps:
      - run: lighting-up
      - run: inquiries
      - run: to-the-wharf
      - run: fetch-the-jar
      - run: deliver-the-jar
      - run: go-under
      - run: riverbed
      - visit: toy
      - wait: 200ms
      - hear: SAM
      - run: find-odile
      - run: come-up
      - expect: [mode == night, sent(notice)]
      - reply: notice.want
      - move: wharf-exit
      - until: self.location == square
      - visit: bett
      - say: Show the boat
      - hear: if it's mine
      - visit: square-snuffer
      - run: fight
      - visit: strongbox
      - expect: [done(lamp.boat), done(lamp.names), has(letter)]
      - visit: square-snuffer
      - run: cab
      - ride: works
      - run: open-the-gate
      - run: wake-the-arrears
      - run: beat-the-arrears
      - run: give-it-back
      - visit: bett
      - hear: He did the S backwards
      - visit: odile-home
      - hear: hit me with the tray
      - visit: pell
      - run: sign-off
      - expect: [done(bell), player.falls == 0]

  # Misses the ferry, spends every penny, is killed, and feeds the lamp.
  solo-feeds-the-lamp:
    seed: 2
    steps:
      - run: lighting-up
      - run: inquiries
      - run: to-the-wharf
      - run: fetch-the-jar
      - run: miss-the-ferry
      - visit: gammon
      - say: Give him the jar
      - hear: put it in a letter
      - run: go-under
      - run: riverbed
      - run: find-odile
      - run: come-up
      - move: wharf-exit
      - until: self.location == square
      - visit: bett
      - hear: What'll it be
      - say: [lardy bun, lardy bun, lardy bun, lardy bun, A flask, A flask, A flask, A flask]
      - expect: player.pence < 2
      - endTalk
      - run: cab
      - { ride: works, refused: true }
      - ride: works-slate
      - run: open-the-gate
      - run: wake-the-arrears
      - { until: not self.alive, within: 2min }
      - retry
      - expect: [self.alive, self.location == works, self.zone != arena]
      - move: arena-entry
      - wait: 2s
      - run: beat-the-arrears
      - run: feed-the-lamp
      - visit: constable
      - hear: you owe her for the cab
      - visit: pell
      - hear: never had a dog
      - run: sign-off
      - expect: failed(bell)

  # They split up, share the ferry errand, and reach for one boat together.
  pair-gives-it-back:
    players: [ann, bob]
    steps:
      - run: lighting-up
      - { run: to-the-wharf, player: bob }
      - run: inquiries
      - run: to-the-wharf
      - { visit: winch, player: bob }
      - run: fetch-the-jar
      - run: deliver-the-jar
      - { run: go-under, player: bob }
      - { move: bed-a, player: bob }
      - run: riverbed
      - use: toy
      - { use: toy, player: bob }
      - until: room.boat == 1
      - wait: 2s
      - expect: partyHas(toy) == 1
      - run: find-odile
      - run: come-up
      - expect: mode == darklands
      - { run: come-up, player: bob }
      - expect: mode == night
      - { move: wharf-stand, player: bob }
      - run: up-the-hill
      - { until: self.idle, player: bob }
      - { ride: works, player: bob }
      - run: open-the-gate
      - { move: yard, player: bob }
      - wait: 4s
      - run: wake-the-arrears
      - run: beat-the-arrears
      - { run: give-it-back, player: bob }
      - visit: pell
      - run: sign-off

  # Bob goes off with the key, comes back late for the fight, and is spared the price. Cat comes when it is all over.
  pair-feeds-the-lamp:
    seed: 3
    players: [ann, bob]
    steps:
      - run: lighting-up
      - run: inquiries
      - run: to-the-wharf
      - { run: to-the-wharf, player: bob }
      - { visit: gammon, player: bob }
      - { say: Give me the key, player: bob }
      - leave: bob
      - expect: has(key)
      - run: miss-the-ferry
      - run: go-under
      - run: riverbed
      - run: find-odile
      - run: come-up
      - run: up-the-hill
      - join: bob
      - { expect: [self.location == works, has(wick)], player: bob }
      - run: open-the-gate
      - { move: yard, player: bob }
      - wait: 4s
      - run: wake-the-arrears
      - run: beat-the-arrears
      - run: feed-the-lamp
      - { visit: pell, player: bob }
      - { hear: your colleague's, player: bob }
      - { run: sign-off, player: bob }
      - join: cat
      - { visit: pell, player: cat }
      - { hear: done and signed for, player: cat }
      - { expect: [mode == dawn, failed(bell)], player: cat }
