# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults: {category: green, type: open}
cards:
  # Unit 1: forces and motion
  - id: G-01
    question: On the Moon, a hammer and a feather dropped together land together. Why does the feather lose this race on Earth?
    art: 🪶
    answer: The **air** resists its fall. That push is large compared with the feather's tiny weight.
    also: [Drag slows the feather more]
    explanation: With only gravity acting, all objects gain speed at the same rate.
    tags: [unit-1]
    standards: [MS-PS2-2, MS-PS2-4]

  - id: G-02
    question: Two skaters stand still, then push off from each other. The forces are equal, so why does one glide away faster?
    art: ⛸️
    answer: The faster skater has less **mass**, so the same force causes a bigger change in motion.
    also: [That skater is lighter, That skater weighs less]
    explanation: Acceleration is net force divided by mass.
    tags: [unit-1]
    standards: [MS-PS2-1, MS-PS2-2]

  - id: G-03
    question: Every object attracts every other object. Why do you feel Earth's pull, but no pull from your desk?
    art: 🌍
    answer: Earth has vastly more **mass** than the desk, so its pull is vastly stronger.
    explanation: The desk does pull on you, but with less force than the weight of a grain of rice.
    tags: [unit-1]
    standards: [MS-PS2-4]

  - id: G-04
    type: evidence
    question: You are watching a soccer ball. Give two observations that would each show that the forces on it are unbalanced.
    art: ⚽
    need: 2
    accept:
      - It speeds up or starts moving
      - It slows down or stops
      - It changes direction
    bonus: {spaces: 1, max: 1}
    explanation: Any change in motion takes a net force. Moving steadily in a straight line does not.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: G-05
    type: evidence
    question: Give two everyday observations showing that when you push on something, it pushes back on you.
    art: ↔️
    need: 2
    accept:
      - Shoving a wall on skates rolls you away
      - Your hand stings after a high five
      - Paddling backward moves you forward
      - Pressing a desk flattens your fingertip
    bonus: {spaces: 1, max: 2}
    explanation: Forces come in equal and opposite pairs.
    tags: [unit-1]
    standards: [MS-PS2-1]

  - id: G-06
    type: interactions
    question: A girl pulls a sled across level snow. Name two things that exert a force on the sled, and say how each one acts.
    art: 🛷
    need: 2
    accept:
      - {text: The girl or her rope, why: pulls it forward}
      - {text: Earth, why: pulls it down}
      - {text: The snow, why: holds it up and rubs against it}
      - {text: The air, why: pushes against its motion}
    bonus: {spaces: 1, max: 2}
    explanation: Every force comes from another object.
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: G-07
    type: interactions
    question: A kite hovers in a steady breeze. Name three things that push or pull on it, and say which way each one acts.
    art: 🪁
    need: 3
    accept:
      - {text: The wind, why: pushes it up and downwind}
      - {text: The string, why: pulls it down toward the flyer}
      - {text: Earth, why: pulls it straight down}
    explanation: The kite stays in place because these forces add up to zero.
    tags: [unit-1]

  # Unit 2: energy
  - id: G-08
    question: You let a tennis ball drop. Why does it bounce back to less than its starting height?
    art: 🎾
    answer: Some of its **energy** goes into warming the ball, floor and air, and into sound.
    explanation: The total is the same as before, but less is left to lift the ball.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: G-09
    question: Two matching flowerpots sit still, one on a step and one on a high balcony. In terms of energy, why is the high one more dangerous?
    art: 🪴
    answer: It has more gravitational **potential** energy, which would become kinetic energy in a fall.
    explanation: Lifting the pot farther from Earth stored more energy.
    tags: [unit-2]
    standards: [MS-PS3-2]

  - id: G-10
    type: evidence
    question: A cart crashes into a row of blocks. Give two observations that would show that energy was transferred away from the cart.
    art: cart
    need: 2
    accept:
      - The cart slows down
      - The blocks start to move
      - You hear the crash
      - A block gets dented
      - The blocks warm up slightly
    bonus: {spaces: 1, max: 2}
    explanation: You cannot see energy, but you can see the changes that go with a transfer.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: G-11
    type: evidence
    question: You drop a marble onto clay, then drop it again from higher up. Give two signs that it now lands with more energy.
    art: 🔵
    need: 2
    accept:
      - It is moving faster as it lands
      - It makes a deeper dent
      - It makes a louder thud
    explanation: A higher start stores more potential energy, so the marble arrives with more kinetic energy.
    tags: [unit-2]
    standards: [MS-PS3-2]

  - id: G-12
    type: interactions
    question: A cyclist coasts, then brakes to a stop on a flat road. Name two things that receive her kinetic energy, and say how each gets it.
    art: 🚴
    need: 2
    accept:
      - {text: The brakes, why: friction warms them}
      - {text: The air, why: drag stirs it up}
      - {text: The tires, why: flexing warms them}
      - {text: The road, why: the tires rub on it}
    bonus: {spaces: 1, max: 2}
    explanation: Nearly all of it ends up as thermal energy.
    tags: [unit-2]
    standards: [MS-PS3-5]

  - id: G-13
    type: interactions
    question: A boy bounces on a trampoline. Name two things that change his kinetic energy, and say how each one does it.
    art: 🤸
    need: 2
    accept:
      - {text: Earth, why: slows his rise and speeds his fall}
      - {text: The trampoline, why: "stops him, then launches him"}
      - {text: His legs, why: add energy as they push}
      - {text: The air, why: slows him slightly}
    explanation: When his speed changes, energy is being transferred.
    tags: [unit-2]
    standards: [MS-PS3-5]

  # Unit 3: electricity and magnetism
  - id: G-14
    question: A scrapyard crane lifts cars with an electromagnet. Why would a permanent magnet of the same strength be a poor choice?
    art: 🏗️
    answer: It could not be turned **off** to let go of the car.
    also: [It would never let go, You could not switch it]
    explanation: An electromagnet loses nearly all of its pull when the current stops.
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: G-15
    question: After a ride down a plastic slide, a child's hairs stand up and spread apart. Why do they spread?
    art: 🛝
    answer: The hairs all have the same kind of **charge**, so they repel one another.
    also: [They all gained electrons or all lost some, Static makes them repel]
    explanation: Rubbing moved electrons between the child and the slide.
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: G-16
    type: evidence
    question: You find an unmarked metal bar. Give two observations that would show that it is a magnet.
    art: 🔍
    need: 2
    accept:
      - It picks up plain steel paper clips
      - It repels one end of a known magnet
      - Hung on a thread, it turns to point north
      - Iron filings form curves around it
    bonus: {spaces: 1, max: 2}
    explanation: Sticking to a magnet is not enough. Plain iron does that too.
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: G-17
    type: evidence
    question: Give two observations showing that a rubbed balloon can push or pull on things without touching them.
    art: 🎈
    need: 2
    accept:
      - Hair rises toward it
      - Bits of paper jump up to it
      - A thin stream of water bends
      - An empty can rolls after it
      - Another rubbed balloon moves away
    bonus: {spaces: 1, max: 3}
    explanation: An electric field fills the space around a charged object.
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: G-18
    type: interactions
    question: Your battery-powered electromagnet is too weak. Name two changes that would help it lift more, and say why each works.
    art: electromagnet
    need: 2
    accept:
      - {text: More turns of wire, why: each turn adds to the field}
      - {text: More cells in series, why: the current grows}
      - {text: An iron core, why: it becomes magnetized too}
      - {text: A smaller gap, why: the field is stronger up close}
    bonus: {spaces: 1, max: 1}
    explanation: A stronger field pulls harder.
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: G-19
    type: interactions
    question: A paper clip tied to a desk by a tight thread hovers just below a magnet. Name three things that pull on it, and say how.
    art: 📎
    need: 3
    accept:
      - {text: The magnet, why: its field pulls the clip up}
      - {text: Earth, why: gravity pulls the clip down}
      - {text: The thread, why: tension pulls the clip down}
    explanation: Only the thread touches the clip. The other two act through fields.
    tags: [unit-3]
    standards: [MS-PS2-5, MS-PS2-2]

  # Unit 4: waves
  - id: G-20
    question: A straight straw looks broken where it enters a glass of water. What causes this?
    art: 🥤
    answer: "**Light** from the straw bends (refracts) as it passes out of the water into the air."
    also: [Refraction]
    explanation: Light changes speed at the boundary, so a slanting ray changes direction.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: G-21
    question: A flute plays a much higher note than a tuba. Which wave property, measured in hertz, differs between them, and how?
    art: 🎵
    answer: The flute's waves have a higher **frequency**, and so a shorter wavelength.
    explanation: Pitch depends on how many vibrations reach your ear each second.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: G-22
    type: evidence
    question: Give two observations, from any kind of wave, showing that waves carry energy.
    art: 🌊
    need: 2
    accept:
      - Sunlight warms your skin
      - Loud music rattles a window
      - Surf moves sand and rocks
      - Earthquakes shake buildings
      - Microwaves cook food
    bonus: {spaces: 1, max: 3}
    explanation: When a wave moves or warms something, it has delivered energy.
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: G-23
    type: evidence
    question: A friend claims that sound can only travel through air. Give two observations that prove the claim wrong.
    art: 🔊
    need: 2
    accept:
      - You can hear splashes while underwater
      - A cup-and-string phone works
      - You hear taps with your ear on a desk
      - Voices come through a solid wall
    explanation: Liquids and solids pass vibrations along too.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: G-24
    type: interactions
    question: Sunlight strikes a pair of dark glasses. Name two things that happen to the light at the lenses, and say how you can tell.
    art: 🕶️
    need: 2
    accept:
      - {text: Some is reflected, why: you see a glint on the lenses}
      - {text: Some is absorbed, why: the view dims and the lenses warm}
      - {text: Some is transmitted, why: you can see through them}
    bonus: {spaces: 1, max: 1}
    explanation: These shares add up to all of the light that arrived.
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: G-25
    type: interactions
    question: A band practices in a bare garage. Name two changes that would make it quieter for the neighbors, and say why each works.
    art: 🥁
    need: 2
    accept:
      - {text: Hang thick blankets, why: they absorb sound}
      - {text: Shut the door, why: it reflects sound back inside}
      - {text: Seal the gaps, why: less sound leaks out}
      - {text: Play softly, why: smaller waves carry less energy}
    explanation: Each one lets less energy reach the neighbors.
    tags: [unit-4]
    standards: [MS-PS4-1, MS-PS4-2]

  # Unit 5: matter and heat
  - id: G-26
    question: Drops form on the outside of a sealed can of cold juice on a summer day. Where does the water come from, and how?
    art: 🥫
    answer: Water vapor in the **air** cools on the can and condenses into liquid.
    also: [Humidity condenses on the cold can]
    explanation: Molecules that lose energy slow down enough to cling together.
    tags: [unit-5]
    standards: [MS-PS1-4]

  - id: G-27
    question: Air in a capped syringe is easy to squeeze, but water is not. What is between the air particles that makes the difference?
    art: 💉
    answer: Gas particles have lots of empty **space** between them. Liquid particles already touch.
    also: [Nothing, Gaps, A vacuum]
    explanation: Squeezing shrinks the gaps, not the particles themselves.
    tags: [unit-5]
    standards: [MS-PS1-4]

  - id: G-28
    question: A log burns down to a small pile of ash. If atoms are never lost in a reaction, where did the rest of its mass go?
    art: 🪵
    answer: It left mostly as **gas**, such as carbon dioxide and water vapor.
    also: [It went into the air as smoke and carbon dioxide]
    explanation: Wood + O~2~ → CO~2~ + H~2~O + ash. The total mass is the same on both sides.
    tags: [unit-5]
    standards: [MS-PS1-5]

  - id: G-29
    type: evidence
    question: A chemist mixes two clear liquids. Give three observations that would suggest that a chemical reaction is taking place.
    art: 🧪
    need: 3
    accept:
      - Bubbles of gas appear
      - A solid forms
      - The color changes
      - The temperature changes
      - It gives off light
    bonus: {spaces: 1, max: 2}
    explanation: New substances have new properties. Never mix or sniff chemicals to find out.
    tags: [unit-5]
    standards: [MS-PS1-2]

  - id: G-30
    type: evidence
    question: Particles are too small to see. Give two observations showing that those in a gas or liquid are always moving.
    art: ⚛️
    need: 2
    accept:
      - Dye spreads through still water
      - A smell crosses a calm room
      - A puddle dries without boiling
      - Smoke specks jiggle under a microscope
    explanation: Particles move at random, and they move faster when warmer.
    tags: [unit-5]
    standards: [MS-PS1-4]

  - id: G-31
    type: interactions
    question: You want a cup of soup to stay hot. Name two things that you could add to the cup, and say how each slows the cooling.
    art: 🥣
    need: 2
    accept:
      - {text: A lid, why: traps hot air and vapor}
      - {text: A foam or cloth wrap, why: conducts heat poorly}
      - {text: Shiny foil, why: cuts the loss by radiation}
      - {text: A cork mat, why: passes less heat to the table}
    explanation: None adds energy. Each one slows its escape.
    tags: [unit-5]
    standards: [MS-PS3-3]

  - id: G-32
    type: evidence
    question: A thin, sealed bottle of warm air and a little water is left in a freezer. Give two signs that its contents have lost energy.
    art: 🧴
    need: 2
    accept:
      - The water has turned to ice
      - The temperature is lower
      - The bottle has caved in
      - Frost coats the inside
    explanation: Slower particles push less on the walls, and water molecules lock into place.
    tags: [unit-5]
    standards: [MS-PS1-4]
