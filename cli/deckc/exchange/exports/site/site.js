// The pages can be read without this script. It adds reading aloud, and the index's controls.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];

// A pause goes after each of these.
const BLOCKS = "p, li, tr, td, th, br, img, .mark";

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  const text = node.dataset?.say ?? node.alt ?? [...node.childNodes].map(spoken).join("");
  return node.matches(BLOCKS) ? `${text}\n` : text;
}

function stopReading() {
  window.speechSynthesis?.cancel();
  for (const button of all(".say[aria-pressed=true]")) button.setAttribute("aria-pressed", false);
}

// A voice on the device itself is preferred, as any other would send the text to a server.
function voiceFor(language) {
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const base = language.split("-")[0];
  const voices = speechSynthesis.getVoices().filter((v) => v.localService && tag(v).split("-")[0] === base);
  return voices.find((v) => tag(v) === language) ?? voices.find((v) => v.default) ?? voices[0];
}

let reading = 0;

function readAloud(button) {
  const wasReading = button.getAttribute("aria-pressed") === "true";
  const turn = ++reading;
  stopReading();
  if (wasReading) return;
  const language = document.documentElement.lang;
  const voice = voiceFor(language.toLowerCase());
  const text = spoken(button.closest(".front, .back").querySelector(".spoken"));
  // Some browsers cut a long utterance short.
  const lines = text.replace(/_{3,}/g, "…").replace(/([.?!]) /g, "$1\n").split("\n").map((line) => line.trim()).filter(Boolean);
  button.setAttribute("aria-pressed", true);
  lines.forEach((line, index) => {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = language;
    if (voice) utterance.voice = voice;
    utterance.onerror = () => turn === reading && button.setAttribute("aria-pressed", false);
    if (index === lines.length - 1) utterance.onend = utterance.onerror;
    speechSynthesis.speak(utterance);
  });
}

function offerReading() {
  if (!window.speechSynthesis) return;
  speechSynthesis.getVoices(); // The list loads only once it has been asked for.
  for (const button of all(".say")) {
    button.hidden = false;
    button.onclick = () => readAloud(button);
  }
}

function nameLanguages() {
  for (const link of all(".languages a").filter((a) => a.textContent === a.lang)) {
    try {
      link.textContent = new Intl.DisplayNames([link.lang], { type: "language" }).of(link.lang);
    } catch {
      // The browser doesn't know the tag, so the tag stays.
    }
  }
}

// Where the QR codes hold the id in a query or a fragment, go on to that card's own page.
function followCode() {
  const { part, before, after } = byId("slide").dataset;
  if (!part) return;
  const ids = location[part].slice(1).split("&").flatMap((piece) => {
    try {
      const text = decodeURIComponent(piece);
      const fits = text.startsWith(before) && text.endsWith(after);
      return fits && text ? [text.slice(before.length, text.length - after.length)] : [];
    } catch {
      return [piece];
    }
  });
  const slide = all("template").find((each) => ids.some((id) => id.toLowerCase() === each.dataset.id.toLowerCase()));
  if (slide) location.replace(slide.dataset.page);
  byId("missing").hidden = Boolean(slide) || !ids.length;
}

function startProjector() {
  const stage = byId("slide");
  const slides = all("template");
  const menu = byId("go-to");
  let current = 0;

  // The largest type at which the whole card is on the screen. Below 16 px, it scrolls instead.
  function fit() {
    const fits = (size) => {
      stage.style.fontSize = `${size}px`;
      return stage.firstChild.offsetHeight <= stage.clientHeight + 1 && stage.scrollWidth <= stage.clientWidth;
    };
    let [low, high] = [16, Math.floor(Math.min(innerWidth / 24, innerHeight / 15))];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (fits(middle)) low = middle;
      else high = middle - 1;
    }
    fits(low);
  }

  function show(index) {
    const hadFocus = stage.contains(document.activeElement);
    stopReading();
    current = (index + slides.length) % slides.length;
    stage.replaceChildren(slides[current].content.cloneNode(true));
    if (hadFocus) stage.querySelector("summary").focus();
    offerReading();
    menu.selectedIndex = current;
    byId("position").value = `${current + 1} / ${slides.length}`;
    history.replaceState(current, ""); // So that a reload keeps the place.
    stage.scrollTop = 0;
    fit();
  }

  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.closest("select, .table")) return;
    const onward = document.dir === "rtl" ? -1 : 1;
    const details = stage.querySelector("details");
    const step = { ArrowRight: onward, ArrowLeft: -onward, PageDown: 1, PageUp: -1 }[event.key];
    // A presenter's clicker sends only Page Down, so that shows the answer before it moves on.
    if (event.key === "PageDown" && !details.open) details.open = true;
    else if (event.key === " " && !event.target.closest("button, summary, a")) details.open = !details.open;
    else if (step) show(current + step);
    else return;
    event.preventDefault();
  }

  // After a click, the space bar is for the answer again. From the keyboard, the focus stays.
  function onClick(id, action) {
    byId(id).addEventListener("click", (event) => {
      action();
      if (event.detail) event.currentTarget.blur();
    });
  }

  document.body.classList.add("projector");
  byId("controls").hidden = false;
  byId("full-screen").hidden = !document.fullscreenEnabled;
  onClick("previous", () => show(current - 1));
  onClick("next", () => show(current + 1));
  onClick("full-screen", () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
  menu.addEventListener("change", () => show(menu.selectedIndex));
  document.addEventListener("keydown", onKey);
  document.fonts.addEventListener("loadingdone", fit);
  stage.addEventListener("toggle", fit, true);
  addEventListener("resize", fit);
  show(Number(history.state) || 0);
}

offerReading();
document.addEventListener("toggle", stopReading, true);
addEventListener("pagehide", stopReading);
nameLanguages();
if (byId("slide")) {
  followCode();
  addEventListener("hashchange", followCode);
  startProjector();
}
