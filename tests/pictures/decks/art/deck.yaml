format: 1
title: Wild Science
game: race
theme: adventure
categories:
  - {id: life, name: Life science, color: green, symbol: leaf, art: paw-prints}
  - {id: forces, name: Forces, color: red, symbol: bolt}
