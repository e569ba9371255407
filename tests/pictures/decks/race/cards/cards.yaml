- id: choice
  category: red
  question: Which of these is a unit of force?
  options:
    - The joule
    - {text: The newton, why: It speeds up 1 kg by 1 m/s^2^.}
    - The watt
  key: 2
  explanation: The joule measures energy.
  standards: [MS-PS2-2]
- id: markup
  category: red
  question: What is $\frac{1}{2}mv^2$ for **2 kg** of H~2~O at *3 m/s*?
  options: [3 J, 6 J, 9 J, '$\sqrt{324}$ J']
  key: 3
  explanation: '$E_k = \frac{1}{2} \times 2 \times 3^2$'
- id: which-true
  category: red
  type: which-true
  options:
    - {text: Sound crosses water., why: Whales call across the sea.}
    - {text: Sound crosses empty space., why: It needs matter.}
    - {text: Sound outruns light., why: Thunder follows lightning.}
  key: 1
- id: which-false
  category: red
  type: which-false
  options:
    - {text: A magnet attracts iron., why: Iron is magnetic.}
    - {text: A magnet has two poles., why: They are north and south.}
    - {text: A magnet attracts copper., why: Copper is not magnetic.}
  key: 3
- id: forces
  category: blue
  type: diagram
  question: The trolley rolls steadily. How large is the friction?
  figure:
    forces:
      object: Trolley
      unit: N
      arrows:
        - {label: Push, direction: right, size: 25}
        - {label: Friction, direction: left, size: 25, hidden: size}
        - {label: Weight, direction: down, size: 40}
        - {label: Floor, direction: up, size: 40, hidden: label}
      motion: {direction: right, label: steady}
- id: energy
  category: blue
  type: diagram
  question: What happens to the butter?
  figure:
    energy:
      source: Hot toast
      receiver: Butter
      type: Heat
      source_change: Cools
      receiver_change: {text: Melts, hidden: true}
- id: graph
  category: blue
  type: diagram
  question: Sketch the line of a walker who is half as fast.
  figure:
    graph:
      x: {label: Time (s)}
      y: {label: Distance (m), max: 8, step: 2}
      lines:
        - {points: [[0, 0], [4, 8]], label: Runner}
        - {points: [[0, 0], [4, 4]], label: Walker, hidden: true}
- id: meters
  category: blue
  type: diagram
  question: What does the ammeter read while the switch is open?
  figure:
    circuit:
      parts:
        - {part: battery, label: 6 V}
        - {part: switch, open: true}
        - ammeter
        - parallel: [[bulb], [voltmeter]]
  answer: Zero
- id: circuit
  category: blue
  type: diagram
  question: Which part would silence the buzzer alone?
  figure:
    circuit:
      parts:
        - cell
        - {part: resistor, label: 10 Ω}
        - parallel: [[motor], [buzzer, {part: switch, open: false, hidden: true}]]
  answer: A switch
- id: picture
  category: green
  question: What does the prism do to the ray?
  figure: prism.svg
  answer: It **bends** the ray.
- id: classify
  category: yellow
  type: classify
  question: A ball rolls across a carpet and stops. What slowed it?
  answer: [friction, drag]
- id: open
  category: green
  question: Why does a puddle shrink on a sunny day?
  answer: Its water **evaporates** into the air.
- id: listing
  category: green
  type: listing
  question: Name three planets that are larger than Earth.
  accept: [Jupiter, Saturn, Uranus, Neptune]
- id: evidence
  category: green
  type: evidence
  question: Give two signs that a campfire gives out energy.
  need: 2
  accept: [It glows, It warms your hands, It crackles, Hot air rises]
  bonus: {spaces: 1, max: 2}
- id: interactions
  category: green
  type: interactions
  question: Name two things that act on a kite, and say how.
  need: 2
  accept:
    - {text: The wind, why: pushes it up}
    - {text: The string, why: pulls it toward the hand}
    - {text: The Earth, why: pulls it down}
