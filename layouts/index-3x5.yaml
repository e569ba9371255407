# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Index cards, 5 in wide and 3 in high.
card: {width: 5in, height: 3in}
sizes: [14, 12, 10, 9, 8]
gutter: 3mm
