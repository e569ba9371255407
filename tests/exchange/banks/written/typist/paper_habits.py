"""The ways in which teachers lay out a paper with several kinds of question."""

from tests.exchange.banks.written.typist.choices import OPENINGS
from tests.exchange.banks.written.typist.known import drawn_habits

NAMES = {
    "choice": ("Multiple Choice", "Multiple Choice Questions", "MCQs", "Choose the correct answer"),
    "truth": (
        "True or False",
        "True/False",
        "True / False Questions",
        "State whether true or false",
    ),
    "short": (
        *("Short Answer", "Short Answer Questions", "Answer the following questions"),
        *("Very Short Answer Type Questions", "Answer in one word"),
    ),
    "blank": ("Fill in the Blanks", "Fill in the Blank", "Completion", "Complete the sentences"),
    "matching": ("Matching", "Match the following", "Matching Type", "Match the columns"),
    "parts": ("Structured Questions", "Long Answer Questions", "Free Response", "Theory"),
}
DIRECTIONS = {
    "choice": (
        *("Choose the best answer for each question.", "Circle the letter of the correct answer."),
        *("Only one option is correct.", "Each question is worth 2 points."),
        "Identify the choice that best completes the statement or answers the question.",
    ),
    "truth": (
        *("Write T if the statement is true and F if it is false.", "Write True or False."),
        "Indicate whether the statement is true or false.",
        "Decide if each statement is correct. Mark it T or F.",
        "Some of these are wrong. Put true or false beside each.",
    ),
    "short": (
        *("Answer each question in a few words.", "Answer in the space provided."),
        *("Each question is worth 3 points.", "Attempt all questions.", "Give brief answers."),
        "Keep your answers short. Spelling counts.",
    ),
    "blank": (
        *("Write the correct term in the blank.", "Complete each statement."),
        *("Fill in each blank with a suitable word.", "Supply the missing word."),
        "One word or phrase is missing from each sentence.",
    ),
    "matching": (
        *("Match each description with the correct term.", "Match Column A with Column B."),
        "Write the letter of the matching term on the line.",
        *("Each term is used once.", "Put the right letter beside each number."),
    ),
    "parts": ("Answer all parts of each question.", "Show your work.", "Attempt both questions."),
}
BELOW = ("below", "below bold", "below italic", "below red", "below bullet")
BESIDE = (" Answer: ", " (Ans: {})", " - ")
AT_THE_END = (
    *("end list", "end list", "end list with headings", "end table", "end lines"),
    "end of each section",
)
HABITS = {
    "medium": ("txt", "md", "docx", "docx"),
    "paper": ("sections", "sections", "sections", "mixed", "open"),
    "number": (
        *("{n}. ",) * 4,
        *("{n}) ", "{n}.\t", "Q{n}. ", "Q{n}) ", "Question {n}: ", "Question {n}\n"),
        *("automatic", "automatic", ""),
    ),
    "stem": ("", "", "", "bold"),
    "word bank": ("", "", "", "Word Bank: "),
    "label": ("{l}) ", "{L}. ", "({l}) ", "{l}. ", "{L}) "),
    "heading": (
        *("Part {L}: {name}", "Section {L} – {name}", "Part {n}: {name}", "{R}. {name}", "{name}"),
        *("{L}. {name}", "SECTION {R}\n{name}", "PART {R} - {NAME}", "{NAME}", "{name}:"),
        *("Section {L} ({name})", "Test {R}. {name}", "Q.{n} {name}"),
    ),
    "heading look": ("", "bold", "bold", "heading"),
    "total": ("", "", "", " (10 marks)", " (2 points each)", "\t[5×1=5]", " – 10 pts"),
    "directions": ("", "", "\n{}", "\n{}", "\nDirections: {}", ". {}"),
    "numbering": ("runs on", "restarts"),
    "marks": ("", "", "", "", " (2 marks)", " [2]", " (1 pt)", "\t(3)"),
    "truth": (
        "bare",
        "bare",
        "blank before",
        "blank after",
        " (True/False)",
        " T / F",
        "\nTrue / False",
    ),
    "room": ("", "", "", "_" * 40, "Answer: " + "_" * 20, "." * 50),
    "lists": ("terms below", "terms above", "beside", "table"),
    "part": ("({l}) ", "{l}) ", "{l}. ", "   {l}) ", "({r}) ", "{r}. "),
    "key": (
        *("none", "none", "none", "Answer: ", "Answer: ", "Ans. ", "Ans: ", "Answer:\n", "filled"),
        *("Ans:- ", "Solution: ", "Correct Answer: ", *BESIDE, *BELOW),
        *AT_THE_END,
    ),
    "truth key": ("True False", "True False", "T F", "TRUE FALSE"),
    "key heading": ("Answer Key", "ANSWERS", "Answers:", "Marking Scheme", "Solutions"),
    "key entry": ("{}. ", "{}. ", "{}) ", "Q{}: ", "{} - "),
    "spacing": ("between questions", "between questions", "none", "double"),
    "opening": tuple(OPENINGS),
    "closing": ("", "", "END OF TEST", "Good luck!"),
    "width": (0, 0, 80),
}


def habits_by(chance):
    """One of each habit, such that a person could still read the paper."""
    return drawn_habits(HABITS, _clashes, chance)


def _clashes(medium, paper, number, heading, numbering, key, room, lists, truth, **others):
    is_keyed_in_place = key != "none" and key not in AT_THE_END
    yield medium != "docx" and (number == "automatic" or key == "below red")
    yield medium == "txt" and (key in (*BELOW[1:3], "end table", "filled") or lists == "table")
    yield medium == "txt" and bool(others["heading look"])
    yield medium != "md" and (key == "below italic" or others["heading look"] == "heading")
    is_unlabelled = key in (*BELOW, "filled", " - ")
    yield bool(others["width"]) and (medium != "txt" or is_unlabelled or not number)
    yield bool(others["width"]) and lists == "beside"
    yield bool(others["stem"]) and (medium == "txt" or key in ("filled", "below bold", *BESIDE))
    yield not number and (key in AT_THE_END or is_unlabelled or others["spacing"] == "none")
    yield not number and (paper == "mixed" or heading.startswith("Q"))
    yield key in BESIDE and (truth[0] == "\n" or bool(others["marks"]))
    yield is_keyed_in_place and bool(room)
    yield key in BELOW and truth[0] == "\n"
    yield paper != "sections" and (numbering == "restarts" or key.endswith(("headings", "section")))
    yield paper == "mixed" and truth.startswith(("bare", "blank")) and key in BELOW
    yield heading.startswith("Q") and (number.startswith("Q") or numbering == "runs on")
    # Two columns below `Q.3 Matching` may as well be one question.
    yield heading.startswith("Q") and lists in ("beside", "table")
    yield key == "filled" and medium == "docx" and paper != "sections"  # It may be emphasis.
    yield heading.startswith("{L}") and others["label"] == "{L}. "
    yield others["directions"].startswith(".") and heading.endswith(":")
