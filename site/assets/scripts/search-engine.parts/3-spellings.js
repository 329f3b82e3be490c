// Which words of the rules a typed word may be: another form, a part of a compound, or a mistyped word.

/** @param {SearchLines} known @param {SearchLanguage} language @param {string[]} synonymWords */
function searchSpellings(known, language, synonymWords) {
  const LIKENESS = { same: 1, form: 0.9, begun: 0.6, part: 0.55 };
  const synonymRoots = new Set(synonymWords.flatMap((word) => language.rootsOf(word, true)));
  const candidates = [...new Set([...known.words, ...synonymWords])];

  // One long text is searched much faster than many short ones.
  const allWords = ` ${known.words.join(" ")} `;

  /** @param {string[]} pieces where a leading space stands for the start of a word */
  function wordsHolding(pieces) {
    const holding = new Set();
    for (const piece of pieces) {
      for (let at = allWords.indexOf(piece); at >= 0; at = allWords.indexOf(piece, at + 1)) {
        holding.add(allWords.slice(allWords.lastIndexOf(" ", at) + 1, allWords.indexOf(" ", at + 1)));
      }
    }
    return holding;
  }

  const rootsOf = rememberedByWord((word) => language.rootsOf(word, known.linesOfWord.has(word)));

  /** Whether the rules or the glossaries have it in any form. @param {string} word */
  const isKnown = (word) =>
    rootsOf(word).some((root) => known.wordsOfRoot.has(root) || synonymRoots.has(root));

  /** @param {string} word @returns {Map<string, number>} with how like it each is */
  function formsOf(word) {
    const forms = rootsOf(word).flatMap((root) => known.wordsOfRoot.get(root) ?? []);
    return new Map(forms.map((form) => [form, form === word ? LIKENESS.same : LIKENESS.form]));
  }

  /**
   * Its forms, and the compounds that it is a part of.
   * @param {string} word @param {boolean} [unfinished] whether the reader may still be typing it
   */
  function wordsLike(word, unfinished) {
    const found = formsOf(word);
    const mayBeBegun = unfinished && (word.length > 3 || !found.size);
    const parts = /\d/.test(word)
      ? []
      : rootsOf(word).filter((root) => root.length > (root === word ? 2 : 3));
    const isWord = (/** @type {string} */ rest) => rest.length > 2 && isKnown(rest);
    for (const other of wordsHolding(mayBeBegun && word ? [...parts, ` ${word}`] : parts)) {
      if (other.length <= word.length - 2) continue;
      for (const part of parts) {
        const at = other.indexOf(part);
        if (at < 0 || found.has(other)) continue;
        // A part of a compound has a word, an ending or nothing on either side.
        const [before, after] = [other.slice(0, at), other.slice(at + part.length)];
        const opens =
          !before || isWord(before) || (part.length > (part === word ? 3 : 4) && before.length > 2);
        const closes = !after || language.endings.includes(after) || isWord(after) || isWord(after.slice(1));
        if (opens && closes) found.set(other, LIKENESS.part);
      }
      if (mayBeBegun && other.startsWith(word) && !found.has(other)) found.set(other, LIKENESS.begun);
    }
    return found;
  }

  /** The two words that a compound is made of, if both are known. @param {string} word */
  function halvesOf(word) {
    const cuts = Array.from({ length: Math.max(0, word.length - 5) }, (_, at) => at + 3);
    cuts.sort((a, b) => Math.abs(a - word.length / 2) - Math.abs(b - word.length / 2));
    const pairs = cuts.map((at) => [word.slice(0, at), word.slice(at)]);
    const isWhole = (/** @type {string} */ half) => known.wordsOfRoot.has(half) || synonymRoots.has(half);
    const sound = pairs.filter((pair) => pair.every((half) => isKnown(half) && !language.isFiller(half)));
    return sound.find((pair) => pair.every(isWhole)) ?? sound[0] ?? [];
  }

  /** The longest known word that an unknown compound starts or ends with. @param {string} word */
  function knownEndOf(word) {
    for (let length = word.length - 3; length >= 4; length--) {
      const ends = [word.slice(-length), word.slice(0, length)];
      const found = ends.find((end) => known.wordsOfRoot.has(end) || synonymRoots.has(end));
      if (found) return found;
    }
  }

  /** The most used word that is one typing mistake away, or two in a long word. @param {string} word */
  function corrected(word) {
    if (word.length < 4 || /\d/.test(word)) return;
    const uses = (/** @type {string} */ other) => known.linesOfWord.get(other)?.length ?? 0;
    // The first letter is seldom wrong, and with another one a short word is a different word.
    const near = word.length > 6 ? candidates : candidates.filter((other) => other[0] === word[0]);
    for (let mistakes = 1; mistakes <= (word.length > 8 ? 2 : 1); mistakes++) {
      const found = near.filter((other) => isWithinTypingMistakes(word, other, mistakes));
      if (found.length) return found.reduce((best, other) => (uses(other) > uses(best) ? other : best));
    }
    // Folding drops an e after a vowel, so a mistake next to one counts twice.
    const respelt = Array.from(
      word.matchAll(/[aou]/g),
      ({ index: at }) => `${word.slice(0, at + 1)}e${word.slice(at + 1)}`,
    );
    return near.find(
      (other) => word.length > 5 && respelt.some((form) => isWithinTypingMistakes(form, other, 1)),
    );
  }

  return {
    rootsOf,
    isKnown,
    formsOf,
    wordsLike: rememberedByWord(wordsLike),
    wordsLikeUnfinished: rememberedByWord((word) => wordsLike(word, true)),
    halvesOf: rememberedByWord(halvesOf),
    knownEndOf,
    corrected: rememberedByWord(corrected),
  };
}
