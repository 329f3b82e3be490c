// The search as a whole. It needs no page, so tests and benchmarks run it under Node.

/** @param {SearchIndex} index @param {WordForms} wordForms @returns {SearchFinder} */
function searchFinder(index, wordForms) {
  const FACTOR = { wholeName: 1.3, begunGame: 1.7, bookInHand: 1.15 };
  const CITED = 1000;
  const language = searchLanguage(index, wordForms);
  const known = searchLines(index, language);
  const read = searchQuestionReader(index, known, language);
  const rank = searchRanker(index, known);

  /** The numbers of rules in a query such as "rule 1.2.5". In a sentence, 2.5 is a length. @param {string} query */
  function citedNumbers(query) {
    const pieces = query.toLowerCase().match(/[\p{L}\p{N}]+(\.[\p{L}\p{N}]+)*/gu) ?? [];
    const isShort = language.telling(pieces.map(foldForSearch)).length < 4;
    const numbers = pieces.filter((piece) => piece.split(".").length > (isShort ? 1 : 2));
    // A number in another style, such as 4a or 4.A(i), counts where it ends a short query.
    const last = query.toLowerCase().trim().split(/\s+/).at(-1) ?? "";
    if (isShort && /^\d+[a-z]{1,2}$|\d.*\)$/.test(last)) return [last];
    return numbers.flatMap((number) => [number, number.replace(/^\p{L}+/u, "")]);
  }

  /** In print, a 0 looks like an o and a 1 like an l. @param {string} query @returns {SearchHit[]} */
  function cardChecks(query) {
    const typed = query.toLowerCase().split(/[^\p{L}\p{N}]+/u);
    const stamps = typed.map((word) => word.replaceAll("o", "0").replace(/[il]/g, "1"));
    return (index.cardChecks ?? []).flatMap((check) => {
      const stamp = check.names?.find((name) => stamps.includes(name));
      const entry = { ...check, address: `${check.address}#stamp-${stamp}` };
      return stamp ? [{ entry, score: CITED, line: "" }] : [];
    });
  }

  return (query, { book = "", onlyThisBook = false } = {}) => {
    const checked = cardChecks(query);
    if (checked.length) return { hits: checked, corrections: [], matches: () => false };
    const { clues, wholeName, corrections } = read(query);
    const numbers = citedNumbers(query);
    const named = new Set(known.linesOfWholeName.get(wholeName)?.map((line) => known.lines[line].entry));
    const folder = `${book}/`;
    /** @type {SearchHit[]} */
    const hits = [];
    const { scores, shownLines } = rank(clues);
    scores.forEach((score, at) => {
      if (!score && !numbers.length) return;
      const entry = index.entries[at];
      const isInHand = Boolean(book) && entry.address.startsWith(folder);
      const isCited = numbers.length > 0 && numbers.includes(entry.number?.toLowerCase() ?? "-");
      if (!(score || isCited) || (onlyThisBook && !isInHand)) return;
      const isBegunGame =
        entry.kind === "game" && wholeName.length > 3 && foldForSearch(entry.title).startsWith(wholeName);
      const factor =
        (named.has(at) ? FACTOR.wholeName : isBegunGame ? FACTOR.begunGame : 1) *
        (isInHand ? FACTOR.bookInHand : 1);
      if (isCited) hits.push({ entry, score: CITED * factor, line: "" });
      else hits.push({ entry, score: score * factor, line: known.lines[shownLines[at]]?.text ?? "" });
    });
    hits.sort((a, b) => b.score - a.score);
    const matching = new Set(clues.flatMap((clue) => [...clue.words]));
    return {
      hits,
      corrections: hits[0]?.score >= CITED ? [] : corrections,
      matches: (word) => matching.has(known.folded.get(word) ?? ""),
    };
  };
}
