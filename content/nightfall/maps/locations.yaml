# Each location has a second map for the darklands. A building is drawn from the one letter at its door, over the cells round it.
locations:
  square:
    name: Lamp Square
    map: maps/square.txt
    modes: { darklands: maps/square-darklands.txt }
    legend:
      "#": { tile: yard, blocked: true }
      "_": flags
      "=": road
      "+": road-line
      "H": { tile: house, blocked: true }
      "W": { tile: wall, blocked: true }
      "f": boards
      "k": { tile: kerb, blocked: true }
      "~": { tile: river, blocked: true }
      '"': { tile: park, blocked: true }
      "-": { tile: railing, blocked: true }
      "l": { tile: wall-lamp, blocked: true }
      "n": { tile: skiff, blocked: true }
      ",": silt
      ":": tide-ring
      ";": riverbed
      "p": shallows
      "w": { tile: deep, blocked: true }
      "%": { tile: ooze, blocked: true }
      "&": { tile: weeds, blocked: true }
      "X": { tile: sunken, blocked: true }
      "D": { tile: drowned-house, blocked: true }
      "V": { tile: drowned-wall, blocked: true }
      "v": { tile: drowned-kerb, blocked: true }
      "j": drowned-floor
      "z": { tile: cold-lamp, blocked: true }
      "Z": { tile: cold-wall-lamp, blocked: true }
      "K": { tile: kelp, blocked: true }
      "c": { tile: flotsam, blocked: true }
      "e": { tile: shoal, blocked: true }
      "y": { tile: wreck, blocked: true }
      ".": cobbles
      "o": rosette
      "x": { tile: stall-ground, blocked: true }
      "O": { tile: lamp-office, blocked: true }
      "C": { tile: clock-tower, blocked: true }
      "B": { tile: bakery, blocked: true }
      "P": { tile: pawnshop, blocked: true }
      "F": { tile: fountain, blocked: true }
      "S": { tile: tea-stall, blocked: true }
      "T": { tile: plane-tree, blocked: true }
      "b": { tile: bench, blocked: true }
      "L": { tile: street-lamp, blocked: true }
      "M": { tile: poster-column, blocked: true }
      "u": { tile: planter, blocked: true }
      "G": { tile: drowned-fountain, blocked: true }
      "s": { tile: drowned-stall, blocked: true }
      "Q": { tile: drowned-tower, blocked: true }
  wharf:
    name: The Wharf
    map: maps/wharf.txt
    modes: { darklands: maps/wharf-darklands.txt }
    legend:
      "#": { tile: yard, blocked: true }
      "_": flags
      "=": road
      "+": road-line
      "|": rails
      "H": { tile: house, blocked: true }
      "A": { tile: warehouse, blocked: true }
      "W": { tile: wall, blocked: true }
      "f": boards
      "k": { tile: kerb, blocked: true }
      "~": { tile: river, blocked: true }
      "l": { tile: wall-lamp, blocked: true }
      "n": { tile: skiff, blocked: true }
      ",": silt
      ":": tide-ring
      ";": riverbed
      "p": shallows
      "w": { tile: deep, blocked: true }
      "%": { tile: ooze, blocked: true }
      "&": { tile: weeds, blocked: true }
      "X": { tile: sunken, blocked: true }
      "D": { tile: drowned-house, blocked: true }
      "E": { tile: drowned-warehouse, blocked: true }
      "V": { tile: drowned-wall, blocked: true }
      "v": { tile: drowned-kerb, blocked: true }
      "j": drowned-floor
      "z": { tile: cold-lamp, blocked: true }
      "Z": { tile: cold-wall-lamp, blocked: true }
      "K": { tile: kelp, blocked: true }
      "c": { tile: flotsam, blocked: true }
      "e": { tile: shoal, blocked: true }
      "y": { tile: wreck, blocked: true }
      ".": quay
      "x": { tile: stacks, blocked: true }
      "g": { tile: cargo, blocked: true }
      "a": { tile: nets, blocked: true }
      "G": arch
      "J": jetty
      "I": { tile: jetty-lamp, blocked: true }
      "i": { tile: pile, blocked: true }
      "R": { tile: crane, blocked: true }
      "r": { tile: drowned-crane, blocked: true }
      "m": { tile: bollard, blocked: true }
      "L": { tile: quay-lamp, blocked: true }
      "N": { tile: barge, blocked: true }
      "Y": { tile: buoy, blocked: true }
  works:
    name: The Gasworks
    map: maps/works.txt
    modes: { darklands: maps/works-darklands.txt }
    legend:
      "#": { tile: yard, blocked: true }
      "_": flags
      "=": road
      "+": road-line
      "|": rails
      "A": { tile: warehouse, blocked: true }
      "W": { tile: wall, blocked: true }
      "f": firebrick
      '"': { tile: park, blocked: true }
      "-": { tile: railing, blocked: true }
      "l": { tile: wall-lamp, blocked: true }
      ",": silt
      ":": tide-ring
      ";": riverbed
      "p": shallows
      "w": { tile: deep, blocked: true }
      "%": { tile: ooze, blocked: true }
      "&": { tile: weeds, blocked: true }
      "X": { tile: sunken, blocked: true }
      "E": { tile: drowned-warehouse, blocked: true }
      "V": { tile: drowned-wall, blocked: true }
      "v": { tile: drowned-kerb, blocked: true }
      "j": drowned-floor
      "z": { tile: cold-lamp, blocked: true }
      "Z": { tile: cold-wall-lamp, blocked: true }
      "K": { tile: kelp, blocked: true }
      "c": { tile: flotsam, blocked: true }
      "e": { tile: shoal, blocked: true }
      ".": cinders
      "o": iron-plate
      "U": { tile: gasholder, blocked: true }
      "Y": { tile: chimney, blocked: true }
      "t": { tile: pipes, blocked: true }
      "h": { tile: coal, blocked: true }
      "m": { tile: coal-wagon, blocked: true }
      "g": { tile: drums, blocked: true }
      "L": { tile: yard-lamp, blocked: true }
      "u": { tile: drowned-gasholder, blocked: true }
