"""The layer that lets one test run in Chromium and in WebKit does the same in both."""

import pytest
from support import phones
from support.libraries import write_library
from support.site import build_site


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    return build_site(write_library(folder / "rules"), folder / "site")


def test_a_game_is_scored_and_found_again_without_the_server(phone, serve, small_site, monkeypatch):
    server = serve(small_site)
    phone.open(f"{server.url}demo/raid.html")
    assert phone.run("() => [innerWidth, innerHeight]") == [360, 740]
    assert ("Chrome" in phone.run("() => navigator.userAgent")) == (phone.engine == "chromium")
    phone.fill('[data-path="a.chests"]', "2")
    phone.press("ArrowUp")
    phone.fill('[data-path="b.chests"]', "1")
    phone.expect_texts(".board b", ["3", "1"])
    phone.wait_for(lambda: phone.run("() => navigator.serviceWorker.controller?.state === 'activated'"))
    server.stop()
    phone.open(f"{server.url}index.html")
    phone.back()
    phone.reload()
    phone.expect_text("[data-part=verdict]", "Player A wins")
    phone.resize(**phones.ABOVE_KEYBOARD)
    phone.tap('[data-path="a.chests"]')
    phone.expect_in_view('[data-path="a.chests"]')
    assert not phone.is_in_view("h1")
    monkeypatch.setattr(phones, "PATIENCE_SECONDS", 0)
    with pytest.raises(AssertionError, match="Player A wins"):
        phone.expect_text("[data-part=verdict]", "Player B wins")
