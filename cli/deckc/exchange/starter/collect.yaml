# These example cards are model-written. Change them, or delete them and write your own.
# Text may hold **bold**, *italic*, H~2~O and m/s^2^. Put quotes round text that has a colon.

# art is a picture, by its name or as an emoji. Find names with: deckc art WORD

# With options, a card is multiple choice. The key is the right option's number.
- id: L-01
  category: life
  question: Which gas do plants take in to make sugar?
  art: seedling
  options:
    - Nitrogen
    - Carbon dioxide
    - Methane
  key: 2
  explanation: Leaves take in CO~2~ through tiny pores.
  tags: [unit-1]

# With risk_it, the reader may play the card alone, for two chips or a loss.
- id: L-02
  category: life
  type: which-true
  options:
    - {text: A whale is a mammal., why: It breathes air and feeds its young on milk., art: whale}
    - {text: A spider is an insect., why: "It has eight legs, and insects have six.", art: spider}
    - {text: A frog is a reptile., why: It is an amphibian., art: frog}
  key: 1
  risk_it: true

# must_choose names the category that the next reader must draw from.
- id: E-01
  category: earth
  type: which-false
  options:
    - {text: The Sun is a star., why: It is the nearest one to us., art: sun}
    - {text: Earth spins once a day., why: That gives us day and night., art: earth}
    - {text: The Moon makes its own light., why: It only reflects sunlight., art: crescent-moon}
  key: 3
  must_choose: life

- id: E-02
  category: earth
  type: listing
  question: Name three planets that are larger than Earth.
  art: telescope
  accept: [Jupiter, Saturn, Uranus, Neptune]

# Several options may be right. The key lists them all.
- id: E-03
  category: earth
  type: select
  question: Which of these give out light of their own?
  art: eyes
  options: [The Sun, A mirror, A candle, The Moon]
  key: [1, 3]

# Write the steps in the right order. deckc shuffles them.
- id: L-03
  category: life
  type: order
  question: Put the life of a frog in order.
  art: herb
  steps: [Egg, Tadpole, Froglet, Adult frog]

# Write each pair together. deckc shuffles the right side.
- id: E-04
  category: earth
  type: match
  question: What does each instrument measure?
  pairs:
    - [Thermometer, Temperature]
    - [Rain gauge, Rainfall]
    - [Barometer, Air pressure]
