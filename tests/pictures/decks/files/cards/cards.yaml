- id: S-1
  question: La hoja toma este gas del aire.
  figure: labels.svg
  options: [True, False]
  answer: Verdadero
