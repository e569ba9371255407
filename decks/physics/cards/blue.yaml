# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults: {category: blue, type: diagram}
cards:
  # Force diagrams
  - id: B-01
    question: A crate slides across the floor at a steady speed. How large is the friction force?
    figure:
      forces:
        object: {text: Crate, art: crate}
        unit: N
        arrows:
          - {label: Push, direction: right, size: 40}
          - {label: Friction, direction: left, size: 40, hidden: size}
        motion: {direction: right, label: steady speed}
    answer: 40 N
    explanation: Steady speed in a straight line means the forces **balance**.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: B-02
    question: The net force on this sled is 30 N to the right. How hard is the dog pulling?
    figure:
      forces:
        object: {text: Sled, art: 🛷}
        unit: N
        arrows:
          - {label: Pull, direction: right, size: 50, hidden: size}
          - {label: Friction, direction: left, size: 20}
    answer: 50 N
    explanation: "Opposite forces subtract: 50 N − 20 N = 30 N."
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: B-03
    question: A lamp hangs at rest from one cord. Give the size and direction of the missing force.
    figure:
      forces:
        object: {text: Lamp, art: 💡}
        unit: N
        arrows:
          - {label: Cord, direction: up, size: 12, hidden: true}
          - {label: Gravity, direction: down, size: 12}
    answer: 12 N, upward
    also: [12 N of tension up the cord]
    explanation: The lamp stays at rest, so the cord must **balance** gravity.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: B-04
    question: A skydiver is falling when her parachute opens. What is happening to her speed now?
    figure:
      forces:
        object: {text: Skydiver, art: 🪂}
        unit: N
        arrows:
          - {label: Drag, direction: up, size: 900}
          - {label: Gravity, direction: down, size: 600}
        motion: {direction: down, label: slowing down, hidden: true}
    answer: She is slowing down
    also: [Her speed drops, She decelerates]
    explanation: She still falls, but the net force is 300 N **against** her motion.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: B-05
    question: A ball has left your hand and is still rising. Ignore the air. Name the one force on it.
    figure:
      forces:
        object: {text: Ball, art: 🏀}
        arrows:
          - {label: Gravity, direction: down, size: 4, hidden: label}
        motion: {direction: up, label: rising}
    answer: Gravity
    also: [Its weight]
    explanation: Your push **ended** when the ball left your hand.
    tags: [unit-1]
    standards: [MS-PS2-2, MS-PS2-4]

  - id: B-06
    question: This 2 kg cart speeds up at 3 m/s^2^. How large is the push?
    figure:
      forces:
        object: {text: Cart, art: cart}
        unit: N
        arrows:
          - {label: Push, direction: right, size: 10, hidden: size}
          - {label: Friction, direction: left, size: 4}
        motion: {direction: right, label: speeding up}
    answer: 10 N
    explanation: Net force = 2 kg × 3 m/s^2^ = 6 N. Add 4 N to offset friction.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: B-07
    question: A magnet tugs upward on an iron block, but it stays put. How hard does the table push?
    figure:
      forces:
        object: {text: Block, art: block}
        unit: N
        arrows:
          - {label: Magnet, direction: up, size: 2}
          - {label: Table, direction: up, size: 3, hidden: size}
          - {label: Gravity, direction: down, size: 5}
    answer: 3 N
    explanation: "The two upward forces balance gravity: 2 N + 3 N = 5 N."
    tags: [unit-3]
    standards: [MS-PS2-2, MS-PS2-5]

  - id: B-08
    question: A canoe is gliding to the left as these forces act. What is happening to its kinetic energy?
    figure:
      forces:
        object: {text: Canoe, art: 🛶}
        unit: N
        arrows:
          - {label: Wind, direction: left, size: 15}
          - {label: Water, direction: right, size: 35}
        motion: {direction: left, label: losing energy, hidden: true}
    answer: It is decreasing
    also: [It goes down, The canoe loses it]
    explanation: The net force opposes the motion, so the canoe **slows**.
    tags: [unit-2]
    standards: [MS-PS3-5, MS-PS2-2]

  # Energy transfer diagrams
  - id: B-09
    question: A spoon is left to stand in a mug of cocoa. How does the spoon's temperature change?
    figure:
      energy:
        source: {text: Cocoa, art: ☕}
        receiver: {text: Spoon, art: 🥄}
        type: Heat
        source_change: Temperature falls
        receiver_change: {text: Temperature rises, hidden: true}
    answer: It rises
    also: [It gets warmer]
    explanation: The spoon gains energy, so its particles **jiggle faster**.
    tags: [unit-5]
    standards: [MS-PS3-4]

  - id: B-10
    question: An ice cube sits in warm tea. Name the energy source and the receiver.
    figure:
      energy:
        source: {text: Tea, hidden: true}
        receiver: {text: Ice, hidden: true}
        type: Heat
    answer: "Source: tea. Receiver: ice."
    explanation: Energy goes from **warmer to cooler**. Cold does not flow.
    tags: [unit-5]
    standards: [MS-PS3-3]

  - id: B-11
    question: A bowling ball hits a pin on a level lane. Which kind of energy does the ball lose?
    figure:
      energy:
        source: {text: Bowling ball, art: ⚫}
        receiver: {text: Pin, art: bowling-pin}
        type: Applied
        source_change: {text: Loses kinetic energy, hidden: true}
        receiver_change: Speeds up
    answer: Kinetic energy
    also: [Energy of motion]
    explanation: The ball **slows** as it passes energy to the pin.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: B-12
    question: A stretched slingshot launches a pebble. Which kind of energy does the pebble gain?
    figure:
      energy:
        source: {text: Rubber band, art: slingshot}
        receiver: {text: Pebble, art: 🪨}
        type: Elastic
        source_change: Loses stored energy
        receiver_change: {text: Gains kinetic energy, hidden: true}
    answer: Kinetic energy
    also: [Energy of motion]
    explanation: Energy stored by **stretching** becomes energy of motion.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: B-13
    question: A gust of wind sets a turbine spinning. Name the energy source and the receiver.
    figure:
      energy:
        source: {text: Wind, hidden: true}
        receiver: {text: Turbine, hidden: true}
        type: Drag
        source_change: Loses kinetic energy
        receiver_change: Gains kinetic energy
    answer: "Source: wind. Receiver: turbine."
    also: [The air to the blades]
    explanation: The air leaves the blades **slower** than it arrived.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: B-14
    question: Two pucks collide. Sound and warming take 2 J. How much kinetic energy does puck B gain?
    figure:
      energy:
        source: {text: Puck A, art: puck}
        receiver: {text: Puck B, art: puck}
        type: Applied
        source_change: Loses 9 J
        receiver_change: {text: Gains 7 J, hidden: true}
    answer: 7 J
    explanation: "Energy is **conserved**: 9 J − 2 J = 7 J."
    tags: [unit-2]

  - id: B-15
    question: A tuning fork makes its twin vibrate across the room. Name the interaction type.
    figure:
      energy:
        source: {text: Struck fork, art: tuning-fork}
        receiver: {text: Second fork, art: tuning-fork}
        type: {text: Sound, hidden: true}
        source_change: Vibrates less
        receiver_change: Starts to vibrate
    answer: Sound
    explanation: Waves in the **air** carry energy from fork to fork.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: B-16
    question: A tinted window reflects 1 J of this beam and lets 6 J through. How much does it absorb?
    figure:
      energy:
        source: {text: Laser, art: laser}
        receiver: {text: Window, art: 🪟}
        type: Light
        source_change: Sends out 10 J
        receiver_change: {text: Absorbs 3 J, hidden: true}
    answer: 3 J
    explanation: Reflected + transmitted + absorbed must total **10 J**.
    tags: [unit-4]

  # Graphs
  - id: B-17
    question: The forces on a toy train are balanced as it runs along a straight track. What is its speed?
    art: 🚂
    figure:
      graph:
        x: {label: Time (s), min: 0, max: 6, step: 2}
        y: {label: Distance (m), min: 0, max: 12, step: 4}
        lines:
          - {points: [[0, 0], [6, 12]], label: {text: 2 m/s, hidden: true}}
    answer: 2 m/s
    explanation: Speed is distance ÷ time, and 12 m ÷ 6 s = 2 m/s.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: B-18
    question: Two wagons feel the same net force. One has a mass of 10 kg. What is the other's mass?
    art: cart
    figure:
      graph:
        x: {label: Time (s), min: 0, max: 4, step: 1}
        y: {label: Speed (m/s), min: 0, max: 4, step: 1}
        lines:
          - {points: [[0, 0], [4, 4]], label: 10 kg}
          - {points: [[0, 0], [4, 2]], label: {text: 20 kg, hidden: true}}
    answer: 20 kg
    explanation: It gains speed half as fast, so it has **twice the mass**.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: B-19
    question: The curves show the kinetic energy of two balls. What is the mass of the heavier one?
    art: ⚽
    figure:
      graph:
        x: {label: Speed (m/s), min: 0, max: 4, step: 1}
        y: {label: Energy (J), min: 0, max: 24, step: 8}
        lines:
          - {points: [[0, 0], [1, 1.5], [2, 6], [3, 13.5], [4, 24]], smooth: true, label: {text: 3 kg, hidden: true}}
          - {points: [[0, 0], [1, 0.5], [2, 2], [3, 4.5], [4, 8]], smooth: true, label: 1 kg}
    answer: 3 kg
    explanation: At equal speeds, 3 times the energy means **3 times the mass**.
    tags: [unit-2]
    standards: [MS-PS3-1]

  - id: B-20
    question: Here is a snapshot of a wave on a rope. What is its wavelength?
    art: 🪢
    figure:
      graph:
        x: {label: Distance (m), min: 0, max: 8, step: 2}
        y: {label: Height (cm), min: -10, max: 10, step: 10}
        lines:
          - points: [[0, 0], [0.5, 5.66], [1, 8], [1.5, 5.66], [2, 0], [2.5, -5.66], [3, -8], [3.5, -5.66], [4, 0],
                     [4.5, 5.66], [5, 8], [5.5, 5.66], [6, 0], [6.5, -5.66], [7, -8], [7.5, -5.66], [8, 0]]
            smooth: true
            label: {text: λ = 4 m, hidden: true}
    answer: 4 m
    explanation: One wavelength spans a whole crest **and** a whole trough.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: B-21
    question: A duck bobs up and down as a wave passes. What is the wave's amplitude?
    art: 🦆
    figure:
      graph:
        x: {label: Time (s), min: 0, max: 2, step: 1}
        y: {label: Height (cm), min: -6, max: 6, step: 3}
        lines:
          - points: [[0, 0], [0.25, 2.12], [0.5, 3], [0.75, 2.12], [1, 0], [1.25, -2.12], [1.5, -3], [1.75, -2.12], [2, 0]]
            smooth: true
            label: {text: 3 cm, hidden: true}
    answer: 3 cm
    explanation: Measure from the **rest level** to a crest, not from a trough.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: B-22
    question: You shake one end of a long spring toy to make waves. What is the frequency in hertz?
    art: spring
    figure:
      graph:
        x: {label: Time (s), min: 0, max: 1, step: 0.5}
        y: {label: Height (cm), min: -20, max: 20, step: 20}
        lines:
          - points: [[0, 0], [0.0625, 10.6], [0.125, 15], [0.1875, 10.6], [0.25, 0], [0.3125, -10.6], [0.375, -15], [0.4375, -10.6], [0.5, 0],
                     [0.5625, 10.6], [0.625, 15], [0.6875, 10.6], [0.75, 0], [0.8125, -10.6], [0.875, -15], [0.9375, -10.6], [1, 0]]
            smooth: true
            label: {text: 2 Hz, hidden: true}
    answer: 2 Hz
    explanation: Frequency counts **whole cycles** in one second.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: B-23
    question: A pure solid is heated steadily until it is all liquid. What is its melting point?
    art: 🌡️
    figure:
      graph:
        x: {label: Time (min), min: 0, max: 8, step: 2}
        y: {label: Temp. (°C), min: 0, max: 80, step: 20}
        lines:
          - {points: [[0, 20], [2, 60], [6, 60], [8, 80]], label: {text: 60 °C, hidden: true}}
    answer: 60 °C
    explanation: The temperature **holds steady** while a pure solid melts.
    tags: [unit-5]
    standards: [MS-PS1-4]

  - id: B-24
    question: Two samples of water gain energy at the same rate. What is the missing mass?
    art: beaker
    figure:
      graph:
        x: {label: Time (min), min: 0, max: 4, step: 1}
        y: {label: Temp. (°C), min: 0, max: 60, step: 20}
        lines:
          - {points: [[0, 20], [4, 60]], label: {text: 100 g, hidden: true}}
          - {points: [[0, 20], [4, 40]], label: 200 g}
    answer: 100 g
    explanation: It warms by 40 °C, not 20 °C, so it has **half the mass**.
    tags: [unit-5]
    standards: [MS-PS3-4]

  # Circuits
  - id: B-25
    question: The missing part uses magnets and a coil to turn the blades of a fan. Name it.
    figure:
      circuit:
        parts:
          - {part: battery, label: 6 V}
          - {part: switch, open: false}
          - {part: motor, hidden: true}
    answer: A motor
    explanation: Magnets push on a coil that carries **current**, so it spins.
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: B-26
    question: The motor is running. One ammeter reads 2 A. What does the other one read?
    figure:
      circuit:
        parts:
          - battery
          - {part: ammeter, label: 2 A}
          - motor
          - {part: ammeter, label: {text: 2 A, hidden: true}}
    answer: 2 A
    explanation: A motor takes energy, but it does **not use up** current.
    tags: [unit-3]

  - id: B-27
    question: A toy car has a headlight and a motor. What is the voltage across the motor?
    art: 🚗
    figure:
      circuit:
        parts:
          - {part: battery, label: 6 V}
          - parallel:
              - [bulb]
              - [{part: motor, label: {text: 6 V, hidden: true}}]
    answer: 6 V
    explanation: Each **parallel** branch gets the battery's full voltage.
    tags: [unit-3]

  - id: B-28
    question: A resistor is added to slow a motor down. How many volts are left for the motor?
    figure:
      circuit:
        parts:
          - {part: battery, label: 9 V}
          - {part: resistor, label: 4 V}
          - {part: motor, label: {text: 5 V, hidden: true}}
    answer: 5 V
    explanation: "Parts in **series** share the voltage: 4 V + 5 V = 9 V."
    tags: [unit-3]

  - id: B-29
    question: Each label gives the current in one of a robot's motors. What does the ammeter read?
    art: 🤖
    figure:
      circuit:
        parts:
          - battery
          - {part: ammeter, label: {text: 3 A, hidden: true}}
          - parallel:
              - [{part: motor, label: 1 A}]
              - [{part: motor, label: 2 A}]
    answer: 3 A
    explanation: The branch currents **add up** where the wires join.
    tags: [unit-3]

  - id: B-30
    question: The bulb is lit. With the switch set like this, how much current is in the motor?
    figure:
      circuit:
        parts:
          - battery
          - parallel:
              - [{part: bulb, label: 1 A}]
              - [{part: switch, open: true}, {part: motor, label: {text: 0 A, hidden: true}}]
    answer: 0 A
    also: [No current at all]
    explanation: The open switch breaks **only its own** branch.
    tags: [unit-3]

  - id: B-31
    question: Two cells push the same way around this loop. What is the voltage across the motor?
    figure:
      circuit:
        parts:
          - {part: cell, label: 1.5 V}
          - {part: cell, label: 1.5 V}
          - {part: motor, label: {text: 3 V, hidden: true}}
    answer: 3 V
    explanation: Cells in series **add** their voltages, so the motor spins faster.
    tags: [unit-3]

  - id: B-32
    question: Each second the battery gives out 8 J and the bulb takes 3 J. How much reaches the motor?
    figure:
      circuit:
        parts:
          - {part: battery, label: 8 J}
          - {part: bulb, label: 3 J}
          - {part: motor, label: {text: 5 J, hidden: true}}
    answer: 5 J
    explanation: Energy is **conserved**, and good wires take almost none.
    tags: [unit-2]
