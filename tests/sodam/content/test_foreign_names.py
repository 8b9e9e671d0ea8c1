"""Names in any script reach a redirected file and the printed roster."""

import io
import os
import subprocess
import sys

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from lonehand.games.sodam.content import built_in
from lonehand.games.sodam.warband import read_warband

BAND, GIMLI = "Дружина", "Гимли"


def redirected(encoding, *arguments):
    command = [sys.executable, "-m", "lonehand", "warband", *arguments, f"v1{BAND}@K{GIMLI}@"]
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    return subprocess.run(command, capture_output=True, env=environment, check=True).stdout


@pytest.mark.parametrize("command", ["export", "check"])
def test_redirected_output_is_utf_8_under_a_code_page(command):
    assert GIMLI in redirected("cp1252", command).decode("utf-8")


def test_a_code_printed_in_ascii_reads_back_the_same():
    band = read_warband(redirected("ascii", "export", "--as", "file").decode("ascii"), built_in())
    assert (band.name, band.members[0].name) == (BAND, GIMLI)


def write_font(path, letters):
    """A font that draws each of these letters as a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 800))
    pen.lineTo((1000, 0))
    pen.closePath()
    names = [".notdef", *(f"uni{ord(letter):04X}" for letter in letters)]
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    font.setupGlyf(dict.fromkeys(names, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable(
        {"familyName": "Peaks", "styleName": "Regular", "fullName": "Peaks", "psName": "Peaks"}
    )
    font.setupOS2()
    font.setupPost()
    font.save(path)
    return str(path)


def test_the_roster_uses_an_installed_font_and_names_what_none_has(run_cli, tmp_path, monkeypatch):
    installed = [write_font(tmp_path / "peaks.ttf", "ギムリ")]
    monkeypatch.setattr("matplotlib.font_manager.findSystemFonts", lambda: installed)
    out = tmp_path / "map.pdf"
    run = run_cli("dungeon", "--tiles", 1, "--warband", f"v1@Gギムリ@G矮人@G{GIMLI}@", "--out", out)
    assert run.err == "Warning: no installed font can print “矮人”, so the PDF shows boxes.\n"
    roster = pypdf.PdfReader(io.BytesIO(out.read_bytes())).pages[-1]
    fonts = [font.get_object()["/BaseFont"] for font in roster["/Resources"]["/Font"].values()]
    assert any("Peaks" in font for font in fonts)
    assert "ギムリ" in roster.extract_text()
    assert "Letters printed as boxes" in roster.extract_text()
