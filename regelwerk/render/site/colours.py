"""The library's two colours, shaded until text in them can be read."""

from colorsys import hls_to_rgb, rgb_to_hls

from regelwerk.model.library import Library
from regelwerk.render.colours import channels

WHITE, BLACK = "#ffffff", "#000000"
# The grounds in site/assets/styles/frame.parts/1-colours.css that offer the least contrast.
LIGHT_GROUND, DARK_GROUND = "#f3ecd2", "#33301f"
LEGIBLE = 4.6


def colour_variables(library: Library) -> str:
    primary, accent = library.primary_colour, library.accent_colour
    shades = {
        "header": legible(primary, WHITE, 7),
        "brand-light": legible(primary, LIGHT_GROUND),
        "brand-dark": legible(primary, DARK_GROUND, 8),
        "accent-light": legible(accent, LIGHT_GROUND),
        "accent-dark": legible(accent, DARK_GROUND, 6),
    }
    return ";".join(f"--{name}:{shade}" for name, shade in shades.items())


def legible(colour: str, ground: str, ratio: float = LEGIBLE) -> str:
    """`colour`, made just dark or light enough to stand out from `ground`."""
    goal = 0 if contrast(ground, BLACK) > contrast(ground, WHITE) else 1
    hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in channels(colour)))
    for percent in range(0, 101, 2):
        parts = hls_to_rgb(hue, lightness + (goal - lightness) * percent / 100, saturation)
        shade = "#" + bytes(round(part * 255) for part in parts).hex()
        if contrast(shade, ground) >= ratio:
            break
    return shade


def contrast(first: str, second: str) -> float:
    """The contrast ratio as WCAG 2 defines it."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (part / 255 for part in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
