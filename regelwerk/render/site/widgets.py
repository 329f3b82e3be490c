"""A page loads the scripts and styles of only those widgets that it has."""

from collections.abc import Collection

from regelwerk.render.calculator import CALCULATOR_FILES, DRAW_FILES
from regelwerk.render.site.army import ARMY_FILES
from regelwerk.render.site.desk import DESK_FILES
from regelwerk.render.site.editions import EDITION_FILES

# In the order of loading. A template names its widget with `page.widgets.add`.
_FILES_BY_WIDGET = {
    "calculator": CALCULATOR_FILES,
    "draw": DRAW_FILES,
    "army": ARMY_FILES,
    "desk": DESK_FILES,
    "dice": ("assets/dice/dice.css", "assets/dice/dice.js"),
    "editions": EDITION_FILES,
    "catalogue": (
        "assets/catalogue/catalogue.css",
        "assets/catalogue/folding.js",
        "assets/catalogue/filter.js",
        "assets/catalogue/arrival.js",
    ),
    "picker": ("assets/catalogue/picker.css", "assets/catalogue/folding.js", "assets/catalogue/picker.js"),
}


def widget_files(widgets: Collection[str]) -> tuple[list[str], list[str]]:
    """Scripts and styles, each in order and from the root of the site."""
    in_order = sorted(widgets, key=list(_FILES_BY_WIDGET).index)
    needed = dict.fromkeys(path for widget in in_order for path in _FILES_BY_WIDGET[widget])
    scripts = [path for path in needed if path.endswith(".js")]
    styles = [path for path in needed if path.endswith(".css")]
    return scripts, styles
