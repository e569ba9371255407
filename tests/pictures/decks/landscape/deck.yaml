format: 1
title: Rocks and Rivers
game: race
theme: adventure
about: {ages: 10+, minutes: 20, blurb: Follow the river to the sea.}
categories: [{id: red, name: Rocks, art: volcano}, {id: blue, name: Rivers}]
