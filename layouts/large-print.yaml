# yaml-language-server: $schema=../schema/layout.schema.json
format: 1
description: Large cards on which no text is under 18 pt.
card: {width: 5in, height: 7.5in}
sizes: [25, 21, 19, 18]
safe: 5mm
gutter: 3mm
