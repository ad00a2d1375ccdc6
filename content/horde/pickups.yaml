types:
  heart:
    name: Heart
    model: heart
    <<: &pickup
      body: { radius: 0.6, solid: false }
      life: 20s
    on:
      touch:
        if: other.isPlayer
        do: [{ heal: 80, target: other }, { call: collect }]

  fury:
    name: Fury
    model: fury
    <<: *pickup
    on:
      touch:
        if: other.isPlayer
        do: [{ boost: damage, by: 150%, for: 12s, target: other }, { call: collect }]

  haste:
    name: Haste
    model: haste
    <<: *pickup
    on:
      touch:
        if: other.isPlayer
        do:
          - { boost: speed, by: 50%, for: 12s, target: other }
          - { boost: haste, by: 50%, for: 12s, target: other }
          - call: collect

functions:
  dropPickup:
    chance: 50%
    spawn: heart
    else: { chance: 50%, spawn: fury, else: { spawn: haste } }

  collect:
    - sound: pickup
    - particles: sparkle
    - remove
