// How well each entry answers the clues. A clue counts by how rare it is, and by how prominent it is there.

/** @param {SearchIndex} index @param {SearchLines} known */
function searchRanker(index, known) {
  /** What a clue is worth in each field, on top of being in the entry at all. @type {Record<SearchField, number>} */
  const PROMINENCE = {
    title: 0.9,
    name: 0.6,
    playersName: 0.5,
    heading: 0.4,
    within: 0.3,
    book: 0,
    text: 0,
    sideText: 0,
  };
  /** How much of a name's worth is added if the question has all its words. @type {Partial<Record<SearchField, number>>} */
  const WHOLE = { title: 0.8, name: 0.6, playersName: 0.7, heading: 0.4 };
  /** @type {Record<string, number>} */
  const KIND = { term: 0.7, calculation: 0.75, page: 0.85, question: 0.85, erratum: 0.85 };
  const SIDE_TEXT = 0.6;
  const MENTIONS = 1;
  const SAME_LINE = 0.4;
  const LENGTH = 0.2;
  const { lines, textLengths } = known;
  const count = index.entries.length;
  const usualLength = textLengths.reduce((sum, length) => sum + length, 1) / count;
  const prominences = Float32Array.from(lines, (line) => PROMINENCE[line.field]);

  // A long page holds many words by chance, so each of them says less.
  const brevities = textLengths.map((length) => Math.min(1, (usualLength / (length + 1)) ** LENGTH));

  /** How the clue stands in each entry. @param {SearchClue} clue */
  function weigh(clue) {
    const [present, prominent, mentions] = [0, 0, 0].map(() => new Float32Array(count));
    const titled = new Uint8Array(count);
    for (const at of clue.lines) {
      const { entry, field } = lines[at];
      const likeness = clue.likeness[at] * (field === "sideText" ? SIDE_TEXT : 1);
      present[entry] = Math.max(present[entry], likeness);
      prominent[entry] = Math.max(prominent[entry], likeness * prominences[at]);
      if (field === "text") mentions[entry] += likeness;
      if (field === "title") titled[entry] = 1;
    }
    // Both are measured against the best match, so that a crowd of poor ones does not make a rare word common.
    const best = present.reduce((most, likeness) => Math.max(most, likeness), 0.01);
    const spread = present.reduce((sum, likeness) => (likeness ? sum + (likeness / best) ** 2 : sum), 0);
    const worth = (clue.weight * Math.log(1 + count / (spread + 2))) / Math.sqrt(best);
    return { clue, present, prominent, mentions, titled, worth };
  }

  /** @param {SearchClue[]} clues @returns {{score: number, line: number}[]} by entry */
  return (clues) => {
    const found = index.entries.map(() => ({ score: 0, line: -1, together: 0, named: 0, news: 0 }));
    const [inLine, newInLine, covered] = [0, 0, 0].map(() => new Float32Array(lines.length));
    for (const { clue, present, prominent, mentions, titled, worth } of clues.map(weigh)) {
      for (let entry = 0; entry < count; entry++) {
        if (!present[entry]) continue;
        const often = mentions[entry] / (mentions[entry] + 0.5 + textLengths[entry] / usualLength);
        const standing = prominent[entry]
          ? present[entry] + prominent[entry]
          : present[entry] * brevities[entry];
        found[entry].score += worth * (standing + MENTIONS * often);
      }
      for (const at of clue.lines) {
        inLine[at] += worth * clue.likeness[at];
        covered[at] += clue.wordsCovered[at] * Math.min(1, clue.weight * 1.25);
        if (!titled[lines[at].entry]) newInLine[at] += worth * clue.likeness[at];
      }
    }
    for (let at = 0; at < lines.length; at++) {
      if (!inLine[at]) continue;
      const { entry, field, size } = lines[at];
      const one = found[entry];
      const share = field === "sideText" ? SIDE_TEXT : 1;
      one.together = Math.max(one.together, inLine[at] * share);
      one.named = Math.max(
        one.named,
        inLine[at] * (WHOLE[field] ?? 0) * Math.min(1, covered[at] / size) ** 2,
      );
      // The line to show is the one that adds most to the title.
      const news = newInLine[at] && (newInLine[at] + inLine[at] / 4) * share;
      if ((field === "text" || field === "sideText" || field === "heading") && news > one.news) {
        [one.news, one.line] = [news, at];
      }
    }
    found.forEach((one, entry) => {
      one.score = (one.score + SAME_LINE * one.together + one.named) * (KIND[index.entries[entry].kind] ?? 1);
    });
    return found;
  };
}
