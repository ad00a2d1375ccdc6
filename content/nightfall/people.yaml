speakers:
  pell: { name: Mr Pell, color: "#b9c7e6", model: pell }
  bett: { name: Bett, color: "#f2a97e", model: bett }
  crake: { name: Crake, color: "#c9b06a", model: crake }
  constable: { name: Constable Umber, color: "#8fb0f0", model: constable }
  gammon: { name: Gammon, color: "#9cc9b4", model: gammon }
  nessa: { name: Nessa, color: "#e9a3b8", model: nessa }
  tib: { name: Tib, color: "#e8dc78", model: tib }
  hask: { name: Hask, color: "#f08c5a", model: hask }
  odile: { name: Odile, color: "#bfeaf2", model: odile }
  arrears: { name: The Arrears, color: "#5fd0c5", model: arrears }
  dot: { name: Dot's Cabs, color: "#f5c542", model: taxi }

types:
  person: { body: { radius: 0.35 }, verb: Talk, modes: [day, night, dawn] }
  pell:
    {
      extends: person,
      name: Mr Pell,
      model: pell,
      on: { used: [{ endHint: talk }, { endHint: walk }, { talk: pell }] },
    }
  bett: { extends: person, name: Bett, model: bett, on: { used: { talk: bett } } }
  crake: { extends: person, name: Crake, model: crake, on: { used: { talk: crake } } }
  constable: { extends: person, name: Constable Umber, model: constable, on: { used: { talk: constable } } }
  gammon: { extends: person, name: Gammon, model: gammon, on: { used: { talk: gammon } } }
  nessa:
    extends: person
    name: Nessa
    model: nessa
    body: { speed: 3, solid: false }
    on: { used: { talk: nessa } }
  tib: { extends: person, name: Tib, model: tib, modes: [night, darklands, dawn], on: { used: { talk: tib } } }
  hask: { extends: person, name: Hask, model: hask, on: { used: { talk: hask } } }
  odile: { extends: person, name: Odile, model: odile, modes: darklands, on: { used: { talk: odile } } }
  townsman:
    extends: person
    name: Passer-by
    model: townsman
    body: { speed: 1.2, solid: false }
    modes: day
    timers: { stroll: { every: 7s, do: { wander: 2 } } }
    on: { used: { talk: townsman } }
  cab: { name: Dot's cab, model: taxi, body: { radius: 0.7, speed: 6, solid: false } }
