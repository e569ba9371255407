# yaml-language-server: $schema=../../../schema/cards.schema.json
defaults:
  category: life
cards:
  - id: L-01
    type: which-false
    options:
      - text: Even bacteria get attacked by viruses.
        why: Viruses that infect bacteria are called **phages**.
        art: 🦠
      - text: Some microbes thrive in boiling hot springs.
        why: Heat-loving microbes called **thermophiles** live in hot springs.
        art: ♨️
      - text: A virus can multiply by itself on a doorknob.
        why: A virus needs a **living cell** to make copies of it.
        art: 🚪
    key: 3
    tags: [unit-1]

  - id: L-02
    type: which-false
    options:
      - text: Identical twins have identical fingerprints.
        why: Fingerprints form partly by **chance**, so even twins differ.
        art: 👯
      - text: Two brown-eyed parents can have a blue-eyed child.
        why: Parents can **carry** gene versions that do not show in them.
        art: 👶
      - text: A dog's cells hold more chromosomes than yours.
        why: Dogs have **78** chromosomes in a body cell. People have 46.
        art: 🐕
    key: 1
    tags: [unit-1]

  - id: L-03
    type: listing
    question: Name three parts of a plant cell.
    art: 🔬
    accept:
      - nucleus
      - chloroplast
      - vacuole
      - mitochondrion
      - cytoplasm
      - cell wall
      - cell membrane
      - ribosome
      - chromosome
      - Golgi body
    explanation: Each part has its own job. DNA and chlorophyll count too.
    risk_it: true
    tags: [unit-1]
    standards: [MS-LS1-2]

  - id: L-04
    type: which-false
    options:
      - text: Bacteria have no nucleus.
        why: A bacterium's **DNA** lies in the cell with no nucleus around it.
        art: 🦠
      - text: Plant cells have mitochondria, just as ours do.
        why: Plants also use **mitochondria** to release energy from sugar.
        art: 🌱
      - text: Animal cells are wrapped in a stiff cell wall.
        why: Animal cells have a flexible **membrane** but no wall.
        art: 🐈
    key: 3
    tags: [unit-1]
    standards: [MS-LS1-2]

  - id: L-05
    type: which-true
    options:
      - text: A mule is the young of a horse and a zebra.
        why: A mule has a horse for a mother and a **donkey** for a father.
        art: 🐎
      - text: Cabbage and broccoli were bred from the same wild plant.
        why: Farmers bred both of them from **wild cabbage**.
        art: 🥦
      - text: Poodles and beagles belong to two different species.
        why: All dogs are one species. Poodles and beagles are **breeds**.
        art: 🐩
    key: 2
    tags: [unit-1]

  - id: L-06
    type: which-true
    options:
      - text: Most kinds of bacteria make people sick.
        why: Just a tiny share of bacteria cause disease. Most are **harmless**.
        art: 🤒
      - text: Freezing food kills the bacteria in it and makes it sterile.
        why: Many bacteria **survive** freezing and grow again after a thaw.
        art: 🧊
      - text: Trillions of bacteria live in a healthy person's gut.
        why: Gut bacteria help **digest** food and even make some vitamins.
        art: 🦠
    key: 3
    tags: [unit-1]

  - id: L-07
    type: which-false
    options:
      - text: The ancestors of whales walked on land.
        why: Fossils show that early whales had **four legs**.
        art: 🐋
      - text: A bat's wing is a flap of skin with no bones in it.
        why: A bat's wing is stretched over very long **finger** bones.
        art: 🦇
      - text: A giraffe has as many neck bones as you do.
        why: Giraffes and people both have **seven** neck bones.
        art: 🦒
    key: 2
    risk_it: true
    must_choose: physical
    tags: [unit-1]
    standards: [MS-LS4-2]

  - id: L-08
    type: which-true
    options:
      - text: A single cell can be a whole living thing.
        why: An **amoeba** moves, feeds and reproduces as just one cell.
        art: 🦠
      - text: Cells are smaller than atoms.
        why: One human cell is built from **trillions** of atoms.
        art: ⚛️
      - text: An elephant is big because its cells are huge.
        why: Its cells are much like a mouse's in size. It has far **more**.
        art: 🐘
    key: 1
    tags: [unit-1]
    standards: [MS-LS1-1]

  - id: L-09
    type: listing
    question: Name three foods that are made with the help of bacteria, yeast or mold.
    art: 🧑‍🍳
    accept:
      - bread
      - yogurt
      - cheese
      - soy sauce
      - vinegar
      - kimchi
      - sauerkraut
      - miso
      - chocolate
      - tempeh
    explanation: Microbes change the taste and texture of food by **fermentation**.
    must_choose: earth
    tags: [unit-1]

  - id: L-10
    type: which-true
    options:
      - text: A weight lifter's training is passed on in the genes.
        why: Muscle built by training is an **acquired** trait, not inherited.
        art: 🏋️
      - text: Girls get most of their genes from their fathers.
        why: A girl gets about **half** of her genes from each parent.
        art: 👧
      - text: You share some of your genes with a banana plant.
        why: Plants and people use related **genes** for basic cell jobs.
        art: 🍌
    key: 3
    tags: [unit-1]
    standards: [MS-LS3-2]

  - id: L-11
    type: which-true
    options:
      - text: Humans evolved from today's chimpanzees.
        why: "Chimps are our cousins: we share an **ancestor** that is now extinct."
        art: 🐒
      - text: Birds are living descendants of dinosaurs.
        why: Fossils link birds to two-legged dinosaurs with **feathers**.
        art: 🐦
      - text: Early humans hunted *Triceratops* for food.
        why: "*Triceratops* died out about **66 million** years ago, long before us."
        art: 🦕
    key: 2
    tags: [unit-1]
    standards: [MS-LS4-2]

  - id: L-12
    type: listing
    question: Name three foods that cooks treat as vegetables but botanists call fruits.
    art: 🧑‍🍳
    accept:
      - tomato
      - cucumber
      - pumpkin
      - bell pepper
      - zucchini
      - eggplant
      - avocado
      - green bean
      - okra
      - olive
    explanation: To a botanist, a **fruit** is the part that grows from a flower and holds the seeds.
    tags: [unit-2]

  - id: L-13
    type: which-true
    options:
      - text: Mushrooms use sunlight to make their food.
        why: Fungi **absorb** their food from living or dead things.
        art: ☀️
      - text: Mushrooms spread by dropping tiny seeds.
        why: Mushrooms release dustlike **spores**. They make no seeds.
        art: 🍄
      - text: Mushrooms are closer kin to animals than to plants.
        why: DNA shows that **fungi** and animals are on neighboring branches.
        art: 🐾
    key: 3
    tags: [unit-2]

  - id: L-14
    type: which-false
    options:
      - text: The energy in a hawk's meal first came from the Sun.
        why: Plants capture **sunlight**, and its energy passes up the food chain.
        art: 🦅
      - text: A grassland feeds more lions than grazing animals.
        why: "**Energy** is lost at each link of a food chain, so hunters are few."
        art: 🦁
      - text: Tiny ocean drifters make about half of Earth's new oxygen.
        why: Ocean **plankton** make about as much oxygen as land plants do.
        art: 🌊
    key: 2
    must_choose: earth
    tags: [unit-2]
    standards: [MS-LS2-3]

  - id: L-15
    type: listing
    question: Name three kinds of living things that help break down dead leaves or logs.
    art: 🍂
    accept:
      - bacteria
      - mushrooms
      - molds
      - earthworms
      - termites
      - millipedes
      - pill bugs
      - beetles
      - slugs
    explanation: Nature's recyclers return **nutrients** to the soil for plants to use again.
    tags: [unit-2]
    standards: [5-LS2-1]

  - id: L-16
    type: which-false
    options:
      - text: A potato is a swollen root.
        why: A potato is an underground **stem**, and its eyes are buds.
        art: 🥔
      - text: Bamboo is a type of grass.
        why: Bamboo is a giant **grass**, in the same family as wheat.
        art: 🎋
      - text: A cactus spine is a kind of leaf.
        why: Cactus spines are **leaves** that have become sharp defenses.
        art: 🌵
    key: 1
    tags: [unit-2]

  - id: L-17
    type: which-false
    options:
      - text: Reef corals are stony plants.
        why: Corals are tiny **animals**, related to jellyfish.
        art: 🪸
      - text: A lichen is a fungus living with a partner.
        why: In a lichen, a fungus teams up with **algae** or bacteria.
        art: 🪨
      - text: There are ants that grow their own food on farms.
        why: Leafcutter ants use bits of leaf to grow a **fungus** that they eat.
        art: 🐜
    key: 1
    must_choose: mixed
    tags: [unit-2]

  - id: L-18
    type: which-true
    options:
      - text: A tick helps the animal that it lives on.
        why: "A tick is a **parasite**: it takes blood and can spread disease."
        art: 🐕
      - text: Clownfish keep away from stinging sea anemones.
        why: Clownfish **shelter** in anemones, protected by a coat of slime.
        art: 🐠
      - text: Sea otters help kelp forests by eating sea urchins.
        why: With no otters, hungry **urchins** can mow down a kelp forest.
        art: 🦦
    key: 3
    tags: [unit-2]
    standards: [MS-LS2-2]

  - id: L-19
    type: listing
    question: Name three kinds of animals that pollinate flowers.
    art: 🌸
    accept:
      - bees
      - butterflies
      - moths
      - hummingbirds
      - bats
      - beetles
      - flies
      - wasps
      - lemurs
    explanation: Flowers pay these visitors in food for carrying **pollen** from plant to plant.
    tags: [unit-2]
    standards: [MS-LS1-4]

  - id: L-20
    type: which-true
    options:
      - text: Plants make oxygen but can live without using it.
        why: Plant cells use **oxygen** day and night, just as ours do.
        art: 🌿
      - text: Most of a tree's dry mass comes from the air.
        why: Trees build wood mainly from **carbon dioxide** gas.
        art: 🌳
      - text: Plants suck up ready-made food from the soil.
        why: Soil gives water and minerals. Plants **make** their own food.
        art: 🌱
    key: 2
    tags: [unit-2]
    standards: [5-LS1-1]

  - id: L-21
    type: which-false
    options:
      - text: A nail in a tree trunk rises higher as the tree grows.
        why: Trees grow taller at their **tips**, so the nail stays put.
        art: 🔨
      - text: Some pine cones wait for a fire before they open.
        why: Heat melts the **resin** that seals a jack pine's cones.
        art: 🌲
      - text: A tree's newest ring lies close under its bark.
        why: A trunk adds new wood on the **outside** of the older wood.
        art: 🪵
    key: 1
    tags: [unit-2]

  - id: L-22
    type: which-false
    options:
      - text: Vanilla flavor comes from an orchid.
        why: Vanilla beans are the seed pods of a climbing **orchid**.
        art: 🍦
      - text: Pineapples hang from the branches of tall trees.
        why: A pineapple grows on a **low**, spiky plant near the ground.
        art: 🍍
      - text: Peanuts ripen under the ground.
        why: A peanut plant pushes its young **pods** down into the soil.
        art: 🥜
    key: 2
    tags: [unit-2]

  - id: L-23
    type: which-true
    options:
      - text: A Venus flytrap snaps shut when tiny hairs are touched.
        why: Two quick touches on its **trigger hairs** spring the trap.
        art: 🪰
      - text: Seeds planted upside down send their roots upward.
        why: Roots sense **gravity** and turn downward.
        art: 🌱
      - text: Leaves look green because they soak up green light best.
        why: Leaves **reflect** more green light than red or blue.
        art: 🍃
    key: 1
    risk_it: true
    tags: [unit-2]

  - id: L-24
    type: which-false
    options:
      - text: A sea star can push its stomach out of its mouth.
        why: Many sea stars **digest** their prey outside their own bodies.
        art: ⭐
      - text: An axolotl can grow back a lost leg.
        why: This salamander **regrows** a whole limb, bones and all.
        art: 🦎
      - text: Both halves of a cut night crawler become new worms.
        why: The head end of this earthworm may live, but the **tail** end dies.
        art: 🪱
    key: 3
    tags: [unit-3]

  - id: L-25
    type: which-true
    options:
      - text: Touching a toad can give you warts.
        why: Warts come from a human **virus**, not from toads.
        art: 🐸
      - text: A turtle's ribs are part of its shell.
        why: The ribs and backbone are **fused** into a turtle's shell.
        art: 🐢
      - text: A snake's skin is wet and slimy.
        why: A snake is covered in **dry** scales.
        art: 🐍
    key: 2
    tags: [unit-3]

  - id: L-26
    type: which-false
    options:
      - text: Crickets have ears on their legs.
        why: A cricket's **eardrums** are just below its front knees.
        art: 🦗
      - text: Bats are blind.
        why: Bats can **see**, and many also find their way by echoes.
        art: 🦇
      - text: Butterflies taste with their feet.
        why: A butterfly tastes a leaf by **standing** on it.
        art: 🦋
    key: 2
    tags: [unit-3]

  - id: L-27
    type: which-true
    options:
      - text: Mother birds reject chicks that smell of people.
        why: Parent birds **keep feeding** a chick that someone has touched.
        art: 🐣
      - text: Father seahorses give birth to the young.
        why: The male carries the eggs in a **pouch** until they hatch.
        art: 🌊
      - text: A newborn kangaroo is as big as a kitten.
        why: A newborn kangaroo is about the size of a **jelly bean**.
        art: 🦘
    key: 2
    risk_it: true
    tags: [unit-3]
    standards: [MS-LS1-4]

  - id: L-28
    type: which-true
    options:
      - text: Wombats leave cube-shaped droppings.
        why: A wombat's **intestine** squeezes its droppings into cubes.
        art: 💩
      - text: Porcupines can shoot their quills at enemies.
        why: Porcupine quills come loose when **touched**. They are not fired.
        art: 🐾
      - text: Scared ostriches bury their heads in sand.
        why: A scared ostrich **runs** away or lies flat on the ground.
        art: 🪶
    key: 1
    tags: [unit-3]

  - id: L-29
    type: listing
    question: Name three insects that pass through a pupa stage before they become adults.
    art: 🍃
    accept:
      - butterfly
      - moth
      - beetle
      - ladybug
      - housefly
      - mosquito
      - bee
      - wasp
      - ant
      - flea
    explanation: Inside the pupa, a larva's body is rebuilt. This is complete **metamorphosis**.
    tags: [unit-3]
    standards: [3-LS1-1]

  - id: L-30
    type: which-false
    options:
      - text: Bulls charge because the color red angers them.
        why: Bulls see red poorly. They charge at the cape's **movement**.
        art: 🐂
      - text: Bees can see a kind of light that people cannot.
        why: Bees see **ultraviolet** patterns on flowers.
        art: 🐝
      - text: Snakes use their tongues to help them smell.
        why: A flicking tongue carries **scents** to an organ in the mouth.
        art: 🐍
    key: 1
    must_choose: mixed
    tags: [unit-3]
    standards: [4-LS1-2]

  - id: L-31
    type: which-true
    options:
      - text: Hummingbirds can fly backward.
        why: A hummingbird **swivels** its wings to hover or back up.
        art: 🌺
      - text: Chickens chew with tiny teeth.
        why: Chickens have no teeth. They grind food in a **gizzard**.
        art: 🐔
      - text: Owls can spin their heads in a full circle.
        why: An owl's head turns about **three quarters** of a circle at most.
        art: 🦉
    key: 1
    tags: [unit-3]

  - id: L-32
    type: listing
    question: Name three kinds of birds alive today that cannot fly.
    art: 🪶
    accept:
      - ostrich
      - emu
      - penguin
      - kiwi
      - cassowary
      - rhea
      - kakapo
      - takahe
      - weka
    explanation: Chickens, turkeys and peacocks can fly a little, so they do not count. All penguins count as one.
    tags: [unit-3]

  - id: L-33
    type: which-true
    options:
      - text: A jellyfish has a large brain.
        why: A jellyfish has a **net of nerves** in place of a brain.
        art: 🪼
      - text: A shark's skeleton is solid bone.
        why: A shark's skeleton is made of bendy **cartilage**.
        art: 🦈
      - text: An octopus has three hearts.
        why: Two hearts pump blood to the **gills**, and one to the body.
        art: 🐙
    key: 3
    tags: [unit-3]

  - id: L-34
    type: which-false
    options:
      - text: The mosquitoes that bite are females.
        why: Female mosquitoes use blood to help make their **eggs**.
        art: 🦟
      - text: A spider is an insect with extra legs.
        why: Spiders are **arachnids**, a separate group from insects.
        art: 🕷️
      - text: Honeybees dance to show where food is.
        why: The **waggle dance** gives the direction and distance of flowers.
        art: 🐝
    key: 2
    tags: [unit-3]

  - id: L-35
    type: listing
    question: Name three mammals that find most of their food in the sea.
    art: 🌊
    accept:
      - whale
      - dolphin
      - porpoise
      - seal
      - sea lion
      - walrus
      - sea otter
      - dugong
      - orca
      - narwhal
    explanation: Sea mammals feed their young on milk and must come up to **breathe air**.
    tags: [unit-3]

  - id: L-36
    type: which-false
    options:
      - text: A camel's hump is a tank of water.
        why: A camel's hump stores **fat** for times when food is scarce.
        art: 🐪
      - text: Flamingos turn pink from their food.
        why: "**Pigments** in algae and shrimp color a flamingo's feathers."
        art: 🦩
      - text: A polar bear has black skin.
        why: Under its pale fur, a polar bear's skin is **black**.
        art: 🐻‍❄️
    key: 1
    tags: [unit-3]

  - id: L-37
    type: which-false
    options:
      - text: A goldfish forgets things after three seconds.
        why: Goldfish can **remember** their training for months.
        art: 🐟
      - text: Crows make tools to get food.
        why: Some crows shape twigs into **hooks** to pull out grubs.
        art: 🐦
      - text: Dolphins sleep with half the brain at a time.
        why: One **half** of a dolphin's brain stays awake while the other rests.
        art: 🐬
    key: 1
    risk_it: true
    tags: [unit-3]

  - id: L-38
    type: which-true
    options:
      - text: A rhino's horn is made of ivory.
        why: Rhino horn is **keratin**, the same stuff as your fingernails.
        art: 🦏
      - text: A koala is a small kind of bear.
        why: A koala is a **marsupial**, closer to a kangaroo than to a bear.
        art: 🐨
      - text: Some mammals hatch from eggs.
        why: The **platypus** and the echidna are mammals that lay eggs.
        art: 🥚
    key: 3
    tags: [unit-3]

  - id: L-39
    type: which-true
    options:
      - text: A wood frog can freeze in winter and hop off in spring.
        why: "**Sugar** protects a wood frog's cells while ice fills its body."
        art: 🐸
      - text: A lizard's blood stays cold even in the hot sun.
        why: A basking lizard **warms up**, and can get as warm as you are.
        art: 🦎
      - text: Wild penguins share the Arctic ice with polar bears.
        why: Polar bears live in the far north, and penguins much farther **south**.
        art: 🐧
    key: 1
    tags: [unit-3]

  - id: L-40
    type: which-false
    options:
      - text: The blood in your veins is blue.
        why: Blood in veins is **dark red**. It just looks blue through skin.
        art: 💙
      - text: Blood cells are made inside your bones.
        why: Bone **marrow** makes millions of blood cells each second.
        art: 🦴
      - text: Your blood contains iron.
        why: Iron in **hemoglobin** lets red blood cells carry oxygen.
        art: 🩸
    key: 1
    tags: [unit-4]

  - id: L-41
    type: which-true
    options:
      - text: Just the tip of your tongue can taste sweet things.
        why: Taste buds **all around** the tongue can sense sweetness.
        art: 👅
      - text: Your pupils get wider in bright light.
        why: Pupils **shrink** in bright light to let less of it in.
        art: 🔦
      - text: Each of your eyes has a blind spot.
        why: No light is sensed at the spot where the **optic nerve** leaves.
        art: 👁️
    key: 3
    risk_it: true
    tags: [unit-4]
    standards: [MS-LS1-8]

  - id: L-42
    type: which-false
    options:
      - text: Nerve cells carry messages as electrical signals.
        why: Some nerve **impulses** travel at over 100 meters a second.
        art: ⚡
      - text: People use just one tenth of their brains.
        why: Scans show that we use the **whole** brain over a day.
        art: 🧠
      - text: The left side of your brain moves your right hand.
        why: Nerve paths **cross over** between the brain and the body.
        art: ✋
    key: 2
    must_choose: physical
    tags: [unit-4]

  - id: L-43
    type: which-true
    options:
      - text: Swallowed gum stays inside you for seven years.
        why: Swallowed gum passes out of the body in a few **days**.
        art: 🍬
      - text: Most nutrients enter your blood from the stomach.
        why: Most nutrients are absorbed in the **small intestine**.
        art: 🍽️
      - text: Muscles push each mouthful down to your stomach.
        why: Waves of **muscle** squeeze food along, so astronauts can eat in orbit.
        art: 🥪
    key: 3
    tags: [unit-4]
    standards: [MS-LS1-3]

  - id: L-44
    type: which-false
    options:
      - text: Shaving can make hair grow back thicker.
        why: A razor leaves a **blunt** tip but does not change how hair grows.
        art: 🪒
      - text: Your skin is an organ.
        why: Skin is an **organ** that protects you and helps control heat.
        art: ✋
      - text: Tiny muscles give you goose bumps.
        why: Each goose bump is a muscle pulling a **hair** upright.
        art: 🥶
    key: 1
    tags: [unit-4]

  - id: L-45
    type: which-false
    options:
      - text: Much of a food's flavor comes from its smell.
        why: With a blocked **nose**, many foods seem bland.
        art: 👃
      - text: Your inner ear helps you keep your balance.
        why: Loops of **fluid** in the inner ear sense your head turning.
        art: 👂
      - text: Your heart stops beating each time you sneeze.
        why: The heart **keeps beating** right through a sneeze.
        art: 🤧
    key: 3
    tags: [unit-4]

  - id: L-46
    type: which-true
    options:
      - text: Your biceps pushes your arm out straight.
        why: Muscles **pull**. The biceps bends the arm, and the triceps opens it.
        art: 💪
      - text: You are a bit taller in the morning than at night.
        why: The soft **disks** in your spine get squeezed during the day.
        art: 📏
      - text: Double-jointed people have extra joints.
        why: Bendy people have the usual joints, with looser **ligaments**.
        art: 🤸
    key: 2
    tags: [unit-4]

  - id: L-47
    type: listing
    question: Name three bones found below the human neck. Everyday names count.
    art: 🩻
    accept:
      - rib
      - femur (thighbone)
      - tibia (shinbone)
      - kneecap
      - collarbone
      - hip bone
      - shoulder blade
      - breastbone
      - humerus
      - radius
    explanation: An adult skeleton has about 206 bones, over half of them in the hands and feet.
    risk_it: true
    tags: [unit-4]

  - id: L-48
    type: which-true
    options:
      - text: Your bones are made of dead material.
        why: Bone is **living** tissue that grows and repairs itself.
        art: 🦴
      - text: Your smallest bone is in your little toe.
        why: Your smallest bone, the stirrup, is in your **ear**.
        art: 🦶
      - text: A baby has more bones than an adult.
        why: Many of a baby's bones **join together** as the child grows.
        art: 👶
    key: 3
    tags: [unit-4]

  - id: L-49
    type: which-false
    options:
      - text: Your left lung is smaller than your right one.
        why: The left lung leaves room for the **heart**.
        art: 🫁
      - text: The air you breathe out has no oxygen left in it.
        why: Your breath still holds **most** of the oxygen that you took in.
        art: 😮‍💨
      - text: A hiccup is a twitch of your main breathing muscle.
        why: A hiccup starts when the **diaphragm** suddenly tightens.
        art: 😮
    key: 2
    tags: [unit-4]
    standards: [MS-LS1-3]

  - id: L-50
    type: listing
    question: Name three body parts that food passes through after you swallow it.
    art: 🥪
    accept:
      - throat
      - esophagus
      - stomach
      - small intestine
      - large intestine (colon)
      - rectum
      - anus
    explanation: The digestive tract is one long tube, several meters from end to end.
    tags: [unit-4]
    standards: [MS-LS1-3]
