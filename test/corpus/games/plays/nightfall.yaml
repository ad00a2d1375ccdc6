# The sequences are the game's own.
playthroughs:
  before:
    players: [Ann]
    steps:
      - run: lighting-up
      - run: inquiries
      - run: to-the-wharf
      - run: fetch-the-jar

  after:
    steps:
      - expect: [done(round), done(cups.crake), underway(cups), underway(bell), sent('pell-danger')]
      - expect: [self.location == wharf, mode == night, has(jar), not has(key), room.bell > 0]
      - expect: entity('shed-door').pose == open
      - run: deliver-the-jar
