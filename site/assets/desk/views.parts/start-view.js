"use strict";

/** The events on this device, and the ways to begin another. @param {Desk} desk */
function startView(desk) {
  const all = desk.store.all();
  const kept = all.filter(({ stored }) => !stored?.isDeleted);
  const deleted = all.filter(({ stored }) => stored?.isDeleted);
  /** @param {DeskBook} book @param {DeskBook["events"][number]} [shipped] */
  const begin = (book, shipped) => desk.go(desk.store.add(newEvent(book, shipped)), "setup");
  const books = deskData.books.filter(({ isKept }) => !isKept);
  const shipped = deskData.books.flatMap((book) =>
    book.events.map((event) =>
      eventTile(
        event.name ?? "",
        dotted(book.title, say("rounds_count", { count: event.rounds.length })),
        "shipped",
        () => begin(book, event),
      ),
    ),
  );
  return [
    makeElement("h1", {}, say("title")),
    makeElement("p", { class: "lead" }, say("intro")),
    kept.length > 0 && makeElement("h2", {}, say("start.yours")),
    box(
      "event-tiles",
      kept.map(({ id, stored }) => (stored ? storedEventTile(desk, stored) : damagedEventNotice(desk, id))),
    ),
    makeElement("h2", {}, say("start.new")),
    hintText(say("start.which_book")),
    box(
      "event-tiles",
      books.map((book) =>
        eventTile(
          book.title,
          say(book.ranking.isDefault ? "start.default_ranking" : "start.own_ranking"),
          book.book,
          () => begin(book),
        ),
      ),
    ),
    shipped.length > 0 && [hintText(say("start.shipped")), box("event-tiles", shipped)],
    makeElement("h2", {}, say("start.from_file")),
    hintText(say("start.file_hint")),
    box(
      "actions",
      fileButton("open_file", (file) => desk.attempt(() => openEventFile(desk, file))),
    ),
    deleted.length > 0 &&
      foldedPart(
        "deleted",
        say("start.deleted"),
        false,
        deleted.map(({ id, stored }) => deletedEventRow(desk, id, stored?.event)),
      ),
  ];
}

/** @param {string} title @param {string} facts @param {string} kind @param {() => void} click */
function eventTile(title, facts, kind, click) {
  const attributes = {
    type: "button",
    class: "event-tile",
    "data-tile": kind,
    "data-goes-away": true,
    click,
  };
  return makeElement("button", attributes, makeElement("strong", {}, title), makeElement("span", {}, facts));
}

/** @param {Desk} desk @param {StoredEvent} stored */
function storedEventTile(desk, { event, changedAt }) {
  const round = event.rounds.filter(({ games }) => games.length).length;
  const when = new Date(changedAt).toLocaleString(deskData.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = dotted(
    say("players_count", { count: event.players.length }),
    round ? say("round_of", { round, rounds: event.rounds.length }) : say("start.not_begun"),
    say("start.changed", { when }),
  );
  return eventTile(eventName(event), facts, "stored", () =>
    desk.go(event.id, round ? "rounds" : event.players.length ? "players" : "setup"),
  );
}

/** What cannot be read is left as it is, so that it can still be rescued. @param {Desk} desk @param {string} id */
function damagedEventNotice(desk, id) {
  const save = () => saveFile(`${id}.txt`, DeviceStorage.readText(EventStore.key(id)) ?? "");
  return noticeBox(
    "warning",
    say("start.damaged"),
    actionButton("save_file", save, { id }),
    eraseButton(desk, id),
  );
}

/** @param {Desk} desk @param {string} id @param {DeskEvent} [event] */
function deletedEventRow(desk, id, event) {
  const restore = () => desk.note(id, { isDeleted: false });
  return box(
    "actions",
    makeElement("span", { class: "grow" }, event && eventName(event)),
    actionButton("restore", restore, { id: `restore-${id}` }),
    eraseButton(desk, id),
  );
}

/** @param {Desk} desk @param {string} id */
function eraseButton(desk, id) {
  const erase = () => {
    desk.store.erase(id);
    desk.render();
  };
  const ask = () => new DeskDialog(desk, say("erase")).show([hintText(say("erase_hint"))], ["erase", erase]);
  return actionButton("erase", ask, { id: `erase-${id}` });
}

/** @param {Desk} desk @param {File} file */
async function openEventFile(desk, file) {
  if (file.size > EventFile.BYTES) throw new DeskFault(say("file.too_large"));
  const event = EventFile.read(await readTextFile(file));
  const book = bookOfEvent(event);
  if (!book) throw new DeskFault(say("book_gone", event));
  const before = desk.store.all().length;
  const id = desk.store.add(event, new Tournament(event, book).finishedRounds);
  desk.go(id, event.rounds[0].games.length ? "rounds" : "players");
  desk.tell(say(id !== event.id && desk.store.all().length > before ? "file.opened_as_copy" : "file.opened"));
}

/** @param {DeskEvent} event */
function eventName(event) {
  return event.name.trim() || say("unnamed");
}
