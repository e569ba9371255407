# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Poker cards, eight to a Letter or A4 sheet, with gutters and bleed.
card: {width: 2.5in, height: 3.5in}
sizes: [12, 10, 9, 8]
gutter: 3mm
