dialogues:
  pell:
    speaker: pell
    start:
      - { if: player.signed, goto: closed }
      - { if: room.ending == 1, goto: dark }
      - { if: room.ending == 2, goto: bright }
      - { if: not done(round.report), goto: hello }
      - { if: player.keepsake == 0, goto: form }
      - { if: known(lamp), goto: worried }
      - { if: done(cups.crake), goto: odile }
      - { if: done(round), goto: night }
      - { goto: waiting }
    nodes:
      hello:
        say:
          - You're the relief. Good. Our regular lamplighter has not come in.
          - you: Who is your regular lamplighter?
          - "Twenty years' service. I gave a speech. It'll come to me."
        goto: form
      form:
        say: "One question for the form. Next of kin or, failing that, something you would miss."
        choices:
          - { text: My father teaching me to whistle., do: { set: player.keepsake = 1 }, goto: noted }
          - { text: "A night train, and who was on it.", do: { set: player.keepsake = 2 }, goto: noted }
          - { text: A dog called Admiral., do: { set: player.keepsake = 3 }, goto: noted }
      noted:
        say: It's only for the file.
        do: { complete: round.report }
        goto: [{ if: not done(round), goto: duties }]
      duties:
        say: "Jars on the rack, three lamps. They burn memories, all honestly pawned. Try not to inhale."
      waiting: { say: "Rack, then lamps. The sun will not wait; I have written to it." }
      night:
        say:
          - There is a coat on the hook next to mine. There is a mug. It says LIGHT OF MY WORKING LIFE.
          - I believe I bought it. I am not a man who buys mugs.
      odile:
        say:
          - Odile. No. Nothing.
          - narrator: He writes it on his cuff, where it is written five times already.
      worried:
        say:
          - Pressure is down all over town. In ninety years we have not lost one lamp.
          - My mother won't sleep without the one outside her window. I merely mention it.
      dark:
        say:
          - Every lamp in Tallow is out. I have had to invent a form.
          - I had the key to the sluice that night. I was at a dinner. I remember the pudding.
          - I should like to be angry with you. I think I shall go and see some people instead.
        goto: wages
      bright:
        say:
          - Best pressure in eleven years. My mother slept right through.
          - One query on your file. Under "would miss" there is a scorch mark.
        goto:
          - { if: player.gave and player.keepsake == 1, goto: whistle }
          - { if: player.gave and player.keepsake == 2, goto: train }
          - { if: player.gave, goto: dog }
          - { goto: spared }
      whistle:
        say: [{ narrator: "You find you are whistling. You wonder where you picked it up." }]
        goto: wages
      train:
        say: [{ narrator: "There is half a railway ticket in your cap. You drop it in his bin." }]
        goto: wages
      dog:
        say: [{ narrator: "There is an old dog biscuit in your coat. You have never had a dog." }]
        goto: wages
      spared: { say: "No, I beg your pardon. That is your colleague's. Be kind to them today.", goto: wages }
      wages:
        say: Sign here, and you are no longer our responsibility.
        choices:
          - { text: Sign off., goto: [{ if: player.falls > 0, goto: docked }, { goto: paid }] }
          - { text: I have people to see first. }
      docked: { say: "I have docked you for lying down on the job.", goto: paid }
      paid:
        say: One night, twelve pence. Thank you. I shall remember you; I have made a note.
        choices:
          - text: Good morning, Mr Pell.
            do: [{ set: player.signed = 1 }, { set: player.pence += 12 }, { complete: lamp.wages }]
      closed:
        say: The night's work is done and signed for. You are welcome to walk about. People seem to want to talk.

  bett:
    speaker: bett
    start:
      - { if: room.ending == 1, goto: grief }
      - { if: room.ending == 2, goto: cheerful }
      - { if: not done(round), goto: day }
      - { if: not done(cups.bett), goto: ask }
      - { goto: stall }
    nodes:
      day: { say: "New, are you? You hold that pole like it's somebody else's baby.", goto: stall }
      ask:
        say:
          - you: Did you know the last lamplighter?
          - Can't have. I know everybody.
          - narrator: She pours three cups as she talks. Two big, one very small.
          - you: Who are those for?
          - One's mine. The little one I've always done, it's just a habit. The other started going cold last Tuesday.
          - And there's a second pillow on my bed. I've never been a two-pillow woman.
        goto: ticket
      ticket:
        do: { if: not done(cups.bett), do: [{ give: ticket }, { give: tea }, { complete: cups.bett }] }
        say: This was under it. Take it to Crake, I don't like to. And have a flask, you look perished.
        goto: stall
      stall:
        say: What'll it be?
        choices:
          - { text: I found this in the river. (Show the boat.), if: has(toy) and room.ending == 0, goto: boat }
          - { text: Does the name Odile mean anything?, if: done(cups.crake) and room.ending == 0, goto: odile }
          - {
              text: A flask of tea. (Heals.),
              cost: { player.pence: 2 },
              do: [{ give: tea }, { sound: coin }],
              goto: stall,
            }
          - {
              text: A lardy bun. (Armour.),
              cost: { player.pence: 3 },
              do: [{ give: bun }, { sound: coin }],
              goto: stall,
            }
          - { text: "Nothing, thanks." }
      odile:
        say:
          - No. Pretty, though.
          - narrator: She has put two sugars in the second cup, and is looking at the spoon.
      boat:
        do: [{ take: toy }, { set: room.boat = 2 }, { complete: lamp.boat }]
        say:
          - narrator: She wipes it on her apron, and her thumb goes straight to a dent under the bow.
          - That's where it went down the stairs. How do I know that?
          - I'm happy, you know. Everybody says so. I sing.
          - If it's something terrible, I don't want it. But if it's mine, I don't see why a lamp should have it.
          - That's no help, is it? I'll put it by the little cup.
      grief:
        say:
          - Sam. He was five. He'd gone back in for his boat.
          - I sold him for ninepence, and I've been singing for eleven years.
        goto: [{ if: room.boat == 2, goto: kept }, { if: has(toy), goto: late }, { goto: nothing }]
      late:
        do: [{ take: toy }, { set: room.boat = 2 }, { complete: lamp.boat }]
        say: [{ narrator: You put the tin boat on the counter. }]
        goto: kept
      kept:
        say:
          - He did the S backwards. He did it on purpose, after we'd laughed. I'd not have had that.
          - I won't thank you. Ask me in a year.
      nothing: { say: "I've not got one thing of his. I won't thank you. There's tea in the pot, get it yourself." }
      cheerful:
        say:
          - Lovely morning! I've a new customer. Takes two sugars, and I'd put them in before she said.
          - I've stopped doing the little cup. Silly habit.
        goto: [{ if: room.boat == 2, goto: ornament }, { goto: stall }]
      ornament: { say: "Somebody's left a tin boat. I'm keeping the spoons in it.", goto: stall }

  crake:
    speaker: crake
    start:
      - { if: room.ending == 1, goto: shut }
      - { if: room.ending == 2, goto: open }
      - { if: done(cups.bett) and not done(cups.crake), goto: ticket }
      - { goto: counter }
    nodes:
      ticket:
        say:
          - Lot 41. I took in the whole town that week, and a very wet week it was. Already burnt, I regret.
          - you: What was it?
          - I don't discuss a client's goods with the client, let alone the staff.
          - But there is writing on the back. "Gone to top up the big lamp. Don't wait up. Odile."
          - She came in on Tuesday and pledged herself. Everything anybody had of her. I needed the large jar.
        goto: wharf
      wharf:
        do: [{ player: each, take: ticket }, { complete: cups.crake }]
        say: What was left walked down to the wharf. Ask the child. Children never pawn anything, it's very bad for trade.
        goto: counter
      counter:
        say: Buying, or unburdening?
        choices:
          - { text: I found your list., if: room.names and room.ending == 0, goto: list }
          - {
              text: "Pawn a wet Sunday in a boarding house. (+3 pence)",
              if: player.pawned == 0,
              do: { call: pawn },
              goto: sunday,
            }
          - { text: "Pawn long division. (+4 pence)", if: player.pawned == 1, do: { call: pawn }, goto: division }
          - {
              text: "Pawn the end of your only joke. (+5 pence)",
              if: player.pawned == 2,
              do: { call: pawn },
              goto: joke,
            }
          - {
              text: Buy somebody's temper. (Hit harder.),
              cost: { player.pence: 5 },
              do: [{ give: temper }, { sound: coin }],
              goto: counter,
            }
          - { text: Where do they go when they're burnt?, if: room.ending == 0, goto: where }
          - { text: Just looking. }
      sunday: { say: "There. Lighter? Everybody is.", goto: counter }
      division: { say: "That's sevenpence I have given you, or possibly nine. You'll have to trust me.", goto: counter }
      joke: { say: "Ha! Oh, the bishop. No, I can't tell you.", goto: counter }
      where: { say: "The light goes up and the weight goes down. I don't keep a cellar.", goto: counter }
      list:
        say:
          - Then you know I have never used the shop.
          - They queued round the square, soaking. They begged. Would you have said we were closed?
          - Somebody had to keep the names. If you think it's a treat, being the one who knows, do please give it to everyone.
      shut:
        say:
          - Ruined. Every pledge redeemed, and not a penny of interest.
          - The baker stopped me just now and said my sister's name. Out loud, in the street. I had to sit on the step.
        goto: [{ if: player.pawned > 0, goto: refund }]
      refund: { say: "You'll have your wet Sunday back by now. My condolences." }
      open:
        {
          say: "Business as usual. That was a fine piece you burnt, or your friend did. I'd have gone to a shilling.",
          goto: counter,
        }

  constable:
    speaker: constable
    start:
      - { if: room.ending == 1, goto: medal }
      - { if: room.ending == 2, goto: quiet }
      - { if: known(lamp), goto: wet }
      - { if: done(round), goto: night }
      - { goto: day }
    nodes:
      day:
        say:
          - No crime in Tallow. Anybody with a grudge gets threepence for it.
          - I've a medal here for swimming. No idea. Can't stand water.
      night:
        { say: "I was guarding the rear. If it's the wharf you want, follow the signpost. Don't touch any blue lamps." }
      wet: { say: "The drains are running backwards and one of them asked for me by name. I'm treating it as a prank." }
      medal:
        say:
          - Nine. I got nine out, off the roof of the chandler's. Me!
          - I went back for a tenth. So that's why I don't like water.
        goto: [{ if: player.slate > 0, goto: slate }]
      quiet:
        say: "Nothing to report. I've given that medal to the jumble. It was only making a hole in the tunic."
        goto: [{ if: player.slate > 0, goto: slate }]
      slate: { say: "Also, Dot says you owe her for the cab. That's one thing nobody in this town forgets." }

  townsman:
    start: talk
    nodes:
      talk: { say: '"Sold my whole first marriage," he says, "and bought this hat." It is a good hat.' }

  cups:
    start:
      [
        { if: mode == darklands, goto: under },
        { if: room.ending == 1, goto: drunk },
        { if: room.ending == 2, goto: spare },
        { goto: three },
      ]
    nodes:
      three: { say: "One cup is half drunk. One has gone cold. The smallest is mostly milk." }
      under: { say: "On this side the small cup is empty, and there is a milk ring on the table." }
      drunk: { say: Two cups are empty. Nobody is going to move the third. }
      spare: { say: The small cup has been washed and left upside down. }

  signpost:
    start: [{ if: done(round), goto: way }, { goto: early }]
    nodes:
      way: { say: TO THE WHARF. Over the bridge and keep going. }
      early: { say: "TO THE WHARF. Lamps first, though." }

  empty-lamp:
    start: empty
    nodes:
      empty: { say: Nothing in it to burn. The jars are on the rack by Mr Pell. }

  strongbox:
    start: list
    nodes:
      list:
        say:
          - No money. One sheet of paper, headed DROWNED, with forty-one names.
          - The ninth is Ada Crake. The last is Sam, aged five, of the tea stall.

functions:
  pawn:
    [
      { set: player.pence += 3 + player.pawned },
      { set: player.pawned += 1 },
      { sound: coin },
      { at: other, particles: memory },
    ]
