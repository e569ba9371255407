format: 1
title: أشكال
game: race
language: ar
categories:
  - {id: life, name: الأحياء, color: "#2E7D32"}
