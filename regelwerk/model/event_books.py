"""The books that an event is played by. Whatever is made for an event asks here."""

from regelwerk.model.book import Book, Deck, Scenario
from regelwerk.model.calculation import Calculation
from regelwerk.model.event import Event, Round
from regelwerk.model.library import Library


def event_library(library: Library, event: Event) -> Library:
    """With the edition that the event names, so that its links and QR codes lead to that edition's pages."""
    return library.with_book(event.kept_book) if event.kept_book else library


def event_book(library: Library, event: Event, book_id: str | None = None) -> Book:
    """The event's own book, or with `book_id` that of one of its rounds."""
    return event_library(library, event).books[book_id or event.book]


def round_parts(book: Book) -> dict[str, Scenario | Deck]:
    """What a round can be played with, by id."""
    parts: tuple[Scenario | Deck, ...] = (*book.scenarios, *book.decks)
    return {part.id: part for part in parts}


def scorings_of(part: Scenario | Deck) -> list[Calculation]:
    """A deck has one for each card that says how the game is scored. An event's games are for two."""
    scorings = [card.scoring for card in part.cards] if isinstance(part, Deck) else [part.scoring]
    return [one.for_players(2) if one.can_be_played_by_two else one for one in scorings if one]


def why_not_for_a_table_of_two(part: Scenario | Deck) -> str | None:
    """A deck may hold cards that say nothing about scoring."""
    if isinstance(part, Scenario) and part.scoring is None:
        return "it has no scoring."
    for scoring in scorings_of(part):
        whose = "it" if isinstance(part, Scenario) else f"its card `{scoring.id}`"
        if not scoring.can_be_played_by_two:
            counts = "–".join(map(str, sorted({scoring.player_counts[0], scoring.player_counts[-1]})))
            return f"{whose} is for {counts} player{'s' * (counts != '1')}."
        if scoring.all_win_when:
            return f"{whose} is co-operative."
    return None


def played_in(played: Round, library: Library, event: Event) -> tuple[Book, Scenario | Deck | None]:
    """None for a round without a fixed scenario."""
    book = event_book(library, event, played.book)
    return book, round_parts(book).get(played.scenario)
