"""Two wordings as one line, with what went and what came marked."""

from difflib import SequenceMatcher

from regelwerk.changes import lines

_CONTEXT = 6


def changed_words(old: str, new: str) -> str:
    # Split at plain spaces only, so that a length stays with its unit.
    before, after = old.split(" "), new.split(" ")
    pieces: list[str] = []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        gone, come = " ".join(before[start:end]), " ".join(after[new_start:new_end])
        if tag == "equal":
            head = before[start : start + _CONTEXT] if pieces else []
            tail = (
                before[max(start, end - _CONTEXT) : end]
                if (end, new_end) != (len(before), len(after))
                else []
            )
            pieces.append(gone if end - start <= len(head + tail) + 2 else " ".join([*head, "…", *tail]))
        else:
            pieces.append(lines.gone(gone) + lines.come(come))
    return " ".join(pieces)
