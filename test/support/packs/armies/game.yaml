# Two armies and no bodies. Its texts are markup, and names in several scripts.
game:
  id: armies
  title: <b>Armies</b>
  capacity: { players: 2 }

player:
  sides:
    - { faction: west, start: west }
    - { faction: east, start: east }
  on:
    join:
      - { repeat: 190, spawn: soldier, scatter: 6, controlled: true }
      - { repeat: 10, spawn: knight, scatter: 6, controlled: true }

factions:
  west: { enemies: [east] }
  east: { enemies: [west] }

controls: { camera: pan, distance: 40, select: true, groups: true, attackMove: true }

locations: { plain: { map: plain.txt } }
markers:
  west: { at: [14, 30] }
  east: { at: [52, 12] }

roomVariables: { morale: 3 }
playerVariables: { gold: 10 }

types:
  soldier:
    name: 士兵
    body: { radius: 0.3, speed: 6 }
    health: 20
    attack: { damage: 5 }
    sight: { range: 4 }
  knight:
    extends: soldier
    name: فارس (1)
    body: { radius: 0.45 }
    variables: { rank: 2 }

actions:
  cheer: { do: { set: room.morale += 1 } }
  hire:
    types: [soldier, knight]
    aim: point
    cost: { player.gold: 10 }
    do: { spawn: chosen, controlled: true }

hud:
  counters:
    - { label: ذهب, text: "{player.gold} قطعة!" }
    - { label: <u>x</u>, text: <img src=x onerror=alert(1)> }
  bars: [{ label: मनोबल, value: room.morale, max: 10 }]
  banners: [{ title: <script>alert(1)</script>, text: "مرحبا {room.morale}!", when: { room.morale: { atLeast: 4 } } }]
  actions:
    cheer: { label: 👨‍👩‍👧 &amp;, key: q }
    hire: { label: Hire, hint: <a href=x>اختر</a> }
  selection: [{ label: رتبة, text: "<i>{selected.rank}</i>" }]
  scoreboard: [{ label: <s>金</s>, variable: gold }]
  help: ["<marquee>hi</marquee>", "اجمع الذهب."]
