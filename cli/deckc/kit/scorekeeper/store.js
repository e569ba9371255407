"use strict";
// The games, kept in the browser after every tap, and each game as a log.

const deck = JSON.parse(document.getElementById("deck").textContent);
const cardsById = new Map(deck.cards.map(card => [card.id, card]));
const categories = new Map(deck.categories.map(category => [category.id, category]));
// A key for each game, so that two tabs with two games don't overwrite each other.
const prefix = `deckc-scorekeeper/${JSON.stringify([deck.title, deck.dare])}/`;
const games = new Map();
let storageWorks = true;

function say(name, values = {}) {
  return deck.words[name].replace(/\{(\w+)\}/g, (slot, key) => values[key] ?? slot);
}

function withStorage(use) {
  try {
    use(localStorage);
    storageWorks = true;
  } catch {
    storageWorks = false;
  }
}

function loadGames() {
  withStorage(storage => {
    for (const key of Object.keys(storage).filter(key => key.startsWith(prefix))) {
      const game = JSON.parse(storage.getItem(key));
      games.set(game.id, game);
    }
  });
}

function keep(game) {
  games.set(game.id, game);
  withStorage(storage => storage.setItem(prefix + game.id, JSON.stringify(game)));
}

function forget(game) {
  games.delete(game.id);
  withStorage(storage => storage.removeItem(prefix + game.id));
}

function nameKey(name) {
  return name.normalize("NFKC").toLowerCase().replace(/\s/g, "");
}

function isFilled(row) {
  return row.answers.some(Boolean) || Boolean(row.roll);
}

function logRows(game) {
  const changed = Object.entries(game.rules).filter(([name, value]) => value !== game.printed[name]);
  const above = [["edition", game.edition], ["teams", ...game.names], ...changed];
  if (game.tags.length) above.push(["tag", ...game.tags]);
  if (game.winners.length) above.push(["winner", ...game.winners.map(seat => game.names[seat])]);
  // The card that is on the table, with no answer yet, is no row of the log.
  const rows = game.rows.filter((row, index) => isFilled(row) || (row.card && index < game.rows.length - 1));
  const [who] = deck.columns;
  const body = rows.map(row => {
    const cells = {
      ...row,
      [who]: game.names[row.seat],
      [deck.dare]: row.dared ? "yes" : "",
      answer: row.answers[0],
      returns: row.returns.join(" + "),
    };
    const players = deck.everyone ? game.names.map((_, seat) => row.answers[seat]) : [];
    return [...deck.columns.map(name => cells[name]), ...players];
  });
  return [...above, [...deck.columns, ...(deck.everyone ? game.names : [])], ...body];
}

function csvCell(value) {
  let text = String(value ?? "");
  // The apostrophe keeps a spreadsheet from running a name as a formula. deckc reads past it.
  if (text !== "-" && /^'*[=+\-@]/.test(text)) text = `'${text}`;
  return /[",;\t\r\n]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
}

function saveLog(game) {
  const text = logRows(game).map(row => row.map(csvCell).join(",") + "\r\n").join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", text], {type: "text/csv"}));
  const day = new Date(game.began - new Date(game.began).getTimezoneOffset() * 60000);
  link.download = `${deck.file}-${day.toISOString().slice(0, 10)}-${game.id.slice(-4)}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  game.saved = true;
  keep(game);
}
