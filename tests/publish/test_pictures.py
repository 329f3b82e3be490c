"""Pictures and icons on the site, in PDFs, in the preview, in stamps, in caches and in `diff`."""

import re
import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from support.command import regelwerk
from support.libraries import SCENARIO
from support.pdfs import DECK
from support.pictures import ICONS, bitmap, illustrated_library, svg

from regelwerk.changes.report import describe_changes
from regelwerk.language.locale import Locale
from regelwerk.model.walk import content_text
from regelwerk.pipeline import build, check, checked_library
from regelwerk.preview.watch import Watcher
from regelwerk.publish.cache import Cache
from regelwerk.publish.last_build import LastBuild
from regelwerk.publish.pictures import for_print, picture_tasks
from regelwerk.publish.print import pdf
from regelwerk.publish.print.fitting import fit
from regelwerk.publish.print.handouts import DECK_FORMAT
from regelwerk.publish.tasks import run_tasks
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.cards import deck_documents, scenario_card
from regelwerk.stamps import content_stamp

DEEP = "a/b/c/photo.jpg"
PICTURE = f"picture: {{file: {{en: {DEEP}, de: pictures/a.png}}, description: 'A \"<b>bridge'}}"


def write(folder, colour="red", files=None, text="Toll"):
    own = {
        "library.yaml": "format: 1\ntitle: Tests\nlanguages: [en, de]",
        "demo/scenarios/raid.yaml": SCENARIO.replace("Place five chests.", f"['Pay 2{{coin}}.', {PICTURE}]"),
        f"demo/{DEEP}": bitmap("JPEG", (3000, 1000), colour),
    }
    return illustrated_library(folder, text, own | (files or {}))


def library(folder, *arguments, **options):
    return checked_library(write(folder, *arguments, **options))[0]


def stamps(loaded):
    book = loaded.books["demo"]
    return [content_stamp(book, book.scenarios[0], Locale(loaded, language)) for language in ("en", "de")]


def card_key(loaded):
    book = loaded.books["demo"]
    return content_text(scenario_card(book, book.scenarios[0], Locale(loaded, "en")))


def test_a_build_has_them_on_pages_offline_in_the_search_and_in_pdfs(tmp_path):
    out = tmp_path / "public"
    build(write(tmp_path / "rules", text=f"[{PICTURE}]"), out, use_cache=False)
    worker, sizes = (out / "sw.js").read_text(), {}
    for page in (out / "demo/raid.html", out / "de/demo/raid.html"):
        html = page.read_text("utf-8")
        icon, picture = re.findall(r'<img[^>]* src="([^"]*/pictures/[^"]*)"', html)
        assert 'alt="A &#34;&lt;b&gt;bridge"' in html
        assert b"<circle" in (page.parent / icon).read_bytes()
        assert all(Path(address).name in worker for address in (icon, picture))
        sizes[page.parent.parent.name] = Image.open(page.parent / picture).size
    assert sizes == {"public": (1400, 467), "de": (60, 40)}
    assert all(words in (out / "search-index.js").read_text("utf-8") for words in ("Pay 2 coin.", "bridge"))
    for file in (out / "pdf/en/demo/raid.pdf", out / "pdf/en/demo.pdf"):
        assert {one.image.size for page in PdfReader(file).pages for one in page.images} == {(2000, 667)}


def test_a_photo_is_published_upright_and_without_its_notes(tmp_path):
    notes = Image.Exif()
    notes[0x0112], notes[0x013B] = 6, "Anna"
    loaded = library(tmp_path, files={f"demo/{DEEP}": bitmap("JPEG", exif=notes, comment="Anna")})
    (file,) = (file for file in loaded.pictures.values() if file.format == "JPEG")
    for content in (run_tasks(picture_tasks(loaded))[file.path_on_site], for_print(file)[0]):
        assert Image.open(BytesIO(content)).size == (40, 60)
        assert b"Anna" not in content


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "expected"),
    [
        ("PNG", "I;16", 0x8000, (128, 128, 128, 255)),
        ("PNG", "LA", (0, 100), (0, 0, 0, 100)),
        ("PNG", "1", 1, (255, 255, 255, 255)),
        ("JPEG", "CMYK", (0, 0, 0, 0), (255, 255, 255, 255)),
    ],
)
def test_unusual_colours_are_kept(tmp_path, kind, mode, colour, expected):
    loaded = library(tmp_path, files={"demo/pictures/a.png": bitmap(kind, colour=colour, mode=mode)})
    (file,) = (file for file in loaded.pictures.values() if file.source.name == "pictures/a.png")
    assert Image.open(BytesIO(for_print(file)[0])).convert("RGBA").getpixel((1, 1)) == expected


