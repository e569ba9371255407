# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Poker cards, nine to a sheet, with shared cuts and no colour at the edge.
card: {width: 2.5in, height: 3.5in}
sizes: [12, 10, 9, 8]
gutter: 0mm
