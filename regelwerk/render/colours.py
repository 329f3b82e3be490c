"""Arithmetic on colours that are written as `#rgb` or `#rrggbb`."""


def channels(colour: str) -> bytes:
    digits = colour.lstrip("#")
    return bytes.fromhex(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def lightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def as_grey(colour: str) -> str:
    return "#" + f"{round(lightness(colour) * 255):02x}" * 3


def mixed_with_grey(colour: str, grey_level: int, share: float) -> str:
    mixed = (round(channel + (grey_level - channel) * share) for channel in channels(colour))
    return "#" + bytes(mixed).hex()
