format: 1
title: Picture Race
game: race
credit: Model-written test deck
categories:
  - {id: red, name: Quick picks, color: "#C8371B"}
  - {id: blue, name: Diagrams, color: "#0064A8"}
  - {id: yellow, name: Name it, color: "#F0E442", terms: [friction, drag, magnetic, heat]}
  - {id: green, name: Explain, color: "#008060", seconds: 60}
