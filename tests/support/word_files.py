"""Word files, made of the XML that Word writes."""

from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{OFFICE}" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
# A German Word translates the ids of its styles, but not their names.
STYLES = {"berschrift1": "heading 1", "berschrift2": "heading 2", "Titel": "Title", "Zitat": "Quote"}
STYLES |= {"Beschriftung": "caption", "Verzeichnis1": "toc 1"}


def run(words, bold=False, points=None, settings=""):
    settings += "<w:b/>" * bold + (f'<w:sz w:val="{points * 2}"/>' if points else "")
    text = escape(words).replace("\t", "</w:t><w:tab/><w:t>").replace("\n", "</w:t><w:br/><w:t>")
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*contents, style=None, numbered=None):
    """`numbered` is the id of a list, and a level in it."""
    settings = f'<w:pStyle w:val="{style}"/>' if style else ""
    if numbered:
        settings += f'<w:numPr><w:ilvl w:val="{numbered[1]}"/><w:numId w:val="{numbered[0]}"/></w:numPr>'
    runs = "".join(one if one.startswith(("<w:", "<mc:")) else run(one) for one in contents)
    return f"<w:p><w:pPr>{settings}</w:pPr>{runs}</w:p>"


def table(*rows):
    def cell(content):
        return content if content.startswith("<w:tc") else f"<w:tc>{paragraph(content)}</w:tc>"

    return f"<w:tbl>{''.join('<w:tr>' + ''.join(map(cell, row)) + '</w:tr>' for row in rows)}</w:tbl>"


def drawing(name, description="", pixels=300):
    size = pixels * 9525
    return (
        f'<w:r><w:drawing><wp:inline><wp:extent cx="{size}" cy="{size}"/><wp:docPr descr="{description}"/>'
        f'<a:blip r:embed="{name}"/></wp:inline></w:drawing></w:r>'
    )


def numbering(*lists):
    """Each list is its levels, such as `("decimal", "%1.")`. Their ids count from 1."""
    return "".join(
        f'<w:abstractNum w:abstractNumId="{name}">'
        + "".join(
            f'<w:lvl w:ilvl="{index}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>'
            f'<w:lvlText w:val="{shown}"/></w:lvl>'
            for index, (kind, shown) in enumerate(levels)
        )
        + f'</w:abstractNum><w:num w:numId="{name}"><w:abstractNumId w:val="{name}"/></w:num>'
        for name, levels in enumerate(lists, 1)
    )


def write_word_file(path, *body, pictures=None, **parts):
    """`parts` are such as `footnotes`, with their inner XML. `pictures` are contents by file name."""
    parts["styles"] = "".join(
        f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in STYLES.items()
    )
    relations = [(kind, kind, f"{kind}.xml") for kind in parts]
    relations += [(name, "image", f"media/{name}") for name in pictures or {}]
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", _relations([("main", "officeDocument", "word/document.xml")]))
        archive.writestr("word/_rels/document.xml.rels", _relations(relations))
        for kind, inner in {"document": f"<w:body>{''.join(body)}</w:body>", **parts}.items():
            archive.writestr(f"word/{kind}.xml", f"<w:{kind} {NAMESPACES}>{inner}</w:{kind}>")
        for name, content in (pictures or {}).items():
            archive.writestr(f"word/media/{name}", content)
    return path


def _relations(relations):
    entries = (
        f'<Relationship Id="{key}" Type="{OFFICE}/{kind}" Target="{to}"/>' for key, kind, to in relations
    )
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(entries)}</Relationships>'
