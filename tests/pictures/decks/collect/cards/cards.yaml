- id: risk-it
  category: life
  question: Which gas do plants take in to make sugar?
  options: [Nitrogen, Carbon dioxide, Methane]
  key: 2
  explanation: Leaves take in CO~2~ through tiny pores.
  risk_it: true
- id: must-choose
  category: earth
  type: which-false
  options:
    - {text: The Sun is a star., why: It is the nearest one.}
    - {text: The Moon makes light., why: It only reflects it.}
    - {text: Earth spins once a day., why: That gives day and night.}
  key: 2
  must_choose: life
- id: listing
  category: life
  type: listing
  question: Name three kinds of vertebrate.
  accept: [Fish, Amphibians, Reptiles, Birds, Mammals]
