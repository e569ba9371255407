# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults:
  category: physical
cards:
  - id: P-01
    type: which-true
    options:
      - text: A ball twice as heavy falls twice as fast.
        why: Gravity speeds up heavy and light balls at the **same** rate.
        art: ⚽
      - text: On the Moon, a hammer and a feather fall side by side.
        why: With no **air** to slow the feather, they land together.
        art: 🪶
      - text: An open parachute makes a skydiver move upward.
        why: The skydiver **slows** down but keeps on falling.
        art: 🪂
    key: 2
    tags: [unit-1]
    standards: [MS-PS2-4]

  - id: P-02
    type: which-false
    options:
      - text: When you lean on a wall, the wall pushes back on you.
        why: Forces come in **pairs** of equal size and opposite direction.
        art: 🧱
      - text: A rocket moves by pushing against the air behind it.
        why: A rocket pushes on its own **exhaust**, so it works in space too.
        art: 🚀
      - text: A swimmer moves ahead by pushing water backward.
        why: The **water** pushes the swimmer forward in return.
        art: 🏊
    key: 2
    must_choose: life
    tags: [unit-1]
    standards: [MS-PS2-1]

  - id: P-03
    type: listing
    question: Name three kinds of simple machines.
    art: 🛠️
    accept:
      - lever
      - pulley
      - wheel and axle
      - inclined plane (ramp)
      - wedge
      - screw
    explanation: A simple machine changes the size or the direction of a **force**.
    tags: [unit-1]

  - id: P-04
    type: which-true
    options:
      - text: A space probe needs no engine to keep moving.
        why: With nothing to slow it, a probe **coasts** on and on.
        art: 🛰️
      - text: A rolling ball stops because its force runs out.
        why: "**Friction** and drag stop it. A ball carries no store of force."
        art: ⚽
      - text: A braking bus pushes its riders toward the front.
        why: The riders just **keep moving** while the bus slows under them.
        art: 🚌
    key: 1
    risk_it: true
    tags: [unit-1]
    standards: [MS-PS2-2]

  - id: P-05
    type: which-false
    options:
      - text: Earth's gravity pulls toward the center of the planet.
        why: That is why **down** points a different way in each country.
        art: 🌍
      - text: A falling apple pulls on the whole Earth.
        why: Gravity works **both ways**, but Earth is too massive to budge much.
        art: 🍎
      - text: Your mass would be smaller if you stood on the Moon.
        why: Your **weight** would be smaller. Your mass would stay the same.
        art: 🌕
    key: 3
    tags: [unit-1]

  - id: P-06
    type: which-true
    options:
      - text: A ship floats higher in the sea than in a freshwater lake.
        why: Salt water is **denser**, so less of it must be pushed aside.
        art: 🚢
      - text: Ships are built of a steel that is less dense than water.
        why: Steel is denser. The hull floats because it is full of **air**.
        art: ⚓
      - text: A kilogram of iron has more mass than a kilogram of foam.
        why: The masses are **equal**. The foam just takes up more room.
        art: ⚖️
    key: 1
    tags: [unit-1]

  - id: P-07
    type: which-false
    options:
      - text: Walking would be easier in a world without friction.
        why: Your shoes need **friction** to push against the ground.
        art: 🚶
      - text: Snowshoes work because they spread out your weight.
        why: A bigger area means less **pressure**, so you sink less.
        art: ❄️
      - text: Dimples help a golf ball fly farther.
        why: Dimples cut the **drag** of the air on a fast ball.
        art: ⛳
    key: 1
    tags: [unit-1]

  - id: P-08
    type: which-true
    options:
      - text: A suction cup would stick best in a room with no air.
        why: Outside **air** holds the cup on. With no air, it would drop off.
        art: 🪠
      - text: Water presses on a diver less as the diver goes deeper.
        why: Pressure **grows** with depth, because more water lies above.
        art: 🤿
      - text: Air pressure pushes a drink up through a straw.
        why: You lower the **pressure** in the straw, and the air does the rest.
        art: 🥤
    key: 3
    tags: [unit-1]

  - id: P-09
    type: which-false
    options:
      - text: A child on a seesaw can lift a grown-up.
        why: A seesaw is a **lever**. The child sits farther from the pivot.
        art: lever
      - text: A heavier rider makes a swing go back and forth faster.
        why: The **length** of the chains sets the timing, not the rider's mass.
        art: 🧒
      - text: A spinning skater speeds up by pulling in both arms.
        why: Bringing mass closer to the **center** makes the spin faster.
        art: ⛸️
    key: 2
    tags: [unit-1]

  - id: P-10
    type: which-true
    options:
      - text: A dropped ball bounces higher than where it started.
        why: Each bounce turns some energy into **heat** and sound.
        art: 🏀
      - text: A roller coaster stores energy as it climbs a hill.
        why: Its **potential** energy turns into speed on the way down.
        art: 🎢
      - text: A well-built machine can make more energy than it takes in.
        why: Energy changes form, but no machine can **create** it.
        art: ⚙️
    key: 2
    tags: [unit-1]
    standards: [MS-PS3-2]

  - id: P-11
    type: which-false
    options:
      - text: An airbag protects you by stopping you more gradually.
        why: A longer stop means a smaller **force** on your body.
        art: 🚙
      - text: A car's brakes get hot when they slow it down.
        why: Brakes turn the energy of **motion** into heat.
        art: 🛞
      - text: Doubling a car's speed doubles its braking distance.
        why: At twice the speed, braking takes about **four times** as far.
        art: 🏎️
    key: 3
    risk_it: true
    must_choose: earth
    tags: [unit-1]
    standards: [MS-PS3-1]

  - id: P-12
    type: listing
    question: Name three toys or pieces of sports gear that store energy by stretching, bending or squeezing.
    art: 🧸
    accept:
      - bow
      - slingshot
      - trampoline
      - pogo stick
      - wind-up toy
      - diving board
      - vaulting pole
      - bouncy ball
      - balloon
      - jack-in-the-box
    explanation: They hold **elastic** energy and give it back as they spring into shape.
    tags: [unit-1]
    standards: [MS-PS3-2]

  - id: P-13
    type: which-true
    options:
      - text: Water expands when it freezes into ice.
        why: Ice takes up about **9 percent** more room, and can burst pipes.
        art: 🧊
      - text: The bubbles in boiling water are filled with hydrogen.
        why: The bubbles are **water vapor**. Boiling does not split molecules.
        art: kettle
      - text: The molecules in an ice cube have stopped moving.
        why: Molecules in a solid keep **vibrating** in place.
        art: 🥶
    key: 1
    tags: [unit-2]
    standards: [MS-PS1-4]

  - id: P-14
    type: which-false
    options:
      - text: A wool coat works by making heat.
        why: A coat slows the escape of the heat that your **body** makes.
        art: 🧥
      - text: A snowman melts more slowly if you wrap it in a blanket.
        why: The blanket **insulates** the snow from warmer air.
        art: ⛄
      - text: The same thermos keeps cocoa hot and lemonade cold.
        why: Its **vacuum** layer slows heat going in or out.
        art: ☕
    key: 1
    tags: [unit-2]
    standards: [MS-PS3-3]

  - id: P-15
    type: which-true
    options:
      - text: Metal feels colder than wood at the same room temperature.
        why: Metal **conducts** heat away from your hand much faster.
        art: 🥄
      - text: An open refrigerator can cool down a closed kitchen.
        why: A fridge gives off **more heat** than it takes from its inside.
        art: 🧊
      - text: A black shirt stays cooler in the sun than a white one.
        why: Black cloth **absorbs** more sunlight, so it gets hotter.
        art: 👕
    key: 1
    tags: [unit-2]

  - id: P-16
    type: listing
    question: Name three chemical elements that are gases at room temperature.
    art: ⚛️
    accept:
      - hydrogen
      - helium
      - nitrogen
      - oxygen
      - fluorine
      - neon
      - chlorine
      - argon
      - krypton
      - xenon
    explanation: Air and carbon dioxide do not count, because each holds more than one **element**.
    tags: [unit-2]

  - id: P-17
    type: which-false
    options:
      - text: Salt makes ice melt at a lower temperature.
        why: That is why crews spread **salt** on icy roads.
        art: 🧂
      - text: Water boils at a higher temperature on a mountaintop.
        why: With less air pressure, water boils at a **lower** temperature.
        art: 🏔️
      - text: A puddle can dry up without ever boiling.
        why: Water **evaporates** from its surface even on a cool day.
        art: 💧
    key: 2
    tags: [unit-2]

  - id: P-18
    type: which-true
    options:
      - text: There is a metal that melts in a warm hand.
        why: "**Gallium** melts at about 30 °C."
        art: ✋
      - text: The lead in a pencil is made of the metal lead.
        why: Pencil lead is clay mixed with **graphite**, a form of carbon.
        art: ✏️
      - text: Glass in old windows is a liquid that has flowed down.
        why: Glass is a **solid**. Old panes were uneven when they were made.
        art: 🪟
    key: 1
    tags: [unit-2]

  - id: P-19
    type: which-false
    options:
      - text: An iron nail gains mass as it rusts.
        why: Rust is iron joined with **oxygen** from the air.
        art: 🔩
      - text: A burning candle makes water.
        why: Hydrogen in the wax joins oxygen to form **water vapor**.
        art: 🕯️
      - text: Sugar loses its mass when it dissolves in tea.
        why: The tea gains the **whole mass** of the sugar.
        art: 🍵
    key: 3
    must_choose: mixed
    tags: [unit-2]
    standards: [5-PS1-2]

  - id: P-20
    type: listing
    question: Name three signs that tell a chemist that a chemical reaction may be taking place.
    art: ⚗️
    accept:
      - bubbles of gas
      - a change of color
      - getting warmer
      - getting colder
      - light or flame
      - a solid forming
      - smoke
      - a pop or bang
    explanation: Each hints at a **new substance**. A new smell counts, but never mix or sniff chemicals to find out.
    tags: [unit-2]
    standards: [MS-PS1-2]

  - id: P-21
    type: which-true
    options:
      - text: A water molecule has two oxygen atoms.
        why: "Water is H~2~O: two hydrogen atoms and **one** oxygen atom."
        art: 💧
      - text: Brass is one of the chemical elements.
        why: Brass is an **alloy**, a mixture of copper and zinc.
        art: 🎺
      - text: A metal and a poisonous gas can form table salt.
        why: "**Sodium** and chlorine react to form a compound that we can eat."
        art: 🧂
    key: 3
    risk_it: true
    tags: [unit-2]
    standards: [MS-PS1-1]

  - id: P-22
    type: which-false
    options:
      - text: Nearly all of an atom's mass is in its nucleus.
        why: Protons and neutrons far outweigh the **electrons**.
        art: ⚛️
      - text: Most of the chemical elements are metals.
        why: About **three quarters** of the elements are metals.
        art: 🔩
      - text: You can see a single atom with a classroom microscope.
        why: Atoms are **thousands** of times too small for it to show.
        art: 🔬
    key: 3
    tags: [unit-2]

  - id: P-23
    type: which-true
    options:
      - text: Dry ice is water that has been frozen extra hard.
        why: Dry ice is frozen **carbon dioxide**.
        art: 🧊
      - text: The fizz in a soft drink is carbon dioxide.
        why: The gas is **dissolved** under pressure and escapes when you pour.
        art: 🥤
      - text: Cooking oil sinks to the bottom of a glass of water.
        why: Oil is less **dense** than water, so it floats on top.
        art: 🫒
    key: 2
    tags: [unit-2]

  - id: P-24
    type: which-false
    options:
      - text: Red cabbage juice changes color in vinegar.
        why: The juice is an **indicator** that turns pink in an acid.
        art: 🥬
      - text: A glow stick makes light by a chemical reaction.
        why: Bending the stick lets two liquids **mix** and react.
        art: ✨
      - text: Acids are too dangerous to be part of our food.
        why: Lemons and vinegar get their sour taste from **acids**.
        art: 🍽️
    key: 3
    tags: [unit-2]

  - id: P-25
    type: listing
    question: Name three ways to separate the parts of a mixture.
    art: 🥣
    accept:
      - filtering
      - sieving
      - evaporating
      - distilling
      - using a magnet
      - letting it settle
      - skimming
      - spinning
      - chromatography
      - picking by hand
    explanation: Each way uses a **difference** between the parts, such as size or boiling point.
    tags: [unit-2]

  - id: P-26
    type: which-true
    options:
      - text: A fridge magnet can pick up aluminum foil.
        why: Magnets pull on **iron**, nickel and cobalt, but not on foil.
        art: 🧲
      - text: Snapping a magnet in two leaves one pole on each piece.
        why: Each piece has **both** a north pole and a south pole.
        art: bar-magnet
      - text: A wire that carries a current acts like a magnet.
        why: An electric current makes a **magnetic field** around itself.
        art: electromagnet
    key: 3
    tags: [unit-3]
    standards: [MS-PS2-3]

  - id: P-27
    type: which-false
    options:
      - text: A switch turns off a lamp by making a gap in the circuit.
        why: Current needs a **complete** loop to flow around.
        art: 🔌
      - text: A bulb uses up the current that flows into it.
        why: The **same** current flows out. The bulb takes energy from it.
        art: 💡
      - text: A thick pencil line will carry an electric current.
        why: The **graphite** in the line is a conductor.
        art: ✏️
    key: 2
    must_choose: earth
    tags: [unit-3]

  - id: P-28
    type: which-true
    options:
      - text: A lemon and two different metals make a simple battery.
        why: The juice **reacts** with one of the metals and drives a current.
        art: 🍋
      - text: A dead battery has run out of electrons.
        why: Its **chemicals** are used up. It has as many electrons as before.
        art: 🪫
      - text: Rubbery feet keep birds safe on power lines.
        why: A bird on **one wire** gives the current no reason to go through it.
        art: 🐦
    key: 1
    tags: [unit-3]

  - id: P-29
    type: listing
    question: Name three machines in a home that have an electric motor inside.
    art: 🏠
    accept:
      - fan
      - washing machine
      - vacuum cleaner
      - blender
      - refrigerator
      - hair dryer
      - drill
      - dishwasher
      - electric toothbrush
      - printer
    explanation: A motor uses **magnetism** to turn electrical energy into motion.
    risk_it: true
    tags: [unit-3]

  - id: P-30
    type: which-false
    options:
      - text: A rubbed comb bends a thin stream of water.
        why: The **charge** on the comb attracts the water without touching it.
        art: 🚰
      - text: Two balloons with the same charge pull together.
        why: Like charges **repel**, so the balloons push apart.
        art: 🎈
      - text: Static shocks are more common when the air is dry.
        why: In **damp** air, charge leaks away before it can build up.
        art: ⚡
    key: 2
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: P-31
    type: which-true
    options:
      - text: Solar cells need hot weather in order to work.
        why: Solar cells run on **light**, and work well on cold, bright days.
        art: ☀️
      - text: A nuclear power plant makes electricity by using steam.
        why: Heat from splitting atoms boils water to spin a **turbine**.
        art: ☢️
      - text: Smoke pours from the top of a cooling tower.
        why: The white plume is a cloud of **water** droplets.
        art: 🏭
    key: 2
    tags: [unit-3]

  - id: P-32
    type: which-false
    options:
      - text: The whole Earth acts like a giant magnet.
        why: Flowing **iron** in the outer core makes Earth's magnetic field.
        art: 🌍
      - text: There are trains that use magnets to float above the track.
        why: "**Maglev** trains glide along without touching the track."
        art: 🚄
      - text: A magnet stops working when it is under water.
        why: A magnetic **field** passes right through water.
        art: 🧲
    key: 3
    tags: [unit-3]
    standards: [MS-PS2-5]

  - id: P-33
    type: listing
    question: Name three materials that are good electrical insulators.
    art: ⚡
    accept:
      - rubber
      - plastic
      - glass
      - dry wood
      - ceramic
      - paper
      - air
      - wool
      - silk
      - wax
    explanation: An **insulator** holds its electrons tightly, so almost no current gets through.
    tags: [unit-3]

  - id: P-34
    type: which-true
    options:
      - text: An electromagnet is strongest with its current turned off.
        why: An electromagnet needs a **current** to make its field.
        art: electromagnet
      - text: Two north poles attract each other.
        why: Two north poles **push apart**. North attracts south.
        art: 🧲
      - text: Moving a magnet through a coil of wire can light a bulb.
        why: A changing magnetic field drives a current, as in a **generator**.
        art: 💡
    key: 3
    must_choose: life
    tags: [unit-3]

  - id: P-35
    type: which-false
    options:
      - text: A fuse is built to melt when the current gets too big.
        why: The melted fuse **breaks** the circuit before wires overheat.
        art: 🔌
      - text: An LED bulb wastes more energy than a filament bulb.
        why: An LED gives the same light with far less wasted **heat**.
        art: 💡
      - text: A TV on standby is still using electricity.
        why: Part of it stays on to watch for the **remote** control.
        art: 📺
    key: 2
    tags: [unit-3]

  - id: P-36
    type: which-true
    options:
      - text: Salt water conducts electricity better than pure water.
        why: Dissolved salt splits into **ions**, which carry the current.
        art: 🧂
      - text: Rubber tires are what protect a car from lightning.
        why: The **metal body** leads the current around the people inside.
        art: 🛞
      - text: The lights in a house are wired one after another in a loop.
        why: They are wired in **parallel**, so each can be off by itself.
        art: 🏠
    key: 1
    risk_it: true
    tags: [unit-3]

  - id: P-37
    type: which-false
    options:
      - text: Rubbing a balloon on your hair creates new electrons.
        why: Rubbing just **moves** electrons from your hair to the balloon.
        art: 🎈
      - text: A toaster's wires glow because they resist the current.
        why: "**Resistance** turns electrical energy into heat and light."
        art: 🍞
      - text: A loudspeaker uses a magnet to make sound.
        why: A magnet pushes on a **coil**, which shakes the speaker's cone.
        art: 🔊
    key: 1
    tags: [unit-3]

  - id: P-38
    type: which-true
    options:
      - text: An explosion in empty space makes a loud boom.
        why: Sound needs **matter** to travel through.
        art: 💥
      - text: Sound travels faster through water than through air.
        why: Sound moves about **four times** as fast in water.
        art: 🐋
      - text: A shout travels much faster than a whisper.
        why: Loud and quiet voices cross a room at the **same** speed.
        art: 🗣️
    key: 2
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: P-39
    type: which-false
    options:
      - text: The image at the back of your eye is upside down.
        why: The eye's **lens** and cornea flip it, as a camera lens does.
        art: 👁️
      - text: Cats can see in a room that has no light at all.
        why: Eyes need some **light** to see, even a cat's.
        art: 🐈
      - text: White light is a mixture of many colors.
        why: A **prism** spreads white light out into its colors.
        art: prism
    key: 2
    tags: [unit-4]
    standards: [4-PS4-2]

  - id: P-40
    type: listing
    question: Name three musical instruments that make their sound with vibrating strings.
    art: 🎵
    accept:
      - guitar
      - violin
      - cello
      - harp
      - piano
      - banjo
      - ukulele
      - double bass
      - sitar
      - mandolin
    explanation: A shorter, tighter or thinner string **vibrates** faster and sounds higher.
    tags: [unit-4]

  - id: P-41
    type: which-true
    options:
      - text: A red apple looks bright red under pure blue light.
        why: With no red light to **reflect**, the apple looks nearly black.
        art: 🍎
      - text: Mixing many colors of paint gives white.
        why: Each paint **absorbs** some light, so the mix turns dark.
        art: 🎨
      - text: A screen makes yellow by mixing red and green light.
        why: Each **pixel** has just red, green and blue lights in it.
        art: 🖥️
    key: 3
    tags: [unit-4]

  - id: P-42
    type: which-false
    options:
      - text: A swimming pool looks deeper than it really is.
        why: Light **bends** as it leaves water, so a pool looks shallower.
        art: 🏊
      - text: Your face looks upside down in the bowl of a spoon.
        why: The bowl is a **concave** mirror that crosses the light rays.
        art: 🥄
      - text: A drop of water works as a magnifying glass.
        why: The curved drop bends light as a **lens** does.
        art: 💧
    key: 1
    tags: [unit-4]
    standards: [MS-PS4-2]

  - id: P-43
    type: which-true
    options:
      - text: Radio waves cross space at the speed of light.
        why: Radio waves are a kind of **light** that our eyes cannot see.
        art: 📡
      - text: A microwave oven can make food radioactive.
        why: Microwaves just **heat** the food, mainly by shaking its water.
        art: 🍲
      - text: Thin clouds can keep you safe from sunburn.
        why: Much of the Sun's **ultraviolet** light gets through thin cloud.
        art: 🌤️
    key: 1
    tags: [unit-4]

  - id: P-44
    type: which-false
    options:
      - text: A siren sounds lower after it has driven past you.
        why: "Its waves are stretched out behind it: the **Doppler effect**."
        art: 🚑
      - text: The crack of a whip is a small sonic boom.
        why: Part of the whip moves faster than **sound**.
        art: 🤠
      - text: Hitting a piano key harder plays a higher note.
        why: The note gets **louder**, but its pitch stays the same.
        art: 🎹
    key: 3
    risk_it: true
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: P-45
    type: listing
    question: Name three kinds of electromagnetic waves that people cannot see.
    art: 👁️
    accept:
      - radio waves
      - microwaves
      - infrared
      - ultraviolet
      - X-rays
      - gamma rays
    explanation: Visible light is a thin slice of the whole electromagnetic **spectrum**.
    tags: [unit-4]

  - id: P-46
    type: which-true
    options:
      - text: Thunder is made a few seconds after the lightning flash.
        why: They start together, but light reaches you **sooner** than sound.
        art: ⛈️
      - text: Your body gives off a kind of invisible light.
        why: Warm things glow in **infrared**, which thermal cameras can see.
        art: 🧍
      - text: A mirage on a hot road is a thin layer of water.
        why: Hot air **bends** light from the sky up into your eyes.
        art: 🛣️
    key: 2
    must_choose: mixed
    tags: [unit-4]

  - id: P-47
    type: which-false
    options:
      - text: Soft curtains make the echoes in a room stronger.
        why: Soft things **absorb** sound. Hard, bare walls reflect it.
        art: 🪟
      - text: Elephants make sounds that are too low for us to hear.
        why: Their deep **infrasound** calls can carry for kilometers.
        art: 🐘
      - text: Ships use echoes to measure the depth of the sea.
        why: "**Sonar** times a ping's trip to the seafloor and back."
        art: 🚢
    key: 1
    tags: [unit-4]

  - id: P-48
    type: which-true
    options:
      - text: A laser is a beam of tightly focused sound.
        why: A laser makes a narrow beam of **light**.
        art: laser
      - text: A shadow shrinks as your hand moves closer to the lamp.
        why: "Nearer the lamp, your hand blocks more light: the shadow **grows**."
        art: ✋
      - text: Light follows a glass fiber around a bend.
        why: The light keeps **reflecting** off the inside wall of the fiber.
        art: 💡
    key: 3
    tags: [unit-4]
    standards: [MS-PS4-3]

  - id: P-49
    type: which-false
    options:
      - text: It is possible to cancel one sound with another.
        why: Some headphones play an **opposite** wave to quiet a noise.
        art: 🎧
      - text: A loud note of the right pitch can shatter a glass.
        why: "The note makes the glass shake harder and harder: **resonance**."
        art: 🎤
      - text: An ocean wave carries the same water across the sea.
        why: The **energy** travels on, while the water mostly bobs in place.
        art: 🌊
    key: 3
    tags: [unit-4]
    standards: [MS-PS4-1]

  - id: P-50
    type: which-true
    options:
      - text: A bicycle reflector has a tiny battery inside it.
        why: A reflector just **bounces** light back the way it came.
        art: 🚲
      - text: A soap bubble gets its colors from its very thin wall.
        why: Light reflected from the wall's two sides **interferes**.
        art: 🫧
      - text: X-rays pass through bone more easily than through skin.
        why: Bone **blocks** more X-rays, so it shows up in the picture.
        art: 🩻
    key: 2
    tags: [unit-4]
