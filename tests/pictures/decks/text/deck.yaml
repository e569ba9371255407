format: 1
title: Picture Text
game: race
categories: [{id: blue, name: Science, color: "#0064A8"}]
