"""Pictures, icons and the maps in running text that show something else."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from regelwerk.changes.maps import map_changes
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import MapBlock
from regelwerk.model.picture import PictureVersions
from regelwerk.model.walk import find_all


def picture_changes(old: object, new: object, now: Locale) -> Iterator[str]:
    """A file that only got another name is no change. Captions are compared as texts."""
    before, after = ([*find_all(part, PictureVersions)] for part in (old, new))
    had, has = ([tuple(_digests(one, now).values()) for one in edition] for edition in (before, after))
    for _, start, end, new_start, new_end in SequenceMatcher(None, had, has, autojunk=False).get_opcodes():
        for earlier, later in zip_longest(before[start:end], after[new_start:new_end]):
            if earlier and later:
                changed = _digests(later, now).items() - _digests(earlier, now).items()
                names = sorted({later.file(language).source.name for language, _ in changed})
                yield from (now.say("diff.picture_changed", file=name) for name in names)
            else:
                key = "diff.picture_added" if later else "diff.picture_removed"
                yield now.say(key, file=(later or earlier).file(now.language).source.name)


def map_block_changes(old: object, new: object, was: Locale, now: Locale) -> Iterator[str]:
    before, after = ([block.map for block in find_all(part, MapBlock)] for part in (old, new))
    gone, come = [one for one in before if one not in after], [one for one in after if one not in before]
    for earlier, later in zip_longest(gone, come):
        yield from map_changes(earlier, later, was, now, with_texts=False)


def _digests(picture: PictureVersions, now: Locale) -> dict[str, str]:
    return {language: picture.file(language).source.digest for language in now.library.languages}
