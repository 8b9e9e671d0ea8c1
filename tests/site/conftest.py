"""One phone for all the tests, since a first visit is slow. After it there is no network."""

import os
from pathlib import Path

import pytest

from support.browser import PATIENCE_MS
from support.ringsdb import stand_in_for_a_browser
from support.site import FileServer, Phone


@pytest.fixture(scope="session")
def built():
    folder = os.environ.get("LONEHAND_SITE")
    if not folder:
        pytest.skip("needs LONEHAND_SITE, a folder that scripts/site has built")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def files(built):
    server = FileServer(built)
    yield server
    server.close()


@pytest.fixture(scope="session")
def _visited(files, playwright, tmp_path_factory):
    from playwright.sync_api import expect

    expect.set_options(timeout=3 * PATIENCE_MS)
    folder = tmp_path_factory.mktemp("site")
    with stand_in_for_a_browser(folder) as port:
        phone = Phone(playwright, folder / "profile", files.url, {"ringsdb.com": port})
        phone.start()
        phone.open()
        files.online = False
        yield phone
        phone.close()


@pytest.fixture
def phone(_visited):
    """With one tab open. A test that expects a complaint clears `errors`."""
    yield _visited
    errors, _visited.errors[:] = list(_visited.errors), []
    assert not errors, "The browser's console shows:\n" + "\n".join(errors)


@pytest.fixture
def tab(phone):
    return phone.tab
