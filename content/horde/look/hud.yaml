hud:
  counters:
    - { label: Wave, text: "{room.wave} / {room.waves}" }
    - { label: Next wave, text: "{room.countdown}s", when: { room.phase: 0 } }
    - { label: Monsters, text: "{room.monsters}", when: { room.phase: [1, 2, 3] } }
    - { label: Score, text: "{room.score}" }
  bars:
    - { label: Beacon, entity: beacon, color: "#ffb347" }
  banners:
    - { when: { room.phase: 2 }, title: Victory, text: "The beacon still burns. Score: {room.score}" }
    - { when: { room.phase: 3 }, title: Defeat, text: "The beacon fell in wave {room.wave}.", color: "#ff6b6b" }
    - { signal: wave, title: "Wave {room.wave}", text: The dead are rising. }
  actions:
    nova: { label: Nova, key: space, when: { room.phase: [0, 1] } }
    restart: { label: Play again, key: r, when: { room.phase: [2, 3] } }
  scoreboard:
    - { label: Score, variable: score }
    - { label: Kills, variable: kills }
  help:
    - Keep the dead away from the beacon.
    - Nova blasts everything around you.
