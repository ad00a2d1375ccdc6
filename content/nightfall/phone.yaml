messages:
  pell-moths:
    from: pell
    text: "Moths noted. Your predecessor kept them down. Kindly find out who that was, as I have been paying them. Try the tea stall. Pell."
    replies:
      - { id: danger, text: Is there danger money?, do: [{ set: player.pence += 2 }, { message: pell-danger }] }
      - { id: window, text: I can see you from here., do: { message: pell-window } }
  pell-danger: { from: pell, text: "Twopence. It is not to be taken as an admission of danger. Pell." }
  pell-window: { from: pell, text: "It is not official unless it is in writing. Pell." }
  gammon-wait:
    {
      from: gammon,
      text: TOLD THE MATE YOU WENT FOR A STAMP. HE WILL HOLD HER TILL YOU ARE BACK. HOW DO I MAKE THE LETTERS SMALL,
    }
  gammon-stayed: { from: gammon, text: SHE IS HAVING AN EGG }
  gammon-gone: { from: gammon, text: NOT YOUR FAULT. I HAD TWENTY THREE YEARS TO SAY IT }
  notice:
    from: arrears
    text: "FINAL NOTICE. Owed to the people of Tallow, by the people of Tallow: one flood. We will call tonight."
    replies:
      - { id: wrong, text: I only started today., do: { message: notice-wrong } }
      - { id: want, text: What do you want?, do: { message: notice-want } }
  notice-wrong: { from: arrears, text: SO DID EVERYONE. }
  notice-want: { from: arrears, text: TO COME IN. IT IS VERY WET. }
  dot-card:
    from: dot
    text: "Dot's Cabs. Odile Somebody booked you a car last week, gasworks, threepence. Ring when you want it. Skint goes on the slate."
    replies:
      - { id: who, text: You remember her?, do: { message: dot-who } }
  dot-who: { from: dot, text: "No, love. It's written on my hand." }
  dot-hill: { from: dot, text: "That's the first time I've had to put the wipers on going UP the hill. Mind yourself." }
  tib-dawn: { from: tib, text: "this is tib. i borrowed a phone. come down the wharf before you go, its all different" }

taxi:
  type: cab
  if: done(round) and mode != darklands
  wait: 40s
  # Each place has a twin with no fare, so that empty pockets strand nobody.
  stops:
    square:
      name: Lamp Square
      stand: square-stand
      road: square-road
      fare: { player.pence: 2 }
      if: player.pence >= 2 and self.location != square
    square-slate:
      name: "Lamp Square, on the slate"
      stand: square-stand
      road: square-road
      if: player.pence < 2 and self.location != square
      do: { set: player.slate += 1 }
    wharf:
      name: The wharf
      stand: wharf-stand
      road: wharf-road
      fare: { player.pence: 2 }
      if: player.pence >= 2 and self.location != wharf
    wharf-slate:
      name: "The wharf, on the slate"
      stand: wharf-stand
      road: wharf-road
      if: player.pence < 2 and self.location != wharf
      do: { set: player.slate += 1 }
    works:
      name: The gasworks
      stand: works-stand
      road: works-road
      fare: { player.pence: 3 }
      if: known(lamp) and player.pence >= 3 and self.location != works
      do: { call: reachWorks }
    works-slate:
      name: "The gasworks, on the slate"
      stand: works-stand
      road: works-road
      if: known(lamp) and player.pence < 3 and self.location != works
      do: [{ set: player.slate += 1 }, { call: reachWorks }]

functions:
  reachWorks: [{ complete: lamp.back }, { complete: lamp.ride }, { endHint: cab }, { message: dot-hill }]
