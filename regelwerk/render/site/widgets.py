"""A page loads the scripts and styles of only those widgets that it has."""

from regelwerk.render.calculator import CALCULATOR_FILES, DRAW_FILES
from regelwerk.render.site.army import ARMY_FILES

# Editors' text cannot hold these marks: its quotes are escaped.
_FILES_BY_MARK = {
    'class="calculator': CALCULATOR_FILES,
    'class="draw': DRAW_FILES,
    'class="army-form': ARMY_FILES,
}


def widget_files(content: str) -> tuple[list[str], list[str]]:
    """Scripts and styles, each in order and from the root of the site."""
    needed = dict.fromkeys(
        path for mark, paths in _FILES_BY_MARK.items() if mark in content for path in paths
    )
    scripts = [path for path in needed if path.endswith(".js")]
    styles = [path for path in needed if path.endswith(".css")]
    return scripts, styles
