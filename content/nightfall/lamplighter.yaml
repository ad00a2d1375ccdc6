types:
  lamplighter:
    name: Lamplighter
    model: lamplighter
    body: { radius: 0.35, speed: 4.5, mass: 4 }
    health: 100
    faction: town
    respawn: retry
    variables: { calm: 0 } # seconds since the last hurt
    sight: { range: 2.2, every: 200ms }
    attack:
      range: 1.3
      impactAt: 200ms
      cooldown: 500ms
      combo:
        - { damage: 10 }
        - { damage: 10 }
        - { damage: 18, area: 1.2, impactAt: 300ms, cooldown: 700ms }
    timers:
      mend:
        every: 1s
        do: [{ set: "self.calm = min(self.calm + 1, 5)" }, { heal: 8, if: self.calm == 5 }]
    on:
      sight: attack
      damaged: [{ set: self.calm = 0 }, { hint: satchel, if: self.health < 50 and has(tea) }]
      killed: { set: player.falls += 1 }

actions:
  flare:
    cooldown: 6s
    do:
      - sound: flare
      - { particles: flare, value: 3 }
      - target: { each: 3, where: target.isEnemy }
        do: [{ damage: 16 }, { push: 2, if: target.type != arrears }]

  drink:
    if: self.health < self.maxHealth
    cost: { item.tea: 1 }
    cooldown: 1s
    do: { call: drinkTea }

functions:
  drinkTea: [{ heal: 60 }, { endHint: satchel }, { sound: drink }, { particles: heal }]

items:
  oil: { name: Lamp jar, model: oil, description: "Warm. If you hold it to your ear, somebody is having a nice time." }
  tea:
    name: Flask of tea
    model: tea
    description: Bett's. Restores 60 health and takes the skin off your teeth.
    if: self.health < self.maxHealth
    use: { call: drinkTea }
  bun:
    name: Lardy bun
    model: bun
    description: Halves the harm you take for 30 seconds. Not much gets through it.
    use: [{ boost: defence, by: 100%, for: 30s }, { sound: drink }]
  temper:
    name: Somebody's temper
    model: jar
    description: Lost in a queue, never claimed. You hit twice as hard for 20 seconds.
    use: [{ boost: damage, by: 100%, for: 20s }, { particles: sparks }, { sound: flare }]
  ticket: { name: Pawn ticket, model: ticket, description: "Lot 41, eleven years old. It has been through the wash." }
  key: { name: Shed key, model: key, description: Opens the bonded shed. Gammon should not have it. }
  jar: { name: What Gammon meant to say, model: jar, description: Valued at fourpence. It keeps clearing its throat. }
  toy: { name: Tin boat, model: toy, description: "SAM is scratched on the keel, with the S backwards." }
  letter: { name: Crake's list, model: letter, description: "Forty-one names, gone over in fresh ink every year." }
  wick: { name: Odile's wick, model: wick, description: It burns on either side of the street. }

hints:
  walk:
    {
      text: You are the relief lamplighter. Click the ground to walk.,
      touchText: You are the relief lamplighter. Tap the ground to walk.,
      until: move,
      next: talk,
    }
  talk:
    text: Click a person to talk, or a thing to use it. The marker shows what is next.
    touchText: Tap a person to talk, or a thing to use it. The marker shows what is next.
    until: use
  fight:
    { text: Click a moth to swing your pole., touchText: Tap a moth to swing your pole., until: attack, next: flare }
  flare:
    text: Press Space to flare. It burns everything near you.
    touchText: Tap Flare to burn everything near you.
    until: act
  phone: { text: Your phone has a message. You can answer it., until: phone }
  journal: { text: "Two jobs at once. The journal lists them both.", until: journal }
  satchel: { text: You are hurt. There is tea in your inventory., until: inventory }
  cab: { text: "Call the taxi from your phone, then walk up to it.", until: phone }
  dodge: { text: Step out of the red circles before they burst., until: move }
  over: { text: "This night is over, and the town is up. Start a new game to see it from dusk." }
  late: { text: The night has started without you. The journal has the story so far., until: journal }

hud:
  exits: [{ at: square-exit, to: wharf }, { at: wharf-exit, to: square }]
  counters:
    - { label: Ferry bell, text: "{room.bell} s", when: { room.bell: { above: 0 } } }
    - { label: Burners lit, text: "{room.burners} of 3", when: { room.phase: [2, 3], room.burners: { below: 3 } } }
  bars:
    - { label: The Arrears, entity: arrears, color: "#5fd0c5", when: { room.phase: [1, 2, 3] } }
  banners:
    - { signal: firstLamp, title: "A first swim, in June", text: "Somebody got twopence for it." }
    - { signal: secondLamp, title: The smell of a new bicycle, text: It should last until about three. }
    - { signal: thirdLamp, title: "Being carried upstairs, asleep", text: "Or pretending to be." }
    - { signal: lastCall, title: Twenty seconds, text: The mate has his hand on the rope., color: "#ff9d6b" }
    - {
        signal: blackout,
        title: It has put out the burners,
        text: Light all three. Nothing hurts it in the dark.,
        color: "#5fd0c5",
      }
    - { signal: dazzled, title: It cannot bear the light, text: Hit it now. }
  actions:
    flare: { label: Flare, key: space, hint: Burns and scatters everything near you., when: { room.lamps: 3 } }
    drink: { label: Tea, key: t, hint: Drinks a flask for 60 health., when: { room.lamps: 3 } }
  help:
    - You are the relief lamplighter. One night, paid at dawn.
    - Health comes back when nothing has hurt you for a few seconds.
    - Friends share the quests, and each has their own pockets.

controls: { distance: 24 }

bots:
  linkboy:
    every: 500ms
    rules:
      - { nearest: 2.4, type: [warning, warning-small], order: flee, distance: 3 }
      - { nearest: 4.5, type: warning, order: wait }
      - { nearest: 2.5, where: target.isEnemy, atLeast: 2, act: flare }
      - { if: self.health < 40 and has(tea), act: drink }
      - { nearest: 20, type: burner, where: target.pose == dark and room.ending == 0, order: use }
      - { nearest: 14, where: target.isEnemy, order: chase }
      - { if: not done(round.jars), entity: rack, order: use }
      - { nearest: 30, type: [first-lamp, second-lamp, third-lamp], where: target.pose == dark, order: use }
      - { nearest: 40, type: lamplighter, where: target.distance > 5, order: move, distance: 2 }
      - { chance: 30%, order: move, distance: 4 }
