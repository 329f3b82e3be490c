"""WeasyPrint, set up once per process: pinned fonts only, no files, no network, and no warning unheard."""

import contextlib
import io
import logging
import os
import re
import warnings
from collections.abc import Iterator, Mapping
from copy import copy
from ctypes.util import find_library
from functools import cache, lru_cache
from typing import Any

from regelwerk.diagnostics import CommandError
from regelwerk.language.fonts import font_files
from regelwerk.model.picture import PictureFile
from regelwerk.publish.pictures import for_print
from regelwerk.resources import TEMPLATES

PANGO_MISSING = """\
PDFs need the system libraries Pango and HarfBuzz, and they were not found. Install them:
  Debian, Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora:          sudo dnf install pango
  macOS:           brew install pango
`regelwerk check` and `regelwerk calc` work without them."""
_UNNEEDED_DEFAULT = re.compile(r"^(\[dir|:is\(|:link|::footnote|::note|@counter-style|input|table:is)")


def require_pango() -> None:
    """Raises CommandError with what to install. WeasyPrint is only imported if a quick look finds nothing."""
    if not (find_library("pangoft2-1.0") and find_library("harfbuzz-subset")):
        weasyprint()


@cache
def weasyprint() -> Any:
    try:
        # It prints advice of its own when a library is missing, and warns of a machine without fonts.
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint as module
            from weasyprint.text.ffi import harfbuzz_subset
    except OSError:
        raise CommandError(PANGO_MISSING) from None
    if not harfbuzz_subset:
        raise CommandError(PANGO_MISSING)
    return module


@cache
def font_configuration() -> Any:
    return new_font_configuration()


def new_font_configuration() -> Any:
    weasyprint()
    from weasyprint.text.ffi import ffi, fontconfig, pangoft2
    from weasyprint.text.fonts import FontConfiguration

    with _environment_variable("FONTCONFIG_FILE", str(TEMPLATES / "print" / "fonts.conf")):
        fonts = FontConfiguration()
    # `@font-face` would copy each file to a temporary folder, which a worker process leaves behind.
    for file in font_files():
        fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(file))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return fonts


@cache
def url_fetcher() -> Any:
    """The logo comes as a `data:` address. Anything else is refused, which is logged as an error."""
    return weasyprint().URLFetcher(allowed_protocols=("data",), allow_redirects=False)


@lru_cache(maxsize=128)
def stylesheet(css: str) -> tuple[Any, tuple[str, ...]]:
    """Parsed, with its warnings, which every document that uses it has to hear of."""
    with logged_warnings() as complaints:
        parsed = weasyprint().CSS(string=css, font_config=font_configuration(), url_fetcher=url_fetcher())
    return parsed, tuple(complaints)


def _picture_fetcher(pictures: Mapping[str, PictureFile]) -> Any:
    """Gives the library's own pictures, and leaves any other address to `url_fetcher`."""

    def fetch(address: str, headers: object = None) -> Any:
        scheme, _, name = address.partition(":")
        if scheme != "picture" or name not in pictures:
            return url_fetcher().fetch(address, headers)
        content, media_type = for_print(pictures[name])
        return weasyprint().urls.URLFetcherResponse(address, content, {"Content-Type": media_type})

    fetcher = copy(url_fetcher())
    fetcher.fetch = fetch
    return fetcher


def parse(html: str, pictures: Mapping[str, PictureFile] | None = None) -> Any:
    page = weasyprint().HTML(string=html, url_fetcher=_picture_fetcher(pictures or {}))
    page._ua_stylesheets = lambda forms=False: [_lean_defaults()]
    return page


@cache
def _lean_defaults() -> Any:
    """WeasyPrint's default styles, without those that are tried on every element and never needed here."""
    from weasyprint.html import UA

    rules = (line for line in UA.splitlines() if not _UNNEEDED_DEFAULT.search(line))
    return weasyprint().CSS(string="\n".join(rules).replace("\n::marker", "\nli::marker"))


@contextlib.contextmanager
def logged_warnings() -> Iterator[list[str]]:
    handler = _WarningCollector(logging.WARNING)
    logger = logging.getLogger("weasyprint")
    propagate, logger.propagate = logger.propagate, False
    logger.addHandler(handler)
    try:
        yield handler.messages
    finally:
        logger.removeHandler(handler)
        logger.propagate = propagate


class _WarningCollector(logging.Handler):
    def __init__(self, level: int) -> None:
        super().__init__(level)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextlib.contextmanager
def _environment_variable(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before
