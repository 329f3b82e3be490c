"""What a book's own style sheet may say. Whatever is not listed here is refused."""

import re

# None of these can name a file.
PRINT_FUNCTIONS = {
    *("rgb", "rgba", "hsl", "hsla", "linear-gradient", "radial-gradient"),
    *("not", "is", "where", "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type", "lang"),
}
SITE_FUNCTIONS = {
    *PRINT_FUNCTIONS,
    *("hwb", "lab", "lch", "oklab", "oklch", "color-mix", "light-dark"),
    *("conic-gradient", "repeating-linear-gradient", "repeating-radial-gradient"),
    *("var", "calc", "min", "max", "clamp", "minmax", "repeat", "counter", "counters", "has"),
    *("rotate", "scale", "translate", "translatex", "translatey", "skew"),
    *("blur", "drop-shadow", "grayscale", "sepia", "invert"),
}
# On paper, a style changes how things look, but cannot remove, move or add any.
PRINT_PROPERTIES = re.compile(
    r"color|background(-(color|image|size|position|repeat))?"
    r"|(margin|padding)(-(top|right|bottom|left))?"
    r"|border(-(top|right|bottom|left))?(-(color|style|width))?|border(-(top|bottom)-(left|right))?-radius"
    r"|font-(family|size|style|weight|variant-caps)|line-height|(letter|word)-spacing|hyphens"
    r"|text-(align|indent|transform|decoration)|list-style-type|column-rule|break-(before|after|inside)"
)
PAGE_PROPERTIES = re.compile(r"background(-(color|image|size|position|repeat))?")
PRINT_PROPERTIES_IN_WORDS = (
    "On paper, a style can set colours, backgrounds, borders, margins, padding, fonts, "
    "the spacing and alignment of text, and page breaks."
)
