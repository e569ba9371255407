# yaml-language-server: $schema=../../schema/deck.schema.json
format: 1
title: Matter and Life
game: race
language: en
grade: 8
theme: adventure
credit: "Model-written sample deck"
about:
  ages: 13+
  minutes: 25–40
  blurb: >-
    From atoms to ecosystems, every square has a question. Answer it, roll, and race the other
    teams along the road to Finish.
categories:
  - {id: matter, name: Matter, color: "#0064A8", symbol: hexagon, art: "⚛️"}
  - {id: reactions, name: Reactions, color: "#C8371B", symbol: bolt, art: "⚗️"}
  - {id: cells, name: Cells and Genes, color: "#F0E442", symbol: heart, art: "🧬"}
  - {id: ecosystems, name: Ecosystems, color: "#008060", symbol: leaf, art: "🌳", seconds: 60}
