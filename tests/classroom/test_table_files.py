"""The same results however the file was saved, the limits, and privacy."""

import csv
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from buzzlite.classroom import Score, TableError, read_table

SAMPLES = Path(__file__).parents[1] / "fixtures" / "class-results"
SEPARATORS = {"totals.csv": ",", "spreadsheet.csv": ";", "form-paste.txt": "\t"}


def rows_of(name):
    text = (SAMPLES / name).read_text(encoding="utf-8-sig")
    return [row for row in csv.reader(io.StringIO(text), delimiter=SEPARATORS[name]) if row]


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


VARIANTS = {
    "commas": saved,
    "semicolons": lambda rows: saved(rows, delimiter=";"),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "old Mac line ends": lambda rows: saved(rows, lineterminator="\r"),
    "UTF-16": lambda rows: saved(rows, delimiter="\t").encode("utf-16"),
    "UTF-16 with no mark": lambda rows: saved(rows).encode("utf-16-be"),
    "Windows-1252": lambda rows: saved(rows).encode("cp1252"),
    "capitals": lambda rows: saved(rows).upper(),
    "reversed columns": lambda rows: saved(row[::-1] for row in rows),
    "spaces": lambda rows: saved([f"\xa0{cell} " for cell in row] for row in rows),
    "empty rows": lambda rows: saved(line for row in rows for line in (row, [], ["", "", ""])),
    "an empty last column": lambda rows: saved([*row, ""] for row in rows),
    "a title": lambda rows: "Results for 7B,,\n# Exported: 2026-02-16\n\n" + saved(rows),
    "a separator line": lambda rows: "sep=;\n" + saved(rows, delimiter=";"),
    "a code fence": lambda rows: f"```csv\n{saved(rows)}```",
}


@pytest.mark.parametrize("name", SEPARATORS)
def test_the_samples(name):
    assert read_table((SAMPLES / name).read_bytes()).score == Score(81, 182)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("name", SEPARATORS)
def test_a_sample_saved_another_way(name, variant):
    assert read_table(VARIANTS[variant](rows_of(name))).score == Score(81, 182)


@pytest.mark.parametrize("games", ["1200", "1200.0", "1.20E+03", '"1,200"', "1 200", "１２００", "'1200"])
def test_a_number_written_another_way(games):
    assert read_table(f"games,wins\n{games},200").score == Score(200, 1000)


def test_each_bad_row_is_named():
    reading = read_table((SAMPLES / "bad-rows.csv").read_bytes())
    assert reading.score is None
    assert [str(row) for row in reading.bad_rows] == [
        "Line 2: it has more wins (12) than games (10).",
        "Line 3: column B (“Games”) should hold a number, but holds a word.",
    ]


def test_it_says_what_it_understood():
    assert read_table((SAMPLES / "spreadsheet.csv").read_bytes()).notes == (
        "Each row is a group, with wins in column B (“Won”) and losses in column C (“Lost”).",
        "Not counted again: the total or average on line 7.",
        "The headings are on line 3. Nothing above is counted.",
    )


@pytest.mark.parametrize(("inside", "cure"), [("xl/workbook.xml", "as CSV"), ("Responses.csv", "Unzip")])
def test_a_workbook_or_a_zip_file_is_refused_with_its_cure(inside, cure):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(inside, "games,wins\n10,3\n")
    with pytest.raises(TableError, match=cure):
        read_table(file.getvalue())


def test_the_limits():
    assert read_table("Result\n" + "won\nlost\n" * 50_000).score == Score(50_000, 50_000)
    for source, limit in [
        ("Result\n" + "won\n" * 100_001, "100,000 rows"),
        ("won\n" * 2_000_000, "100,000 rows"),
        (b"x" * 10_000_001, "10 MB"),
        ("é" * 5_000_001, "10 MB"),
        ("won," * 2_000, "1,000 columns"),
    ]:
        with pytest.raises(TableError, match=limit):
            read_table(source)


def everything_said(source, answers=None):
    """All the text that could reach a screen, whichever options are taken."""
    answers = answers or {}
    try:
        reading = read_table(source, answers)
    except TableError as error:
        return str(error)
    options = reading.question.options[:3] if reading.question else ()
    assert (reading.score is None) == bool(options)
    assert not {option.key for option in options} & {*answers}, "It asked the same thing twice."
    return repr(reading) + "".join(everything_said(source, {**answers, o.key: o.value}) for o in options)


PRIVATE = ["Zoë Quill", "zq@example.org", "Did Quill win?", "Quill won", '"Quill', "Quill's wins"]
PUBLIC = [
    "",
    "won",
    "lost",
    "yes",
    "0",
    "1",
    "7",
    "bear",
    "Wins",
    "Games",
    "Lost",
    "Result",
    "Total",
    "Players",
]


@given(st.lists(st.lists(st.sampled_from(PRIVATE + PUBLIC), min_size=1, max_size=4), min_size=1, max_size=6))
def test_no_name_or_address_comes_back(rows):
    said = everything_said("\n".join(map(",".join, rows))).lower()
    assert not any(private in said for private in ("zoë", "quill", "zq", "example", "@"))


def test_a_name_in_a_heading_is_hidden():
    assert read_table("Did Zoë Quill win?\nyes").question.text.endswith("column A (“Did … win?”)?")


@given(st.one_of(st.binary(max_size=200), st.text('wonlst,;\t"\n 01.-e', max_size=60)))
def test_anything_is_read_or_refused_in_words(source):
    assert everything_said(source)
