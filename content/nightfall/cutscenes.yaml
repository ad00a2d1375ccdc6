cutscenes:
  dusk:
    shots:
      - { for: 3s, distance: 8, pitch: 25 }
      - for: 5.5s
        marker: fountain
        distance: 26
        pitch: 40
        say: Night comes up off the river. In Tallow the lamps have never once gone out.
        do: [{ mode: night, everywhere: true }, { sound: chime }]
      - {
          for: 4.5s,
          marker: square-fight,
          distance: 11,
          pitch: 28,
          bearing: 20,
          say: { constable: "Moths! Big ones! I shall go and stand somewhere else!" },
        }
    then: [{ unlock: cups }, { enable: to-wharf }, { player: each, hint: fight }]

  riverbed:
    shots:
      - {
          for: 4.5s,
          entity: wharf-snuffer,
          distance: 9,
          pitch: 22,
          say: "The same wharf. There is a tide mark above the doors.",
        }
      - {
          for: 4.5s,
          marker: bed-a,
          distance: 18,
          pitch: 40,
          say: "The river has gone somewhere, and left the furniture.",
        }
      - {
          for: 4.5s,
          marker: odile,
          distance: 9,
          pitch: 25,
          say: "Far out on the mud, somebody is sitting up with a light.",
        }
    then: { complete: cups.snuff }

  sailing:
    shots:
      - {
          for: 3s,
          entity: bell,
          distance: 8,
          pitch: 22,
          say: The bell.,
          do: [{ pose: ringing, target: { entity: bell } }, { sound: bell }],
        }
      - {
          for: 4s,
          entity: ferry,
          distance: 13,
          pitch: 25,
          say: "Nessa looks back once, in case, and goes below.",
          do: { hide: { entity: nessa } },
        }
      - {
          for: 3s,
          marker: gammon,
          distance: 8,
          pitch: 22,
          cut: true,
          say: { gammon: "Well. It's a good boat." },
          do: { call: sail },
        }
    then: { message: gammon-gone }

  arrears:
    shots:
      - { for: 3.5s, entity: great-lamp, distance: 12, pitch: 20, say: The Great Lamp is down to a bead of blue. }
      - for: 3s
        marker: arena
        distance: 20
        pitch: 45
        say: Water comes up between the bricks.
        do: [{ mode: darklands }, { sound: snuff }]
      - for: 4.5s
        marker: arena
        distance: 16
        pitch: 24
        say: { arrears: WE HAVE WRITTEN SEVERAL TIMES. }
        do: [{ show: { entity: arrears } }, { sound: roar }]
    then: { set: room.phase = 1 }

  settled:
    shots:
      - {
          for: 5s,
          marker: arena,
          distance: 10,
          pitch: 25,
          say: "It comes apart into coats. Forty-one of them, and one is very small.",
        }
      - {
          for: 3s,
          entity: great-lamp,
          distance: 11,
          pitch: 20,
          say: { odile: That's only sat it down. Come here. },
          do: { show: { entity: works-odile } },
        }
    then: { complete: lamp.arrears }

  returned:
    shots:
      - for: 4.5s
        entity: great-lamp
        distance: 9
        pitch: 18
        say: You open the glass. It sounds like a whole town breathing in.
        do:
          [
            { pose: out, target: { entity: great-lamp } },
            { pose: dark, target: { each: anywhere, type: burner } },
            { sound: vanish },
            { at: { entity: great-lamp }, repeat: 4, particles: memory },
          ]
      - {
          for: 7s,
          marker: arena,
          distance: 30,
          pitch: 50,
          say: "Down the hill the lamps go out, street by street. Then, in one house after another, somebody wakes.",
        }
      - {
          for: 4.5s,
          entity: great-lamp,
          distance: 12,
          pitch: 20,
          say: { odile: She'll be looking for me. Oh. She'll be looking for me. },
        }
    then:
      - { pose: dark, target: { entity: lamp-a } }
      - { pose: dark, target: { entity: lamp-b } }
      - { pose: dark, target: { entity: lamp-c } }
      - call: daybreak

  fed:
    shots:
      - for: 4s
        entity: great-lamp
        distance: 9
        pitch: 18
        say: You go through it once more, slowly, and hold it to the flame.
        do:
          [
            { pose: bright, target: { entity: great-lamp } },
            { sound: flare },
            { at: { entity: great-lamp }, repeat: 4, particles: memory },
          ]
      - {
          for: 6.5s,
          marker: arena,
          distance: 30,
          pitch: 50,
          say: "Every lamp in Tallow stands up straight. The coats sink back between the bricks. Nobody wakes.",
        }
      - { for: 3.5s, distance: 7, pitch: 20, say: "Your face is wet. It must be the steam." }
    then: { call: daybreak }

  morning:
    shots:
      - { for: 4s, entity: bett, distance: 8, pitch: 22, say: At the stall the kettle is on. }
      - {
          for: 5.5s,
          distance: 9,
          pitch: 22,
          bearing: 25,
          say: "You shoulder your pole. The agency has something on Thursday, at a lighthouse.",
        }
      - { for: 5s, marker: fountain, distance: 40, pitch: 55, say: "NIGHTFALL. The end.", do: { sound: chime } }

functions:
  daybreak:
    - { mode: dawn, everywhere: true }
    - disable: undertow
    - { if: underway(bell), fail: bell }
    - { if: done(bell), call: homecoming, else: { hide: { entity: nessa } } }
    - { if: room.ending == 1 or room.names, pose: named, target: { entity: memorial } }
    - { pose: lit, target: { entity: wharf-snuffer } }
    - { pose: lit, target: { entity: square-snuffer } }
    - { if: underway(lamp.names), fail: lamp.names }
    - complete: lamp.decide
    - message: tib-dawn
    - player: each
      do:
        [
          { take: wick },
          { endHint: satchel },
          { endHint: dodge },
          { checkpoint: start },
          { at: { marker: start }, teleport: target },
        ]
