# Model-written.
- {id: table, question: "A student measured four samples. Which two could be the same substance?", options: [W and X, W and Y, Y and Z, X and Z], key: 2,
   figure: {table: {head: [Sample, Mass (g), Volume (mL)], rows: [[W, 27, 10], [X, 79.5, 10], [Y, 54, 20], [Z, 120, 20]]}}}
- {id: punnett, type: diagram, question: Complete the Punnett square for Tt × Tt.,
   figure: {table: {row_heads: true, head: [T, t], rows: [[T, TT, {text: Tt, hidden: true}], [t, Tt, {text: tt, hidden: true}]]}}}
- {id: bars, question: "The chart shows the bubbles made by pondweed. At which temperature was photosynthesis fastest?", options: [10 °C, 20 °C, 30 °C, 40 °C], key: 3,
   figure: {bars: {y: {label: Bubbles a minute}, bars: [{label: 10 °C, value: 4}, {label: 20 °C, value: 9}, {label: 30 °C, value: 16}, {label: 40 °C, value: 7}]}}}
- {id: level-bars, question: "Which of these is a liquid at 20 °C?", answer: "**Mercury**",
   figure: {bars: {values: true, y: {label: Melting point (°C)}, bars: [{label: Oxygen, value: -219}, {label: Mercury, value: -39}, {label: Potassium, value: 64}, {label: Aluminium, value: 660}, {label: Magnesium, value: 650}]}}}
- {id: web, question: "Which animals compete for mice?", answer: "**Snakes** and **hawks**",
   figure: {flow: {links: [[Grass, Grasshopper], [Grass, Mouse], [Grass, Rabbit], [Grasshopper, Frog], [Frog, Snake], [Mouse, Snake], [Snake, Hawk], [Mouse, Hawk], [Rabbit, Hawk]]}}}
- {id: cycle, type: diagram, question: Which process is missing?,
   figure: {flow: {links: [[Magma, Igneous rock, Cooling], [Igneous rock, Sediment, Weathering], [Sediment, Sedimentary rock, Compaction], [Sedimentary rock, Metamorphic rock, Heat and pressure], [Metamorphic rock, Magma, Melting]], hidden: [Melting]}}}
- {id: there-and-back, type: diagram, question: Name the two changes of state.,
   figure: {flow: {links: [[Solid, Liquid, Melting], [Liquid, Solid, Freezing], [Liquid, Gas, Evaporating], [Gas, Liquid, Condensing]], hidden: [Freezing, Condensing]}}}
- {id: keyed-flow, question: "How can igneous rock become sedimentary rock?", answer: "**Weathering**",
   figure: {flow: {links: [[Magma, Igneous, Cooling], [Igneous, Sediment, Weathering], [Sediment, Sedimentary, Compaction], [Sedimentary, Metamorphic, Heat], [Metamorphic, Magma, Melting], [Igneous, Metamorphic, Heat], [Metamorphic, Sediment, Weathering], [Sedimentary, Sediment, Weathering]]}}}
- {id: states, question: "Which box shows a gas, and how can you tell?", answer: "**C**",
   figure: {particles: {boxes: [{label: A, state: solid}, {label: B, state: liquid}, {label: C, state: gas}]}}}
- {id: reaction, type: diagram, question: "Hydrogen burns in oxygen. Draw what is made.",
   figure: {particles: {arrows: true, names: {H: Hydrogen, O: Oxygen}, boxes: [{label: Before, state: gas, kinds: [H2, H2, O2], count: 6}, {label: After, state: gas, kinds: H2O, count: 4, hidden: true}]}}}
- {id: labelled, type: diagram, question: Name the parts of this plant cell.,
   figure: {picture: {file: cell.svg, labels: [{text: Nucleus, at: [0.25, 0.2], hidden: true}, {text: Cell wall, at: [0.95, 0.3]}, {text: Vacuole, at: [0.6, 0.55], hidden: true}, {text: Chloroplast, at: [0.22, 0.78]}, {text: Cytoplasm, at: [0.5, 0.88]}]}}}
- {id: forces-art, type: diagram, question: What is happening to her speed?, answer: It falls,
   figure: {forces: {object: {text: Skydiver, art: parachute}, unit: N, arrows: [{label: Drag, direction: up, size: 900}, {label: Gravity, direction: down, size: 600}]}}}
