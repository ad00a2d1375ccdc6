quests:
  round:
    title: Lighting-up Time
    description: The regular lamplighter has not come in. You have a pole and a letter from the agency.
    objectives:
      - { id: report, text: Report to Mr Pell, entity: pell }
      - { id: jars, text: Take the jars from the rack, entity: rack, hidden: true }
      - { id: first, text: Light lamp No. 1, entity: lamp-a, hidden: true }
      - { id: second, text: Light lamp No. 2, entity: lamp-b, hidden: true }
      - { id: third, text: Light lamp No. 3, entity: lamp-c, hidden: true }
    on:
      complete:
        - {
            player: each,
            do: [{ set: player.pence += 4 }, { take: oil, count: 3 }, { endHint: talk }, { endHint: walk }],
          }
        - cutscene: dusk

  cups:
    title: Three Cups
    description: Somebody lit these lamps for twenty years, and nobody can think who.
    objectives:
      - id: moths
        text: Beat the moths off the lamps
        marker: square-fight
        on:
          {
            complete:
              [
                { message: pell-moths },
                { player: each, do: [{ endHint: flare }, { endHint: fight }, { hint: phone }] },
              ],
          }
      - { id: bett, text: Ask at the tea stall about the last lamplighter, entity: bett, marker: bett, hidden: true }
      - { id: crake, text: Show Bett's ticket to the pawnbroker, entity: crake, marker: crake, hidden: true }
      - { id: wharf, text: Cross the bridge to the wharf, marker: square-exit, hidden: true }
      - { id: tib, text: Find who saw Odile on the wharf, entity: tib, marker: tib, hidden: true }
      - { id: snuff, text: Put out the blue lamp by the river steps, entity: wharf-snuffer, hidden: true }
      - { id: odile, text: Follow the riverbed to Odile, entity: odile, marker: wharf-snuffer, hidden: true }
      - { id: boat, text: Pick up what is shining in the mud, entity: toy, hidden: true, optional: true }
    on:
      complete: { unlock: lamp }

  bell:
    title: Before the Bell
    description: Gammon's daughter is leaving on the night ferry, and he has pawned what he meant to say to her.
    objectives:
      - { id: gammon, text: See what is wrong with the old bargeman, entity: gammon, marker: gammon }
      - { id: shed, text: Unlock the bonded shed, entity: shed-door, hidden: true }
      - { id: jar, text: Search the crates for Gammon's jar, marker: shed-fight, hidden: true }
      - { id: winch, text: Wind down the gangway, entity: winch, hidden: true }
      - { id: nessa, text: Give the jar to Nessa, entity: nessa, hidden: true }
    on:
      complete: [{ set: room.bell = 0 }, { player: each, set: player.pence += 6 }]
      fail: { set: room.bell = 0 }

  lamp:
    title: The Great Lamp
    description: Every lamp in Tallow is lit from one flame at the gasworks. What the city owes has gone there to collect.
    objectives:
      - { id: back, text: Step into the whirl to get back, entity: undertow, marker: wharf-snuffer }
      - { id: ride, text: Phone for a taxi to the gasworks, marker: wharf-stand, hidden: true }
      - { id: hask, text: Talk to the stoker, entity: hask, marker: hask, hidden: true }
      - { id: feed, text: Open the feed valve, entity: valve-a, hidden: true }
      - { id: bleed, text: Open the bleed valve, entity: valve-b, hidden: true }
      - { id: arrears, text: Face the Arrears, entity: arrears, marker: arena, hidden: true }
      - { id: decide, text: Decide at the Great Lamp, entity: great-lamp, hidden: true }
      - { id: wages, text: "See how the town took it, then sign off with Mr Pell", entity: pell, hidden: true }
      - { id: boat, text: Show Bett the tin boat, entity: bett, hidden: true, optional: true }
      - {
          id: names,
          text: Look in Crake's back room from the other side,
          entity: square-snuffer,
          hidden: true,
          optional: true,
        }
    on:
      unlock:
        - { player: each, give: wick }
        - { if: room.boat == 1, unlock: lamp.boat }
        - unlock: lamp.names
        - { show: { entity: undertow } }
        - enable: undertow
      complete: { cutscene: morning }
