"""Whatever people have bookmarked, linked or printed as a QR code is in the build of today's rules."""

import json

from support.release import recorded
from support.site import read_html

ADDRESSES = recorded("addresses")
ANCHORS = recorded("anchors")


def missing(public, paths):
    return [path for path in paths if not (public / path).is_file()]


def test_pages_and_the_targets_of_qr_codes(public):
    assert missing(public, [*ANCHORS, *ADDRESSES["qr codes"]]) == []


def test_anchors(public):
    lost = []
    for page, anchors in ANCHORS.items():
        today = set(read_html((public / page).read_bytes()).values("id"))
        lost += [f"{page}#{anchor}" for anchor in anchors if anchor not in today]
    assert lost == []


def test_pdfs(public):
    assert missing(public, ADDRESSES["pdfs"]) == []


def test_the_files_that_an_installed_site_asks_for(public):
    """A phone that stored the release learns of a new build only through the service worker's address."""
    assert missing(public, ADDRESSES["other files"]) == []
    manifest = json.loads((public / "manifest.webmanifest").read_bytes())
    assert [key for key in ADDRESSES["manifest keys"] if key not in manifest] == []
