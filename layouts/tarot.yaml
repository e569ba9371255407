# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Tarot cards, with room for long questions.
card: {width: 2.75in, height: 4.75in}
sizes: [14, 12, 10, 9, 8]
gutter: 3mm
