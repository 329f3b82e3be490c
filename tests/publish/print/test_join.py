from io import BytesIO

from pypdf import PdfReader
from support.command import regelwerk
from support.libraries import write_library


def link_targets(reader):
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(reader.pages)}
    return [numbers[link["/Dest"][0].idnum] for page in reader.pages for link in page.get("/Annots", [])]


def test_the_first_copy_of_a_book_keeps_its_links(tmp_path):
    rules = write_library(tmp_path / "rules")
    readers = []
    for copies in (1, 3):
        out = tmp_path / f"{copies}.pdf"
        run = regelwerk("print", "demo", "--kind", "book", "--copies", copies, "--rules", rules, "--out", out)
        assert run.status == 0, run.err
        readers.append(PdfReader(BytesIO(out.read_bytes())))
    one, three = readers
    assert len(three.pages) >= 3 * len(one.pages)
    assert link_targets(three) == link_targets(one) != []
