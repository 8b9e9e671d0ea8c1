import pytest
from fastapi.testclient import TestClient

from lonehand.engine.errors import BadInput
from lonehand.games.lotr.printed import PRINTED
from lonehand.web.app import create_app
from lonehand.web.images import _codes_by_name, find_images

CORE = "51223bd0-ffd1-11df-a976-0801200c9"


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "cards"
    (folder / "Core").mkdir(parents=True)
    for name in (
        "01001.PNG",  # Aragorn
        f"{CORE}001.jpg",  # Aragorn again
        f"Core/{CORE}081.jpg",  # Wolf Rider
        f"Core/{CORE}137.jpg",  # Ambush on the Shore, a quest
        f"Core/{CORE}137.B.jpg",
        "01002.svg",
        "holiday.jpg",
    ):
        (folder / name).write_text(name, encoding="utf-8")
    return folder


def test_images_are_found_by_code_or_octgn_id(folder):
    assert {code: path.name for code, path in find_images(folder).items()} == {
        "01001": "01001.PNG",
        "01081": f"{CORE}081.jpg",
        "01128": f"{CORE}137.B.jpg",
    }


def test_a_request_names_a_card_and_never_a_file(store, folder):
    client = TestClient(create_app(store, images=find_images(folder)), base_url="http://127.0.0.1")
    assert client.get("/api/images").json() == ["01001", "01081", "01128"]
    aragorn = client.get("/images/01001")
    assert (aragorn.text, aragorn.headers["content-type"]) == ("01001.PNG", "image/png")
    for name in ("holiday.jpg", "holiday", "01002", "..%2Fcards%2Fholiday.jpg"):
        assert client.get(f"/images/{name}").status_code == 404


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(BadInput, match="nowhere"):
        find_images(tmp_path / "nowhere")


def test_a_contract_has_an_image_for_each_side(tmp_path):
    for name in ("21074.jpg", "21074.B.jpg"):
        (tmp_path / name).touch()
    found = {code: path.name for code, path in find_images(tmp_path).items()}
    assert found == {"21074": "21074.jpg", "21074b": "21074.B.jpg"}


def test_every_card_can_be_found_by_an_octgn_id():
    by_id = {code for name, code in _codes_by_name().items() if "-" in name}
    assert not set(PRINTED) - by_id
