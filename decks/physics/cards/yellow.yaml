# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults: {category: yellow, type: classify}
cards:
  # Unit 1: forces and motion
  - id: Y-01
    question: A mover presses her palms flat against a piano and shoves it straight ahead. Which interaction is the push of her hands on the piano?
    art: 🎹
    answer: [applied]
    explanation: Her hands touch the piano and push directly on it. The piano pushes back on her just as hard.
    tags: [unit-1]
    standards: [MS-PS2-1]

  - id: Y-02
    question: A baseball player slides toward second base. Which interaction between his uniform and the dirt slows him down?
    art: ⚾
    answer: [friction]
    explanation: Two surfaces that rub push against the sliding. With nothing pushing him forward, he slows.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: Y-03
    question: A race car opens a parachute behind it at the finish line. Which interaction between the parachute and the air slows the car?
    art: 🏎️
    answer: [drag]
    explanation: The parachute must shove air out of its way, and the air pushes back. More area means more force.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: Y-04
    question: The Moon follows a curved path instead of flying off in a straight line. Which interaction with Earth bends its path?
    art: 🌕
    answer: [gravitational]
    explanation: All masses attract, even across empty space. Earth's pull keeps turning the Moon into an orbit.
    tags: [unit-1]
    standards: [MS-PS2-4]

  - id: Y-05
    question: A raindrop falls at a steady speed. Name the **two** interactions whose forces on it balance.
    art: 💧
    answer: [gravitational, drag]
    explanation: Earth pulls the drop down while the air resists its fall. The forces cancel, so its speed stops changing.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: Y-06
    question: A bag of apples hangs at rest from a stretched spring. Name the **two** interactions that pull the bag up and pull it down.
    art: 🍎
    answer: [elastic, gravitational]
    explanation: The spring stretches until its upward pull matches Earth's downward pull. That is how a spring scale works.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: Y-07
    question: You shove a sofa, but it will not budge on the carpet. Name the **two** interactions that give it equal and opposite sideways forces.
    art: 🛋️
    answer: [applied, friction]
    explanation: You push one way and the carpet grips the other way. Surfaces can resist sliding before anything moves.
    tags: [unit-1]
    standards: [MS-PS2-2]

  # Unit 2: energy
  - id: Y-08
    question: An archer lets go, and her bent bow snaps back into shape. Which interaction passes the bow's stored energy to the arrow?
    art: 🏹
    answer: [elastic]
    explanation: Bending the bow stores energy. As it springs back, that energy becomes the arrow's kinetic energy.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: Y-09
    question: A coconut drops from a palm tree. Which interaction makes it gain kinetic energy on the way down?
    art: 🥥
    answer: [gravitational]
    explanation: As Earth and the coconut get closer, their potential energy changes into kinetic energy.
    tags: [unit-2]
    standards: [MS-PS3-2]

  - id: Y-10
    question: A swimmer stops kicking and glides underwater. Which interaction with the water takes away her kinetic energy?
    art: 🏊
    answer: [drag]
    explanation: Liquids resist motion just as gases do. Her energy goes into stirring the water and warming it slightly.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: Y-11
    question: A steel hammer strikes a nail squarely on its head. Which interaction between hammer and nail drives the nail forward?
    art: 🔨
    answer: [applied]
    explanation: One rigid object pushes directly on another. The hammer slows as it passes energy to the nail.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: Y-12
    question: A sled scrapes over snow and rushes through still air. Name the **two** interactions that drain its kinetic energy on level ground.
    art: 🛷
    answer: [friction, drag]
    explanation: The snow rubs on the runners, and the air pushes on the front. Both carry energy away from the sled.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: Y-13
    question: Earth pulls a bungee jumper down. The air resists his fall, and his stretched cord pulls him up. Name these **three** interactions.
    art: 🌉
    answer: [gravitational, drag, elastic]
    explanation: The fall releases potential energy. The air takes some of it, and the stretching cord stores much of the rest.
    tags: [unit-2]
    standards: [MS-PS3-2, MS-PS3-5]

  # Unit 3: electricity and magnetism
  - id: Y-14
    question: A hiker turns around, but her compass needle swings back to north. Which interaction with Earth lines the needle up?
    art: 🧭
    answer: [magnetic]
    explanation: The needle is a tiny magnet. Earth's field turns it without touching it.
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: Y-15
    question: You run a plastic comb through dry hair, then hold it above bits of paper. Which interaction makes the bits leap up to it?
    art: 💇
    answer: [electric charge]
    explanation: The comb has gained electrons. Its field shifts the charges in the paper and pulls the bits across the gap.
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: Y-16
    question: You flip a switch, and a toy boat's motor starts. Which interaction brings energy from the battery to the motor?
    art: 🚤
    answer: [electric circuit]
    explanation: The switch completes a loop of wire. Current in that loop lets the battery drive the motor.
    tags: [unit-3]

  - id: Y-17
    question: A battery sends current through a coil, and the coil attracts an iron nail. Name the **two** interactions, battery to coil and coil to nail.
    art: 🔋
    answer: [electric circuit, magnetic]
    explanation: Current in a closed loop makes the coil an electromagnet. More current gives a stronger pull.
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: Y-18
    question: Two strips of tape are ripped off the same desk. Which interaction makes them bend away from each other without touching?
    art: 🏫
    answer: [electric charge]
    explanation: Peeling leaves both strips with the same kind of charge, and like charges repel.
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: Y-19
    question: One ring hovers above another because their north poles face. Name the **two** interactions whose up and down forces on it balance.
    art: ⭕
    answer: [magnetic, gravitational]
    explanation: Like poles push the ring up while Earth pulls it down. Both forces act through fields, with no contact.
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: Y-20
    question: Two socks come out of the dryer and pull toward each other across a small gap. Which interaction draws them together?
    art: 🧦
    answer: [electric charge]
    explanation: Tumbling moved electrons from one fabric to another. Opposite charges attract, even before they touch.
    tags: [unit-3]
    standards: [MS-PS2-5]

  # Unit 4: waves
  - id: Y-21
    question: A bat finds a moth in a pitch-black cave by squeaking. Which interaction tells the bat where the moth is?
    art: 🦇
    answer: [sound]
    explanation: The squeak reflects off the moth. The sooner the echo returns, the closer the moth is.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: Y-22
    question: A scanner at the store reads the black and white stripes on a cereal box. Which interaction carries the pattern to the scanner?
    art: 🛒
    answer: [light]
    explanation: White stripes reflect most of the beam, and black stripes absorb it. A sensor picks up the difference.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: Y-23
    question: You see a distant firework burst, then notice the bang two seconds later. Name the **two** interactions that brought you the news.
    art: 🎆
    answer: [light, sound]
    explanation: The flash arrives almost at once. The bang is a wave in the air and travels only about 340 m each second.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: Y-24
    question: Laser pulses carry a video along a thin glass fiber. Which interaction links the laser to the sensor at the far end?
    art: laser
    answer: [light]
    explanation: The flashes stand for 0s and 1s. They reflect along the inside of the fiber, with no current in the glass.
    tags: [unit-4]
    standards: [MS-PS4-3]

  - id: Y-25
    question: A singer holds one loud note, and a thin glass across the room starts to quiver. Which interaction carries energy to the glass?
    art: 🎤
    answer: [sound]
    explanation: Waves in the air shake the glass. A louder note has a larger amplitude and delivers more energy.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: Y-26
    question: A phone sends a song along wires to a speaker, which plays it to your ears. Name the **two** interactions, phone to speaker and speaker to ear.
    art: 📱
    answer: [electric circuit, sound]
    explanation: A changing current makes the speaker vibrate. The air then transmits the vibrations to your eardrum.
    tags: [unit-4]
    standards: [MS-PS4-2]

  # Unit 5: matter and heat
  - id: Y-27
    question: A pat of butter sits on a fresh pancake. Which interaction with the pancake makes the butter melt?
    art: 🥞
    answer: [heat]
    explanation: Energy flows from the hot pancake to the cooler butter, until the butter's particles can slide past one another.
    tags: [unit-5]
    standards: [MS-PS1-4]

  - id: Y-28
    question: You hold an instant cold pack against a sore ankle. Which interaction between ankle and pack lowers your skin's temperature?
    art: 🦶
    answer: [heat]
    explanation: A salt dissolving in the pack absorbs energy. Energy then flows out of your warmer skin and into the pack.
    tags: [unit-5]
    standards: [MS-PS1-6]

  - id: Y-29
    question: A camper spins a stick against a dry board until it smokes. Which interaction turns the stick's motion into thermal energy?
    art: 🏕️
    answer: [friction]
    explanation: Rubbing makes the particles in both surfaces vibrate faster. Neither piece of wood started out hot.
    tags: [unit-5]
    standards: [MS-PS3-5]

  - id: Y-30
    question: A wall outlet powers a kettle's coil, and the coil brings water to a boil. Name the **two** interactions, outlet to coil and coil to water.
    art: kettle
    answer: [electric circuit, heat]
    explanation: Current makes the coil hot. Energy then flows from the hot coil into the cooler water.
    tags: [unit-5]
    standards: [MS-PS1-4, MS-PS3-4]

  - id: Y-31
    question: Mirrors aim the Sun's visible rays at a black pot, and the pot cooks the rice in it. Name the **two** interactions, Sun to pot and pot to rice.
    art: 🍚
    answer: [light, heat]
    explanation: The black surface absorbs the rays and gets hot. Energy then passes by contact to the cooler rice.
    tags: [unit-5]
    standards: [MS-PS3-3]

  - id: Y-32
    question: A blacksmith dips a hot horseshoe into a bucket. Which interaction with the horseshoe makes the water's molecules move faster?
    art: 🪣
    answer: [heat]
    explanation: Fast-vibrating iron atoms bump the slower water molecules. Energy flows until the temperatures match.
    tags: [unit-5]
    standards: [MS-PS1-4, MS-PS3-4]
