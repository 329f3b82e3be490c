"""What an input offers from a catalogue, as data for the browser. It is terse, as it may have thousands."""

from decimal import Decimal
from fractions import Fraction

from regelwerk.language.locale import Locale
from regelwerk.model.formula import Datum
from regelwerk.model.picks import Offer, Picks


def picks_data(picks: Picks, locale: Locale) -> dict[str, object]:
    fills = sorted(picks.filled_inputs)
    return {
        "fills": fills,
        "offers": [
            [_names(offer, locale), *(_as_typed(offer.fills.get(name), locale) for name in fills)]
            for offer in picks.offers
        ],
    }


def _names(offer: Offer, locale: Locale) -> list[str]:
    own = [offer.names[locale.language]] if locale.language in offer.names else []
    return list(dict.fromkeys([*own, *offer.names.values(), *offer.other_names]))


def _as_typed(value: Datum | None, locale: Locale) -> Datum | None:
    """A form holds numbers as text."""
    if isinstance(value, Fraction):
        whole, _, decimals = f"{Decimal(value.numerator) / value.denominator:f}".partition(".")
        # Three decimals alone would be read as thousands.
        return whole + locale.wording("decimal_mark") + decimals + "0" * (len(decimals) == 3)
    return str(value) if isinstance(value, int) and not isinstance(value, bool) else value
