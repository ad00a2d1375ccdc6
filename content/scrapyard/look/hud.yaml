hud:
  banners:
    - { title: Home, text: It may leak but it is yours., signal: home, color: "#ffd257" }
  help:
    - Tinpot is safe. Outside its gate, creatures and other players can attack you.
    - Only you and your friends can move, weld or open what you build.
