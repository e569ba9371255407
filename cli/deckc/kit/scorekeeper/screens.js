// The three screens: naming the teams, a game, and the list of games.

function show(game) {
  Object.assign(view, {game, correcting: null, category: null, undo: [], naming: null});
  if (game) keep(Object.assign(game, {opened: Date.now()}));
  draw(game ? "category-" : "new");
}

function nameGame(game) {
  const latest = [...games.values()].sort((one, other) => other.opened - one.opened)[0];
  view.naming = game ?? {names: latest?.names ?? [], rules: {...deck.rules}, timer: Boolean(deck.rules.time_limit)};
  draw("name-0");
}

function namesProblem(names, playedSeats) {
  const keys = names.map(nameKey);
  if (names.length < Math.max(deck.seats[0], playedSeats)) return say("too_few", {n: Math.max(deck.seats[0], playedSeats)});
  // In a log, each player heads a column, beside the log's own.
  const taken = names.find((_, index) => keys.indexOf(keys[index]) < index || deck.reserved.includes(keys[index].replace(/[-_:?.]/g, "")));
  return taken ? say("name_taken", {name: taken}) : "";
}

function namingScreen() {
  const old = view.naming, alert = element("p", {class: "alert", role: "alert"});
  const names = range(1, deck.seats[1]).map(n =>
    field(`name-${n - 1}`, say(deck.everyone ? "player" : "team", {n}), old.names[n - 1] ?? "", {name: "name", maxlength: 40}));
  const tick = (name, on) => element("label", {class: "tick"}, element("input", {type: "checkbox", name, checked: on && ""}), say(name));
  const options = [
    tick("timer", old.timer),
    ...["time_limit", "move_first"].filter(name => name in old.rules).map(name => tick(name, old.rules[name])),
    "dice" in old.rules && tick("two_dice", old.rules.dice === 2),
    "chips_to_win" in old.rules && field("chips", say("chips_to_win"), old.rules.chips_to_win, {name: "chips", type: "number", min: 1, max: 20, required: ""}),
  ];
  const onsubmit = event => {
    event.preventDefault();
    const form = new FormData(event.target), typed = form.getAll("name").map(name => name.trim());
    const seated = old.id && typed.slice(0, old.names.length);
    alert.textContent = namesProblem(seated?.includes("") ? [] : typed.filter(Boolean), seated?.length ?? 0);
    if (alert.textContent) return;
    const chosen = {time_limit: form.has("time_limit"), move_first: form.has("move_first"), dice: form.has("two_dice") ? 2 : 1, chips_to_win: Number(form.get("chips"))};
    const rules = Object.fromEntries(Object.entries(old.rules).map(([name, value]) => [name, chosen[name] ?? value]));
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    const fresh = {id, began: Date.now(), edition: deck.edition, tags: deck.tags, printed: deck.rules, rows: [blankRow(0)], winners: []};
    show({...fresh, ...old, names: typed.filter(Boolean), rules, timer: form.has("timer") || chosen.time_limit, saved: false});
  };
  const back = games.size > 0 && button("cancel", say("cancel"), () => show(view.game));
  const form = element("form", {onsubmit}, element("p", {}, say("seating")), names, element("h3", {}, say("options")), options, alert,
    buttons([element("button", {class: "main", "data-key": "start"}, say("start")), back], "fill"));
  return [header(), element("main", {class: "narrow"}, alerts(), form)];
}

function describeRow(row) {
  const counted = text => text.replace(/^(\d+) right (\d+) wrong$/, (_, right, wrong) => `${right} ✓ ${wrong} ✗`);
  const answer = text => ({right: "✓", wrong: "✗", "-": say("pass")})[text] ?? counted(text || "·");
  const answers = deck.everyone ? view.game.names.map((_, seat) => answer(row.answers[seat])).join(" | ") : answer(row.answers[0]);
  const returned = row.returns.map(id => `−${categories.get(id)?.name ?? id}`);
  const parts = [view.game.names[row.seat], row.card, row.dared && say(deck.dare), row.card && (isFilled(row) ? answers : say("no_answer")), row.roll && say("rolled", {n: row.roll}), ...returned];
  return parts.filter(Boolean).flatMap((part, index) => [index ? ", " : "", element("bdi", {}, part)]);
}

function logPanel() {
  const {rows} = view.game;
  const items = rows.map((row, index) => (row.card || isFilled(row)) && element("li", {},
    toggle(`row-${index}`, [element("b", {}, index + 1), element("span", {}, describeRow(row))], view.correcting === index, () => {
      Object.assign(view, {correcting: index, category: null});
      draw("done");
    }, {style: colours(categories.get(cardsById.get(row.card)?.category))}))).filter(Boolean);
  return section(say("log"), element("p", {class: "note"}, say(items.length ? "log_how" : "log_empty")), element("ol", {}, items.reverse()));
}

