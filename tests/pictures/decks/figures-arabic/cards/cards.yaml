# Model-written.
- id: chain
  type: diagram
  question: أكمل السلسلة الغذائية.
  figure: {flow: {links: [[عشب, أرنب], [أرنب, صقر]], hidden: [أرنب]}}
- id: bars
  type: diagram
  question: ما طول النبتة الثالثة؟
  figure:
    bars:
      y: {label: الطول (سم), max: 10}
      bars: [{label: الأولى, value: 2}, {label: الثانية, value: 4}, {label: الثالثة, value: 8, hidden: true}]
- id: table
  type: diagram
  question: أكمل الجدول.
  figure: {table: {head: [العينة, الكتلة], rows: [[حديد, 79.5], [نحاس, {text: 89, hidden: true}]]}}
