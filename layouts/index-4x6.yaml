# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Index cards, 4 in wide and 6 in high, for the longest questions.
card: {width: 4in, height: 6in}
sizes: [18, 15, 12, 10, 9, 8]
gutter: 3mm
