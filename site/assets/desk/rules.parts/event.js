"use strict";

// The parts of an event, each with all its keys.

function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

/** @param {DeskBook} book @param {DeskBook["events"][number]} [shipped] @returns {DeskEvent} */
function newEvent(book, shipped) {
  const count = Number(book.gamesPerDays[0]?.fewest ?? 3);
  const suggested = Array.from({ length: count }, (_, at) => ({
    scenario: book.parts[at % book.parts.length]?.id ?? "",
  }));
  return {
    format: 1,
    id: newId(),
    book: book.book,
    edition: book.edition,
    name: "",
    date: "",
    venue: "",
    text: "",
    start: "10:00",
    breakMinutes: "15",
    gameMinutes: "90",
    allAgainstAll: false,
    settings: {},
    variants: {},
    redraws: 0,
    t3Event: "",
    players: [],
    ...structuredClone(shipped),
    rounds: structuredClone(shipped?.rounds ?? suggested).map(newRound),
  };
}

/** @param {Partial<DeskRound>} given @returns {DeskRound} */
function newRound(given) {
  const clock = { endsAt: null, timeLeft: null };
  return {
    scenario: "",
    cards: [],
    start: "",
    startsDay: false,
    settings: {},
    ...clock,
    games: [],
    ...given,
  };
}

/** @param {Partial<DeskPlayer> & {name: string}} given @returns {DeskPlayer} */
function newPlayer(given) {
  return {
    id: newId(),
    club: "",
    table: null,
    isPresent: false,
    extraPoints: {},
    armyLists: [],
    t3Fields: [],
    ...given,
  };
}

/** @param {string[]} players @param {number | null} table @returns {DeskGame} */
function newGame(players, table) {
  return { table, players, result: null, statuses: [null, null], penalties: ["", ""], calculated: null };
}

/** Byes come last. @param {DeskGame[]} games */
function byTable(games) {
  /** @param {DeskGame} game */
  const position = ({ table, players }) => (players.length > 1 ? (table ?? 0) : Number.MAX_SAFE_INTEGER);
  return [...games].sort((one, other) => position(one) - position(other));
}

/** Not what every object has, such as `constructor`. @template T @param {Record<string, T>} record @param {string} key */
function ownEntry(record, key) {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Such as `3` or `Tisch 3`. @param {string} written */
function tableNumber(written) {
  const number = Number(/^(?:\p{L}+ )?0*([1-9]\d{0,3})(?:[.,]0*)?$/u.exec(written.trim())?.[1]);
  return number <= deskData.limits.players ? number : null;
}

/** Why nobody can have this name, or nothing. @param {string} name @param {DeskPlayer[]} others */
function nameProblem(name, others) {
  if (!name) return say("player.no_name");
  if (name.length > deskData.limits.name) return say("player.long_name", { most: deskData.limits.name });
  if (meansABye(name)) return say("player.bye_name", { name });
  if (others.length >= deskData.limits.players)
    return say("player.too_many", { most: deskData.limits.players });
  const key = nameKey(name);
  return others.some((other) => nameKey(other.name) === key) ? say("player.twice", { name }) : "";
}

/** With the player's name where the calculator has a field's path.
 * @param {Reason} reason @param {Explainer} explainer @param {string[]} names */
function reasonInWords(reason, explainer, names) {
  if (typeof reason.why !== "string") return explainer.reason(reason);
  const name = names[TWO_SIDES.indexOf(reason.path?.split(".")[0] ?? "")] ?? "";
  return explainer.reason({ ...reason, details: { ...reason.details, name } }).replace(" ()", "");
}

/** An explainer that calls the sides by the players' names. @param {Calculation} calculation @param {string[]} names */
function explainerFor(calculation, names) {
  return Object.assign(new Explainer(calculation), {
    player: (/** @type {string} */ side) => names[TWO_SIDES.indexOf(side)] ?? side,
  });
}
