// From what was typed to clues: for each word that matters, the lines that hold it or a word that means it.

/** @param {SearchIndex} index @param {SearchLines} known @param {SearchLanguage} language */
function searchQuestionReader(index, known, language) {
  const MOST_WORDS = 24;
  const SYNONYM = 0.8;
  const WEIGHT = { corrected: 0.8, half: 0.7, halfOfKnown: 0.3, end: 0.5, phraseOfFiller: 0.5, number: 0.6 };

  /** By the roots of their first word. @type {Map<string, {typed: string[], meant: string[][]}[]>} */
  const synonyms = new Map();
  /** @type {Map<string, string>} */
  const synonymSpellings = new Map();
  for (const [phrase, meanings] of Object.entries(index.synonyms)) {
    const typed = splitForSearch(phrase);
    if (!typed.length) continue;
    if (typed.length === 1) synonymSpellings.set(typed[0], phrase);
    const synonym = { typed, meant: meanings.map((meaning) => language.telling(splitForSearch(meaning))) };
    for (const root of language.rootsOf(typed[0], true)) addToSearchList(synonyms, root, synonym);
  }
  const spellings = searchSpellings(known, language, [...synonymSpellings.keys()]);

  /** @param {number} weight @returns {SearchClue} */
  const emptyClue = (weight) => ({
    weight,
    words: new Set(),
    lines: [],
    likeness: new Float32Array(known.lines.length),
    wordsCovered: new Uint8Array(known.lines.length),
  });

  /**
   * Adds the lines that have every word of a phrase.
   * @param {SearchClue} clue @param {Map<string, number>[]} phrase each word's forms @param {number} factor
   */
  function addLines(clue, phrase, factor) {
    /** @type {Set<number> | undefined} */
    let sofar;
    phrase.forEach((forms, at) => {
      const holding = new Set();
      for (const [word, likeness] of forms) {
        clue.words.add(word);
        for (const line of known.linesOfWord.get(word) ?? []) {
          if (sofar && !sofar.has(line)) continue;
          if (at < phrase.length - 1) holding.add(line);
          else if (likeness * factor > clue.likeness[line]) {
            if (!clue.likeness[line]) clue.lines.push(line);
            clue.likeness[line] = likeness * factor;
            clue.wordsCovered[line] = phrase.length;
          }
        }
      }
      sofar = holding;
    });
  }

  /** Gives the clues what the glossaries say that their words mean. @param {string[]} words @param {SearchClue[]} clues */
  function addSynonyms(words, clues) {
    const roots = words.map(spellings.rootsOf);
    roots.forEach((first, start) => {
      for (const { typed, meant } of new Set(first.flatMap((root) => synonyms.get(root) ?? []))) {
        const isTyped = typed.every((word, at) =>
          language.isFiller(word) || language.isFiller(words[start + at] ?? "")
            ? word === words[start + at]
            : language.rootsOf(word, true).some((root) => roots[start + at]?.includes(root)),
        );
        if (!isTyped) continue;
        const covered = clues.slice(start, start + typed.length);
        if (!covered.some((clue) => clue.weight)) covered[0].weight = WEIGHT.phraseOfFiller;
        for (const clue of covered.filter((one) => one.weight)) {
          for (const phrase of meant) addLines(clue, phrase.map(spellings.formsOf), SYNONYM);
        }
      }
    });
  }

  /** Words typed apart count for their compound, as does a verb whose particle ends the question. @param {string[]} words @param {SearchClue[]} clues */
  function addCompounds(words, clues) {
    words.forEach((word, at) => {
      if (!clues[at].weight) return;
      const last = words[words.length - 1];
      if (language.isFiller(last)) addLines(clues[at], [spellings.formsOf(last + word)], 1);
      if (!clues[at + 1]?.weight) return;
      for (const joint of ["", ...language.endings.filter((ending) => ending.length < 3)]) {
        const forms = spellings.formsOf(foldForSearch(word + joint + words[at + 1]));
        for (const clue of [clues[at], clues[at + 1]]) addLines(clue, [forms], 1);
      }
    });
  }

  /** @param {string} word @param {number} weight */
  function clueForPart(word, weight) {
    const clue = emptyClue(weight);
    addLines(clue, [spellings.wordsLike(word)], 1);
    addSynonyms([word], [clue]);
    return clue;
  }

  /** @param {string} query */
  return (query) => {
    const typed = (query.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, MOST_WORDS);
    const words = typed.map(foldForSearch);
    const telling = new Set(language.telling(words));
    /** @type {SearchCorrection[]} */
    const corrections = [];
    /** @type {SearchClue[]} */
    const ofParts = [];
    const clues = words.map((word, at) => {
      if (!telling.delete(word)) return emptyClue(0);
      const clue = emptyClue(/^\d+$/.test(word) ? WEIGHT.number : 1);
      // The plural of an abbreviation is too short to have a root.
      const isPlural = language.endings.includes(word.slice(2)) && spellings.isKnown(word.slice(0, 2));
      if (isPlural && !spellings.isKnown(word)) words[at] = word = word.slice(0, 2);
      let like = at === words.length - 1 ? spellings.wordsLikeUnfinished(word) : spellings.wordsLike(word);
      const halves = spellings.halvesOf(word);
      const isUnderstood = like.size || spellings.isKnown(word);
      const meant = isUnderstood ? undefined : spellings.corrected(word);
      if (meant && (!halves.length || halves.some((half) => half.length < 4))) {
        const spelt = known.spellings.get(meant) ?? synonymSpellings.get(meant) ?? meant;
        corrections.push({ typed: typed[at], meant: spelt });
        like = spellings.wordsLike((words[at] = meant));
        clue.weight = WEIGHT.corrected;
      } else if (halves.length) {
        ofParts.push(
          ...halves.map((half) => clueForPart(half, isUnderstood ? WEIGHT.halfOfKnown : WEIGHT.half)),
        );
        if (!isUnderstood) clue.weight = 0;
      } else if (!isUnderstood) {
        const end = spellings.knownEndOf(word);
        if (end) ofParts.push(clueForPart(end, WEIGHT.end));
      }
      addLines(clue, [like], 1);
      return clue;
    });
    addCompounds(words, clues);
    addSynonyms(words, clues);
    return {
      clues: [...clues, ...ofParts].filter((clue) => clue.weight),
      wholeName: foldForSearch(language.telling(words).join("")),
      corrections,
    };
  };
}
