squares:
  - blue
  - red
  - {category: yellow, bridge: 6}
  - green
  - {category: red, stop: true}
  - blue
  - yellow
  - {category: green, trap: 3}
  - red
  - {category: blue, trap: 8}
  - yellow
wait: [red, blue]
