format: 1
title: Picture Files
game: collect
credit: Model-written test deck
categories:
  - {id: life, name: Life, color: "#008060"}
  - {id: earth, name: Earth and Space, color: "#0064A8"}