def test_stamp_and_cache_key_follow_the_pictures_that_a_card_shows(tmp_path):
    first, moved = library(tmp_path / "a"), library(tmp_path / "b")
    repainted = library(tmp_path / "c", "blue")
    other_icon = library(tmp_path / "d", files={"demo/icons/coin.svg": svg("<path/>")})
    other_german = library(tmp_path / "e", files={"demo/pictures/a.png": bitmap(colour="blue")})
    editions = (moved, repainted, other_icon, other_german)
    changed = [
        [one != other for one, other in zip(stamps(first), stamps(new), strict=True)] for new in editions
    ]
    assert changed == [[False, False], [True, False], [True, True], [False, True]]
    assert [card_key(new) != card_key(first) for new in editions] == [False, True, True, False]


def test_the_last_build_and_the_preview_notice_a_changed_picture(tmp_path):
    rules, cache = write(tmp_path / "rules"), Cache(tmp_path / "cache")
    watcher, seen = Watcher(rules, lambda problems: None), []
    for tail in (b"a", b"b"):
        (rules / "demo" / DEEP).write_bytes(bitmap("JPEG") + bytes(1_500_000) + tail)
        (file,) = (file for file in check(rules)[0].pictures.values() if file.format == "JPEG")
        assert watcher.current().site.file(file.path_on_site).startswith(b"RIFF")
        seen.append(LastBuild(rules, cache).key)
    assert seen[0] != seen[1]


def test_diff_tells_pictures_icons_maps_and_subheadings(tmp_path):
    text = (
        "[map: {objects: {hut: {name: Hut, size: SIZE cm}}},"
        ' table: {pasted: "a|b|c\\n-|-|-\\nPart SIZE\\nx|y|z"}, table: {rows: [[Same]]}]'
    )
    old = library(tmp_path / "old", text=text.replace("SIZE", "4"))
    files = {"demo/icons/coin.svg": svg("<path/>")}
    new = library(tmp_path / "new", "blue", files, text.replace("SIZE", "6"))
    report = "\n".join(describe_changes(old, Locale(new, "en"))).replace("\xa0", " ")
    for expected in (
        f"changed: {DEEP}",
        "changed: icons/coin.svg",
        "width 4 cm → 6 cm",
        "[-Part 4-] {+Part 6+}",
    ):
        assert report.count(expected) == 1, report
    assert "pictures/a.png" not in report


def test_diff_reads_a_large_picture_from_a_git_revision(tmp_path):
    write(tmp_path, files={f"demo/{DEEP}": bitmap("JPEG") + bytes(1_500_000)})
    for command in ("init", "add .", "-c user.name=A -c user.email=a@example.org commit -m One"):
        subprocess.run(["git", *command.split()], cwd=tmp_path, check=True, capture_output=True)
    assert f"Picture changed: {DEEP}" in regelwerk("diff", "HEAD", write(tmp_path), "--rules", tmp_path).out


def test_the_manuals_examples_pass(tmp_path):
    page = (Path(__file__).parents[2] / "docs/pictures.md").read_text("utf-8")
    examples = [one for one in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL) if one.startswith("text:")]
    files = {f"demo/chapters/c{n}.yaml": f"title: C\n{one}" for n, one in enumerate(examples)}
    files |= {
        "demo/book.yaml": ICONS,
        "demo/pictures/setup.png": bitmap(),
        "demo/tables/prices.csv": "a,b\nc,d",
    }
    assert len(examples) == 4
    assert check(illustrated_library(tmp_path, "A", files))[1] == []


def test_an_icon_stays_on_the_line_of_its_number_and_full_stop(tmp_path):
    loaded = library(tmp_path, text="'Pay 2{coin}. Or {coin} <here>.'")
    html = HtmlWriter(Locale(loaded, "en")).block(loaded.books["demo"].chapters[0].text[0])
    expected = '<p>Pay <span class="with-icon">2coin.</span> Or coin &lt;here&gt;.</p>'
    assert re.sub(r'<img [^>]*alt="(\w+)"[^>]*>', r"\1", html) == expected


def test_a_card_with_a_picture_and_a_footnote_fits_and_prints_both(tmp_path):
    blocks = f"['Dig.{{why}}', {PICTURE}, footnotes: {{why: Gold lies deep.}}]"
    files = {"demo/decks/events.yaml": DECK.replace("Roll again.", blocks)}
    files[f"demo/{DEEP}"] = bitmap("JPEG", (500, 3000))
    loaded = library(tmp_path, files=files)
    book = loaded.books["demo"]
    fronts = {one.name: one for one, _ in deck_documents(book, book.decks[0], Locale(loaded, "en")).fronts}
    (page,) = PdfReader(BytesIO(pdf.write([fit(fronts["Raven"], DECK_FORMAT)]))).pages
    assert len(page.images) == 1
    assert "Gold lies deep." in page.extract_text()
