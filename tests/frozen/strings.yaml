board.start: START
board.stop: STOP
board.wait: WAIT
board.finish: FINISH
board.bridge_to: Bridge to {n}
board.trap_to: Trap to {n}
board.stack_here: Put this stack here
board.motto: Answer first. Roll only after a right answer.
board.stop_means: "**Stop.** Landing here ends your turn. Passing over it does nothing."
board.bridge_means: "**Bridge.** Say first if you will cross. If you do: right, go to the far end; wrong, roll and go back."
board.trap_means: "**Trap.** A wrong answer here slides you down the chute."
board.wait_means: "**Wait.** Every move halts here, and a right answer wins. {order}"
board.wait_order: Your tries take {categories}, then any stack.
board.wait_any: Pick any stack.
board.then: "{first}, then {last}"
board.tile: Board sheet {n} of {total}
board.tile_first: Lay this sheet down first.
board.tile_how: Cut along the dashed edges, lay it over its neighbors so that the crosses meet, and glue.
cards.answer: Answer
cards.answer_is: "Answer: {n}"
cards.option: "Option {n}:"
cards.which-true: Which statement is **true**?
cards.which-false: Which statement is **false**?
cards.true: True.
cards.false: False.
cards.suggested: "Some right answers:"
cards.terms: "Choose from: {terms}"
cards.need_one: Give at least 1.
cards.need_other: Give at least {n}.
cards.bonus: "**Bonus:** +{spaces} for each extra, up to +{max}"
cards.risk_it: Risk It!
cards.risk_it_note: Play it alone?
cards.must_choose: Must choose **{category}** next
cards.seconds: "{n} s"
cards.source: Source
cards.receiver: Receiver
cards.motion: "Motion:"
cards.at_rest: at rest
cards.missing_force_one: "Missing force:"
cards.missing_force_other: "{n} missing forces:"
cards.judge_choice: Only this option is right.
cards.judge_which-true: Whoever picked the true statement is right.
cards.judge_which-false: Whoever picked the false statement is right.
cards.judge_listing: Needs {n} right and none wrong. Others count if you are sure.
cards.judge_diagram: The answer must match this side exactly.
cards.judge_classify: "Needs exactly these terms: no more and no fewer."
cards.judge_open: Any fair answer counts if it has the **bold** words.
cards.judge_evidence: Needs {n} right, with any **bold** words; at most 1 wrong. Others can count.
cards.judge_interactions: Needs {n} right, each with its how or why and any **bold** words; none wrong.
collect.players_one: This game is for 2 players.
collect.players_other: This game is for 2 to {most} players.
collect.goal_one: Answer questions to earn chips. The first player to hold **a chip of every category** wins.
collect.goal_other: Answer questions to earn chips. The first player to hold **{n} chips of every category** wins.
collect.shared_win: Players who finish on the same card share the win.
collect.set_up_cards: Shuffle each category, and stand it in the tray in front of its divider. Put the chips where everyone can reach them.
collect.set_up_players: Each player takes a set of answer cards, a pencil and some paper.
collect.set_up_reader: Choose the first reader.
collect.turn: Each round
collect.draw: The reader takes a card from any category and reads the front aloud. Keep the back hidden.
collect.commit: Everyone answers in secret, the reader too. Put an answer card face down, or write your list.
collect.reveal: The reader reads the back aloud. Then turn your answers over. Read lists aloud, and judge them together.
collect.earn: Everyone who was right takes a chip of that card's category. The player on the reader's left reads next.
collect.stress: "**Everyone answers before anyone looks at the back.** That includes the reader."
collect.special: Special cards
collect.must_choose: "**Must choose.** Play the card as usual. The next reader must take a card from the category that it names."
collect.risk: "**Risk It!** The reader may play this card as usual, or take the risk and answer alone. If you are right, take a second card from any category and answer that alone too."
collect.risk_won: "**Both right?** Take a chip for each card."
collect.risk_won_same: Two cards of one category earn two chips of that color.
collect.risk_lost_one: "**Either one wrong?** You earn nothing, and you give back 1 chip of your choice, if you have one."
collect.risk_lost_other: "**Either one wrong?** You earn nothing, and you give back {n} chips of your choice. If you have fewer, give back all you have. You never owe chips."
collect.risk_lost_free: "**Either one wrong?** You earn nothing."
collect.risk_second: Ignore any Risk It! or Must choose on the second card.
collect.both_flags: If the first card also says Must choose, the next reader must obey it, however the risk ends.
collect.must_choose_first: Must choose is only for the next reader's first card. The second card of a risk can come from any category.
collect.more: More rules
collect.duplicates: "**Spare chips.** Take a chip even if you already have that color."
collect.capped: "**No spare chips.** You may hold at most {n} of each color."
collect.supply: "**Out of chips?** If a color runs out, write the chip down on paper. It still counts."
collect.reshuffle: "**Used cards.** A played card stays out until its category is used up. Then shuffle that category again."
collect.quick_risk: "**Risk It!** The reader may answer this card and a second one alone."
common.and: "{first} and {last}"
common.or: "{first} or {last}"
common.comma: ", "
common.page: Page {page} of {pages}
common.edition: Edition {code}
common.set: Set {name}
common.decimal_point: "."
pieces.title: Pieces and printing
pieces.in_the_kit: What the game needs
pieces.piece: Piece
pieces.how_many: How many
pieces.cards: "Question cards: {category}"
pieces.board: Board
pieces.rules: Rules and quick reference
pieces.pencils: Pencils and paper (not in the kit)
pieces.for_the_copy_room: For the copy room
pieces.actual_size: Print every file at **actual size** (100%), never “fit to page”. The copies are for one table. Cut on solid lines and at cut marks; fold on dashed lines.
pieces.file: File
pieces.copies: Copies
pieces.sheets: Sheets
pieces.stock: Stock
pieces.sides: Sides
pieces.stock_card: "{paper} card, 200 g/m² or more"
pieces.stock_paper: "{paper} paper"
pieces.stock_perforated: "{paper} perforated card"
pieces.stock_poster: Poster, {paper}
pieces.sides_one: One side
pieces.sides_long-edge: Both, flip on the long edge
pieces.sides_short-edge: Both, flip on the short edge
pieces.sides_fold: One side; fold and glue each card
pieces.sides_fronts: One side; print these first
pieces.sides_backs: On the back of the fronts
pieces.either_board: Print either the poster or its tiles.
pieces.manual: "To print the backs, turn the stack of fronts over sideways, so that the same short edge goes into the printer first, with sheet 1 next to be taken. Try one sheet first: the sheet numbers on its two sides must match."
pieces.sheet_front: sheet {n} of {total}, front
pieces.sheet_back: sheet {n} of {total}, back
pieces.blank: This side stays blank.
pieces.tokens: Tokens
pieces.tokens_note: Fold each strip into a tent, and glue one white foot onto the other.
pieces.team: Team
pieces.dice_one: Die
pieces.dice_other: Dice
pieces.dice_note: Fold with the dots outside, and glue the gray flaps inside. Any ordinary die does as well.
pieces.covers: Cover cards
pieces.cover_note: Keep this card on top.
pieces.dividers: Dividers
pieces.dividers_note: Stand each in the tray, behind its category's cards.
pieces.chips: Chips
pieces.chips_note: "{n} of each color. Cut along the grid."
pieces.slips: List slips
pieces.slips_note: For the cards that ask for a list. Scrap paper does as well.
pieces.slip: "Name:"
pieces.answer_cards: Answer cards
pieces.player: Player {n}
pieces.tray: Tray
pieces.lid: Lid
pieces.box_whole: Fold with the print outside, and glue each gray flap inside the wall next to it.
pieces.box_panels: Fold with the print outside. Glue each gray flap inside the loose wall whose edge is as long as it is.
pieces.box_copies: "The cards fill {n} boxes: print this {n} times."
race.goal: Play in 2 to 4 teams. A team can be one player. Answer questions to move along the board. The first team to reach **Finish** wins.
race.set_up_stacks: Shuffle each category into its own stack, question side up. Put its cover card on top, so that nobody reads ahead.
race.set_up_tokens: Each team puts a token on **Start**. Any number of tokens may share a square.
race.set_up_first: Each team rolls {dice}. The highest roll goes first, and tied teams roll again. Play goes clockwise.
race.dice_one: the die
race.dice_other: both dice
race.turn: On your turn
race.draw: Take the top card of the stack that matches your square's color and symbol. Read it aloud and answer it.
race.judge: The team on your right checks the back, says if you are right, and puts the card under its stack.
race.right: "**Right?** Roll {dice} and move forward that many squares. Then answer again on your new square."
race.right_once: "**Right?** Roll {dice} and move forward that many squares."
race.wrong: "**Wrong?** Do not roll. Your turn is over."
race.stress: "**Answer first, then roll.** You roll only after a right answer."
race.except: The only other rolls are for {exceptions}.
race.except_bridge: falling back from a Bridge
race.except_move_first: moving first
race.ends: Your turn ends when…
race.ends_wrong: you give a wrong answer.
race.ends_stop: you land on a Stop.
race.ends_backward: you move backward.
race.ends_wait: you reach Wait.
race.ends_streak_one: you have moved after a right answer.
race.ends_streak_other: you have given {n} right answers in this turn, and made the move for the last one.
race.squares: Special squares
race.stop: "**Stop.** If you land here, your turn ends. Passing over it does nothing. Next turn, answer a card of its category."
race.bridge: "**Bridge.** Before you see the question, say if you will cross. If not, it is an ordinary square. If you cross and are right, do not roll: go to the far end and answer there. If you cross and are wrong, roll and move backward, no farther than Start."
race.bridge_more: You decide again before each question on a Bridge. A crossing counts as one of your turn's right answers, so it can be the one that ends your turn.
race.bridge_stop: If the far end is a Stop, your turn ends there.
race.trap: "**Trap.** If you answer wrongly here, slide down the chute. Your turn ends."
race.wait: "**Wait.** Every move halts here, so you need no exact roll. {order} A right answer takes you to Finish with no roll, and you win."
race.wait_goes_on: If your turn is not over when you arrive, take your first try at once.
race.wait_ends: Arriving here ends your turn.
race.after_setback: The square that you reach by going backward does nothing until your next turn.
race.more: More rules
race.stuck_one: "**Stuck.** After a wrong answer on a square, you may pick any stack until you move. This does not count on Wait."
race.stuck_other: "**Stuck.** After {n} wrong answers on one square, you may pick any stack until you move. Count them from the moment you arrive. This does not count on Wait."
race.bonus: "**Bonus.** Some cards give extra squares for each right item beyond the number they ask for, up to the limit on the card. If your answer is right, you must add them to your roll."
race.bonus_bridge: Crossing a Bridge has no roll, so it earns no bonus.
race.time_limit: "**Time limit.** Each category has its own seconds. An answer that takes longer is wrong. Exactly on time is fine."
race.move_first: "**Move first.** At the very start of your turn you may roll and move without a question, unless you are on a Stop or on Wait. On a Bridge you may do this instead of crossing. It is not a right answer. Then answer on your new square, unless landing there ends your turn."
race.quick_bonus: "**Bonus.** Add it to your roll after a right answer."
race.quick_move_first: "**Move first.** You may start your turn with a free roll, but not from a Stop or Wait."
rules.title: Rules
rules.quick: Quick reference
rules.read_aloud: Read these rules aloud before you play.
rules.goal: The goal
rules.set_up: Set up
rules.judging: Is it right?
rules.categories: The categories
rules.category: Category
rules.holds: Its cards
rules.kind: Kind of card
rules.right_when: The answer is right when…
rules.judging_note: The kind of card decides how it is judged, whatever its color. The back of each card reminds you.
rules.suggestions: A list of right answers on a back is only a start. Accept others if you are sure of them.
rules.terms: "The terms for **{category}** are: {terms}."
rules.name_choice: Pick an option
rules.name_which-true: Which is true?
rules.name_which-false: Which is false?
rules.name_listing: Make a list
rules.name_diagram: Diagram
rules.name_classify: Name the terms
rules.name_open: Open question
rules.name_evidence: Give evidence
rules.name_interactions: Say how or why
rules.right_choice: you pick the option on the back.
rules.right_which-true: you pick the one true statement.
rules.right_which-false: you pick the one false statement.
rules.right_listing: you give as many different right items as the card asks for, and no wrong one. Extra items earn nothing.
rules.right_diagram: it matches the back exactly.
rules.right_classify: "you name exactly the terms on the back: no more and no fewer."
rules.right_open: the judges think it is fair, and it has every **bold** word on the back.
rules.right_evidence: you give as many right items as the card asks for, and at most one wrong one. **Bold** words are needed.
rules.right_interactions: you give as many right items as the card asks for, and no wrong one. An item without a right how or why is wrong. **Bold** words are needed.
teacher.answer_key: Answer key
teacher.standards: Standards covered
teacher.standard: Standard
teacher.count: Cards
teacher.ids: Which cards
teacher.no_standard: No standard
teacher.source: "Source: {source}"
teacher.quiz: Quiz
teacher.quiz_how: Write your answers on the answer sheet, not on this one.
teacher.quiz_answers: Quiz answer sheet
teacher.quiz_answers_how: Fill in one circle for each question that has options. Write the other answers on the lines.
teacher.quiz_key: Quiz key
teacher.quiz_key_how: To see what the quiz says about each card, type the answers into a table with the columns **player**, **card** and **answer**, and give it to deckc report.
teacher.name: "Name:"
teacher.log: Playtest log
teacher.log_how_race: Write one row for each answer. Afterwards, type the sheet into log-template.xlsx and give that to deckc check.
teacher.log_how_collect: Write one row for each card, and head a column with each player's name, in seating order. Afterwards, type the sheet into log-template.xlsx and give that to deckc check.
teacher.log_answers: An answer is **right** or **wrong**; the option picked, such as **2**; a count for a list, such as **3 right 1 wrong**; or **-** for a pass.
teacher.log_move_first: For a roll without a question, leave the card empty.
teacher.log_example: A made-up example
teacher.log_yours: Your game
teacher.log_teams: in seating order
teacher.log_opening: each team's first roll
teacher.log_winner: at the end
teacher.log_team: who answered
teacher.log_card: its id
teacher.log_answer: what they said
teacher.log_cross: yes, to cross
teacher.log_roll: no bonus
teacher.log_square: after the move
teacher.log_seconds: to answer
teacher.log_note: anything odd
teacher.log_reader: who read
teacher.log_risk: yes, if taken
teacher.log_returns: chips given back
teacher.log_first: Owls
teacher.log_second: Foxes
teacher.log_third: Bears
