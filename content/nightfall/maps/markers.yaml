markers:
  start: { location: square, at: [18.5, 15.5], radius: 1 }
  pell: { location: square, at: [17.5, 10.5] }
  rack: { location: square, at: [14.5, 10.5] }
  lamp-a: { location: square, at: [12.5, 14.5] }
  lamp-b: { location: square, at: [23.5, 12.5] }
  lamp-c: { location: square, at: [15.5, 20.5] }
  bett: { location: square, at: [33.5, 17.5] }
  cups: { location: square, at: [36.5, 17.5] }
  crake: { location: square, at: [31.5, 10.5] }
  constable: { location: square, at: [28.5, 24.5] }
  square-snuffer: { location: square, at: [11.5, 22.5] }
  square-fight: { location: square, at: [30.5, 21.5], radius: 3 }
  strongbox: { location: square, at: [36.5, 6.5] }
  square-stand: { location: square, at: [19.5, 27.5], radius: 1 }
  square-road: { location: square, at: [0.5, 27.5] }
  square-exit: { location: square, at: [24.5, 36.5] }
  square-entry: { location: square, at: [24.5, 31.5], radius: 1 }
  fountain: { location: square, at: [24.5, 21.5] }

  wharf-exit: { location: wharf, at: [17.5, 3.5] }
  wharf-entry: { location: wharf, at: [17.5, 8.5], radius: 1 }
  wharf-stand: { location: wharf, at: [22.5, 10.5], radius: 1 }
  wharf-road: { location: wharf, at: [0.5, 10.5] }
  gammon: { location: wharf, at: [21.5, 15.5] }
  tib: { location: wharf, at: [14.5, 22.5] }
  wharf-snuffer: { location: wharf, at: [10.5, 22.5] }
  memorial: { location: wharf, at: [20.5, 21.5] }
  shed-door: { location: wharf, at: [34.5, 17.5] }
  crate-a: { location: wharf, at: [31.5, 12.5] }
  crate-b: { location: wharf, at: [34.5, 12.5] }
  crate-c: { location: wharf, at: [37.5, 12.5] }
  shed-fight: { location: wharf, at: [34.5, 14.5], radius: 1 }
  gangway: { location: wharf, at: [39, 26.5] }
  winch: { location: wharf, at: [36.5, 23.5] }
  nessa: { location: wharf, at: [38.5, 30.5] }
  bell: { location: wharf, at: [42.5, 29.5] }
  bed-a: { location: wharf, at: [11.5, 30.5], radius: 2 }
  bed-b: { location: wharf, at: [20.5, 34.5], radius: 2 }
  toy: { location: wharf, at: [6.5, 35.5] }
  odile: { location: wharf, at: [29.5, 37.5] }
  undertow: { location: wharf, at: [31.5, 39.5] }

  works-stand: { location: works, at: [19.5, 35.5], radius: 1 }
  works-road: { location: works, at: [0.5, 35.5] }
  hask: { location: works, at: [19.5, 27.5] }
  works-chest: { location: works, at: [27.5, 26.5] }
  valve-a: { location: works, at: [9.5, 26.5] }
  valve-b: { location: works, at: [37.5, 26.5] }
  works-fight: { location: works, at: [27.5, 30.5], radius: 3 }
  works-gate: { location: works, at: [23.5, 23.5] }
  arena-entry: { location: works, at: [23.5, 20.5], radius: 1 }
  arena: { location: works, at: [23.5, 16.5] }
  great-lamp: { location: works, at: [23.5, 10.5] }
  burner-a: { location: works, at: [18.5, 13.5] }
  burner-b: { location: works, at: [28.5, 13.5] }
  burner-c: { location: works, at: [27.5, 20.5] }
  works-odile: { location: works, at: [26.5, 10.5] }
