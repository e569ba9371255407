format: 1
title: Fact Files
game: collect
theme: casebook
language: en
grade: 6
credit: "Model-written sample deck"
about:
  ages: 11+
  minutes: 5–10
  blurb: >-
    Which statement can you trust? Weigh the evidence, make your choice, and turn it over with
    everyone else. Collect a chip from every file to close the case.
categories:
  - {id: life, name: Life Science, color: "#008060", art: 🐸}
  - {id: earth, name: Earth and Space, color: "#0064A8", art: 🪐}
  - {id: physical, name: Physical Science, color: "#C8371B", art: 🧲}
  - {id: mixed, name: Science Mix, color: "#F0E442", art: 🔬}
