# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults:
  category: mixed
cards:
  - id: M-01
    type: which-true
    options:
      - text: Isaac Newton was the inventor of the steam engine.
        why: Newton is known for his laws of **motion** and gravity.
        art: 🚂
      - text: Marie Curie won Nobel Prizes in two different sciences.
        why: She won for **physics** in 1903 and for chemistry in 1911.
        art: 🏅
      - text: Charles Darwin discovered the shape of DNA.
        why: DNA's **double helix** was found in 1953, long after Darwin died.
        art: 🧬
    key: 2
    tags: [unit-1]

  - id: M-02
    type: which-false
    options:
      - text: Galileo saw moons going around Jupiter.
        why: He spotted **four** of them through a telescope in 1610.
        art: 🔭
      - text: Columbus was the first to realize that Earth is round.
        why: The ancient **Greeks** knew it, and even measured Earth's size.
        art: ⛵
      - text: Neptune was predicted by math before it was found.
        why: Its **gravity** was tugging Uranus off the expected path.
        art: 🧮
    key: 2
    tags: [unit-1]

  - id: M-03
    type: listing
    question: Name three scientists who were born before the year 1900.
    art: 📜
    accept:
      - Isaac Newton
      - Marie Curie
      - Charles Darwin
      - Albert Einstein
      - Galileo
      - Louis Pasteur
      - Mary Anning
      - Archimedes
      - Nikola Tesla
      - Gregor Mendel
    explanation: Inventors such as Edison and Franklin count. Hawking and Goodall were born too late.
    tags: [unit-1]

  - id: M-04
    type: which-true
    options:
      - text: A scientific theory is a guess that has not been tested.
        why: A theory is an explanation backed by a lot of **evidence**.
        art: 💭
      - text: A fair test changes only one thing at a time.
        why: With one **variable** changed, you know what caused the result.
        art: 🧪
      - text: Results that spoil your prediction should be left out.
        why: Honest scientists report them. **Surprises** lead to discoveries.
        art: 📋
    key: 2
    must_choose: physical
    tags: [unit-1]

  - id: M-05
    type: which-false
    options:
      - text: If two things rise together, one must cause the other.
        why: Ice cream sales and sunburn rise together because of **sunshine**.
        art: 📈
      - text: Repeating a measurement makes the result more trustworthy.
        why: Repeats show up slips, and an **average** evens out small errors.
        art: 📏
      - text: A pill with no medicine in it can make people feel better.
        why: This is the **placebo** effect, which drug tests must allow for.
        art: 💊
    key: 1
    tags: [unit-1]

  - id: M-06
    type: listing
    question: Name three units of measurement that are named after a person.
    art: 📐
    accept:
      - newton
      - watt
      - volt
      - ampere
      - joule
      - hertz
      - pascal
      - ohm
      - kelvin
      - degree Celsius
    explanation: Their symbols take a **capital** letter, as in N for newton and W for watt.
    risk_it: true
    tags: [unit-1]

  - id: M-07
    type: which-true
    options:
      - text: A millimeter is one millionth of a meter.
        why: "*Milli* means one **thousandth**."
        art: 📏
      - text: Zero degrees Celsius is as cold as anything can get.
        why: The limit is **absolute zero**, about −273 °C.
        art: 🌡️
      - text: A liter of water has a mass of about one kilogram.
        why: The **kilogram** was first defined by a liter of water.
        art: 💧
    key: 3
    tags: [unit-1]

  - id: M-08
    type: which-false
    options:
      - text: A million seconds is less than two weeks.
        why: A million seconds is about **eleven and a half** days.
        art: ⏱️
      - text: With two dice, seven is the most likely total.
        why: There are **six ways** to roll a seven, more than for other totals.
        art: 🎲
      - text: After five heads in a row, a fair coin is due for tails.
        why: A coin has no memory. The chance is still **one half**.
        art: 🪙
    key: 3
    tags: [unit-1]

  - id: M-09
    type: which-true
    options:
      - text: Penicillin was discovered thanks to a moldy dish.
        why: Alexander Fleming saw that a **mold** had killed nearby bacteria.
        art: 🧫
      - text: Thomas Edison invented the first electric battery.
        why: Alessandro **Volta** built one in 1800, before Edison was born.
        art: 🔋
      - text: Dynamite was invented by Albert Einstein.
        why: Its inventor was Alfred **Nobel**, who founded the Nobel Prizes.
        art: 🧨
    key: 1
    tags: [unit-1]

  - id: M-10
    type: which-false
    options:
      - text: Jane Goodall saw wild chimpanzees using tools.
        why: She watched them fish for **termites** with stems of grass.
        art: 🐒
      - text: Gregor Mendel studied heredity by growing peas.
        why: He counted traits in thousands of **pea plants**.
        art: 🫛
      - text: A geologist is a scientist who studies insects.
        why: Geologists study **rocks**. Entomologists study insects.
        art: 🐞
    key: 3
    tags: [unit-1]

  - id: M-11
    type: listing
    question: Name three things that people wear to stay safe in a science lab.
    art: 🧪
    accept:
      - goggles
      - lab coat
      - gloves
      - apron
      - closed shoes
      - face shield
      - mask
      - hair tie
      - earplugs
    explanation: Good gear keeps splashes, sparks and sharp bits away from **eyes and skin**.
    tags: [unit-1]

  - id: M-12
    type: which-true
    options:
      - text: Alchemists found a way to turn lead into gold.
        why: No chemical reaction can change one **element** into another.
        art: ⚗️
      - text: Helium was detected in the Sun before it was found on Earth.
        why: It showed up as an unknown line in **sunlight** in 1868.
        art: ☀️
      - text: The periodic table lists the elements from A to Z.
        why: The elements are in order of their number of **protons**.
        art: 🔤
    key: 2
    risk_it: true
    tags: [unit-1]

  - id: M-13
    type: which-true
    options:
      - text: Greenland is about the same size as Africa.
        why: Africa is about **14 times** as big, though some maps hide this.
        art: 🌍
      - text: A compass needle aims at the exact North Pole.
        why: It points toward **magnetic** north, which is somewhere else.
        art: 🧭
      - text: No flat map shows the whole Earth without stretching it.
        why: A **curved** surface cannot be pressed flat and keep its shape.
        art: 🗺️
    key: 3
    tags: [unit-1]

  - id: M-14
    type: which-false
    options:
      - text: Meteorologists are scientists who track meteors.
        why: Meteorologists study the **weather**.
        art: ☄️
      - text: Forty below zero is the same in Celsius and Fahrenheit.
        why: The two scales **cross** at −40 degrees.
        art: 🌡️
      - text: The best clocks keep time by using atoms.
        why: "**Atomic** clocks drift less than a second in a million years."
        art: 🕰️
    key: 1
    must_choose: life
    tags: [unit-1]

  - id: M-15
    type: which-true
    options:
      - text: The holes in Swiss cheese are cut with a drill.
        why: The holes are bubbles of gas made by **bacteria**.
        art: 🧀
      - text: Feeding a hen brown grain can turn her eggs brown.
        why: The color of the shell depends on the hen's **breed**.
        art: 🐔
      - text: Popcorn pops because water inside it turns to steam.
        why: "**Pressure** builds up until the kernel's hard shell bursts."
        art: 🍿
    key: 3
    tags: [unit-2]

  - id: M-16
    type: which-false
    options:
      - text: A cut onion gives off a gas that makes your eyes water.
        why: Your **tears** help wash the stinging gas away.
        art: 🧅
      - text: Apple slices turn brown because they react with the air.
        why: "**Oxygen** browns them, and lemon juice slows it down."
        art: 🍎
      - text: Chili peppers scorch your tongue with a strong acid.
        why: "**Capsaicin** in chilies tricks the nerves that sense heat."
        art: 🌶️
    key: 3
    tags: [unit-2]

  - id: M-17
    type: listing
    question: Name three foods that are the seeds of a plant, or are made mostly from seeds.
    art: 🌱
    accept:
      - rice
      - beans
      - peas
      - corn
      - oats
      - lentils
      - almonds
      - bread
      - pasta
      - peanut butter
    explanation: A seed is packed with **food** for a young plant, and that makes it food for us.
    tags: [unit-2]

  - id: M-18
    type: which-true
    options:
      - text: Chocolate is made from the seeds of a tropical tree.
        why: The beans grow inside big pods on the **cacao** tree.
        art: 🍫
      - text: Bees make honey out of pollen.
        why: Bees make honey from **nectar**, a sweet liquid in flowers.
        art: 🍯
      - text: Green tea and black tea come from different species.
        why: Both are leaves of the **same plant**, treated in different ways.
        art: 🍵
    key: 1
    tags: [unit-2]

  - id: M-19
    type: which-false
    options:
      - text: Germs need five seconds to get onto dropped food.
        why: Bacteria can move onto food the **moment** it lands.
        art: 🍕
      - text: Soap helps water carry grease away.
        why: One end of a soap molecule clings to **oil**, the other to water.
        art: 🧼
      - text: Milk is heated to kill germs before it is sold.
        why: This is **pasteurization**, named after Louis Pasteur.
        art: 🥛
    key: 1
    tags: [unit-2]

  - id: M-20
    type: which-true
    options:
      - text: Antibiotics can cure the common cold.
        why: Colds come from **viruses**, and antibiotics act on bacteria.
        art: 💊
      - text: Vaccines train your body to recognize a germ.
        why: Your **immune system** learns to fight the germ before you meet it.
        art: 💉
      - text: Malaria is caught by breathing bad swamp air.
        why: Malaria is a parasite that is spread by **mosquitoes**.
        art: 🤒
    key: 2
    risk_it: true
    tags: [unit-2]

  - id: M-21
    type: which-false
    options:
      - text: Sunshine helps your skin make a vitamin.
        why: Skin makes **vitamin D** when ultraviolet light falls on it.
        art: ☀️
      - text: Eating lots of carrots can let you see in the dark.
        why: Vitamin A keeps eyes **healthy**, but extra gives no night vision.
        art: 🥕
      - text: Sailors ate lemons and limes to prevent scurvy.
        why: Scurvy comes from a lack of **vitamin C**.
        art: 🍋
    key: 2
    tags: [unit-2]

  - id: M-22
    type: listing
    question: Name three things that you can do to keep germs from spreading.
    art: 🦠
    accept:
      - wash hands
      - cover coughs
      - stay home when sick
      - get vaccinated
      - wear a mask
      - cook food well
      - clean surfaces
      - open windows
      - use your own cup
    explanation: Most of these block the **path** that a germ takes from one person to the next.
    tags: [unit-2]

  - id: M-23
    type: which-true
    options:
      - text: Tooth enamel is harder than bone.
        why: "**Enamel** is the hardest material in the human body."
        art: 🦷
      - text: Sweat comes out of your skin much colder than your body.
        why: Sweat cools you by taking heat away as it **evaporates**.
        art: 💦
      - text: Your brain switches off while you are asleep.
        why: A sleeping brain is **busy** dreaming and storing memories.
        art: 😴
    key: 1
    must_choose: earth
    tags: [unit-2]

  - id: M-24
    type: which-false
    options:
      - text: Food that is natural contains no chemicals.
        why: Everything you eat is made of **chemicals**, even water.
        art: 🥗
      - text: A ripe banana can make nearby fruit ripen sooner.
        why: Bananas give off **ethylene**, a gas that ripens fruit.
        art: 🍌
      - text: A calorie is just a unit of energy.
        why: Food labels use calories or **joules** to show the energy inside.
        art: 🍩
    key: 1
    tags: [unit-2]

  - id: M-25
    type: which-true
    options:
      - text: Cinnamon is made from the bark of a tree.
        why: The inner **bark** curls up into sticks as it dries.
        art: 🌳
      - text: Chocolate is a healthy treat for dogs.
        why: Chocolate holds **theobromine**, which is poisonous to dogs.
        art: 🍫
      - text: Mushrooms are safe for us if wild animals eat them.
        why: Some animals eat mushrooms that are **deadly** to people.
        art: 🍄
    key: 1
    tags: [unit-2]

  - id: M-26
    type: which-false
    options:
      - text: Most glass is made mainly from melted sand.
        why: Sand is rich in **silica**, the main ingredient of glass.
        art: 🥛
      - text: Natural rubber starts as a milky liquid in a tree.
        why: "**Latex** is collected from cuts in a rubber tree's bark."
        art: 🌳
      - text: Silk is spun from the fluffy seeds of a plant.
        why: Silk comes from the **cocoons** of silkworms.
        art: 🧵
    key: 3
    tags: [unit-3]

  - id: M-27
    type: listing
    question: Name three things that are made from crude oil.
    art: 🛢️
    accept:
      - gasoline
      - diesel
      - jet fuel
      - plastic
      - asphalt
      - candle wax
      - motor oil
      - nylon
      - polyester
      - petroleum jelly
    explanation: A refinery sorts crude oil into parts by their **boiling points**.
    risk_it: true
    tags: [unit-3]
    standards: [MS-PS1-3]

  - id: M-28
    type: which-true
    options:
      - text: Hook-and-loop fasteners were inspired by plant burrs.
        why: An engineer saw the tiny **hooks** on burrs stuck to his dog.
        art: 👟
      - text: Geckos can climb glass by using glue on their feet.
        why: Gecko toes are dry. They cling with millions of tiny **hairs**.
        art: 🦎
      - text: The cork in a bottle is a dried sea sponge.
        why: Cork is the **bark** of a kind of oak tree.
        art: 🍾
    key: 1
    tags: [unit-3]

  - id: M-29
    type: which-false
    options:
      - text: The Eiffel Tower is a little taller in summer.
        why: Its iron **expands** as it warms up.
        art: 🇫🇷
      - text: Ancient Romans built with concrete.
        why: The concrete dome of the **Pantheon** still stands in Rome.
        art: 🏛️
      - text: The Statue of Liberty gets its color from green paint.
        why: Its **copper** skin turned green by reacting with air and water.
        art: 🗽
    key: 3
    tags: [unit-3]

  - id: M-30
    type: which-true
    options:
      - text: Concrete hardens because it dries out.
        why: Concrete hardens by **reacting** with water, even under the sea.
        art: 🏗️
      - text: A triangle makes a stiffer frame than a square does.
        why: A triangle cannot change shape unless a **side** bends or breaks.
        art: 📐
      - text: A skyscraper that sways in the wind was badly built.
        why: Tall buildings are designed to **sway** a little.
        art: 🏙️
    key: 2
    must_choose: physical
    tags: [unit-3]

  - id: M-31
    type: listing
    question: Name three sources of energy that are renewable.
    art: ♻️
    accept:
      - sunlight
      - wind
      - flowing rivers
      - tides
      - waves
      - geothermal heat
      - wood
      - biogas
      - fuel crops
    explanation: Nature keeps **replacing** these sources as we use them.
    tags: [unit-3]
    standards: [4-ESS3-1]

  - id: M-32
    type: which-false
    options:
      - text: Recycling a can takes less energy than making new aluminum.
        why: Recycling aluminum saves about **95 percent** of the energy.
        art: 🥫
      - text: A plastic bottle rots away in the sea within a year.
        why: Plastic lasts many years, breaking into tiny **microplastics**.
        art: 🧴
      - text: Factories turn old bottles into fleece jackets.
        why: The plastic is melted and spun into **polyester** fibers.
        art: 🧥
    key: 2
    tags: [unit-3]

  - id: M-33
    type: which-true
    options:
      - text: A computer stores a photo as a long list of numbers.
        why: The numbers give the color of each tiny dot, or **pixel**.
        art: 🖼️
      - text: Binary code uses the digits from one to ten.
        why: "Binary uses just two digits: **0 and 1**."
        art: 🔢
      - text: The first electronic computers could fit in a pocket.
        why: Early computers such as ENIAC filled a whole **room**.
        art: 🖥️
    key: 1
    tags: [unit-3]

  - id: M-34
    type: which-false
    options:
      - text: Computer chips are made from an element found in sand.
        why: Most chips are built on slices of very pure **silicon**.
        art: 💻
      - text: Most internet data crosses the oceans by satellite.
        why: Nearly all of it travels through **cables** on the seafloor.
        art: 🛰️
      - text: Most phone screens sense your finger by using electricity.
        why: Your finger changes the **charge** stored at that spot.
        art: 📱
    key: 2
    risk_it: true
    tags: [unit-3]

  - id: M-35
    type: listing
    question: Name three things that a smartphone can sense or measure.
    art: 📱
    accept:
      - light
      - sound
      - touch
      - tilt
      - movement or steps
      - location
      - compass direction
      - fingerprints
      - air pressure
      - radio signals
    explanation: A phone is packed with **sensors** that turn the world into electrical signals.
    tags: [unit-3]

  - id: M-36
    type: which-true
    options:
      - text: Braille letters are patterns of up to six raised dots.
        why: Louis **Braille** worked out the system when he was a teenager.
        art: 👆
      - text: Morse code was invented for use with the telephone.
        why: Morse code was made for the **telegraph**, in the 1800s.
        art: ☎️
      - text: Paper was first made in ancient Rome.
        why: Paper was invented in **China** about 2,000 years ago.
        art: 📜
    key: 1
    tags: [unit-3]

  - id: M-37
    type: which-false
    options:
      - text: Gold can be beaten so thin that light shines through it.
        why: "**Gold leaf** can be hundreds of times thinner than a hair."
        art: 🪙
      - text: A phone's battery holds the lightest of the metals.
        why: Phone batteries use **lithium**, which is less dense than water.
        art: 🔋
      - text: A tin can is made of solid tin.
        why: A tin can is mostly **steel**, with at most a thin coat of tin.
        art: 🥫
    key: 3
    tags: [unit-3]

  - id: M-38
    type: which-true
    options:
      - text: A sheep, a duck and a rooster once flew in a balloon.
        why: They rode a **hot-air** balloon in France in 1783.
        art: 🐑
      - text: Modern airships are filled with oxygen.
        why: Airships use **helium**, which is light and does not burn.
        art: 🎈
      - text: A glider needs an engine running to stay in the air.
        why: A glider stays up by riding **rising air**.
        art: 🛩️
    key: 1
    tags: [unit-4]

  - id: M-39
    type: which-false
    options:
      - text: The first powered airplane flight lasted under a minute.
        why: Orville Wright stayed up for about **12 seconds** in 1903.
        art: 🛩️
      - text: An airplane's black box is painted black.
        why: Flight recorders are bright **orange**, so they are easy to find.
        art: 📦
      - text: The white trails behind jets are mostly ice.
        why: Water vapor in the exhaust **freezes** in the cold air.
        art: ✈️
    key: 2
    tags: [unit-4]

  - id: M-40
    type: listing
    question: Name three ways to travel that need no engine, motor or animal.
    art: 🗺️
    accept:
      - walking
      - cycling
      - sailing
      - rowing
      - skating
      - skiing
      - swimming
      - gliding
      - sledding
      - riding a kick scooter
    explanation: The energy comes from your **muscles**, from the wind or from going downhill.
    tags: [unit-4]

  - id: M-41
    type: which-true
    options:
      - text: Most scuba tanks hold pure oxygen.
        why: Most scuba tanks hold plain **air**, squeezed very tightly.
        art: 🤿
      - text: No one has been to the ocean's deepest spot.
        why: Two explorers first reached the **Challenger Deep** in 1960.
        art: 🌊
      - text: A submarine dives by flooding its tanks.
        why: Water in the **ballast** tanks makes the submarine heavier.
        art: ⚓
    key: 3
    risk_it: true
    must_choose: life
    tags: [unit-4]

  - id: M-42
    type: which-false
    options:
      - text: A pearl grows inside a living animal.
        why: An **oyster** coats an irritant with layer on layer of shell.
        art: 🦪
      - text: Breaking waves that glow blue at night are lit by living things.
        why: Tiny **plankton** flash with light when the water is stirred.
        art: 🌊
      - text: A seashell held to your ear replays the sound of the sea.
        why: The hollow shell **echoes** the noise that is around you.
        art: 🐚
    key: 3
    tags: [unit-4]

  - id: M-43
    type: which-true
    options:
      - text: The first satellite was launched by the United States.
        why: The Soviet Union launched the first one, **Sputnik**, in 1957.
        art: 🛰️
      - text: A dog orbited Earth before any person did.
        why: "**Laika** flew in 1957, and Yuri Gagarin in 1961."
        art: 🐕
      - text: Astronauts get shorter during a long stay in orbit.
        why: Their spines stretch, so they get a few centimeters **taller**.
        art: 🧑‍🚀
    key: 2
    tags: [unit-4]

  - id: M-44
    type: which-false
    options:
      - text: Fireworks get their colors from colored paper.
        why: "**Metals** give the colors: copper for blue, strontium for red."
        art: 🎆
      - text: A candle flame in orbit is shaped like a ball.
        why: Hot gas does not **rise** there, so the flame is not stretched.
        art: 🕯️
      - text: Clouds of flour dust have blown up whole mills.
        why: Fine dust has so much **surface** that it can burn all at once.
        art: 🌾
    key: 1
    tags: [unit-4]

  - id: M-45
    type: listing
    question: Name three kinds of animals that people have trained to do useful work.
    art: 🐾
    accept:
      - dog
      - horse
      - donkey
      - ox
      - camel
      - elephant
      - llama
      - pigeon
      - falcon
      - rat
    explanation: Animals pull, carry, guide and search. Trained rats even sniff out land mines.
    must_choose: earth
    tags: [unit-4]

  - id: M-46
    type: which-true
    options:
      - text: The largest animal alive today is the African elephant.
        why: The **blue whale** is over twenty times as heavy.
        art: 🐘
      - text: A diving falcon is faster than a running cheetah.
        why: A **peregrine** can dive at about three times a cheetah's speed.
        art: 🐆
      - text: Lemmings leap off cliffs on purpose when they are crowded.
        why: Lemmings **migrate** to find food. The cliff leap is a myth.
        art: 🐹
    key: 2
    tags: [unit-4]

  - id: M-47
    type: which-false
    options:
      - text: Some living trees are more than 4,000 years old.
        why: The rings of **bristlecone** pines show their great age.
        art: 🌲
      - text: Sharks swam the seas before the first dinosaurs lived.
        why: Shark fossils are over **100 million** years older than dinosaurs.
        art: 🦈
      - text: Dodos can still be found on some remote islands.
        why: The dodo has been **extinct** since the late 1600s.
        art: 🦤
    key: 3
    tags: [unit-4]

  - id: M-48
    type: which-true
    options:
      - text: A movie is a series of still pictures shown quickly.
        why: Most movies show **24** pictures each second.
        art: 🎞️
      - text: Color-blind people mostly see in black and white.
        why: Most see colors but confuse some, such as **red and green**.
        art: 🎨
      - text: A 3D movie shows both of your eyes the same picture.
        why: Each eye gets a slightly **different** view, which gives depth.
        art: 🕶️
    key: 1
    risk_it: true
    tags: [unit-4]

  - id: M-49
    type: which-true
    options:
      - text: Some sharks can breathe air through a blowhole.
        why: Sharks breathe with **gills**. Blowholes belong to whales.
        art: 🦈
      - text: A chameleon can copy the pattern of a chessboard.
        why: Chameleons change color mostly to **signal** or to warm up.
        art: 🦎
      - text: A zebra's pattern of stripes is as unique as a fingerprint.
        why: Scientists tell zebras apart by their **stripes**, as with barcodes.
        art: 🦓
    key: 3
    tags: [unit-4]

  - id: M-50
    type: which-false
    options:
      - text: Cornstarch mixed with water turns firm when you punch it.
        why: A sudden push **jams** the grains of starch together.
        art: 🥣
      - text: Quicksand can suck a person down out of sight.
        why: Quicksand is **denser** than you, so you sink just partway.
        art: 🏜️
      - text: A steel paper clip can rest on top of still water.
        why: "**Surface tension** holds it up if you lay it down gently."
        art: 📎
    key: 2
    tags: [unit-4]
