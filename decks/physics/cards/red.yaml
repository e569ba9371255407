# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults: {category: red, type: choice}
cards:
  # Unit 1: forces and motion
  - id: R-01
    question: A heavy truck bumps into a small parked car. How do the forces between them compare?
    art: 🚚
    options:
      - The truck pushes harder
      - The car pushes harder
      - Both push equally hard
      - Only the truck pushes
    key: 3
    explanation: The two forces in a pair are **equal and opposite**. The car's motion changes more because it has less mass.
    tags: [unit-1]
    standards: [MS-PS2-1]

  - id: R-02
    question: A probe is coasting in deep space with its engine off. If no force acts on it, what will it do?
    art: 🛰️
    options:
      - Keep the same speed and direction
      - Slow down bit by bit, then stop
      - Coast until its push is used up
    key: 1
    explanation: Moving does not take a force. It takes a **net force to change** an object's speed or direction.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: R-03
    question: An astronaut carries a toolbox from Earth to the Moon. What happens to its mass and weight?
    art: 🧰
    options:
      - Mass and weight both drop
      - Mass drops; weight is the same
      - Mass and weight stay the same
      - Weight drops; mass is the same
    key: 4
    explanation: "**Weight is the pull of gravity**, which is weaker on the Moon. The toolbox still holds the same amount of matter."
    tags: [unit-1]
    standards: [MS-PS2-4]

  - id: R-04
    question: A net force of 12 N acts on a 3 kg skateboard. What is its acceleration?
    art: 🛹
    options: [0.25 m/s^2^, 4 m/s^2^, 9 m/s^2^, 36 m/s^2^]
    key: 2
    explanation: "**Acceleration = net force ÷ mass**. Here 12 N ÷ 3 kg = 4 m/s^2^, so the board gains 4 m/s each second."
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: R-05
    question: Why do astronauts float inside the space station as it orbits Earth?
    art: 🧑‍🚀
    options:
      - Gravity does not reach that high
      - They and the station fall together
      - Gravity needs air in order to pull
      - The Moon cancels out Earth's pull
    key: 2
    explanation: Gravity there is about 90% as strong as on the ground. Crew and station are both in **free fall** around Earth.
    tags: [unit-1]
    standards: [MS-PS2-4]

  - id: R-06
    question: A bus brakes hard, and a standing rider lurches toward the front. Why?
    art: 🚌
    options:
      - The brakes push the rider forward
      - Air rushes up and shoves the rider
      - Gravity shifts toward the driver
      - The rider's body keeps on moving
    key: 4
    explanation: "Nothing throws the rider forward. The bus slows while the rider carries on as before: that is **inertia**."
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: R-07
    question: What pushes a rocket forward when it fires its engine in empty space?
    art: 🚀
    options:
      - The gas that it pushes backward
      - The air that is trapped behind it
      - The force left over from liftoff
    key: 1
    explanation: The rocket pushes exhaust gas one way, and the **gas pushes back** the other way. No air is needed.
    tags: [unit-1]
    standards: [MS-PS2-1]

  # Unit 2: energy
  - id: R-08
    question: A cyclist speeds up from 3 m/s to 6 m/s. What happens to her kinetic energy?
    art: 🚴
    options:
      - It stays as it was
      - It becomes 2 times as large
      - It becomes 3 times as large
      - It becomes 4 times as large
    key: 4
    explanation: Kinetic energy is $\frac{1}{2}mv^2$. It grows with the **square of the speed**, and 2 × 2 = 4.
    tags: [unit-2]
    standards: [MS-PS3-1]

  - id: R-09
    question: A child swings back and forth without pumping. Where is his kinetic energy greatest?
    art: pendulum
    options:
      - At the top of the forward swing
      - Halfway down from the top
      - At the bottom of the swing
      - At the top of the backward swing
    key: 3
    explanation: Potential energy **changes into kinetic energy** all the way down, so he is fastest at the lowest point.
    tags: [unit-2]
    standards: [MS-PS3-2, MS-PS3-5]

  - id: R-10
    question: A book slides across a table and comes to rest. What became of most of its kinetic energy?
    art: 📕
    options:
      - It became thermal energy
      - It was used up and is gone
      - It became potential energy
      - It turned into a force
    key: 1
    explanation: "**Energy is never destroyed.** Friction leaves the book and the table a tiny bit warmer."
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: R-11
    question: You lift each box from the floor to a shelf. Which lift stores the most gravitational potential energy?
    art: 📦
    options:
      - A 1 kg box raised 3 m
      - A 3 kg box raised 2 m
      - A 5 kg box raised 1 m
    key: 2
    explanation: The energy stored depends on **mass × height**. Compare 1 × 3 = 3, 3 × 2 = 6 and 5 × 1 = 5.
    tags: [unit-2]
    standards: [MS-PS3-2]

  - id: R-12
    question: A 40 kg child and an 80 kg adult jog at the same speed. How much kinetic energy does the adult have?
    art: 🏃
    options:
      - Half as much as the child
      - Just as much as the child
      - Twice as much as the child
      - Four times as much as the child
    key: 3
    explanation: At a given speed, kinetic energy is **proportional to mass**. Speed is squared in the formula, but mass is not.
    tags: [unit-2]
    standards: [MS-PS3-1]

  - id: R-13
    question: A coaster with no motor starts from rest on a 30 m hill. Why can't it climb over a 35 m hill?
    art: 🎢
    options:
      - Gravity is stronger on taller hills
      - Its force runs out along the track
      - It loses mass as it picks up speed
      - It would need more energy than it has
    key: 4
    explanation: The **starting height sets the energy** it has to spend. Even with no friction, it could only get back up to 30 m.
    tags: [unit-2]
    standards: [MS-PS3-2]

  # Unit 3: electricity and magnetism
  - id: R-14
    question: Which of these will a refrigerator magnet pick up?
    art: 🧲
    options: [A copper wire, An iron tack, An aluminum tab, A silver ring]
    key: 2
    explanation: "**Only a few metals** are strongly pulled by magnets. Iron, nickel and cobalt are the best known."
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: R-15
    question: You snap a bar magnet in two, halfway between its poles. What do you get?
    art: bar-magnet
    options:
      - Two magnets, each with two poles
      - One north piece and one south piece
      - Two pieces that have lost their poles
    key: 1
    explanation: "**Poles come in pairs.** Each piece is a smaller magnet with its own north and south, and its own field."
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: R-16
    question: A balloon gains a negative charge when you rub it on your hair. What moved?
    art: 🎈
    options:
      - Protons, from balloon to hair
      - Electrons, from balloon to hair
      - Electrons, from hair to balloon
      - Protons, from hair to balloon
    key: 3
    explanation: "**Electrons carry negative charge** and can be rubbed off. Protons stay put, so your hair is left positive."
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: R-17
    question: Two charged beads repel. You move them farther apart. What happens to the force between them?
    art: 📿
    options:
      - It gets weaker
      - It gets stronger
      - It stays the same
      - It becomes a pull
    key: 1
    explanation: Electric forces **fade with distance**. Like charges still repel, but more gently.
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: R-18
    question: A coil of wire is connected to a meter. Which of these produces a current in the coil?
    art: electromagnet
    options:
      - Resting a magnet inside it
      - Resting an iron rod inside it
      - Sliding a glass rod into it
      - Sliding a magnet into it
    key: 4
    explanation: It takes a **changing magnetic field** to drive a current. Generators keep a magnet or a coil moving.
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: R-19
    question: Two magnets sit 2 cm apart in a jar, pulling on each other. The air is pumped out. What happens to the pull?
    art: 🫙
    options:
      - It drops to zero
      - It stays the same
      - It gets much stronger
    key: 2
    explanation: A **magnetic field needs no air**. It reaches across empty space, just as gravity does.
    tags: [unit-3]
    standards: [MS-PS2-5]

  # Unit 4: waves
  - id: R-20
    question: You pluck the same guitar string again, and the note is louder but has the same pitch. What increased?
    art: 🎸
    options: [Its frequency, Its wavelength, Its amplitude, Its wave speed]
    key: 3
    explanation: A bigger vibration has a **larger amplitude** and carries more energy. Frequency sets the pitch.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: R-21
    question: Why does a ripe tomato look red in white light?
    art: 🍅
    options:
      - It absorbs red and reflects the rest
      - It reflects red and absorbs the rest
      - It glows with red light of its own
      - It dyes all of the light rays red
    key: 2
    explanation: White light is a mix of colors. You see the part that **bounces off** the tomato and enters your eyes.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: R-22
    question: A bell rings in a glass jar. As the air is pumped out, you still see it shake but barely hear it. Why?
    art: 🔔
    options:
      - Sound needs matter to travel through
      - Sound is too slow to leave the jar
      - Sound is sucked away into the pump
      - Sound cannot pass through glass
    key: 1
    explanation: Sound is a **vibration passed from particle to particle**. Light can cross a vacuum, so you still see the bell.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: R-23
    question: Gentle ripples pass under a cork in a pond with no wind or current. How does the cork move?
    art: 🌊
    options:
      - It rides one crest to the shore
      - It stays perfectly motionless
      - It heads for the ripples' source
      - It bobs about in the same place
    key: 4
    explanation: A wave **carries energy** across the pond. The water itself, like the cork, just moves around one spot.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: R-24
    question: Why can a digital signal be copied many times with less damage than an analog one?
    art: 💿
    options:
      - It travels much faster along a wire
      - It is sent without using any energy
      - Its 0s and 1s are clear despite noise
      - Its waves are too small to meet noise
    key: 3
    explanation: A slightly fuzzy 1 still reads as a 1, so each copy can be **rebuilt exactly**. Analog copies keep the noise.
    tags: [unit-4]
    standards: [MS-PS4-3]

  - id: R-25
    question: A wave has a frequency of 5 Hz and a wavelength (λ) of 2 m. How fast does it travel?
    art: 🌊
    options: [0.4 m/s, 2.5 m/s, 7 m/s, 10 m/s]
    key: 4
    explanation: "**Speed = frequency × wavelength**. Five waves pass each second, and each one is 2 m long."
    tags: [unit-4]

  # Unit 5: matter and heat
  - id: R-26
    question: A metal tray and a wooden board have sat in a 20 °C room all night. Why does the metal feel colder?
    art: 🥶
    options:
      - It is at a lower temperature
      - It draws heat from you faster
      - It sends cold into your hand
    key: 2
    explanation: Both are at 20 °C. Metal is a **better conductor**, so energy leaves your warm skin more quickly.
    tags: [unit-5]
    standards: [MS-PS3-3]

  - id: R-27
    question: A pot of water has been boiling for ten minutes. What fills the big bubbles?
    art: 🍲
    options: [Water vapor, Ordinary air, Hydrogen and oxygen, Pure heat]
    key: 1
    explanation: Boiling is a **change of state**. The H~2~O molecules spread far apart, but they do not break up.
    tags: [unit-5]
    standards: [MS-PS1-4]

  - id: R-28
    question: Why does the liquid in a thermometer rise on a hot day?
    art: 🌡️
    options:
      - Its particles swell up in size
      - Its particles grow in number
      - Its particles spread farther apart
      - Its particles get lighter and float
    key: 3
    explanation: Warmer particles **move faster and take up more room** as a group. Each one keeps its size and mass.
    tags: [unit-5]
    standards: [MS-PS1-4]

  - id: R-29
    question: An iron nail slowly rusts in a sealed jar of damp air. What happens to the total mass of the jar and all that is in it?
    art: 🫙
    options:
      - It falls, since rust is lighter
      - It rises, since new rust is made
      - It falls, since the oxygen is gone
      - It holds, since no atoms get out
    key: 4
    explanation: A reaction only **rearranges atoms**. The oxygen that joins the iron was in the jar all along.
    tags: [unit-5]
    standards: [MS-PS1-5]

  - id: R-30
    question: In a warm room, one ice cube is wrapped in a wool scarf and another is left bare. Which lasts longer?
    art: 🧣
    options:
      - The wrapped one; wool slows heat flow
      - The bare one; wool makes its own heat
      - Neither; wool only works on people
    key: 1
    explanation: Wool is an **insulator**, not a heater. It slows the energy moving from the warm room into the ice.
    tags: [unit-5]
    standards: [MS-PS3-3]

  - id: R-31
    question: Glucose has the formula C~6~H~12~O~6~. How many atoms are in one molecule?
    art: 🍇
    options: [3, 12, 24, 432]
    key: 3
    explanation: "**Add the small numbers**: 6 carbon + 12 hydrogen + 6 oxygen. That is 24 atoms of three elements."
    tags: [unit-5]
    standards: [MS-PS1-1]

  - id: R-32
    question: A full bathtub and a full cup both hold water at 40 °C. How does the tub's water compare with the cup's?
    art: 🛁
    options:
      - It has equal thermal energy
      - It has more thermal energy
      - It has faster molecules
      - It has slower molecules
    key: 2
    explanation: Equal temperature means the same average molecule speed, but the tub holds **many more molecules**.
    tags: [unit-5]
    standards: [MS-PS3-4]
