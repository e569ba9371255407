// The panel for one row of the log. It records what the table did, and judges nothing.

const view = {game: null, correcting: null, category: null, more: false, alert: "", undo: [], naming: null};

function blankRow(seat) {
  return {seat, card: "", answers: [], dared: false, roll: "", square: "", seconds: "", returns: [], note: ""};
}

function currentRow() {
  return view.game.rows[view.correcting ?? view.game.rows.length - 1];
}

function change(edit, focus) {
  view.undo = [...view.undo.slice(-99), JSON.stringify(view.game)];
  edit();
  view.game.saved = false;
  keep(view.game);
  draw(focus);
}

// A tap on a team or a card starts a new row, once the last one has its answer.
function rowToFill() {
  const {rows, names} = view.game, row = currentRow();
  if (view.correcting !== null || !isFilled(row)) return row;
  const readsAgain = !deck.everyone || row.dared;
  rows.push(blankRow(readsAgain ? row.seat : (row.seat + 1) % names.length));
  view.more = false;
  return currentRow();
}

function pickCard(text) {
  const card = deck.cards.find(each => each.code === text || nameKey(each.id) === nameKey(text));
  view.category = null;
  change(() => {
    const row = rowToFill();
    row.card = card ? card.id : text;
    if (view.correcting === null) row.drawn = Date.now();
  }, "answer-0-");
}

function setAnswer(row, seats, text, focus) {
  change(() => {
    const taken = Math.max(1, Math.round((Date.now() - row.drawn) / 1000));
    if (view.correcting === null && !row.seconds && taken < 3600) row.seconds = taken;
    for (const seat of seats) row.answers[seat] = text;
  }, focus);
}

function seatPanel(row) {
  const seats = view.game.names.map((name, seat) =>
    toggle(`seat-${seat}`, name, row.seat === seat, () => change(() => { rowToFill().seat = seat; })));
  return section(say(deck.everyone ? "who_reads" : "who_answers"), buttons(seats, "fill"));
}

// Where a stack's ids differ only in their numbers, the numbers are enough.
function shortNames(cards) {
  const parts = cards.map(card => /^(\D*)(\d+)$/.exec(card.id));
  const alike = parts.every(part => part && part[1] === parts[0][1]);
  return cards.map((card, index) => [card, alike ? parts[index][2] : card.id])
    .sort((one, other) => one[1].localeCompare(other[1], undefined, {numeric: true}));
}

function cardPanel() {
  const open = categories.get(view.category);
  const stacks = deck.categories.map(category => toggle(`category-${category.id}`, [symbol(category), category.name], open === category, () => {
    view.category = category.id;
    change(rowToFill, "card-");
  }, {style: colours(category)}));
  const cards = open && shortNames(deck.cards.filter(card => card.category === open.id)).map(([card, name]) =>
    button(`card-${card.id}`, name, () => pickCard(card.id), {"aria-label": card.id, style: colours(open)}));
  const scan = "BarcodeDetector" in window && button("scan", say("scan"), () => scanCode(pickCard, () => {
    view.alert = say("no_camera");
    draw();
  }));
  const typed = open && field("typed", say("type_id"), "", {onkeydown: event => {
    if (event.key !== "Enter" || !event.target.value.trim()) return;
    event.preventDefault();
    pickCard(event.target.value.trim());
  }});
  return section(say("which_card"), element("div", {class: "categories"}, stacks), cards && buttons(cards, "cards"), typed, scan && buttons([scan], "fill"));
}

