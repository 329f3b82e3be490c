"""A small book with numbered paragraphs, a FAQ and a glossary."""

from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library
from regelwerk.render.site.pages import PageMaker, site_pages
from support.libraries import BOOK, SCENARIO, write_library

CHAPTER = """\
number: 1
title: Fighting
rules:
  attacks:
    title: Attacks
    rules:
      declare:
        text: Name a target, unless [[#cover]] forbids it.
        rules:
          in-reach: {text: The target has to be in reach.}
          in-sight: {text: "It has to be in sight, as for [[in-reach]]."}
      roll: {text: [Roll a die., {steps: [Add the bonus., Compare it.]}]}
  cover:
    title: Cover
    text: Walls give cover. See [[attacks]].
"""
FAQ = """\
questions:
  twice:
    question: May I attack twice?
    answer: No, only once.
    about: [roll, cover, chests]
    source: Official FAQ of March
errata:
  hedges: {text: Hedges count as walls., about: cover}
  heavy: {text: A chest needs two carriers., about: chests}
"""
FILES = {
    "demo/book.yaml": BOOK + "numbering: 1.1.1a\n",
    "demo/chapters/fighting.yaml": CHAPTER,
    "demo/faq.yaml": FAQ,
    "demo/scenarios/raid.yaml": SCENARIO
    + "number: 2\nrules:\n  chests: {title: Chests, text: Carry them.}\n  night: {text: It is dark.}\n",
}


def structured_library(folder, files=None):
    loaded = load_library(write_library(folder, FILES | (files or {})))
    assert loaded.library is not None
    return loaded.library


def pages_of(library, language="en"):
    return {page.path: page.content for page in site_pages(PageMaker(Locale(library, language)))}
