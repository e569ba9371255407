format: 1
title: سباق العلوم
game: race
language: ar
categories:
  - {id: red, name: القوى, color: "#C8371B"}
strings:
  cards.answer: الجواب
