"""Compare deckc's number formats with what LibreOffice shows for the same cells.

Run `python -m tests.bench.number_formats`, with `soffice` installed. It prints each difference.
Spaces count only between digits, as a cell's padding is not printed.
"""

import csv
import random
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from openpyxl import Workbook

from deckc.reading.tables import read_tables

DIGITS = [
    *("0", "0.0", "0.000", "#.##", "#,##0", "#,##0.00", "000", "0.0#", "0.??", "#", "0."),
    *("0.0,", "#,##0.0,,", r"#\ ##0.00", "000-0000"),
]
# LibreOffice garbles these beside a currency sign, so they get none.
OTHER_DIGITS = ["0%", "0.0%", "0.00E+00", "0.0E+0", "##0.0E+0", "General"]
OTHER_DIGITS += ["# ?/?", "# ??/??", "?/?", "# ?/4", "# ??/100", "0 ?/?"]
BEFORE = ["", "", "", '"about "', "[Red]", "_("]
AFTER = ["", "", "", '" kg"', '" m/s²"', "°", '":1"']
MONEY = ['"$"{}', "[$€-407]{}", "[$£-809]{}_)", r"{}\ [$€-1]"]
CONDITIONS = ["[>=1000]", "[<1]", "[=1]", "[>0]", "[<0]", "[<=-10]", "[<>0]", "[>100]", "[=0]"]
WHOLE_FORMATS = [
    '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)',
    '_(* #,##0_);_(* \\(#,##0\\);_(* "-"_);_(@_)',
    '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)',
    *('"Yes";;"No"', "0;;0", "0;-0;;@", ";;;", "+0;-0", '@" (l)"', '0.0" x 10^"E+0'),
    *('[>=1000]0.0," kg";0" g"', '[=1]0" mile";0" miles"', r"#\ ###\ ##0", "0.00e+0"),
]
VALUES = [0, 1, -1, 5, -5, 0.5, -0.25, 2.675, 9.81, 99.96, 500, -1500, 1234.5, 0.004, -0.004]
VALUES += [1234567.891, 3e8, 1 / 3, 0.999, 12.125]


def cases(count):
    dice = random.Random(13)

    def section():
        if dice.random() < 0.2:
            return dice.choice(MONEY).format(dice.choice(DIGITS))
        return dice.choice(BEFORE) + dice.choice(DIGITS + OTHER_DIGITS) + dice.choice(AFTER)

    yield from ((value, code) for code in WHOLE_FORMATS for value in (0, 1, -5, 500, 1234.5))
    for _ in range(count):
        sections = [section() for _ in range(dice.choice((1, 1, 1, 2, 2, 3)))]
        for index in range(len(sections) - 1):
            if dice.random() > 0.5:
                break
            sections[index] = dice.choice(CONDITIONS) + sections[index]
        yield dice.choice(VALUES), ";".join(sections)


def squeezed(text):
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.split()))


def verdict(value, ours, theirs):
    ours, theirs = squeezed(ours), squeezed(theirs)
    if ours == theirs:
        return "the same"
    bare = re.sub(r"(?<=\d)\.(?!\d)", "", theirs)
    if value < 0 and ours == f"-{bare}":
        return "deckc keeps a minus that LibreOffice drops after a condition"
    if ours == bare:
        return "deckc drops a point that no digit follows"
    return "deckc writes 0 for no digit" if ours.replace("0", "", 1) == theirs else "different"


def main(count=1000):
    book, all_cases = Workbook(), list(cases(count))
    for row, (value, code) in enumerate(all_cases, 1):
        book.active.cell(row, 1, value).number_format = code
        book.active.cell(row, 2, "end")
    book.active.column_dimensions["A"].width = 60
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        book.save(folder / "cases.xlsx")
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        as_shown = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true"
        command = ["soffice", profile, "--headless", "--convert-to", as_shown, "cases.xlsx"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        shown = list(csv.reader((folder / "cases.csv").read_text("utf-8").splitlines()))
        (table,) = read_tables(folder / "cases.xlsx", [])
    verdicts = Counter()
    for (value, code), (theirs, _), row in zip(all_cases, shown, table.rows, strict=True):
        cell = row.cells[1]
        found = "a finding" if cell.doubt or cell.flaw else verdict(value, cell.text, theirs)
        verdicts[found] += 1
        if found == "different":
            print(f"{value!r:>12} {code:50} LibreOffice {theirs!r}, deckc {cell.text!r}")
    for found, number in verdicts.most_common():
        print(f"{number:5} of {len(all_cases)}: {found}")


if __name__ == "__main__":
    main()