function correctionPanel() {
  const {rows} = view.game, at = view.correcting;
  const finish = () => {
    view.game.rows = rows.filter((row, index) => row.card || isFilled(row) || index === rows.length - 1);
    if (!view.game.rows.length) view.game.rows.push(blankRow(0));
    Object.assign(view, {correcting: null, category: null});
  };
  return element("div", {class: "alert"}, element("b", {}, say("correcting", {n: at + 1})), buttons([
    button("done", say("done"), () => change(finish, "category-"), {class: "main"}),
    button("insert", say("insert"), () => change(() => rows.splice(at, 0, blankRow(rows[at].seat)), "category-")),
    button("delete", say("delete_row"), () => change(() => { rows.splice(at, 1); finish(); }, "category-")),
  ], "fill"));
}

function endPanel() {
  const {game} = view;
  const winners = game.names.map((name, seat) => toggle(`winner-${seat}`, name, game.winners.includes(seat), () => change(() => {
    game.winners = [...game.names.keys()].filter(each => game.winners.includes(each) !== (each === seat));
  })));
  return section(say("who_won"), buttons(winners, "fill"), element("p", {class: "note", role: "status"}, say(game.saved ? "saved" : "save_how")), buttons([
    button("save", say("save"), () => { saveLog(game); draw(); }, {class: "main"}),
    button("rename", say("rename"), () => nameGame(game)),
  ], "fill"));
}

function gameScreen() {
  const undo = button("undo", say("undo"), () => {
    const earlier = JSON.parse(view.undo.pop());
    Object.assign(view, {game: earlier, category: null, correcting: earlier.rows[view.correcting] ? view.correcting : null});
    keep(Object.assign(earlier, {saved: false}));
    draw();
  }, {disabled: !view.undo.length && ""});
  const turn = element("div", {}, alerts(), view.correcting !== null && correctionPanel(), turnPanels());
  return [header(undo, button("games", say("games"), () => show(null))), element("main", {class: "game"}, turn, element("div", {}, logPanel(), endPanel()))];
}

function gamesScreen() {
  const items = [...games.values()].sort((one, other) => other.began - one.began).map(game => {
    const when = new Date(game.began).toLocaleString(undefined, {dateStyle: "medium", timeStyle: "short"});
    const about = [when, say("rows", {n: game.rows.filter(isFilled).length}), !game.saved && say("not_saved")].filter(Boolean).join(" · ");
    return element("li", {},
      button(`game-${game.id}`, element("span", {}, element("b", {}, game.names.join(", ")), element("br"), about), () => show(game)),
      button(`forget-${game.id}`, say("delete"), () => {
        if (confirm(say("delete_game"))) forget(game);
        draw("new");
      }));
  });
  return [header(button("new", say("new_game"), () => nameGame(), {class: "main"})), element("main", {class: "narrow"}, alerts(), section(say("games"), element("ol", {}, items)))];
}

function header(...controls) {
  const about = [say("title"), deck.edition].join(" · ");
  return element("header", {}, element("div", {}, element("h1", {}, deck.title), element("p", {}, about)), controls);
}

function alerts() {
  const text = storageWorks ? view.alert : say("no_storage");
  view.alert = "";
  return text && element("p", {class: "alert", role: "alert"}, text);
}

// `focus` is the start of the key of the control that comes next.
function draw(focus) {
  const before = document.activeElement?.dataset?.key;
  document.getElementById("page").replaceChildren(...(view.naming ? namingScreen() : view.game ? gameScreen() : gamesScreen()));
  const controls = [...document.querySelectorAll("[data-key]")];
  const next = (focus && controls.find(node => node.dataset.key.startsWith(focus))) || controls.find(node => node.dataset.key === before);
  // Focusing lays the page out, so it waits until the tap has been dealt with.
  queueMicrotask(() => {
    if (!next?.isConnected) return;
    next.focus({preventScroll: true});
    next.scrollIntoView({block: "nearest"});
  });
  showClock();
}

// Another tab has changed a game.
addEventListener("storage", event => {
  if (!event.key?.startsWith(prefix) || !event.newValue) return;
  loadGames();
  if (view.game && event.key === prefix + view.game.id) Object.assign(view, {game: games.get(view.game.id), correcting: null, undo: []});
  if (!view.naming) draw();
});
addEventListener("beforeunload", event => {
  if (!storageWorks && [...games.values()].some(game => !game.saved)) event.preventDefault();
});
setInterval(showClock, 250);
loadGames();
const [last] = [...games.values()].filter(game => game.edition === deck.edition).sort((one, other) => other.opened - one.opened);
if (last) show(last);
else nameGame();
