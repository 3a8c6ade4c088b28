"""PDFs are read back with pdfplumber, which shares no code with what wrote them."""

from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pdfplumber
import pygame
import pytest
from msgspec import structs

from game.cli import main
from game.scenario import library
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario, parse_scenario
from game.ui.picture import layout
from game.ui.printing import pdf
from game.ui.printing.edition import Edition
from game.ui.printing.job import Job
from game.ui.printing.marks import Clipped, Photo, Words
from game.ui.studio.print_dialog import PrintDialog
from game.ui.studio.writing import Writing
from tests.ui.hands import Hands

NAME = 'Café "Zoë\'s" <b> & [Łódź] (Дон) 東'


def yard(unit="in", width=12, **more):
    def side(name, x):
        fighter = {"id": f"{name}1", "profile": "ganger", "at": [x, 7], "base": 1.5, "name": NAME}
        return {"id": name, "briefing": f"Secret of {name}.", "units": [fighter]}

    scenario = {
        "format": 1,
        "name": NAME,
        "ruleset": "gang_war",
        "table": {"width": width, "depth": 9, "unit": unit},
        "terrain": [{"id": "shed", "polygon": [[1, 2], [4, 2], [4, 4], [1, 4]], "height": 2.5}],
        "sides": [side("red", 2), side("blue", 10)],
    }
    return msgspec.yaml.encode(scenario | more).decode()


def written(path, setup, *parts, paper="a4"):
    list(Job(Edition(setup), frozenset(parts), paper, painted=False).write(path))
    return path


def sizes(page):
    return [(round(s["width"], 2), round(s["height"], 2)) for s in page.rects + page.curves]


def marks(edition):
    pages = Job(edition, frozenset({"sheet", "counters"})).pages()
    flat = [m for p in pages for k in p.marks for m in (k.marks if type(k) is Clipped else [k])]
    return [mark for mark in flat if not isinstance(mark, Photo)]


def said(edition):
    return " ".join(mark.text for mark in marks(edition) if isinstance(mark, Words))


@pytest.mark.parametrize(
    ("unit", "points", "paper", "page"),
    [("in", 72, "letter", [612, 792]), ("cm", 72 / 2.54, "a4", [595.28, 841.89])],
)
def test_one_inch_measures_one_inch(tmp_path, unit, points, paper, page):
    setup = parse_scenario(yard(unit))
    with pdfplumber.open(written(tmp_path / "a.pdf", setup, "table", "counters", paper=paper)) as f:
        tile, counters = f.pages[1], f.pages[-1]
        assert sorted([tile.width, tile.height]) == pytest.approx(page, abs=0.01)
        assert (round(3 * points, 2), round(2 * points, 2)) in sizes(tile)
        assert sizes(counters).count((round(1.5 * points, 2),) * 2) == 2
        ticks = [line for line in counters.lines if round(line["height"], 2) == 8]
        for level, step in zip(sorted({t["top"] for t in ticks}), (72, 72 / 2.54), strict=True):
            xs = [tick["x0"] for tick in ticks if tick["top"] == level]
            assert xs[4] - xs[0] == pytest.approx(4 * step, abs=0.01)


def test_a_piece_across_a_seam_meets_itself_when_the_pages_are_joined(tmp_path):
    wall = {"id": "wall", "polygon": [[5, 2], [11, 2], [11, 3], [5, 3]]}
    setup = parse_scenario(yard(terrain=[wall]))
    with pdfplumber.open(written(tmp_path / "a.pdf", setup, "table")) as file:
        _, west, east = file.pages
        a, b = ((p.rects + p.curves)[sizes(p).index((432, 72))]["x0"] for p in (west, east))
        seam = next(line["x0"] for line in west.lines if line["dash"] and line["dash"][0])
        cut = min(box["x0"] for box in east.rects if box["height"] == pytest.approx(9 * 72))
        assert a - seam == pytest.approx(b - cut, abs=0.01)


def test_names_and_long_briefings_stay_text_in_a_pdf(tmp_path):
    story = [f"wörd{n}" for n in range(1500)]
    setup = parse_scenario(yard(briefing=" ".join(story) + " " + "q" * 300))
    with pdfplumber.open(written(tmp_path / "a.pdf", setup, "sheet")) as file:
        text = " ".join(page.extract_text() for page in file.pages)
        assert file.metadata["Title"] == NAME
        assert all("Inter" in letter["fontname"] for letter in file.pages[0].chars)
        assert all(
            c["x1"] < p.width and c["bottom"] < p.height for p in file.pages for c in p.chars
        )
    assert text.startswith(NAME)
    assert [word for word in text.split() if word.startswith("wörd")] == story
    assert text.count("q") >= 300
    assert "1 Block 3 × 2 2.5 – 1 2 8 5" in text


