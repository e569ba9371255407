# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Bridge cards, a little narrower than poker cards, for small hands.
card: {width: 2.25in, height: 3.5in}
sizes: [12, 10, 9, 8]
gutter: 3mm
