- id: choice
  category: forces
  question: What slows a cyclist who stops pedalling on a flat road?
  art: bicycle
  options: [Gravity alone, Friction and drag, The pedals]
  key: 2
  explanation: The road and the air both push **against** the motion.
- id: statements
  category: life
  type: which-true
  options:
    - {text: A frog is a reptile., why: It is an **amphibian**., art: frog}
    - {text: A whale breathes air., why: It has **lungs**., art: whale}
    - {text: A spider has six legs., why: It has **eight**., art: spider}
  key: 2
- id: no-art
  category: life
  type: listing
  question: Name three things that a seed needs in order to sprout.
  accept: [Water, Oxygen, Warmth]
- id: diagram
  category: forces
  type: diagram
  question: How hard does the table push up on the book?
  figure:
    forces:
      object: Book
      unit: N
      arrows:
        - {label: Table, direction: up, size: 8, hidden: size}
        - {label: Gravity, direction: down, size: 8}
  answer: 8 N
