format: 1
title: Several answers
game: race
categories:
  - {id: green, name: Living things}
