# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Perforated business cards, ten to an A4 sheet. They suit short cards only.
card: {width: 85mm, height: 54mm}
sizes: [12, 10, 9, 8]
stock: {paper: a4, columns: 2, rows: 5, origin: [15mm, 13.5mm], pitch: [95mm, 54mm]}
