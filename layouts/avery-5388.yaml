# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Perforated index cards, three to a Letter sheet.
card: {width: 5in, height: 3in}
sizes: [14, 12, 10, 9, 8]
stock: {paper: letter, columns: 1, rows: 3, origin: [1.75in, 1in], pitch: [5in, 3in]}
