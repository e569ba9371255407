# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Poker cards for a print shop, one face a page, with 1/8 in of bleed.
card: {width: 2.5in, height: 3.5in}
sizes: [12, 10, 9, 8]
bleed: 0.125in
one_per_page: true
