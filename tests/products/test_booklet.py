from collections import Counter
from dataclasses import replace

import pytest

import workedout
from small_bank import links_in, margin, printed, topic_text, write_bank
from workedout.bank import load_bank
from workedout.document import Question, Section, Table
from workedout.document.plain import plain_text
from workedout.document.walk import all_blocks, own_text
from workedout.errors import InputError
from workedout.products.booklet import booklet
from workedout.products.booklet.mock import mock_paper
from workedout.products.booklet.scope import Scope

UNITS = {unit: [f"t{unit}{letter}" for letter in "abcd"] for unit in range(1, 5)}
UNITS[5] = ["t5a", "t5b", "t5c", "distance-based"]
QUESTIONS = """
    format: 1
    questions:
      twice:
        wording: Explain the first.
        sittings:
          - {paper: GE-1, date: Nov 2023, marks: 7}
          - {paper: ge 1, date: December 2024, marks: 7}
        parts: [{topic: t1a}]
      again:
        wording: Write on the first.
        sittings: [{paper: XY-9, date: Jun 2025}]
        parts: [{topic: t1a, frame: short-note}]
      split:
        wording: Explain the second and third.
        sittings: [{paper: XY-9, date: Jun 2015, marks: 7}]
        parts: [{topic: t1b, share: 5}, {topic: t1c, share: 2}]
      theirs: {wording: For another course., courses: [cs-703b], parts: [{topic: t1d}]}
"""


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    units = "".join(f"  {n}: {{title: U{n}, topics: [{', '.join(UNITS[n])}]}}\n" for n in UNITS)
    names = [name for topics in UNITS.values() for name in topics if name != "distance-based"]
    files = {f"topics/{name}.yaml": topic_text(name) for name in names}
    files["courses/ge-1.yaml"] = f"format: 1\ncode: GE-1\ntitle: Geology\nunits:\n{units}"
    files["questions/ge.yaml"] = QUESTIONS
    return load_bank(write_bank(tmp_path_factory.mktemp("bank"), files))


@pytest.fixture(scope="module")
def whole(bank):
    return blocks_of(booklet(bank, "ge-1"))


def blocks_of(document):
    return [block for part in document.parts for block in part.blocks]


def of_kind(kind, blocks):
    return [block for block in all_blocks(blocks) if isinstance(block, kind)]


def chapter(blocks, title):
    return next(one for one in of_kind(Section, blocks) if plain_text(one.title) == title)


def assert_links_resolve(blocks):
    anchors = [one.anchor for one in of_kind(Section | Question, blocks) if one.anchor]
    targets = {link.anchor for block in all_blocks(blocks) for link in links_in(own_text(block))}
    assert len(anchors) == len(set(anchors))
    assert targets
    assert targets <= set(anchors)


def test_badges_and_marks_come_from_the_questions(whole):
    assert [chapter(whole, title).badge for title in ("T1A", "T1B", "T1D")] == [
        "Last asked Dec 2024",
        "Last asked Jun 2015 in a related paper",
        "No past question in this bank",
    ]
    table = of_kind(Table, chapter(whole, "How this unit is examined").blocks)[0]
    assert [[plain_text(cell) for cell in row] for row in (table.header, *table.rows)] == [
        ["Topic", "Nov 2023", "Dec 2024", "XY-9, Jun 2015", "XY-9, Jun 2025", "Total"],
        ["T1A", "7", "7", "", "asked", "14"],
        ["T1B", "", "", "5", "", "5"],
        ["T1C", "", "", "2", "", "2"],
    ]


def test_each_point_figure_and_example_is_printed_exactly_once(whole):
    text = printed(whole)
    for name in UNITS[1]:
        labels = [f"{name}-point-{number} " for number in range(1, 23)]
        assert {label: text.count(label) for label in labels} == dict.fromkeys(labels, 1)
        assert text.count(f"{name}-example") == 1
    assert "For another course" not in text


def test_margins_add_up_and_links_resolve(whole):
    answered = [question for question in of_kind(Question, whole) if question.answer]
    assert [margin(question) for question in answered] == [one.marks for one in answered]
    assert_links_resolve(whole)


def test_the_mock_paper_is_balanced(whole):
    parts = of_kind(Question, chapter(whole, "Mock paper").blocks)
    assert [part.number for part in parts] == [f"{n}. {c})" for n in range(1, 9) for c in "ab"]
    assert {part.marks for part in parts} == {7}
    units = Counter(
        next((unit for unit in UNITS if f"T{unit}" in wording or f"Q{unit}." in wording), 5)
        for wording in (printed([part]) for part in parts)
    )
    assert sorted(units.values()) == [3, 3, 3, 3, 4]


def test_a_whole_course_ends_with_glossary_and_index(whole):
    assert "t3b: The meaning of t3b." in printed([chapter(whole, "Glossary")])
    sittings = [one.title for one in chapter(whole, "Index of questions by sitting").blocks]
    assert sittings[:2] == ["GE-1, Nov 2023", "GE-1, Dec 2024"]
    assert "XY-9, Jun 2015 (related paper)" in sittings


def test_practice_problems_have_their_answers_only_at_the_back(bank):
    blocks = blocks_of(booklet(bank, "ge-1", unit=5))
    assert "is classified as" not in printed([chapter(blocks, "Practice problems")])
    assert "is classified as" in printed([chapter(blocks, "Answers to the practice problems")])
    assert "model-written" in printed(blocks[:1])
    assert_links_resolve(blocks)


def test_a_seed_changes_the_numbers_and_repeats_itself(bank):
    plain, first, second = (
        printed(blocks_of(booklet(bank, "ge-1", unit=5, seed=seed))[2:]) for seed in (None, 4, 4)
    )
    assert first == second != plain


def test_an_unknown_unit_is_refused(bank):
    with pytest.raises(InputError, match="Choose from: 1, 2, 3, 4, 5"):
        booklet(bank, "ge-1", unit=6)


def test_a_long_table_of_data_is_printed_once_among_the_numericals():
    solved = chapter(blocks_of(booklet(load_bank(), "cs-703b", unit=4)), "Solved numericals")
    given = [block for one in of_kind(Question, solved.blocks) for block in one.given]
    long = [printed([replace(t, caption="")]) for t in of_kind(Table, given) if len(t.rows) >= 10]
    assert len(long) == len(set(long)) > 1
    assert "Data: the table of N" in printed(given)


def test_the_mock_paper_sets_no_method_twice():
    _, numericals = mock_paper(Scope(load_bank(), "cs-703b", None, None))
    methods = [one.solution.problem.method for one in numericals]
    assert len(methods) == len(set(methods)) == 4


def test_unit_4_of_the_built_in_course():
    blocks = blocks_of(booklet(load_bank(), "cs-703b", unit=4))
    past = [one for one in of_kind(Question, blocks) if "Dec 20" in plain_text(tuple(one.tags))]
    assert [margin(question) for question in past] == [7] * 9
    assert_links_resolve(blocks)


def test_a_course_may_be_named_as_papers_print_it():
    assert "CS-703(B)" in workedout.booklet("CS-703(B)", unit=1).title
