locations:
  keep:
    map: keep.txt
    legend:
      ".": grass
      ",": path
      ":": plaza
      "#": wall
      "T": tree
      "O": rock
      "@": grave
      "~": water

markers:
  beacon: { at: [60.5, 60.5] }
  courtyard: { at: [60.5, 65.5], radius: 4 }
  # The first monsters rise just outside the walls.
  roads:
    - { at: [60.5, 38.5], radius: 3 }
    - { at: [82.5, 60.5], radius: 3 }
    - { at: [60.5, 82.5], radius: 3 }
    - { at: [38.5, 60.5], radius: 3 }
  portals:
    - { at: [60.5, 10.5] }
    - { at: [110.5, 60.5] }
    - { at: [60.5, 110.5] }
    - { at: [10.5, 60.5] }
    - { at: [22.5, 22.5] }
    - { at: [98.5, 22.5] }
    - { at: [98.5, 98.5] }
    - { at: [22.5, 98.5] }

placements:
  beacon: { type: beacon, at: [60.5, 60.5] }
  director: { type: director, at: [60.5, 60.5] }
  north-portal: { type: portal, at: [60.5, 10.5], facing: 90 }
  east-portal: { type: portal, at: [110.5, 60.5], facing: 180 }
  south-portal: { type: portal, at: [60.5, 110.5], facing: 270 }
  west-portal: { type: portal, at: [10.5, 60.5], facing: 0 }
  north-west-portal: { type: portal, at: [22.5, 22.5], facing: 45 }
  north-east-portal: { type: portal, at: [98.5, 22.5], facing: 135 }
  south-east-portal: { type: portal, at: [98.5, 98.5], facing: 225 }
  south-west-portal: { type: portal, at: [22.5, 98.5], facing: 315 }

types:
  beacon:
    name: Beacon
    model: beacon
    body: { radius: 1 }
    health: 4000
    faction: living
    respawn: 100000min # in effect, when the game restarts
    on:
      damaged: { set: room.alarm = 3 }
      killed: { call: lose }

  portal:
    name: Portal
    model: portal
