# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Perforated business cards, ten to a Letter sheet. They suit short cards only.
card: {width: 3.5in, height: 2in}
sizes: [12, 10, 9, 8]
stock: {paper: letter, columns: 2, rows: 5, origin: [0.75in, 0.5in], pitch: [3.5in, 2in]}