function answerButtons(row, card, seats, key, label) {
  const given = seats.every(seat => row.answers[seat] === row.answers[seats[0]]) && row.answers[seats[0]] || "";
  const next = deck.everyone ? (seats.length > 1 ? undefined : `answer-${seats[0] + 1}-`) : "roll-";
  const choice = (name, text, value, pressed = given === value, focus = next) =>
    toggle(`answer-${key}-${name}`, text, pressed, () => setAnswer(row, seats, given === value ? "" : value, focus));
  const groups = [];
  if (card?.by === "option") {
    groups.push(range(1, card.options).map(n => choice(n, n, String(n))));
  } else if (card?.by === "options") {
    const picks = /^[\d ]+$/.test(given) ? given.split(" ").map(Number) : [];
    const flipped = n => range(1, card.options).filter(each => picks.includes(each) !== (each === n)).join(" ");
    groups.push(range(1, card.options).map(n => choice(n, n, flipped(n), picks.includes(n), null)));
  } else if (card?.by === "list") {
    const [, right, wrong] = (/^(\d+) right (\d+) wrong$/.exec(given) ?? [0, NaN, 0]).map(Number);
    groups.push(say("right_items"), range(0, card.most + 1).map(n => choice(`right-${n}`, n, `${n} right ${wrong} wrong`, n === right, null)));
    groups.push(say("wrong_items"), range(1, 3).map(n => choice(`wrong-${n}`, n, `${right || 0} right ${n === wrong ? 0 : n} wrong`, n === wrong, null)));
  }
  const verdicts = [choice("right", `✓ ${say("right")}`, "right"), choice("wrong", `✗ ${say("wrong")}`, "wrong")];
  const pass = choice("pass", say("pass"), "-");
  // Each player shows an answer card, so there is always an option to tap.
  if (card?.by === "option" && deck.everyone) groups[0].push(pass);
  else groups.push([...verdicts, pass]);
  return groups.map(group => Array.isArray(group) ? buttons(group, "fill", label) : element("p", {class: "note"}, group));
}

function answerPanel(row) {
  const card = cardsById.get(row.card), category = categories.get(card?.category), {names} = view.game;
  const picked = element("div", {class: "picked"},
    element("strong", {style: colours(category)}, category && symbol(category), element("bdi", {}, row.card)),
    element("span", {id: "clock", role: "timer"}));
  const dare = toggle("dare", say(deck.dare), row.dared, () => change(() => { row.dared = !row.dared; }));
  const named = (label, seats, key) => [element("h3", {}, label), ...answerButtons(row, card, seats, key, label)];
  const answers = deck.everyone
    ? [...names.flatMap((name, seat) => named(name, [seat], seat)), ...named(say("everyone"), [...names.keys()], "all")]
    : answerButtons(row, card, [0], 0, say("answer"));
  return section(say("answer"), picked, buttons([dare], "fill"), answers);
}

function rollPanel(row) {
  const {dice} = view.game.rules;
  const rolls = range(1, 6 * dice).map(n => toggle(`roll-${n}`, n, row.roll === n, () => change(() => {
    row.roll = row.roll === n ? "" : n;
    if (view.correcting === null && (row.answers[0] || !row.card)) rowToFill();
  }, "category-")));
  return section(say(row.card ? "roll" : "roll_alone"), buttons(rolls, "fill"));
}

function returnsPanel(row) {
  const chips = deck.categories.map(category => {
    const count = row.returns.filter(id => id === category.id).length;
    return button(`return-${category.id}`, [symbol(category), `${category.name}${count ? ` × ${count}` : ""}`],
      () => change(() => row.returns.push(category.id)), {style: colours(category)});
  });
  const clear = row.returns.length > 0 && buttons([button("no-returns", say("clear"), () => change(() => { row.returns = []; }, "return-"))]);
  return section(say("returns"), element("div", {class: "categories"}, chips), clear);
}

function morePanel(row) {
  const fields = deck.columns.filter(name => ["square", "seconds", "note"].includes(name)).map(name =>
    field(name, say(name), row[name], {inputmode: name === "note" ? null : "numeric", oninput: event => {
      row[name] = event.target.value.trim();
      view.game.saved = false;
      keep(view.game);
    }}));
  return element("section", {}, element("details", {open: view.more && "", ontoggle: event => { view.more = event.target.open; }},
    element("summary", {}, say("more")), fields));
}

function turnPanels() {
  const {rows} = view.game, row = currentRow(), asked = row.card && !view.category;
  const risked = row.dared || rows[rows.indexOf(row) - 1]?.dared || row.returns.length > 0;
  return [
    seatPanel(row),
    cardPanel(),
    asked && answerPanel(row),
    deck.columns.includes("roll") && !view.category && rollPanel(row),
    deck.columns.includes("returns") && asked && (risked || view.correcting !== null) && returnsPanel(row),
    morePanel(row),
  ];
}

function showClock() {
  const clock = document.getElementById("clock"), row = clock && currentRow();
  if (!clock || view.correcting !== null || !row.drawn || !view.game.timer) return;
  const taken = Number(row.seconds) || Math.floor((Date.now() - row.drawn) / 1000);
  const limit = categories.get(cardsById.get(row.card)?.category)?.seconds ?? 0;
  clock.textContent = taken > limit ? say("time_up") : say("time_left", {n: limit - taken});
  clock.classList.toggle("late", taken > limit);
}
