"""Small libraries as PDFs, and reading those back."""

import re
from io import BytesIO

from pypdf import PdfReader

from regelwerk import pipeline
from regelwerk.publish.print.downloads import print_tasks
from regelwerk.publish.tasks import run_tasks
from support.libraries import write_library

MM = 72 / 25.4
SENTENCE = "Every figure that stands near a chest may try to open it once in each round. "

DECK = """\
title: Events
summary: Draw one.
kinds:
  weather:
    title: Weather
    cards:
""" + "".join(f"      w{n}: {{title: Sky{n}, text: It rains.}}\n" for n in range(8))
DECK += """\
  omen:
    title: Omen
    cards:
      raven: {title: Raven, text: Roll again.}
      comet: {title: Comet, text: Lose a turn.}
"""


def load(folder, files=None):
    return pipeline.checked_library(write_library(folder, files))[0]


def printed(folder, files=None):
    return run_tasks(print_tasks(load(folder, files)))


def paragraphs(count):
    """A list of that many, for `setup:`."""
    return "".join(f"\n  - Part{n} {SENTENCE * 3}" for n in range(count))


def read(pdf):
    return PdfReader(BytesIO(pdf))


def size(box):
    return round(box.width / MM, 1), round(box.height / MM, 1)


def letters(text):
    """Without the spaces and hyphens that line breaks add and take."""
    return re.sub(r"[\s-]", "", text)


def text_of(pdf):
    return "\n".join(page.extract_text() for page in read(pdf).pages)


def placed(page):
    """Each face on a sheet: millimetres from the left and the bottom, and its text."""
    forms = page["/Resources"]["/XObject"]
    found = re.findall(r"(\S+) (\S+) cm (\S+) Do", page.get_contents().get_data().decode())
    return [
        (round(float(x) / MM, 1), round(float(y) / MM, 1), page.extract_xform_text(forms[name]))
        for x, y, name in found
    ]


def type_sizes(pdf):
    """The size in points of each run of text, with its words, on pages that are not imposed."""
    runs = []

    def visit(text, transform, matrix, font, size):
        if text.strip():
            runs.append((round(size * abs(complex(*transform[:2])) * abs(complex(*matrix[:2])), 2), text))

    for page in read(pdf).pages:
        page.extract_text(visitor_text=visit)
    return runs


def fonts(pdf):
    """Each font's name, and whether it is embedded."""
    reader = read(pdf)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    described = (entry for entry in objects if isinstance(entry, dict) and "/FontName" in entry)
    return [(entry["/FontName"], "/FontFile2" in entry) for entry in described]
