"use strict";

/** Saving the results sheet, and reading one. @param {Desk} desk */
function sheetButtons(desk) {
  const save = () => saveFile(`${eventName(desk.tournament.event)}.csv`, resultsSheetCsv(desk.tournament));
  return [
    actionButton("save_sheet", save),
    ...fileButton("open_sheet", (file) => desk.attempt(() => sheetDialog(desk, file))),
  ];
}

/** A sheet is taken whole or not at all. @param {Desk} desk @param {File} file */
async function sheetDialog(desk, file) {
  const sheet = new ResultsSheetReader((await readSpreadsheet(file)).worksheets, desk.tournament.ranking);
  const dialog = new DeskDialog(desk, file.name);
  if (sheet.errors.length)
    return dialog.show([hintText(say("sheet.refused")), noticeBox("warning", sheet.errors.slice(0, 50))]);
  const { event } = desk.tournament;
  const trial = structuredClone(event);
  sheet.applyTo(trial);
  const names = trial.players.slice(event.players.length).map(({ name }) => name);
  const isLonger = trial.rounds.length > event.rounds.length;
  const facts = [
    say("sheet.found", { count: sheet.games.length }),
    ...(names.length ? [say("sheet.new_players", { names: names.join(", ") })] : []),
    ...(isLonger ? [say("sheet.more_rounds", { count: trial.rounds.length })] : []),
  ];
  const tournament = new Tournament(trial, desk.tournament.book);
  const doubts = trial.rounds.flatMap(({ games }, index) =>
    games.flatMap((game) =>
      new ResultReview(tournament, index + 1, game, null).doubts.map((doubt) =>
        dotted(say("round", { number: index + 1 }), tournament.namesOf(game).join(" – "), doubt),
      ),
    ),
  );
  const take = () => {
    desk.change(say("did.sheet"), (one) => sheet.applyTo(one));
    desk.go(event.id, "standings");
  };
  dialog.show(
    [noticeBox("info", facts), noticeBox("warning", [...sheet.warnings, ...doubts].slice(0, 50))],
    ["take_sheet", take],
  );
}
