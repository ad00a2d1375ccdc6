placements:
  pell: { type: pell, location: square, at: [17.5, 10.5], facing: 90 }
  rack: { type: rack, location: square, at: [14.5, 10.5], facing: 90 }
  lamp-a: { type: first-lamp, location: square, at: [12.5, 14.5], facing: 90 }
  lamp-b: { type: second-lamp, location: square, at: [23.5, 12.5], facing: 90 }
  lamp-c: { type: third-lamp, location: square, at: [15.5, 20.5], facing: 90 }
  bett: { type: bett, location: square, at: [33.5, 17.5], facing: 90 }
  cups: { type: cups, location: square, at: [36.5, 17.5], facing: 90 }
  crake: { type: crake, location: square, at: [31.5, 10.5], facing: 90 }
  constable: { type: constable, location: square, at: [28.5, 24.5], facing: 90 }
  square-snuffer: { type: snuffer, location: square, at: [11.5, 22.5], facing: 90 }
  strongbox: { type: strongbox, location: square, at: [36.5, 6.5], facing: 90 }
  passer-by: { type: townsman, location: square, at: [28.5, 15.5], facing: 90 }
  square-pennies: { type: pennies, location: square, at: [20.5, 23.5] }
  signpost: { type: signpost, location: square, at: [27.5, 29.5], facing: 90 }
  odile-home: { type: odile, location: square, at: [35, 19], facing: 160, modes: dawn }

  gammon: { type: gammon, location: wharf, at: [21.5, 15.5], facing: 90 }
  tib: { type: tib, location: wharf, at: [14.5, 22.5], facing: 90 }
  wharf-snuffer: { type: snuffer, location: wharf, at: [10.5, 22.5], facing: 90 }
  memorial: { type: memorial, location: wharf, at: [20.5, 21.5], facing: 90 }
  shed-door: { type: door, location: wharf, at: [34.5, 17.5], facing: 90 }
  crate-a: { type: crate-of-tunes, location: wharf, at: [31.5, 12.5], facing: 90 }
  crate-b: { type: crate-of-errands, location: wharf, at: [34.5, 12.5], facing: 90 }
  crate-c: { type: crate-of-speeches, location: wharf, at: [37.5, 12.5], facing: 90 }
  winch: { type: winch, location: wharf, at: [36.5, 23.5], facing: 90 }
  nessa: { type: nessa, location: wharf, at: [38.5, 30.5], facing: 90 }
  bell: { type: bell, location: wharf, at: [42.5, 29.5], facing: 90 }
  ferry: { type: ferry, location: wharf, at: [39.5, 33.5], facing: 0 }
  toy: { type: toy, location: wharf, at: [6.5, 35.5], facing: 90 }
  odile: { type: odile, location: wharf, at: [29.5, 37.5], facing: 90 }
  undertow: { type: undertow, location: wharf, at: [31.5, 39.5], facing: 90, hidden: true }
  barrier: { type: barrier, location: wharf, at: [39, 24.5], facing: 90 }
  nessa-ashore: { type: nessa, location: wharf, at: [22.9, 16], facing: 120, hidden: true }
  wharf-pennies: { type: pennies, location: wharf, at: [9.5, 15.5] }

  hask: { type: hask, location: works, at: [19.5, 27.5], facing: 90 }
  works-chest: { type: locker, location: works, at: [27.5, 26.5], facing: 90 }
  valve-a: { type: feed-valve, location: works, at: [9.5, 26.5], facing: 90 }
  valve-b: { type: bleed-valve, location: works, at: [37.5, 26.5], facing: 90 }
  works-gate: { type: gate, location: works, at: [23.5, 23.5], facing: 90 }
  great-lamp: { type: great-lamp, location: works, at: [23.5, 10.5], facing: 90 }
  burner-a: { type: burner, location: works, at: [18.5, 13.5], facing: 90 }
  burner-b: { type: burner, location: works, at: [28.5, 13.5], facing: 90 }
  burner-c: { type: burner, location: works, at: [27.5, 20.5], facing: 90 }
  works-odile: { type: odile, location: works, at: [26.5, 10.5], facing: 90, hidden: true }
  arrears: { type: arrears, location: works, at: [23.5, 15.5], facing: 90, hidden: true }

markers:
  steps: { location: wharf, at: [12.5, 21.5], radius: 0.5 }
  yard: { location: works, at: [23.5, 27.5], radius: 1 }
  quayside: { location: wharf, at: [38.5, 22.5], radius: 0.5 }
  beside-gammon: { location: wharf, at: [22.9, 16] }

zones:
  to-wharf:
    location: square
    area: [23, 35, 3, 5]
    enabled: false
    on: { enter: [{ endHint: phone }, { teleport: self, at: { marker: wharf-entry } }] }
  to-square:
    location: wharf
    area: [16, 0, 3, 5]
    on: { enter: { teleport: self, at: { marker: square-entry } } }
  square-ground: { location: square, area: [0, 9, 48, 25], on: { enter: { checkpoint: start } } }
  wharf-ground: { location: wharf, area: [0, 7, 45, 17], on: { enter: { checkpoint: steps } } }
  works-ground: { location: works, area: [0, 24, 41, 13], on: { enter: { checkpoint: yard } } }

  gangway: { location: wharf, area: [38, 25, 2, 3] }
  jetty: { location: wharf, area: [35, 28, 9, 4] }
  bed-a: { location: wharf, area: [7, 27, 10, 3] }
  bed-b: { location: wharf, area: [16, 30, 3, 7] }
  # The last one off the riverbed brings the night back.
  undertow:
    location: wharf
    area: [30, 39, 3, 2]
    enabled: false
    on:
      enter:
        - { teleport: self, at: { marker: steps } }
        - set: location.wading = 0
        - { target: { each: anywhere, type: lamplighter, where: target.y > 25 }, set: location.wading += 1 }
        - { if: location.wading == 0, as: { entity: wharf-snuffer }, target: self, call: surface }

  arena: { location: works, area: [15, 9, 17, 14] }
  threshold:
    location: works
    area: [15, 9, 17, 12]
    enabled: false
    on:
      {
        enter:
          { if: not location.woken, do: [{ set: location.woken = 1 }, { disable: threshold }, { cutscene: arrears }] },
      }
