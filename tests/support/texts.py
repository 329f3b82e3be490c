"""What a reader should get from a text."""

from regelwerk.language.text_tree import Paragraph


def lines_of(tree, text, locale):
    """Each paragraph's words, with the number that a list puts before them, such as `3.`."""
    for block in tree:
        if isinstance(block, Paragraph):
            yield "", locale.words(block.children, text)
            continue
        for index, item in enumerate(block.children):
            (_, first), *others = list(lines_of(item.children, text, locale)) or [("", "")]
            yield "" if block.start is None else f"{block.start + index}.", first
            yield from others
