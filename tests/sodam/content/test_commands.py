import io
import json

import pypdf
import pytest
from defusedxml import ElementTree

from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.dungeon import artwork, pdf, svg
from lonehand.games.sodam.dungeon.pdf import map_pieces
from lonehand.games.sodam.warband import read_warband
from support.dungeons import RATFOLK, laid

SVG = "{http://www.w3.org/2000/svg}"


def test_dungeon_json_lists_the_tiles_in_squares(run_cli):
    tiles = run_cli("dungeon", "--tiles", 3, "--seed", 7, "--json").json["tiles"]
    assert [(t["x"], t["y"]) for t in tiles] == [(t.x, t.y) for t in laid("clear", 3, 7)[0].tiles]
    assert [tile["size"] for tile in tiles[:4]] == ["small", "large", "large", "large"]
    for tile in tiles:
        large = tile["size"] == "large"
        assert sorted([tile["width"], tile["height"]]) == [8 if large else 4, 8]
        assert tile["has_card"] == large


def test_dungeon_prints_a_map_and_its_rolls(run_cli):
    run = run_cli("dungeon", "--content", RATFOLK, "--scenario", "warren", "--seed", 1)
    assert run.out.startswith("The Warren: 4 tiles, seed 1\n")
    assert "########" in run.out
    assert "joins the north side of Start" in run.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dungeon", "--tiles", 0], "from 1 to 200"),
        (["dungeon", "--scenario", "escap"], "Did you mean 'escape'"),
        (["dungeon", "--out", "map.png"], ".svg or .pdf"),
        (["dungeon", "--out", "no/such/folder/map.svg"], "map.svg"),
        (["dungeon", "--paper", "a3"], "a4 or letter"),
        (["warband", "check", "v1@G*zz@"], "'zz'"),
        (["warband", "check", "missing.owc.txt"], "missing.owc.txt"),
        (["warband", "check", ""], "empty"),
        (["warband", "export", "--as", "pickle"], "Unknown form"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run_cli, arguments, cause):
    run = run_cli(*arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_a_map_of_one_tile_says_so():
    layout, _ = laid()
    assert "A map of 1 tile<" in svg.picture(layout._replace(tiles=layout.tiles[:1]))


def test_the_svg_keeps_names_as_text_and_needs_no_styles(run_cli, tmp_path):
    (tmp_path / "pack.toml").write_text('scenarios.clear.name = "<script>&"', encoding="utf-8")
    out = tmp_path / "map.svg"
    run_cli("dungeon", "--tiles", 2, "--seed", 1, "--content", tmp_path / "pack.toml", "--out", out)
    root = ElementTree.parse(out).getroot()
    assert root.find(f"{SVG}title").text == "<script>&: 2 tiles, seed 1"
    assert {node.tag.removeprefix(SVG) for node in root.iter()} == {
        "svg",
        "title",
        "g",
        "path",
        "text",
    }
    assert not any("style" in node.attrib for node in root.iter())
    zeros = root.findall(f".//{SVG}g[@class='ground-zero-label']/{SVG}text")
    marked = [(int(zero.get("x")) // 100, int(zero.get("y")) // 100) for zero in zeros]
    assert marked == [tile.square(0, 0) for tile in laid("clear", 2, 1)[0].tiles]


@pytest.mark.parametrize(("paper", "size"), [("a4", [595, 842]), ("Letter", [612, 792])])
def test_the_pdf_has_one_inch_squares_cards_and_a_roster(run_cli, tmp_path, paper, size):
    out = tmp_path / "map.pdf"
    band = "v1$x^$@GBifur*m1@"
    run_cli("dungeon", "--tiles", 1, "--seed", 1, "--paper", paper, "--warband", band, "--out", out)
    pages = pypdf.PdfReader(io.BytesIO(out.read_bytes())).pages
    assert all([round(page.mediabox.width), round(page.mediabox.height)] == size for page in pages)
    texts = [page.extract_text() for page in pages]
    sheets = [page for page, text in zip(pages, texts, strict=True) if "One square is" in text]
    pieces = map_pieces(laid("clear", 1, 1)[0])
    assert [piece.box[2:] for piece in pieces] == [(7, 9)] * len(sheets)
    # Each sheet shows 7 by 9 squares through a clipping box, at 72 points to the inch.
    for sheet in sheets:
        boxes = [box[2:] for box, name in sheet.get_contents().operations if name == b"re"]
        assert [7 * 72, 9 * 72] in [[round(side, 2) for side in box] for box in boxes]
    assert sum(text.count("Four warriors") for text in texts) == 3
    assert "$x^$: 24 points" in texts[-1]
    assert "Bifur" in texts[-1]


def test_the_sheets_cover_every_square_once():
    layout, _ = laid(tiles=7)
    boxes = [piece.box for piece in map_pieces(layout)]
    for x, y in layout.terrain():
        assert sum(0 <= x - left < w and 0 <= y - top < h for left, top, w, h in boxes) == 1


def test_warband_check_prices_and_warns(run_cli):
    checked = run_cli("warband", "check", "v1X@bGBat*fy@", "--json").json
    assert (checked["points"], checked["figures"]) == (100, 2)
    assert checked["warnings"] == ["Flying is priced but not played (Bat 1, Bat 2)."]
    assert "Drar and Murin: 7 figures, 288 points" in run_cli("warband", "check").out


@pytest.mark.parametrize("name", ["band.owc.txt", "band.json"])
def test_an_exported_file_reads_back(run_cli, tmp_path, name):
    run_cli("warband", "export", "--out", tmp_path / name)
    assert run_cli("warband", "check", tmp_path / name).out == run_cli("warband", "check").out
    link = run_cli("warband", "export", tmp_path / name, "--as", "link").out.strip()
    assert json.loads(run_cli("warband", "check", link, "--json").out)["points"] == 288


def test_a_pdf_counts_its_pages_as_it_goes_and_letters_the_map_once(monkeypatch):
    layout, content = laid("clear", 2, 1)[0], built_in()
    told, lettered = [], []
    monkeypatch.setattr(pdf, "labels", lambda layout: lettered.append(1) or artwork.labels(layout))
    arguments = (layout, content.scenarios["clear"], content, read_warband(None, content), "Two")
    file = pdf.printed(*arguments, progress=lambda *count: told.append(count))
    pages = len(pypdf.PdfReader(io.BytesIO(file)).pages)
    assert told == [(number, pages) for number in range(1, pages + 1)]
    assert len(lettered) == 2 < len(map_pieces(layout))  # the overview, and all the sheets
