dialogues:
  hask:
    speaker: hask
    start:
      - { if: room.ending == 1, goto: cold }
      - { if: room.ending == 2, goto: hot }
      - { if: done(lamp.feed) and done(lamp.bleed), goto: open }
      - { if: done(lamp.hask), goto: valves }
      - { goto: hello }
    nodes:
      hello:
        say:
          - Stop there. Something's in my lamp yard. Came up the drain, wearing coats.
          - I've shovelled in all we had. Forty honeymoons. A whole regatta. Not a flicker.
        choices:
          - { text: Let me in. I'll see to it., goto: valves }
          - { text: What happens if the lamp goes out?, goto: out }
      out:
        say:
          - Everybody gets everything back. All at once, in bed, in the dark.
          - I sold something big, once. I know because I bought a piano. I'm not keen to meet it.
        goto: valves
      valves:
        do: { complete: lamp.hask }
        say: Gate runs on steam. Two valves, one each end. Moths in both. Take what's in my locker.
      open: { say: "Gate's open. I'll be here, holding the shovel. In a supportive way." }
      cold:
        say:
          - Twins. Mine. That's what the piano was.
          - Thirty men to lay off, and a town to light by winter. There's a thing called coal. Go away now, please.
      hot:
        say:
          - Look at her go! Ten years in that, easy. Twelve.
          - Then I suppose we'll want another relief.

  great-lamp:
    speaker: odile
    start:
      - { if: room.ending == 1, goto: cold }
      - { if: room.ending == 2, goto: burning }
      - { if: room.phase == 4, goto: choice }
      - { goto: busy }
    nodes:
      busy: { say: [{ narrator: Not with that behind you. }] }
      cold: { say: [{ narrator: "Cold. A pigeon is already looking it over." }] }
      burning: { say: [{ narrator: "It is a lovely light. It reminds you of nothing at all." }] }
      choice:
        say:
          - It'll be up again by morning. There's two ways, and I don't like either.
          - Open the glass, and they get it all back. Me, Sam, the water. No more lamps, and some won't bear it.
          - Or feed it. I gave it what other people had, that was my mistake. It wants something you'd miss.
        goto: ask
      ask:
        say: Well, relief?
        choices:
          - { text: Give it all back., if: room.ending == 0, goto: sure }
          - { text: Feed the lamp., if: room.ending == 0, goto: what }
          - {
              text: What would you do?,
              if: room.ending == 0,
              goto: [{ if: room.boat == 2, goto: bett }, { goto: her }],
            }
          - { text: I need to think. }
      her: { say: "I want her to know me. And I've heard her sing. I can't have both, so don't ask me.", goto: ask }
      bett:
        say:
          - you: Bett has the boat. She said she doesn't want it if it's terrible, and she doesn't see why a lamp should have it.
          - That's her all over. Two answers and a cup of tea.
        goto: ask
      sure:
        say: They chose to forget, you know. You'd be choosing for them.
        choices:
          - {
              text: It's theirs. Open the glass.,
              if: room.ending == 0,
              do: [{ set: room.ending = 1 }, { cutscene: returned }],
            }
          - { text: Wait., goto: ask }
      what:
        say: They'd sleep on, and I'd go home a stranger. You won't even know it's gone. What have you got?
        choices:
          - text: Burn it. My father, two fingers in his mouth, the whole street looking round.
            if: room.ending == 0 and (player.keepsake == 1 or player.keepsake == 0)
            do: [{ set: player.keepsake = 1 }, { call: feed }]
          - text: Burn it. The night train, and the head on my shoulder, and my arm gone dead for ninety miles.
            if: room.ending == 0 and (player.keepsake == 2 or player.keepsake == 0)
            do: [{ set: player.keepsake = 2 }, { call: feed }]
          - text: Burn it. Admiral, at the gate, every day at ten past four.
            if: room.ending == 0 and (player.keepsake == 3 or player.keepsake == 0)
            do: [{ set: player.keepsake = 3 }, { call: feed }]
          - { text: Wait., goto: ask }

functions:
  feed: [{ set: room.ending = 2 }, { set: player.gave = 1 }, { cutscene: fed }]
