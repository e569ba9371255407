"""Types multiple-choice questions up as a Markdown page, in any mix of the usual habits."""

from tests.exchange.banks.written.typist.known import Typed, drawn_habits

WORDS = {
    "en": ("Question", "Answer", "Correct Answer", "Explanation", "Answer Key"),
    "es": ("Pregunta", "Respuesta", "Respuesta correcta", "Explicación", "Respuestas"),
    "fr": ("Question", "Réponse", "Bonne réponse", "Explication", "Corrigé"),
    "de": ("Frage", "Antwort", "Richtige Antwort", "Erklärung", "Lösungen"),
    "pt": ("Questão", "Resposta", "Resposta correta", "Explicação", "Gabarito"),
}
MARKS = ("**{label}{text}**", "{label}**{text}**", "{label}{text} ✅", "{label}**{text}** ✓", "box")
ANSWERS = (
    *("**{Answer}:** {said}", "**{Answer}: {said}**", "{Answer}: **{said}**", "*{Answer}: {said}*"),
    *("> **{Answer}**: {said}", "✅ **{Right}:** {said}", "- **{Right}:** {said}"),
    *("**{Right}:**\n{said}", "#### {Answer}\n\n{said}", "{Answer}: `{said}`"),
    "<details><summary>{Answer}</summary>{said}</details>",
    "<details>\n<summary>Show the answer</summary>\n\n**{said}**\n{why}\n</details>",
    "<details>\n  <summary><b>{Answer}</b></summary>\n\n  {Right}: {said}\n{why}\n</details>",
)
END_KEYS = (
    *("{n}. {said}", "{n}. **{said}**", "- **Q{n}:** {said}", "**{n}.** {said}  "),
    *("{n}. **{said}** – {reason}", "| {n} | {said} |", "| {n} | **{said}** | {reason} |"),
    "### {Question} {n}\n**{Answer}:** {said}\n\n{reason}\n",
)
HABITS = {
    "medium": ("md",),
    "language": ("en", "en", "en", "en", *WORDS),
    "stem": (
        *("{n}. {text}", "{n}. **{text}**", "**{n}. {text}**", "**{n}.** {text}", "1. {text}"),
        *("**Q{n}.** {text}", "**{Question} {n}:** {text}", "**{Question} {n}**\n{text}"),
        *("### {n}. {text}", "#### Q{n}: {text}", "### {text}", "**{text}**", "{n}\\. {text}"),
        *("### {Question} {n}\n\n{text}", "### {Question} {n}\n**{text}**"),
        *("### {Question} {n}: Recall\n\n{text}", "### {n}) **{text}**"),
    ),
    "bullet": ("", "", "- ", "- ", "* ", "   - ", "   ", "    ", "- [ ] "),
    "label": ("{L}) ", "{l}) ", "{L}. ", "{l}. ", "({l}) ", "**{L})** ", "**{L}.** ", "{L}: ", ""),
    "line end": ("", "", "", "  ", "<br>", "\\", "\n"),
    "key": (*MARKS, *MARKS, *ANSWERS, *END_KEYS, "none", "none"),
    "said": ("{L}", "{L}", "{l}", "{L}) {text}", "{L}. {text}", "({l})", "{text}", "{L} ({text})"),
    "explanation": ("", "", "**{Explanation}:** {reason}", "> {reason}", "*{reason}*"),
    "gap": ("", "\n"),
    "between": ("", "", "---\n"),
    "topics": ("", "", "## {topic}\n", "## 🔬 Part {part}: {topic}\n"),
    "opening": (
        *("", "# Science Quiz\n", "---\ntitle: Quiz\ntags: [science]\n---\n\n# Quiz 3\n"),
        "# Review\n\nHow much do you remember? Choose the best answer for each question.\n",
        "# Test\n\n**Time:** 20 minutes\n\n## Instructions\n\n- Work alone.\n- Pick one option.\n",
    ),
    "closing": (
        *("", "", "", "---\n\n*Good luck!*", "[Back to the index](../README.md)"),
        "## Scoring\n\n- **18-20:** Excellent!\n- **12-17:** Good work.\n- **0-11:** Try again.",
        "## Further reading\n\n1. The textbook, chapter 4\n2. Your notes from the lab",
    ),
}


def typed(questions, chance):
    habits = drawn_habits(HABITS, _clashes, chance)
    names = ("Question", "Answer", "Right", "Explanation", "Key")
    words = dict(zip(names, WORDS[habits["language"]], strict=True))
    topics = {1: "Warm-up", len(questions) // 2 + 1: "Going further"}
    blocks, key = [habits["opening"]], []
    for number, known in enumerate(questions, 1):
        said = habits["said"].format(**_slots(known.key, known.options[known.key - 1]))
        slots = {**words, "n": number, "said": said, "reason": f"We saw this in week {number}."}
        if number in topics:
            blocks.append(habits["topics"].format(topic=topics[number], part=1 + (number > 1)))
        blocks += _question(known, habits, slots)
        key += [habits["key"].format(**slots)] if habits["key"] in END_KEYS else []
    if key and key[0].startswith("|"):
        headings = [words[name] for name in ("Question", "Answer", "Explanation")]
        width = key[0].count("|") - 1
        key[:0] = [f"| {' | '.join(headings[:width])} |", "|---" * width + "|"]
    blocks += [f"## {words['Key']}\n", *key, "\n"] if key else []
    title = "Recall " * ("Recall" in habits["stem"])  # A question's own title stays on its card.
    shown = [
        each._replace(question=title + each.question, key=each.key * (habits["key"] != "none"))
        for each in questions
    ]
    return Typed(shown, habits, "\n".join(filter(None, [*blocks, habits["closing"]])) + "\n")


def _clashes(**habits):
    key, label, stem = habits["key"], habits["label"], habits["stem"]
    yield not label and not habits["bullet"].strip()
    yield not label and "{said}" in key and habits["said"] != "{text}"
    yield key == "box" and "[" not in habits["bullet"]
    yield key in END_KEYS and "{n}" not in stem
    yield key == MARKS[0] and "*" in label


def _slots(place, text):
    return {"l": chr(96 + place), "L": chr(64 + place), "text": text}


def _question(known, habits, slots):
    options = []
    for place, text in enumerate(known.options, 1):
        bullet, form = habits["bullet"], "{label}{text}"
        if place == known.key and habits["key"] == "box":
            bullet = bullet.replace("[ ]", "[x]")
        elif place == known.key and habits["key"] in MARKS:
            form = habits["key"]
        label = habits["label"].format(**_slots(place, text))
        options.append(bullet + form.format(label=label, text=text))
    stem = habits["stem"].format(**slots, text=known.question)
    blocks = [stem + habits["gap"], f"{habits['line end']}\n".join(options) + "\n"]
    why = habits["explanation"].format(**slots)
    if habits["key"] in ANSWERS:
        blocks.append(habits["key"].format(**slots, why=f"\n{why}\n" * bool(why)) + "\n")
    if why and "{why}" not in habits["key"] and habits["key"] not in (*END_KEYS, "none"):
        blocks.append(f"{why}\n")
    return [*blocks, habits["between"]]
