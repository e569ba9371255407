- id: select
  type: select
  question: Which of these does a leaf take in to make sugar?
  options:
    - {text: Water, why: The roots send it up.}
    - {text: Oxygen, why: The leaf gives this off.}
    - Carbon dioxide
    - Soil
  key: [1, 3]
- id: order
  question: Put these in order, from the smallest to the largest.
  steps: [Cell, Tissue, Organ, Organ system, Organism]
  explanation: Each one is built from the one before it.
- id: match
  question: What does each part of a cell do?
  pairs:
    - [Nucleus, Holds the genes]
    - [Chloroplast, Makes sugar]
    - [Membrane, Lets some things through]
  extra: [Pumps blood]
- id: match-long
  question: Match each change with what it shows.
  pairs:
    - [Ice cubes shrink in a glass of warm water, The same particles begin to slide past each other]
    - [An iron nail turns orange in damp air, Atoms join up in a new way]
- id: also
  question: Why does a puddle shrink on a warm day?
  answer: The water **evaporates**.
  also: [It turns into water vapour, It becomes a gas]
- id: match-short
  question: Is each one a metal?
  pairs: [[Iron, Metal], [Neon, Non-metal], [Zinc, Metal], [Sulfur, Non-metal]]
