game:
  id: horde
  title: Horde
  description: Hold a ruined keep against eight waves of the dead, alone or with friends. The last is 5,000 strong.
  capacity: { entities: 8192, players: 512 }

player:
  type: hero
  start: courtyard

factions:
  living: { enemies: [dead] }
  dead: { enemies: [living] }

roomVariables:
  phase: 0 # 0 between waves, 1 fighting, 2 victory, 3 defeat
  wave: 0
  waves: 8
  countdown: 3 # seconds
  monsters: 0
  pending: 0 # monsters of this wave that have yet to rise
  allies: 0 # players beyond the first, each of whom makes this wave's monsters stronger
  alarm: 0 # above zero for a few seconds after the beacon is hurt
  score: 0

playerVariables:
  score: 0
  kills: 0
