# {room.NAME} and {player.NAME} show variables. `when` shows an element only while a variable has a value.
hud:
  counters:
    - { label: Round, text: "{room.round}" }
    - { label: Gems, text: "{room.gems} / {room.goal}" }
    - { label: Time, text: "{room.seconds}s" }
  banners:
    - { when: { room.phase: 1 }, title: You did it!, text: "With {room.seconds} seconds to spare." }
    - { when: { room.phase: 2 }, title: Out of time, text: "You found {room.gems} of {room.goal}.", color: "#ff8a7a" }
  actions:
    whirl: { label: Whirl, key: space, when: { room.phase: 0 } }
    again: { label: Play on, key: r, when: { room.phase: [1, 2] } }
  scoreboard:
    - { label: Gems, variable: gems }
    - { label: Slimes, variable: slimes }
  help:
    - Gather the gems before time runs out.
    - Whirl throws back every slime around you, and the campfire heals.
