dialogues:
  gammon:
    speaker: gammon
    start:
      - { if: done(bell) and room.ending > 0, goto: breakfast }
      - { if: done(bell), goto: stayed }
      - { if: failed(bell) and room.jarReturned, goto: letter }
      - { if: failed(bell) or room.ending > 0, goto: gone }
      - { if: done(bell.gammon), goto: hurry }
      - { goto: trouble }
    nodes:
      trouble:
        say:
          - That's my Nessa on the jetty. Off to the coast for good, and we've not spoke since Easter.
          - I had a thing to say to her. Worked on it three weeks. Only it kept me awake, so I pawned it.
          - you: How much did you get?
          - Fourpence. It's in the bonded shed, waiting for the cart. I've a key, but I've not the knees.
        choices:
          - { text: "Give me the key. (Starts the clock.)", if: mode == night and underway(bell), goto: go }
          - { text: Can't you just say something else?, goto: else }
          - { text: In a minute. }
      else:
        say: I tried. I told her the tide was on the turn. She said she knew.
        choices:
          - { text: "Give me the key. (Starts the clock.)", if: mode == night and underway(bell), goto: go }
          - { text: In a minute. }
      go:
        do:
          [
            { if: not partyHas(key) and not done(bell.shed), give: key },
            { complete: bell.gammon },
            { endHint: journal },
          ]
        say: Shed, jar, gangway, girl. She sails on the bell. Run!
      hurry:
        do: { if: not partyHas(key) and not done(bell.shed), give: key }
        say: Don't talk to me, I'm what went wrong! Go on!
      stayed:
        say:
          - She's stopping till the morning boat. She won't tell me what I said.
          - Was it good? Don't tell me. Was it long?
      gone:
        say: You can see her stern light as far as the bend. Then you can't.
        choices:
          - {
              text: This is yours. (Give him the jar.),
              if: has(jar),
              do: [{ take: jar }, { set: room.jarReturned = 1 }],
              goto: opened,
            }
          - { text: I'm sorry., goto: [{ if: room.ending == 1, goto: remembers }, { goto: sorry }] }
      sorry: { say: "Aye. I'll see what Crake gives me for tonight." }
      remembers: { say: "It came back at five, every word, and her mother with it. Both too late to be told." }
      opened:
        say:
          - narrator: He unscrews it, and listens with his cap off.
          - Oh, that's good. That would have done it.
          - How do you spell "knots"? I'll put it in a letter.
      letter: { say: "Four pages. I've not slept. I'm keeping it, this time, the not sleeping." }
      breakfast:
        say: She's on the nine o'clock. I'm carrying the case.
        goto: [{ if: room.ending == 1, goto: mother }]
      mother:
        {
          say: "We both woke up knowing where her mother went. I'd not have liked to be on my own for that. Nor her, on a boat.",
        }

  nessa:
    speaker: nessa
    start:
      - { if: done(bell) and room.ending == 1, goto: mother }
      - { if: done(bell), goto: ashore }
      - { if: has(jar) and underway(bell), goto: jar }
      - { goto: waiting }
    nodes:
      waiting: { say: "If he's sent you to tell me about the tide, I know about the tide." }
      jar:
        do: [{ take: jar }, { complete: bell.nessa }, { complete: bell }, { particles: memory }]
        say:
          - narrator: She unscrews the lid. It is Gammon's voice, with the gruffness left out.
          - gammon: I never cared if you took on the barge. I only taught you all them knots so you'd have to sit by me.
          - Forty-six knots. I thought he thought I was slow.
          - Fourpence! Oh, the stupid old man. There's a boat in the morning.
      ashore: { say: "I'm still going. But I'm going from somewhere, now, if you see what I mean." }
      mother: { say: "Mum had a green coat. She passed me up through the skylight. I'm stopping the week." }

  tib:
    speaker: tib
    start:
      - { if: room.ending == 1, goto: told }
      - { if: room.ending == 2, goto: only }
      - { if: mode == darklands, goto: under }
      - { if: known(lamp), goto: after }
      - { if: done(cups.tib), goto: again }
      - { if: done(cups.crake), goto: odile }
      - { goto: who }
    nodes:
      who:
        {
          say: "You've got her job and you don't even know her name. Go and ask a grown-up. Ask two, they've only got bits.",
        }
      odile:
        say:
          - you: I'm looking for Odile.
          - FINALLY. I've told everybody. They say "who?" and give me a toffee. I've had thirty toffees.
          - Crake's jar missed me because I was under a boat. She's in the darklands.
          - It's just here, but the other side. Like a sock. All the stuff people sell goes there and gets cross.
        choices:
          - { text: How do I get there?, goto: how }
          - { text: Aren't you scared of it?, goto: scared }
      scared: { say: "I'm nine. I don't owe anybody anything.", goto: how }
      how:
        do: [{ complete: cups.wharf }, { complete: cups.tib }]
        say: Put out the blue lamp and go down the steps. If a man in a bowler hat asks for a moment of your time, hit him.
        goto: [{ if: underway(bell), goto: gammon }]
      gammon: { say: "Do Mr Gammon first, though. He's been making a noise like a gate." }
      again: { say: "Blue lamp. Out. It's not hard, I do it with a stick." }
      under: { say: "Told you. Like a sock. Light the blue lamp when you want to go back." }
      after:
        say:
          - Did she ask about me? She owes me a go on the pole.
          - If they all remember, they'll all cry, won't they? I've never seen a grown-up do it. I don't know who'd make the tea.
      told:
        say:
          - Everybody's crying and nobody's made breakfast. I had a toffee.
          - I had a brother, before I was born. Mum's showing me where he went to school. And there were STARS, did you see?
      only:
        say:
          - The blue lamp's stuck. And Mum's singing again, so that's good.
          - You've gone like them round the eyes, one of you. You should have told me it first. I'd have kept it for you.

  odile:
    speaker: odile
    start:
      - { if: room.ending == 1, goto: home }
      - { if: room.ending == 2, goto: stranger }
      - { if: room.phase == 4, goto: lamp }
      - { if: done(cups), goto: more }
      - { goto: found }
    nodes:
      found:
        say:
          - You're holding that pole wrong. Did you trim number two? It smokes.
          - you: Odile? Bett's still pouring your tea.
          - Is she. The daft woman.
          - Eleven years ago the river came through Tallow in one night. Forty-one people. One was our Sam.
          - Nobody could get out of bed, after. So we pawned it, the whole town, and the Great Lamp's burned on it ever since.
        goto: why
      why:
        say: Last week it ran low, and I heard Bett say his name in her sleep. So I put myself in.
        choices:
          - { text: Did it work?, goto: work }
          - { text: You might have asked her., goto: asked }
      asked: { say: '"Do you mind if you go on forgetting our son?" I did try a few openings.', goto: work }
      work:
        say:
          - I thought I'd be good for ten years. It's been six days.
          - Now all we put down here has got up in one heap and gone to the gasworks. The Arrears, it calls itself.
          - If you want the names, Crake has them in his back room. The wall's down, on this side.
        goto: wick
      wick:
        do: [{ complete: cups.snuff }, { complete: cups.odile }, { complete: cups }]
        say: Take my wick. The whirl will put you back on the wharf. Get a cab, it's a wicked hill, and I'll meet you at the lamp.
      more:
        say: Still here?
        choices:
          - { text: What was Sam like?, goto: sam }
          - { text: How do I fight it?, goto: fight }
          - { text: Just going. }
      sam:
        say:
          - Sticky. He bit a dean once.
          - You get it all back, down here. It's the worst thing I ever felt, and I keep going over it so it won't fade.
        goto: more
      fight: { say: "Keep out of the red and keep the burners lit. It's the job, only faster.", goto: more }
      lamp: { say: "It's the lamp you want, not me. I've had my turn at deciding for people." }
      home:
        say:
          - She hit me with the tray. Then she wouldn't let go of my sleeve.
          - It's going to be a dreadful year. We're going to be there for all of it.
      stranger:
        say:
          - It let me go, when it got yours. I've told her I'm new in town. She says I've a familiar way of stirring.
          - I'll keep Sam for the both of us. And I got her once. I know what she laughs at.

  snuffer:
    start: [{ if: room.ending > 0, goto: over }, { if: room.bell > 0 and done(cups.tib), goto: busy }, { goto: odd }]
    nodes:
      odd: { say: "A crooked lamp with a blue flame. It is not on your list. Its shadow points the wrong way." }
      busy: { say: Not with the ferry about to sail. }
      over: { say: Just a lamp. The tap will not turn. }

  memorial:
    start:
      - { if: room.ending == 1, goto: flowers }
      - { if: self.pose == named, goto: chalk }
      - { if: mode == darklands, goto: under }
      - { goto: blank }
    nodes:
      blank: { say: "IN EVERLASTING MEMORY OF, it says, and then a good deal of smooth stone." }
      under: { say: "On this side it is covered in names. They are still wet." }
      flowers: { say: "Forty-one names. There is a queue, and somebody has brought a chair for Mr Pell's mother." }
      chalk: { say: "Tib has chalked up Crake's list. People stop, read it, and say what nice names they are." }

  door:
    start: locked
    nodes:
      locked: { say: "BONDED STORE. KEEP OUT. Underneath, in pencil: THIS MEANS YOU GAMMON." }

  tunes:
    start: inside
    nodes:
      inside: { say: "Tunes that were stuck in people's heads, and twopence. Not this one." }

  errands:
    start: inside
    nodes:
      inside: { say: "What people came upstairs for. Also the watchman's tea. Not this one." }

  speeches:
    start: inside
    nodes:
      inside: { say: "THINGS UNSAID, THIS WAY UP. One jar smells of tar and pipe smoke. That's him." }

  toy:
    start: found
    nodes:
      found: { say: "A tin boat, still wound up. SAM is scratched on the keel." }
