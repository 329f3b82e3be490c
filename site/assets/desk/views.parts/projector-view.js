"use strict";

/** The latest round for a projector, over the whole window. It follows what is entered in another window.
 * @param {Desk} desk */
function projectorView(desk) {
  const { tournament, projected } = desk;
  const number = tournament.pairedRounds || 1;
  const round = tournament.event.rounds[number - 1];
  const title =
    projected === "tab.standings"
      ? standingsTitle(tournament)
      : dotted(say("round", { number }), partTitle(tournament.partOf(round)));
  /** @type {Record<string, () => unknown[][]>} */
  const listings = {
    by_table: () =>
      round.games.map((game) => [
        game.table ?? "–",
        [...tournament.namesOf(game), say("sheet.bye")].slice(0, 2).join(" – "),
        game.players.length > 1 && GameScorer.isFinished(game) ? scoreInWords(tournament, game) : "",
      ]),
    by_name: () =>
      seatsByName(tournament, round).map(({ name, game }) => [
        "",
        name,
        game.table ? say("player.at_table", game) : say("sheet.bye"),
      ]),
    "tab.standings": () =>
      tournament.standings().map(({ rank, player, figures }) => [rank, player, figures[0]]),
  };
  const lines = listings[projected]().map((cells) =>
    makeElement(
      "li",
      {},
      cells.map((cell) => makeElement("span", {}, showValue(cell))),
    ),
  );
  const list = makeElement("ul", { class: projected }, lines);
  const choose = (/** @type {string} */ name) => Object.assign(desk, { projected: name }).render();
  requestAnimationFrame(() => fitToScreen(list));
  return box(
    "projector",
    box(
      "projector-head",
      makeElement(
        "div",
        {},
        makeElement("h1", {}, title),
        hintText(
          dotted(
            eventName(tournament.event),
            roundFacts(tournament, number),
            ...drawnCards(tournament, round),
          ),
        ),
      ),
      round.games.length > 0 && clockControls(desk, number),
    ),
    list,
    box(
      "actions",
      segmentedControl(Object.keys(listings), projected, choose),
      document.fullscreenEnabled &&
        actionButton("full_screen", () =>
          document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen(),
        ),
      makeElement(
        "a",
        { class: "button", href: desk.address("projector"), target: "_blank" },
        say("own_window"),
      ),
      makeElement(
        "a",
        { class: "button", href: desk.address("rounds"), "data-action": "leave" },
        say("close"),
      ),
    ),
  );
}

/** The largest type at which all lines fit, in as many columns as that takes. @param {HTMLElement} list */
function fitToScreen(list) {
  const [lines, { clientWidth, clientHeight }] = [list.children.length || 1, list];
  const letters = Math.max(16, ...[...list.children].map((line) => (line.textContent ?? "").length + 7));
  /** @param {number} columns */
  const size = (columns) =>
    Math.min(clientHeight / (Math.ceil(lines / columns) * 1.6), clientWidth / (columns * letters * 0.6), 56);
  const columns = [1, 2, 3, 4, 5, 6].reduce((best, count) => (size(count) > size(best) ? count : best));
  list.style.setProperty("--rows", String(Math.ceil(lines / columns)));
  list.style.fontSize = `${Math.max(13, size(columns))}px`;
}
