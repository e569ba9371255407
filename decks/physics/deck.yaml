# yaml-language-server: $schema=../../schema/deck.schema.json
format: 1
title: Forces and Energy
game: race
theme: adventure
language: en
grade: 7
credit: "Model-written sample deck"
about:
  ages: 12+
  minutes: 30–45
  blurb: >-
    Push, pull and power your way across the valley. Every right answer about forces and energy
    earns a roll. Dare the bridges, dodge the traps, and be the first team to Finish.
categories:
  - id: red
    name: Multiple choice
    color: "#C8371B"
    art: 🚀
    types: [choice]
  - id: blue
    name: Diagrams
    color: "#0064A8"
    art: 📈
    types: [diagram]
  - id: yellow
    name: Interaction types
    color: "#F0E442"
    art: 🧲
    types: [classify]
    terms:
      - text: applied
        means: One thing pushes or pulls another that it touches.
      - text: friction
        means: Two surfaces rub or grip, which works against sliding.
      - text: drag
        means: Air or water pushes against something that moves through it.
      - text: elastic
        means: Something stretched, bent or squashed pushes or pulls as it springs back.
      - text: gravitational
        means: Things with mass pull on each other, as Earth pulls on a ball.
      - text: magnetic
        means: A magnet pushes or pulls another magnet, or pulls on iron, without touching.
      - text: electric charge
        means: Something charged, such as a rubbed balloon, pushes or pulls without touching.
      - text: electric circuit
        means: A current in a closed loop carries energy to a bulb, motor or other device.
      - text: light
        means: A source sends energy as light to something that takes it in.
      - text: sound
        means: Something vibrates, and the vibration travels through a material to a receiver.
      - text: heat
        means: Energy passes from something warmer to something cooler.
  - id: green
    name: General science
    color: "#008060"
    art: 🧪
    types: [open, evidence, interactions]
    seconds: 60
