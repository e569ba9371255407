format: 1
title: Picture files
game: race
language: es
categories: [{id: plants, name: Plantas}]
