"use strict";

const DESK_TABS = ["setup", "players", "rounds", "standings"];

/** What stands above every view of an event: its name, undo, saving, and the tabs. @param {Desk} desk @param {StoredEvent} stored */
function eventFrame(desk, stored) {
  const { event, book } = desk.tournament;
  /** @param {"undo" | "redo"} direction @param {string} sign */
  const traveller = (direction, sign) => {
    const step = stored[direction].at(-1);
    const title = step ? `${say(direction)}: ${step.label}` : say(direction);
    const attributes = {
      type: "button",
      class: `button ${direction}`,
      id: `desk-${direction}`,
      title,
      "aria-label": title,
      "aria-disabled": String(!step),
    };
    return makeElement(
      "button",
      { ...attributes, click: () => desk.travel(direction) },
      makeElement("b", {}, sign),
      makeElement("span", {}, say(direction)),
    );
  };
  const tabs = DESK_TABS.map((tab) =>
    makeElement(
      "a",
      { href: desk.address(tab), "data-tab": tab, "aria-current": desk.route.tab === tab && "page" },
      say(`tab.${tab}`),
    ),
  );
  const save = (/** @type {string} */ id) =>
    actionButton("save_file", () => desk.saveAsFile(), { id, main: id !== "save" });
  const accept = () => desk.change(say("did.edition"), (one) => (one.edition = book.edition));
  return [
    box(
      "event-head",
      makeElement(
        "div",
        {},
        makeElement("a", { href: "#_desk", class: "back" }, `‹ ${say("all_events")}`),
        makeElement("h1", {}, eventName(event)),
        hintText(book.title),
      ),
      box("actions", traveller("undo", "↶"), traveller("redo", "↷"), save("save")),
    ),
    desk.store.isUnstored(event.id) && noticeBox("warning", say("not_stored"), save("save-unstored")),
    book.edition !== event.edition &&
      noticeBox(
        "warning",
        say("other_edition", { then: event.edition, now: book.edition }),
        actionButton("understood", accept),
      ),
    makeElement("nav", { class: "desk-tabs", "aria-label": say("title") }, tabs),
  ];
}

/** For an event whose book the site no longer has. @param {StoredEvent} stored */
function bookGoneView({ event }) {
  const save = () => saveFile(`${eventName(event)}.json`, EventFile.write(event));
  const back = makeElement("a", { href: "#_desk", class: "button" }, say("all_events"));
  return [
    makeElement("h1", {}, eventName(event)),
    noticeBox("warning", say("book_gone", event), actionButton("save_file", save), back),
  ];
}