@pytest.mark.parametrize("unit", ["in", "cm"])
def test_an_svg_is_true_size_and_keeps_its_text(tmp_path, unit):
    setup = parse_scenario(yard(unit, briefing="</text> & \t ]]>"))
    root = ElementTree.parse(written(tmp_path / "a.svg", setup)).getroot()
    texts = [each.text for each in root.findall(".//{*}text")]
    assert {NAME, "</text> & ]]>"} <= set(texts)
    scale = float(root.get("width").removesuffix(unit)) / float(root.get("viewBox").split()[2])
    table = root.find("{*}clipPath/{*}rect")
    assert float(table.get("width")) * scale == pytest.approx(12, abs=0.001)


@pytest.mark.parametrize(
    ("flags", "told"),
    [([], {"red", "blue"}), (["--side", "blue"], {"blue"}), (["--shared"], set())],
)
def test_a_briefing_is_only_for_its_side(tmp_path, flags, told):
    (source := tmp_path / "a.yaml").write_text(yard(), "utf-8")
    assert main(["render", str(source), "-o", str(tmp_path / "a.svg"), *flags]) == 0
    text = (tmp_path / "a.svg").read_text("utf-8")
    assert {side for side in ("red", "blue") if f"Secret of {side}" in text} == told


def test_a_sides_copy_is_the_same_wherever_its_hidden_enemy_stands():
    text = library.find("learn-bct").read_text("utf-8")
    moved = msgspec.yaml.decode(text)
    moved["sides"][1]["units"][0] |= {"name": "Ghost", "facing": 45}
    moved["sides"][1]["units"][0]["at"][1] -= 4
    setups = [parse_scenario(each) for each in (text, msgspec.yaml.encode(moved).decode())]
    mine = [Edition(setup, [next(iter(setup.sides))]) for setup in setups]
    assert "Ghost" in said(Edition(setups[1]))
    assert marks(mine[0]) == marks(mine[1])
    assert len({pygame.image.tobytes(layout(each), "RGB") for each in mine}) == 1


def test_only_its_owner_learns_which_marker_is_real():
    setup = load_scenario(library.find("the-compound"))
    state = setup.opening().state

    def with_real(number, reader):
        hidden = {
            name: structs.replace(marker, real=n == number)
            for n, (name, marker) in enumerate(state.hidden.items())
        }
        return Edition(setup, [reader], structs.replace(state, hidden=hidden))

    owner = next(iter(state.hidden.values())).side
    enemy = setup.opponent(owner).id
    assert "(real)" in said(with_real(0, owner))
    assert marks(with_real(0, enemy)) == marks(with_real(1, enemy))


@pytest.mark.parametrize("name", ["the-silos", "mill-stream", "bridge-town"])
def test_the_umpires_sheet_lists_every_unit(name):
    edition = Edition(load_scenario(library.find(name)))
    words = set(said(edition).split())
    for unit in edition.battle.state.units.values():
        assert {edition.codes[unit.id], *unit.name.split()} <= words


def test_an_output_that_fails_overwrites_nothing(tmp_path, monkeypatch):
    (path := tmp_path / "a.pdf").write_text("old")
    with pytest.raises(BadFile, match="the most is 500"):
        written(path, parse_scenario(yard(width=9000)), "table")

    def fill_the_disk(pages, title, draft):
        draft.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(pdf, "write", fill_the_disk)
    with pytest.raises(BadFile, match="no space left"):
        written(path, parse_scenario(yard()), "counters")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_the_dialog_prints_what_was_clicked_and_can_be_cancelled(tmp_path):
    hands, path = Hands(), tmp_path / "club.pdf"
    hands.window.show(PrintDialog(hands.window, parse_scenario(yard())))
    hands.frame()
    for button in ("Plain", "Blue", "Letter", "Counters", "Next", "Save PDF…"):
        hands.click(button)
    hands.type(str(path), into="File name")
    assert isinstance(hands.top, Writing)
    hands.press("escape")
    assert not list(tmp_path.glob("*.pdf")) + list(tmp_path.glob(".*.pdf"))
    hands.click("Save PDF…")
    hands.type(str(path), into="File name")
    while isinstance(hands.top, Writing):
        hands.frame()
    with pdfplumber.open(path) as file:
        text = " ".join(page.extract_text() for page in file.pages)
        assert file.pages[0].width == 612
    assert "Secret of blue" in text and "Secret of red" not in text and "Counters" in text


@pytest.mark.parametrize(
    ("players", "copy"),
    [
        (["human", "human"], "Shared copy"),
        (["random", "human"], "only"),
        (["random"] * 2, "Umpire"),
    ],
)
def test_a_save_shows_what_its_human_players_may_know(tmp_path, players, copy):
    stored = Path(__file__).parents[1] / "formats" / "save-1-bct-hexes.json"
    save = msgspec.json.decode(stored.read_bytes()) | {"players": players}
    (source := tmp_path / "save.json").write_bytes(msgspec.json.encode(save))
    assert main(["render", str(source), "-o", str(tmp_path / "a.svg")]) == 0
    texts = [each.text for each in ElementTree.parse(tmp_path / "a.svg").findall(".//{*}text")]
    assert copy in texts[1]
    guarded = [text for text in texts if text.startswith(("Only what its enemy", "Not yet seen"))]
    assert len(guarded) == players.count("human")
