# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults:
  category: earth
cards:
  - id: E-01
    type: which-false
    options:
      - text: Amber is the hardened resin of ancient trees.
        why: Sticky **resin** sometimes trapped insects before it became amber.
        art: 🌲
      - text: In undisturbed rock, the top layer is the oldest.
        why: New layers settle on old ones, so the top one is the **youngest**.
        art: 🪨
      - text: Dinosaur droppings have been found as fossils.
        why: Fossil droppings, called **coprolites**, show what animals ate.
        art: 🦕
    key: 2
    must_choose: mixed
    tags: [unit-1]
    standards: [MS-ESS1-4]

  - id: E-02
    type: which-false
    options:
      - text: Earth's inner core is a solid ball of metal.
        why: Huge **pressure** keeps the hot iron at the center solid.
        art: 🌍
      - text: Earth's mantle is an ocean of liquid lava.
        why: The mantle is nearly all **solid** rock that creeps very slowly.
        art: 🌋
      - text: Earth's crust is thinner under oceans than under land.
        why: Ocean crust is about **7 km** thick. Continents average about 35 km.
        art: 🌊
    key: 2
    tags: [unit-1]

  - id: E-03
    type: listing
    question: Name three things in nature that crack rock or wear it away.
    art: ⛰️
    accept:
      - rivers
      - rain
      - waves
      - wind
      - glaciers
      - freezing water
      - plant roots
      - heating and cooling
      - lichens
      - landslides
    explanation: "**Weathering** breaks rock down, and **erosion** carries the pieces away."
    tags: [unit-1]
    standards: [4-ESS2-1]

  - id: E-04
    type: which-true
    options:
      - text: Soil near volcanoes is too poor for farming.
        why: Old lava and ash break down into very **fertile** soil.
        art: 🌱
      - text: The Hawaiian Islands are the tops of volcanoes.
        why: Lava from a **hot spot** built them up from the ocean floor.
        art: 🏝️
      - text: Volcanic ash is soft, like ash from a campfire.
        why: Volcanic ash is made of sharp bits of **rock and glass**.
        art: 🌋
    key: 2
    tags: [unit-1]

  - id: E-05
    type: which-false
    options:
      - text: Crude oil formed mostly from dead dinosaurs.
        why: Oil formed mostly from tiny sea life such as **plankton**.
        art: 🛢️
      - text: Natural chalk is made of the remains of sea life.
        why: Chalk cliffs are built of tiny plates from ancient **algae**.
        art: 🐚
      - text: Coal formed from ancient swamp plants.
        why: Buried plants became **peat**, and then slowly turned to coal.
        art: 🌿
    key: 1
    tags: [unit-1]
    standards: [MS-ESS3-1]

  - id: E-06
    type: listing
    question: Name three landforms that are found along a seacoast.
    art: 🌊
    accept:
      - beach
      - cliff
      - dune
      - bay
      - delta
      - sea arch
      - sea stack
      - spit
      - headland
      - lagoon
    explanation: Coasts keep changing as the sea takes rock and sand from one place to another.
    tags: [unit-1]

  - id: E-07
    type: which-false
    options:
      - text: Most earthquakes are too weak for people to feel.
        why: "**Seismometers** record many tiny quakes that no one notices."
        art: 🏚️
      - text: An undersea earthquake can start a tsunami.
        why: A sudden shift of the **seafloor** shoves the water above it.
        art: 🌊
      - text: Hot, still weather can set off an earthquake.
        why: Quakes start on **faults** underground, in any kind of weather.
        art: 🌡️
    key: 3
    tags: [unit-1]

  - id: E-08
    type: which-true
    options:
      - text: Fossils of sea creatures lie high on Mount Everest.
        why: Colliding plates lifted an old **seafloor** up into the Himalayas.
        art: 🏔️
      - text: Earth's plates move about a kilometer each year.
        why: Plates move a few **centimeters** a year, about as fast as nails grow.
        art: 🌍
      - text: The Atlantic Ocean is slowly getting narrower.
        why: The Atlantic is **widening** as new seafloor forms in its middle.
        art: 🌊
    key: 1
    risk_it: true
    tags: [unit-1]
    standards: [MS-ESS2-3]

  - id: E-09
    type: which-true
    options:
      - text: Some rocks can float on water.
        why: "**Pumice** is so full of gas bubbles that it can float."
        art: 🪨
      - text: Marble is made of cooled lava.
        why: Marble is **limestone** changed by heat and pressure.
        art: 🏛️
      - text: Most diamonds are squeezed from coal.
        why: Most diamonds formed in the **mantle**, long before there was coal.
        art: 💎
    key: 1
    tags: [unit-1]

  - id: E-10
    type: listing
    question: Name three rocks that form when magma or lava cools.
    art: 🌋
    accept:
      - granite
      - basalt
      - obsidian
      - pumice
      - gabbro
      - rhyolite
      - andesite
      - diorite
      - scoria
    explanation: These are **igneous** rocks. The slower they cool, the bigger their crystals grow.
    must_choose: physical
    tags: [unit-1]
    standards: [MS-ESS2-1]

  - id: E-11
    type: which-true
    options:
      - text: Fool's gold is a mix of gold and silver.
        why: Fool's gold is **pyrite**, a mineral made of iron and sulfur.
        art: 🪙
      - text: A diamond is too hard to break with a hammer.
        why: Diamond resists scratches, but a sharp blow can **shatter** it.
        art: 🔨
      - text: Rubies and sapphires are the same mineral.
        why: Both gems are **corundum**, colored by traces of different metals.
        art: 💍
    key: 3
    tags: [unit-1]

  - id: E-12
    type: which-false
    options:
      - text: Rainwater slowly hollows out caves in limestone.
        why: Rain is a weak **acid** that dissolves limestone bit by bit.
        art: 🌧️
      - text: Stalactites grow upward from the floor of a cave.
        why: Stalactites hang from the **ceiling**. Stalagmites rise from the floor.
        art: 🦇
      - text: A river carved the Grand Canyon.
        why: The **Colorado River** cut the canyon over millions of years.
        art: 🏜️
    key: 2
    tags: [unit-1]

  - id: E-13
    type: which-true
    options:
      - text: Mammoths died out before the first humans lived.
        why: Ice age people hunted mammoths and **painted** them in caves.
        art: 🦣
      - text: "*T. rex* lived closer to our time than to *Stegosaurus*."
        why: "*Stegosaurus* lived about **80 million** years before *T. rex*."
        art: 🦖
      - text: Earth formed about 4.5 million years ago.
        why: "Earth is a thousand times older: about 4.5 **billion** years."
        art: 🌍
    key: 2
    tags: [unit-1]
    standards: [MS-ESS1-4]

  - id: E-14
    type: which-true
    options:
      - text: Antarctica is a desert.
        why: A desert is a place with very little **rain or snow**, hot or cold.
        art: 🐧
      - text: Most of an iceberg is above water.
        why: About **nine tenths** of an iceberg is hidden under water.
        art: 🧊
      - text: The North Pole is on dry land.
        why: The North Pole lies in the middle of the Arctic **Ocean**.
        art: 🧭
    key: 1
    must_choose: life
    tags: [unit-2]

  - id: E-15
    type: listing
    question: Name three instruments that are used to measure the weather.
    art: ⛅
    accept:
      - thermometer
      - barometer
      - rain gauge
      - anemometer
      - wind vane
      - hygrometer
      - radar
      - weather balloon
      - satellite
      - windsock
    explanation: Forecasts start from measurements taken all over the world.
    tags: [unit-2]

  - id: E-16
    type: which-true
    options:
      - text: Clouds are made of water droplets or ice crystals.
        why: Clouds form when invisible vapor turns to **droplets** or ice.
        art: ☁️
      - text: Dew is a fine rain that falls during the night.
        why: Dew **condenses** from the air right onto cool surfaces.
        art: 🌿
      - text: Falling raindrops have pointed tops, like tears.
        why: Small raindrops are **round**, and big ones look like burger buns.
        art: 🌧️
    key: 1
    tags: [unit-2]
    standards: [MS-ESS2-4]

  - id: E-17
    type: which-false
    options:
      - text: Sunlight reaches the bottom of the deepest seas.
        why: Sunlight fades out by about **1,000 m** down.
        art: ☀️
      - text: Much of the sea's salt was washed out of rocks.
        why: "**Rivers** carry dissolved minerals from the land to the sea."
        art: 🧂
      - text: There are long mountain ranges under the ocean.
        why: The **mid-ocean ridge** winds around Earth for about 65,000 km.
        art: ⛰️
    key: 1
    tags: [unit-2]

  - id: E-18
    type: which-false
    options:
      - text: The air in a classroom can outweigh a child.
        why: Each cubic meter of air has a mass of about **1.2 kg**.
        art: 🏫
      - text: Air is made mostly of oxygen.
        why: Air is about 78 percent **nitrogen** and 21 percent oxygen.
        art: 🌬️
      - text: Air pressure drops as you climb a mountain.
        why: Higher up, there is **less air** above you pressing down.
        art: 🧗
    key: 2
    must_choose: mixed
    tags: [unit-2]

  - id: E-19
    type: listing
    question: Name three places in nature where fresh water is stored.
    art: 💧
    accept:
      - lakes
      - rivers
      - glaciers
      - groundwater
      - snow
      - ponds
      - clouds
      - soil
      - wetlands
      - living things
    explanation: The **water cycle** keeps moving the same water from one store to the next.
    tags: [unit-2]
    standards: [MS-ESS2-4]

  - id: E-20
    type: which-true
    options:
      - text: Land covers more of Earth than water does.
        why: Oceans cover about **70 percent** of Earth's surface.
        art: 🌍
      - text: Most of Earth's fresh water is frozen.
        why: About two thirds of it is locked in **ice sheets** and glaciers.
        art: 🧊
      - text: About half of Earth's water is salty.
        why: About **97 percent** of Earth's water is salty.
        art: 🧂
    key: 2
    tags: [unit-2]
    standards: [5-ESS2-2]

  - id: E-21
    type: which-false
    options:
      - text: Lightning is hotter than the surface of the Sun.
        why: A bolt heats air to about **five times** the Sun's surface temperature.
        art: ☀️
      - text: Thunder is the sound of air expanding very fast.
        why: Air heated by lightning bursts outward as a **shock wave**.
        art: ⛈️
      - text: Lightning does not strike the same place twice.
        why: Tall towers are struck **many times** each year.
        art: ⚡
    key: 3
    tags: [unit-2]

  - id: E-22
    type: listing
    question: Name three types of clouds.
    art: ☁️
    accept:
      - cumulus
      - stratus
      - cirrus
      - cumulonimbus
      - nimbostratus
      - stratocumulus
      - altocumulus
      - altostratus
      - cirrostratus
      - cirrocumulus
    explanation: "The names come from Latin: *cumulus* means heap, and *cirrus* means curl."
    tags: [unit-2]

  - id: E-23
    type: which-false
    options:
      - text: Glaciers flow slowly, like rivers of ice.
        why: Thick ice **creeps** downhill under its own weight.
        art: 🏔️
      - text: Dust from the Sahara blows all the way to the Amazon.
        why: "**Winds** carry millions of tons of it across the Atlantic each year."
        art: 🏜️
      - text: Rivers cannot flow toward the north.
        why: Rivers flow **downhill** in any direction. The Nile flows north.
        art: 🧭
    key: 3
    risk_it: true
    must_choose: physical
    tags: [unit-2]

  - id: E-24
    type: which-true
    options:
      - text: One cold week shows that the climate is cooling.
        why: Climate is the pattern of weather over **decades**.
        art: 🥶
      - text: The ozone hole is the main cause of global warming.
        why: The main cause is gas from burning **fossil fuels**.
        art: 🌡️
      - text: Without greenhouse gases, Earth would be frozen.
        why: With no **greenhouse effect**, Earth would average about −18 °C.
        art: 🌍
    key: 3
    tags: [unit-2]
    standards: [MS-ESS3-5]

  - id: E-25
    type: which-false
    options:
      - text: Hail can fall on a hot summer day.
        why: Hail forms high in **storm clouds**, where it is freezing even in summer.
        art: 🌨️
      - text: The eye is the windiest part of a hurricane.
        why: The eye is fairly **calm**. The fiercest winds circle around it.
        art: 🌀
      - text: Hurricanes get their energy from warm seawater.
        why: Warm, moist **ocean** air fuels them, so they weaken over land.
        art: 🌊
    key: 2
    tags: [unit-2]

  - id: E-26
    type: which-true
    options:
      - text: To see a rainbow, you need the Sun behind you.
        why: Raindrops bend sunlight and **reflect** it back toward you.
        art: 🌈
      - text: The sky is blue because it reflects the sea.
        why: The sky is blue because air **scatters** blue light more than red.
        art: 🌊
      - text: A typical snowflake has eight arms.
        why: Water freezes in a pattern that gives snowflakes **six** arms.
        art: 🌨️
    key: 1
    tags: [unit-2]

  - id: E-27
    type: listing
    question: Name three things that people use satellites for.
    art: 🛰️
    accept:
      - navigation
      - weather forecasts
      - TV
      - phone calls
      - internet
      - making maps
      - spying
      - astronomy
      - spotting fires
      - checking crops
    explanation: From orbit, a satellite can see or send signals to a huge part of Earth at once.
    tags: [unit-3]

  - id: E-28
    type: which-true
    options:
      - text: The Sun seems to rise because Earth spins.
        why: Earth turns toward the **east**, carrying us into the sunlight.
        art: 🌅
      - text: Earth circles the Sun in exactly 365 days.
        why: An orbit takes about 365¼ days, which is why we have **leap years**.
        art: 📅
      - text: Your shadow is longest in the middle of the day.
        why: Shadows are **shortest** at midday, when the Sun is highest.
        art: 🚶
    key: 1
    must_choose: life
    tags: [unit-3]
    standards: [5-ESS1-2]

  - id: E-29
    type: which-true
    options:
      - text: Days in June are equally long all over the world.
        why: In June, the farther **north** you go, the longer the daylight lasts.
        art: 🕰️
      - text: Earth is closest to the Sun in July.
        why: Earth is closest to the Sun in early **January**.
        art: ☀️
      - text: When it is summer in Canada, it is winter in Argentina.
        why: Earth's **tilt** gives the north and the south opposite seasons.
        art: ☃️
    key: 3
    tags: [unit-3]
    standards: [MS-ESS1-1]

  - id: E-30
    type: which-false
    options:
      - text: The Moon's pull is the main cause of ocean tides.
        why: The Sun affects **tides** too, but less than half as much.
        art: 🌊
      - text: The Moon can turn red during a lunar eclipse.
        why: Earth's air bends some **red** sunlight onto the eclipsed Moon.
        art: 🌕
      - text: A solar eclipse happens during a full moon.
        why: The Moon can block the Sun only when it is a **new moon**.
        art: 🌑
    key: 3
    tags: [unit-3]
    standards: [MS-ESS1-1]

  - id: E-31
    type: which-true
    options:
      - text: The far side of the Moon stays in darkness.
        why: The far side has about **two weeks** of daylight at a time.
        art: 🌘
      - text: The Moon is slowly drifting away from Earth.
        why: Laser beams show the Moon moving away about **4 cm** a year.
        art: 🌍
      - text: There is no gravity on the Moon.
        why: The Moon's gravity is about **one sixth** as strong as Earth's.
        art: 🧑‍🚀
    key: 2
    tags: [unit-3]

  - id: E-32
    type: which-false
    options:
      - text: A Moon footprint can last for thousands of years.
        why: The Moon has no **wind or rain** to wipe a footprint away.
        art: 👣
      - text: The Moon's sky is black even in the daytime.
        why: The Moon has almost **no air** to spread sunlight across its sky.
        art: 🌌
      - text: Astronauts in orbit float because gravity stops there.
        why: Orbiting astronauts float because they are **falling** around Earth.
        art: 🧑‍🚀
    key: 3
    tags: [unit-3]
    standards: [MS-ESS1-2]

  - id: E-33
    type: which-true
    options:
      - text: Sunspots are the hottest parts of the Sun's surface.
        why: Sunspots look dark because they are **cooler** than the rest.
        art: ☀️
      - text: Earth is wider from pole to pole than across the equator.
        why: Earth's spin makes it **bulge** a little at the equator.
        art: 🌍
      - text: Particles from the Sun help cause the northern lights.
        why: Charged particles make gases high in the air **glow**.
        art: 🌌
    key: 3
    tags: [unit-3]

  - id: E-34
    type: which-false
    options:
      - text: Earth's shadow causes the phases of the Moon.
        why: Phases are our changing view of the Moon's **sunlit half**.
        art: 🌓
      - text: Moonlight is just reflected sunlight.
        why: The Moon makes no light of its own. The **Sun** lights it up.
        art: 🌕
      - text: The Moon can be seen during the day.
        why: About half of the Moon's hours in our sky are in **daylight**.
        art: 🌤️
    key: 1
    risk_it: true
    tags: [unit-3]
    standards: [MS-ESS1-1]

  - id: E-35
    type: which-false
    options:
      - text: Sunlight takes about eight minutes to reach us.
        why: Sunlight has about **150 million km** to cross on its way here.
        art: ⏱️
      - text: The Sun burns with flames, like a huge bonfire.
        why: The Sun shines by **fusing** hydrogen into helium, not by burning.
        art: 🔥
      - text: A million Earths could fit inside the Sun.
        why: The Sun has the volume of about **1.3 million** Earths.
        art: 🌍
    key: 2
    tags: [unit-3]

  - id: E-36
    type: listing
    question: Name three things that you could find on the surface of the Moon.
    art: 🧑‍🚀
    accept:
      - craters
      - dust
      - rocks
      - mountains
      - lava plains
      - ice
      - footprints
      - flags
      - rovers
      - golf balls
    explanation: The Apollo astronauts left plenty behind, including two golf balls.
    tags: [unit-3]

  - id: E-37
    type: which-false
    options:
      - text: Jupiter's Great Red Spot is a giant storm.
        why: People have watched this swirling **storm** since the 1800s.
        art: 🌀
      - text: Jupiter has more mass than the other seven planets together.
        why: Jupiter has over **twice** the mass of the other seven combined.
        art: ⚖️
      - text: A spacecraft could land on Jupiter's rocky surface.
        why: Jupiter is a **gas giant** with no solid surface to land on.
        art: 🚀
    key: 3
    tags: [unit-4]

  - id: E-38
    type: which-true
    options:
      - text: You would need a telescope to see any other planet.
        why: "**Five** planets are bright enough to spot with your eyes alone."
        art: 🔭
      - text: The planets farthest from the Sun move fastest.
        why: Distant planets move more **slowly**. Neptune's orbit takes 165 years.
        art: ☀️
      - text: A moon of Saturn has lakes on its surface.
        why: Titan's lakes hold liquid **methane** and ethane instead of water.
        art: 🪐
    key: 3
    risk_it: true
    tags: [unit-4]

  - id: E-39
    type: listing
    question: Name three constellations.
    art: 🌌
    accept:
      - Orion
      - Ursa Major (Great Bear)
      - Cassiopeia
      - Leo
      - Scorpius
      - Taurus
      - Gemini
      - Pegasus
      - Draco
      - Southern Cross
    explanation: Zodiac signs count. The Big Dipper counts once, for Ursa Major. Single stars do not count.
    tags: [unit-4]

  - id: E-40
    type: which-true
    options:
      - text: The carbon in your body was made inside stars.
        why: Stars made the carbon and shed it into space as **stardust**.
        art: ⭐
      - text: Our solar system sits at the center of its galaxy.
        why: We are about **26,000** light-years from the galaxy's center.
        art: 🌌
      - text: The Sun will end its life as a black hole.
        why: The Sun has too little mass. It will end as a **white dwarf**.
        art: ☀️
    key: 1
    risk_it: true
    tags: [unit-4]

  - id: E-41
    type: which-false
    options:
      - text: A comet's tail can point ahead of it.
        why: The tail points **away from the Sun**, so it leads on the way out.
        art: ☄️
      - text: A shooting star is a star falling from the sky.
        why: A shooting star is a bit of **space rock** glowing as it hits the air.
        art: 🌠
      - text: Rocks from Mars have been found on Earth.
        why: Impacts blasted them off Mars, and they fell here as **meteorites**.
        art: 🪨
    key: 2
    tags: [unit-4]

  - id: E-42
    type: which-false
    options:
      - text: Pluto is smaller than Earth's Moon.
        why: Pluto is about **two thirds** as wide as our Moon.
        art: 🌕
      - text: Rocks in the asteroid belt are packed close together.
        why: The asteroid belt is nearly all **empty space**.
        art: 🪨
      - text: Mars has a volcano far taller than Mount Everest.
        why: "**Olympus Mons** is more than twice as tall as Everest."
        art: 🌋
    key: 2
    tags: [unit-4]
    standards: [MS-ESS1-3]

  - id: E-43
    type: which-true
    options:
      - text: Uranus spins tipped over on its side.
        why: Uranus is **tilted** by about 98 degrees.
        art: 🔵
      - text: Neptune has no rings around it.
        why: All **four** giant planets have rings, though some are faint.
        art: 🔭
      - text: Saturn's rings are solid sheets of metal.
        why: Saturn's rings are countless separate chunks of **ice**.
        art: 🪐
    key: 1
    tags: [unit-4]

  - id: E-44
    type: listing
    question: Name three moons that orbit planets other than Earth.
    art: 🪐
    accept:
      - Phobos
      - Deimos
      - Io
      - Europa
      - Ganymede
      - Callisto
      - Titan
      - Enceladus
      - Triton
      - Miranda
    explanation: Charon does not count, as Pluto is a dwarf planet. Jupiter and Saturn have dozens more.
    tags: [unit-4]

  - id: E-45
    type: which-false
    options:
      - text: A light-year is a measure of time.
        why: A light-year is the **distance** that light travels in a year.
        art: 📏
      - text: The Sun is a star.
        why: The Sun looks bigger than other stars because it is much **closer**.
        art: ☀️
      - text: Our galaxy is shaped like a spiral.
        why: The **Milky Way** is a flat disk with curving arms.
        art: 🌌
    key: 1
    tags: [unit-4]

  - id: E-46
    type: which-true
    options:
      - text: Mercury is the hottest planet in our solar system.
        why: "**Venus** is hotter, because its thick air traps heat."
        art: 🌡️
      - text: Mars is red because its ground is glowing hot.
        why: Mars is cold. Its color comes from **rusty** dust.
        art: 🔴
      - text: Venus takes longer to spin once than to orbit the Sun.
        why: Venus spins once in **243** Earth days but orbits in 225.
        art: 🔄
    key: 3
    tags: [unit-4]

  - id: E-47
    type: which-true
    options:
      - text: The North Star is the brightest star at night.
        why: "**Sirius** is the brightest. Dozens of stars outshine the North Star."
        art: 🧭
      - text: Blue stars are hotter than red stars.
        why: A star's **color** shows its temperature, and red is the coolest.
        art: 🌟
      - text: Stars twinkle because they flash on and off.
        why: Starlight twinkles when it passes through Earth's moving **air**.
        art: ✨
    key: 2
    risk_it: true
    tags: [unit-4]

  - id: E-48
    type: which-false
    options:
      - text: A warm ocean current keeps Norway's coast mild in winter.
        why: Water from the **Gulf Stream** carries heat far to the north.
        art: 🌊
      - text: Sand heats up faster in the sun than the sea does.
        why: Water takes a lot of **energy** to warm up, so the sea stays cooler.
        art: 🏖️
      - text: The wind blows from low pressure toward high pressure.
        why: Air is pushed away from **high** pressure and toward low.
        art: 🌬️
    key: 3
    tags: [unit-2]
    standards: [MS-ESS2-6]

  - id: E-49
    type: which-true
    options:
      - text: A low satellite circles Earth in about 90 minutes.
        why: It meets about **16 sunrises** in a single day.
        art: 🛰️
      - text: The Great Wall of China is easy to see from the Moon.
        why: The wall is far too **narrow** to be seen from so far away.
        art: 🧱
      - text: People could breathe the air on Mars.
        why: Its thin air is mostly **carbon dioxide**.
        art: 🔴
    key: 1
    tags: [unit-3]

  - id: E-50
    type: which-false
    options:
      - text: Africa and South America were once joined together.
        why: Both were part of the supercontinent **Pangaea**.
        art: 🗺️
      - text: The Sahara was as dry 8,000 years ago as it is today.
        why: Back then, the Sahara had **grassland** and lakes.
        art: 🏜️
      - text: Thick ice once covered the land where Chicago stands.
        why: An **ice sheet** lay there about 20,000 years ago.
        art: 🏙️
    key: 2
    tags: [unit-1]
