types:
  trader: { name: Trader, model: trader, verb: Trade, body: { radius: 0.4, height: 1.9 }, market: tinpot }
  job-board:
    name: Job board
    model: job-board
    verb: Read
    body: { radius: 0.6, height: 2.4 }
    board: [scrap-run, rats, lumber, hounds, wardens]

# prettier-ignore
markets:
  tinpot:
    name: Tinpot Supply
    restock: 30s
    goods:
      scrap: { buy: 5, sell: 2, stock: 60 }
      log: { buy: 6, sell: 2, stock: 30 }
      wire: { buy: 9, sell: 4, stock: 20 }
      hide: { buy: 12, sell: 5, stock: 10 }
      battery: { buy: 45, sell: 18, stock: 4 }
      plate: { buy: 26, sell: 10, stock: 10, if: reputation(tinpot) >= 20, needs: Sold to neighbours }
      beans: { buy: 8, sell: 2, stock: 20 }
      helmet: { buy: 90, sell: 25, stock: 2, if: reputation(tinpot) >= 20, needs: Sold to neighbours }

reputations:
  tinpot: { name: Tinpot, ranks: { 0: Stranger, 5: Face, 20: Neighbour, 60: Pillar } }

jobs:
  scrap-run:
    title: Patch the fence
    text: The wind has had another panel. Bring 10 scrap.
    cooldown: 2min
    deliver: { scrap: 10 }
    reward: { player.caps: 30 }
    do: { repute: tinpot, amount: 5 }
  rats:
    title: Rats in the flour
    text: Thin out the rust rats along the roads.
    cooldown: 3min
    kill: { rust-rat: 3 }
    reward: { player.caps: 35, item.bandage: 1 }
    do: { repute: tinpot, amount: 6 }
  lumber:
    title: Crates for the caravan
    text: Make two crates at a workbench, and bring them here.
    cooldown: 5min
    craft: { crate: 2 }
    deliver: { crate: 2 }
    reward: { player.caps: 45 }
    do: { repute: tinpot, amount: 6 }
  hounds:
    title: The north-west pack
    text: Nobody goes past the flyover while the hounds are there.
    if: reputation(tinpot) >= 10
    needs: 10 reputation in Tinpot
    cooldown: 5min
    kill: { hound: 3 }
    reward: { player.caps: 80 }
    do: { repute: tinpot, amount: 12 }
  wardens:
    title: Lights out at the depot
    text: The wardens at the end of the north road never heard that the depot shut.
    if: reputation(tinpot) >= 20
    needs: 20 reputation in Tinpot
    cooldown: 10min
    kill: { warden: 2 }
    reward: { player.caps: 180, item.battery: 2 }
    do: { repute: tinpot, amount: 25 }
