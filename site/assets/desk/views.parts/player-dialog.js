"use strict";

/** One player's name, club, fixed table, extra points and army lists. @param {Desk} desk @param {string} id */
function playerDialog(desk, id) {
  const { tournament } = desk;
  const player = findPlayer(tournament.event, id);
  const dialog = new DeskDialog(desk, player.name);
  const [name, club] = [textField("player-name", player.name), textField("player-club", player.club)];
  const table = textField("player-table", String(player.table ?? ""), undefined, { inputmode: "numeric" });
  const extras = tournament.ranking.extraPoints.map((extra) => ({
    extra,
    field: textField(`extra-${extra.name}`, ownEntry(player.extraPoints, extra.name) ?? "", undefined, {
      inputmode: "decimal",
    }),
  }));
  const armyLists = new ArmyListsField(dialog, player.armyLists);

  const save = () => {
    armyLists.takeTypedLink();
    if (table.value.trim() && !tableNumber(table.value)) throw new DeskFault(say("bad_table"));
    const extraPoints = extras.map(({ extra, field }) => {
      const [points, most] = [typedNumber(field.value || "0"), typedNumber(extra.atMost ?? "")];
      if (!points) throw new DeskFault(say("not_a_number", { label: extra.heading }));
      if (most && points.compare(most) > 0)
        throw new DeskFault(say("player.too_many_points", { ...extra, most }));
      return [extra.name, numberAsText(points)];
    });
    desk.change(say("did.edit_player", player), (event) => {
      const problem = nameProblem(
        cleanName(name.value),
        event.players.filter((one) => one.id !== id),
      );
      if (problem) throw new DeskFault(problem);
      Object.assign(findPlayer(event, id), {
        name: cleanName(name.value),
        club: tidyText(club.value),
        table: tableNumber(table.value),
        extraPoints: { ...player.extraPoints, ...Object.fromEntries(extraPoints) },
        armyLists: armyLists.lists,
      });
    });
  };
  const remove = () =>
    desk.change(
      say("did.remove_player", player),
      (event) => (event.players = event.players.filter((one) => one.id !== id)),
    );
  dialog.show(
    [
      box(
        "controls",
        labelledControl(say("player.name"), name),
        labelledControl(say("player.club"), club, say("player.club_hint")),
        labelledControl(say("player.table"), table, say("player.table_hint")),
        extras.map(({ extra, field }) => labelledControl(extra.heading, field)),
      ),
      tournament.book.armyList && armyLists.render(),
      tournament.hasGames(player)
        ? hintText(say("player.stays"))
        : box(
            "actions",
            actionButton("remove_player", () => dialog.finish(remove)),
          ),
    ],
    ["save", save],
  );
}
