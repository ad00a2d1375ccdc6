locations:
  meadow:
    map: meadow.txt
    # What each character of the map is. look/land.yaml says how these tiles are drawn.
    legend:
      ".": grass
      ",": path
      "#": stone # like "T" and "~", this character blocks the way
      "T": tree
      "~": water
      "*": { tile: grass, marker: gem-beds }
      "g": { tile: grass, entity: gem }
      "s": { tile: grass, entity: slime }

# A position is [x, y], in cells from the map's top left corner.
markers:
  camp: { at: [20.5, 17.5], radius: 1 }

# What the game starts with. The editor (F2 in the game) adds to this list.
placements:
  referee: { type: referee, at: [0.5, 0.5] }
  campfire: { type: campfire, at: [20.5, 14.5] }
  west-nest: { type: nest, at: [6.5, 6.5] }
  east-nest: { type: nest, at: [34.5, 7.5] }
  south-nest: { type: nest, at: [31.5, 25.5] }
