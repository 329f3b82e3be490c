"use strict";

// Taking a result from the link or the QR code on a player's phone.

/** @param {Desk} desk */
function linkDialog(desk) {
  const dialog = new DeskDialog(desk, say("take_link"));
  const take = () => confirmLinkedResult(desk, field.value);
  const field = textField("link", "", undefined, {
    maxlength: EntryLink.LENGTH,
    autofocus: !QrScanner.isAvailable(),
  });
  field.onpaste = () => setTimeout(() => dialog.finish(take));
  const scanner =
    QrScanner.isAvailable() &&
    new QrScanner(dialog, (text) => dialog.finish(() => confirmLinkedResult(desk, text)));
  dialog.show(
    [
      hintText(say("link.how")),
      scanner && scanner.element,
      labelledControl(say("link.field"), field),
      hintText(say("link.camera")),
    ],
    ["next", take],
  );
}

/** Throws a DeskFault unless `text` has a link to a game of this event. @param {Desk} desk @param {string} text */
function confirmLinkedResult(desk, text) {
  const { tournament } = desk;
  const link = EntryLink.read(text);
  if (!link) throw new DeskFault(say("link.none"));
  const rounds = tournament.event.rounds.filter((round) => {
    const isOfTheBook =
      !link.address.includes("/") || link.address.includes(`/${tournament.partOf(round)?.book}/`);
    return (
      round.games.length &&
      isOfTheBook &&
      tournament.scoringsOf(round).some(({ id }) => id === link.calculation)
    );
  });
  const round = rounds.at(-1);
  const calculation = round && tournament.scoringsOf(round).find(({ id }) => id === link.calculation);
  const games = round?.games.filter(({ players }) => players.length > 1) ?? [];
  if (!round || !calculation || !games.length) throw new DeskFault(say("link.other_scenario"));
  // A scenario for two to four is scored for two here, which would drop the others without a word.
  if (calculation.playerCounts && link.entries.c instanceof Object)
    throw new DeskFault(say("link.more_players"));

  const typed = TWO_SIDES.map((side) => String(link.entries[side]?.[EnteredGame.NAME] ?? ""));
  const seatings = games.flatMap((game) => [false, true].map((isTurned) => ({ game, isTurned })));
  /** @param {typeof seatings[number]} seating */
  const namesOf = ({ game, isTurned }) =>
    isTurned ? tournament.namesOf(game).reverse() : tournament.namesOf(game);
  const likeness = seatings.map((seating) =>
    namesOf(seating).reduce((sum, name, seat) => sum + nameLikeness(typed[seat], name), 0),
  );
  const best = Math.max(...likeness);
  const isClear = best > 0 && likeness.filter((one) => one === best).length === 1;
  const options = seatings.map((seating, at) => {
    const [a, b] = namesOf(seating);
    return [String(at), say("link.seating", { table: seating.game.table ?? "–", a, b })];
  });
  /** @param {string[]} names */
  const calculated = (names) => new CalculatedResult(tournament, round, calculation, link.entries, names);
  const asTyped = calculated(
    typed.map((name, seat) => name || say("link.side", { letter: TWO_SIDES[seat].toUpperCase() })),
  );
  if (!asTyped.result) throw new DeskFault(asTyped.problems.join(" "));

  /** @param {number} at */
  const confirm = (at) => {
    const { game, isTurned } = seatings[at];
    const { result, sentence, remarks } = calculated(namesOf(seatings[at]));
    const dialog = new ResultDialog(desk, tournament.event.rounds.indexOf(round) + 1, game);
    /** @param {any} sides */
    const seated = (sides) => (isTurned ? { ...sides, a: sides.b ?? {}, b: sides.a ?? {} } : sides);
    Object.assign(dialog.draft, {
      result: seated(result),
      statuses: [null, null],
      calculated: { calculation: calculation.id, entries: seated(link.entries) },
    });
    const rechoose = (/** @type {string} */ other) => {
      dialog.dialog.close();
      confirm(Number(other));
    };
    const replaces = GameScorer.isFinished(game)
      ? say("link.replaces", { score: scoreInWords(tournament, game) })
      : [];
    dialog.isFromLink = true;
    dialog.lead = () => [
      noticeBox("info", [sentence, ...remarks]),
      labelledControl(say("link.which"), selectField("seating", options, String(at), rechoose)),
      noticeBox("warning", replaces),
    ];
    dialog.show();
  };
  if (isClear) return confirm(likeness.indexOf(best));
  const question = new DeskDialog(desk, say("take_link"));
  const choice = selectField(
    "seating",
    [["", say("choose")], ...options],
    "",
    (at) => at && question.finish(() => confirm(Number(at))),
  );
  question.show([
    noticeBox("info", asTyped.sentence),
    labelledControl(say("link.which"), choice, say("link.no_names")),
  ]);
}

/** Players type their first names, or little more. @param {string} typed @param {string} name */
function nameLikeness(typed, name) {
  const [words, known] = [typed, name]
    .map(
      (one) =>
        nameKey(one)
          .normalize("NFD")
          .replace(/\p{M}/gu, "")
          .match(/[\p{L}\d]+/gu) ?? [],
    )
    .map((one) => [...one]);
  if (!words.length) return 0;
  if (words.join() === known.join()) return 3;
  return words.every((word) => known.includes(word))
    ? 2
    : Number(words.every((word) => known.some((one) => one.startsWith(word))));
}
