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
  // By line and by entry, in typed arrays, because a common word is in thousands of lines.
  const entryOf = Uint32Array.from(lines, (line) => line.entry);
  const prominences = Float32Array.from(lines, (line) => PROMINENCE[line.field]);
  const wholes = Float64Array.from(lines, (line) => WHOLE[line.field] ?? 0);
  const shares = Float64Array.from(lines, (line) => (line.field === "sideText" ? SIDE_TEXT : 1));
  /** @param {SearchField[]} fields */
  const linesIn = (...fields) => Uint8Array.from(lines, (line) => Number(fields.includes(line.field)));
  const isText = linesIn("text");
  const isTitle = linesIn("title");
  const canBeShown = linesIn("text", "sideText", "heading");
  const kinds = Float64Array.from(index.entries, (entry) => KIND[entry.kind] ?? 1);

  // A long page holds many words by chance, so each of them says less.
  const brevities = textLengths.map((length) => Math.min(1, (usualLength / (length + 1)) ** LENGTH));

  /** How the clue stands in each entry. @param {SearchClue} clue */
  function weigh(clue) {
    const [present, prominent, mentions] = [0, 0, 0].map(() => new Float32Array(count));
    const titled = new Uint8Array(count);
    for (const at of clue.lines) {
      const entry = entryOf[at];
      const likeness = clue.likeness[at] * shares[at];
      present[entry] = Math.max(present[entry], likeness);
      prominent[entry] = Math.max(prominent[entry], likeness * prominences[at]);
      if (isText[at]) mentions[entry] += likeness;
      if (isTitle[at]) titled[entry] = 1;
    }
    // Both are measured against the best match, so that a crowd of poor ones does not make a rare word common.
    let [best, squares] = [0.01, 0];
    for (let entry = 0; entry < count; entry++) {
      best = Math.max(best, present[entry]);
      squares += present[entry] * present[entry];
    }
    const worth = (clue.weight * Math.log(1 + count / (squares / best ** 2 + 2))) / Math.sqrt(best);
    return { clue, present, prominent, mentions, titled, worth };
  }

  /** @param {SearchClue[]} clues @returns {{scores: Float64Array, shownLines: Int32Array}} by entry */
  return (clues) => {
    const [scores, together, named, mostNews] = [0, 0, 0, 0].map(() => new Float64Array(count));
    const shownLines = new Int32Array(count).fill(-1);
    const [inLine, newInLine, covered] = [0, 0, 0].map(() => new Float32Array(lines.length));

    /** @param {ReturnType<typeof weigh>} weighed */
    function addClue({ clue, present, prominent, mentions, titled, worth }) {
      for (let entry = 0; entry < count; entry++) {
        if (!present[entry]) continue;
        const often = mentions[entry] / (mentions[entry] + 0.5 + textLengths[entry] / usualLength);
        const standing = prominent[entry]
          ? present[entry] + prominent[entry]
          : present[entry] * brevities[entry];
        scores[entry] += worth * (standing + MENTIONS * often);
      }
      const certainty = Math.min(1, clue.weight * 1.25);
      for (const at of clue.lines) {
        inLine[at] += worth * clue.likeness[at];
        covered[at] += clue.wordsCovered[at] * certainty;
        if (!titled[entryOf[at]]) newInLine[at] += worth * clue.likeness[at];
      }
    }

    /** @param {number} at */
    function addLine(at) {
      const entry = entryOf[at];
      together[entry] = Math.max(together[entry], inLine[at] * shares[at]);
      if (wholes[at]) {
        const whole = inLine[at] * wholes[at] * Math.min(1, covered[at] / lines[at].size) ** 2;
        named[entry] = Math.max(named[entry], whole);
      }
      // The line to show is the one that adds most to the title.
      const news = newInLine[at] && (newInLine[at] + inLine[at] / 4) * shares[at];
      if (canBeShown[at] && news > mostNews[entry]) {
        mostNews[entry] = news;
        shownLines[entry] = at;
      }
    }

    for (const clue of clues) addClue(weigh(clue));
    for (let at = 0; at < lines.length; at++) if (inLine[at]) addLine(at);
    for (let entry = 0; entry < count; entry++) {
      scores[entry] = (scores[entry] + SAME_LINE * together[entry] + named[entry]) * kinds[entry];
    }
    return { scores, shownLines };
  };
}
