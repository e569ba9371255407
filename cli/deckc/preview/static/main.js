// The page: takes each state from the server, and shows it as the author has chosen.

import { showDocument } from "./documents.js";
import { $, button, counted, measures, offer, styled, toast } from "./dom.js";
import { choose, chosen, cleared, filtered, showFilters, watchFilters } from "./filters.js";
import { showBlockers, showFindings, tally, worst } from "./findings.js";
import { goTo, highlight, keepingScroll, keyInView, showCards, watchGrid } from "./grid.js";
import { showOverview } from "./overview.js";
import { retry } from "./pictures.js";
import { chooseLayout, downloadKit, follow } from "./server.js";
import { openViewer, updateViewer } from "./viewer.js";

const root = document.documentElement;
const tabs = [...document.querySelectorAll("[role=tab]")];
const panelOf = (tab) => tab.getAttribute("aria-controls");
const scrolled = {};
let state;
let shown = [];
let panel = "cards";
let connected = true;

function receive(next) {
  connected = Boolean(next);
  if (!next) return state && render();
  const categories = new Map(next.categories.map((each) => [each.id, each]));
  const cards = new Map();
  for (const card of next.cards) {
    const { color = "transparent", name = card.category } = categories.get(card.category) ?? {};
    cards.set(card.key, Object.assign(card, { color, categoryName: name, findings: [] }));
  }
  for (const finding of next.findings) cards.get(finding.key)?.findings.push(finding);
  const before = new Set(state?.cards.map((card) => card.picture));
  state = next;
  keepingScroll(render);
  retry();
  const changed = state.cards.filter((card) => !before.has(card.picture));
  if (changed.length < state.cards.length) announce(changed);
}

/** Offers a link to a changed card that is out of view; the page never scrolls by itself. */
function announce(changed) {
  if (!changed.length || changed.filter(({ key }) => highlight(key)).length || $("viewer").open) return;
  const [first] = changed;
  const reveal = () => {
    choose({ ...(shown.some(({ key }) => key === first.key) ? {} : cleared()), tab: "" });
    goTo(first.key, "center");
    $("toast").hidden = true;
  };
  const what = changed.length > 1 ? counted(changed.length, "card") : `Card ${first.id}`;
  toast(`${what} changed.`, button("button.link", reveal, "Show"));
}

function render() {
  shown = filtered(state.cards);
  showHeader();
  showLook();
  showFilters(state, shown);
  showCards(state.cards, shown);
  $("no-cards").hidden = shown.length > 0;
  $("no-cards").textContent = state.cards.length ? "No card matches." : "No cards to show yet.";
  showFindings(state, (key) => openViewer(() => state.cards.filter((card) => card.findings.length), key));
  showBlockers(state, connected);
  showDocument("board", state);
  showDocument("rules", state);
  showOverview(state);
  showPanel();
  updateViewer(state);
}

function showHeader() {
  const { title, game, sheet, overview, findings, checking, layouts } = state;
  document.title = `${title} · deckc preview`;
  $("title").textContent = title;
  $("facts").textContent = [
    game === "race" ? "Race game" : game && "Collect game",
    counted(overview.cards, "card"),
    overview.drafts && counted(overview.drafts, "draft"),
    sheet && measures(sheet),
  ].filter(Boolean).join(" · ");
  const settled = connected && !checking;
  $("status").textContent = settled ? tally(findings) : connected ? "Checking…" : "Stopped";
  $("status").className = settled ? (worst(findings) ?? "good") : "quiet";
  $("quiz").disabled = !shown.length;
  root.classList.toggle("checking", checking);
  const others = layouts.names.filter((name) => name !== layouts.own || name === layouts.chosen);
  const own = ["", `${layouts.own || "poker"} (default)`];
  offer($("layout"), [own, ...others.map((name) => [name, name])], layouts.chosen);
}

function showLook() {
  const { sheet, visions } = state;
  if (sheet) styled(root, { "--shape": sheet.width / sheet.height });
  root.classList.toggle("landscape", sheet?.width > sheet?.height);
  const matrix = Object.hasOwn(visions, chosen.vision) && visions[chosen.vision];
  $("vision").value = matrix ? chosen.vision : "";
  $("vision").classList.toggle("set", Boolean(matrix));
  root.classList.toggle("filtered", Boolean(matrix));
  if (!matrix) return;
  const values = [...matrix.flatMap((row) => [...row, 0, 0]), 0, 0, 0, 1, 0];
  $("seen-as").firstChild.setAttribute("values", values.join(" "));
}

function showPanel() {
  tabs.find((tab) => panelOf(tab) === "board").hidden = state.game !== "race";
  const selected = tabs.find((tab) => !tab.hidden && panelOf(tab) === chosen.tab) ?? tabs[0];
  const moved = panel !== panelOf(selected);
  if (moved) scrolled[panel] = scrollY;
  panel = panelOf(selected);
  for (const tab of tabs) {
    tab.ariaSelected = tab === selected;
    tab.tabIndex = tab === selected ? 0 : -1;
    $(panelOf(tab)).hidden = tab !== selected;
  }
  $("filters").hidden = panel !== "cards";
  if (moved) scrollTo(0, scrolled[panel] ?? 0);
}

const startQuiz = () => openViewer(() => shown, keyInView(), true);

watchFilters((filtersChanged) => {
  if (state) render();
  if (filtersChanged) scrollTo(0, 0);
});
watchGrid((key) => openViewer(() => shown, key));
for (const tab of tabs) {
  tab.onclick = () => choose({ tab: tab === tabs[0] ? "" : panelOf(tab) });
  tab.onkeydown = ({ key }) => {
    const open = tabs.filter((each) => !each.hidden);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && open.at((open.indexOf(tab) + step) % open.length);
    next?.focus();
    next?.click();
  };
}
$("vision").oninput = () => choose({ vision: $("vision").value });
$("layout").oninput = () => chooseLayout($("layout").value);
$("more").onclick = () => ($("more").ariaExpanded = $("top").classList.toggle("open"));
$("quiz").onclick = startQuiz;
$("download").onclick = downloadKit;
$("search").onkeydown = (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  goTo(shown[0]?.key);
};
document.onkeydown = (event) => {
  const typing = event.target.matches("#search, select");
  if (typing || $("viewer").open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") {
    choose({ tab: "" });
    $("search").focus();
  } else if (event.key.toLowerCase() === "q") startQuiz();
  else return;
  event.preventDefault();
};
new ResizeObserver(() => styled(root, { "--header": `${$("top").offsetHeight}px` })).observe($("top"));

follow(receive);
