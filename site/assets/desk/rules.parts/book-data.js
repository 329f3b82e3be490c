"use strict";

/** Set once, before anything else of the desk runs. @type {DeskData} */
let deskData;

/** @param {DeskData} data */
function useDeskData(data) {
  for (const book of data.books) {
    const scorings = book.parts.flatMap((part) => part.scorings);
    for (const calculation of [book.settings, book.gameLength, book.armyList, book.ranking.game, ...scorings])
      if (calculation) Object.assign(calculation, { ...data.calculation, ...calculation });
  }
  deskData = data;
}

/** The edition that the event began with, or else today's. @param {DeskEvent} event */
function bookOfEvent({ book, edition }) {
  const editions = deskData.books.filter((one) => one.book === book);
  return editions.find((one) => one.edition === edition) ?? editions.find((one) => !one.isKept);
}

/** @param {string} key @param {Record<string, any>} details */
function say(key, details = {}) {
  const words = deskData.words[`desk.${key}`] ?? deskData.words[key];
  return words.replace(/\{([^{}]+)\}/g, (all, name) =>
    Object.hasOwn(details, name) ? showValue(details[name]) : all,
  );
}

/** @param {unknown} value */
function showValue(value) {
  if (typeof value === "boolean") return deskData.words[value ? "yes" : "no"];
  return value instanceof Exact ? value.format(deskData.words.decimal_mark, 2) : String(value);
}

/** As it is stored, and as a form reads it again. @param {Exact} number */
function numberAsText(number, mark = ".") {
  const text = number.format(mark, 9).replace("−", "-").replace("…", "");
  // Three decimals could be taken for a number in the thousands.
  return /[.,]\d{3}$/.test(text) ? `${text}0` : text;
}

/** Null unless it is a number. @param {string} typed */
function typedNumber(typed) {
  const number = Exact.read(typed.trim(), /** @type {Calculation} */ (deskData.calculation).limits);
  return number instanceof Exact ? number : null;
}

/** @param {Exact[]} numbers */
function sumOf(numbers) {
  return numbers.reduce((sum, number) => sum.plus(number), Exact.of(0));
}

/** On one line, without stray spaces or invisible marks. @param {string} text */
function tidyText(text) {
  const visible = text.normalize("NFC").replace(/\s+/g, " ");
  return visible.replace(/[\p{Cc}\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/gu, "").trim();
}

/** Without the apostrophe that keeps a spreadsheet from reading a name as a formula. @param {string} written */
function cleanName(written) {
  return tidyText(written).replace(/^'(?=[-=+@])/, "");
}

/** The same for all ways to write one player's name. @param {string} name */
function nameKey(name) {
  return cleanName(name).normalize("NFKC").toLowerCase();
}

/** Whether a results sheet would take this name for the absence of an opponent. @param {string} name */
function meansABye(name) {
  const bare = name.toLowerCase().replace(/^[()[\]<>*–— -]+|[()[\]<>*–— -]+$/g, "");
  return /^[–— -]*$/.test(name) || deskData.sheetWords.bye.includes(bare);
}
