format: 1
title: Figures
game: race
categories:
  - {id: life, name: Life, color: "#2E7D32"}
