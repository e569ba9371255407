# These example cards are model-written. Change them, or delete them and write your own.
# Text may hold **bold**, *italic*, H~2~O and m/s^2^. Put quotes round text that has a colon.

# art is a picture, by its name or as an emoji. Find names with: deckc art WORD

# With options, a card is multiple choice. The key is the right option's number.
- id: R-01
  category: red
  question: Which of these is a unit of force?
  art: newton-meter
  options:
    - The joule
    - The newton
    - The watt
  key: 2
  explanation: The joule measures energy, and the watt measures power.
  tags: [unit-1]

- id: R-02
  category: red
  type: which-true
  options:
    - {text: Sound travels through water., why: Whales call to each other across the sea.}
    - {text: Sound travels through empty space., why: It needs matter to carry it.}
    - {text: Sound travels faster than light., why: We see lightning before we hear thunder.}
  key: 1

- id: R-03
  category: red
  type: which-false
  options:
    - {text: A magnet attracts iron., why: Iron is a magnetic metal.}
    - {text: A magnet has two poles., why: They are called north and south.}
    - {text: A magnet attracts copper., why: Copper is not a magnetic metal.}
  key: 3

# What is hidden is a blank on the front, and is filled in on the back.
- id: B-01
  category: blue
  type: diagram
  question: A book lies still on a table. How hard does the table push up on it?
  figure:
    forces:
      object: Book
      unit: N
      arrows:
        - {label: Table, direction: up, size: 8, hidden: size}
        - {label: Gravity, direction: down, size: 8}
  answer: 8 N
  explanation: The book stays still, so the forces balance.

# The terms to choose from stand under this category in deck.yaml.
- id: Y-01
  category: yellow
  type: classify
  question: A ball rolls across a level carpet and stops. What has slowed it?
  art: soccer-ball
  answer: [friction]
  explanation: The carpet rubs against the ball.

# Without options, a card is open. The bold words must be part of a right answer.
- id: G-01
  category: green
  question: Why does a puddle shrink on a sunny day?
  art: sun
  answer: Its water **evaporates** into the air.

- id: G-02
  category: green
  type: listing
  question: Name three planets that are larger than Earth.
  art: telescope
  accept: [Jupiter, Saturn, Uranus, Neptune]

- id: G-03
  category: green
  type: evidence
  question: Give two signs that a campfire is giving out energy.
  art: camping
  need: 2
  accept:
    - It glows
    - It warms your hands
    - It crackles
    - Hot air rises above it
  bonus: {spaces: 1, max: 2}

- id: G-04
  category: green
  type: interactions
  question: Name two things that act on a flying kite, and say how each does.
  art: kite
  need: 2
  accept:
    - {text: The wind, why: pushes it up and back}
    - {text: The string, why: pulls it toward the hand}
    - {text: The Earth, why: pulls it down}

# Several options may be right. The key lists them all.
- id: G-05
  category: green
  type: select
  question: Which of these give out light of their own?
  art: eyes
  options: [The Sun, A mirror, A candle, The Moon]
  key: [1, 3]

# Write the steps in the right order. deckc shuffles them.
- id: G-06
  category: green
  type: order
  question: Put the life of a frog in order.
  art: herb
  steps: [Egg, Tadpole, Froglet, Adult frog]

# Write each pair together. deckc shuffles the right side.
- id: G-07
  category: green
  type: match
  question: What does each instrument measure?
  pairs:
    - [Thermometer, Temperature]
    - [Rain gauge, Rainfall]
    - [Barometer, Air pressure]
