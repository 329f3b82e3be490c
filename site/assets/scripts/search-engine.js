// Finding and ranking. Each word of a query is held against every word of the index, which is small enough.
window.regelwerkFinder = (index) => {
  const LIKENESS = { same: 1, inflected: 0.85, synonym: 0.7, part: 0.6, typo: 0.5, inside: 0.2 };
  const FIELD = { gameTitle: 18, title: 10, name: 9, within: 2, text: 1 };
  const KIND = { game: 1.05, rule: 1.15, term: 1, calculation: 0.9, page: 0.9, ruling: 0.5 };
  const WHOLE_NAME = 6;

  /** However an umlaut is typed, it comes out as the bare vowel. @param {string} text */
  const fold = (text) =>
    text
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/ß/g, "ss")
      .replace(/([aou])e+/g, "$1");
  /** @param {string} text @returns {string[]} */
  const split = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const endings = index.endings.map(fold);
  const stopWords = new Set(index.stopWords.map(fold));

  /** Without filler words and lone letters, such as the X of "Name/X". @param {string[]} words */
  function telling(words) {
    const left = words.filter((word) => /..|\d/.test(word) && !stopWords.has(word));
    return left.length ? left : words;
  }

  /** @param {string} word */
  function stem(word) {
    for (let pass = 0; pass < 2; pass++) {
      const ending = endings.find((end) => word.endsWith(end) && word.length - end.length >= 3 + pass);
      if (ending) word = word.slice(0, -ending.length);
    }
    const prefix = index.prefixes.find((start) => word.startsWith(start) && word.length - start.length >= 4);
    return word.slice(prefix?.length ?? 0);
  }

  /** One letter wrong, missing or too many, or two swapped. @param {string} a @param {string} b */
  function oneTypoApart(a, b) {
    if (Math.abs(a.length - b.length) > 1) return false;
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
    const [restA, restB] = [a.slice(at + 1), b.slice(at + 1)];
    return swapped || restA === restB || restA === b.slice(at) || restB === a.slice(at);
  }

  /** @param {string} word @param {string} part */
  const hasMistypedPart = (word, part) =>
    oneTypoApart(part, word.slice(0, part.length)) || oneTypoApart(part, word.slice(-part.length));

  /**
   * Each word with its stem and its weight in the entries.
   * @type {Map<string, {stem: string, weights: Map<SearchEntry, number>}>}
   */
  const vocabulary = new Map();
  /** From an abbreviation or synonym to the words of its term. @type {Map<string, string[]>} */
  const synonyms = new Map();
  /** Titles and names, written as one word. @type {Map<SearchEntry, string[]>} */
  const wholeNames = new Map();

  /** @param {SearchEntry} entry @param {string[]} words @param {number} weight */
  function add(entry, words, weight) {
    for (const word of words) {
      const known = vocabulary.get(word) ?? { stem: stem(word), weights: new Map() };
      const before = known.weights.get(entry) ?? 0;
      // Each further mention in the text adds less.
      const repeated = before && weight === FIELD.text;
      known.weights.set(entry, repeated ? before + 0.3 / before : Math.max(before, weight));
      vocabulary.set(word, known);
    }
  }

  for (const entry of index.entries) {
    const names = [entry.title, ...entry.names].map(split);
    const whole = [...names, split(entry.title.split(":")[0])];
    wholeNames.set(
      entry,
      whole.map((words) => telling(words).join("")),
    );
    add(entry, split(entry.within), FIELD.within);
    names.forEach((words, at) => {
      const weight = at ? FIELD.name : entry.kind === "game" ? FIELD.gameTitle : FIELD.title;
      // The shorter a title, the more each of its words says.
      add(entry, words, weight * (0.6 + 0.4 / words.length));
      add(entry, [words.join("")], words.length > 1 ? weight * 0.6 : weight);
    });
    add(entry, split(entry.text), FIELD.text);
    if (entry.kind === "term" && names[0].length === 1) {
      for (const name of names.slice(1).map((words) => words.join(""))) {
        synonyms.set(name, [...(synonyms.get(name) ?? []), ...names[0]]);
      }
    }
  }
  const stems = new Set(Array.from(vocabulary.values(), (known) => known.stem));

  /** @param {string} asked @param {string} root its stem @param {string} word @param {string} wordRoot */
  function likeness(asked, root, word, wordRoot) {
    if (word === asked) return LIKENESS.same;
    if (wordRoot === root) return LIKENESS.inflected;
    if (/^\d+$/.test(asked)) return 0;
    if (word.startsWith(asked)) return asked.length > 2 ? LIKENESS.part : LIKENESS.inside;
    if (asked.length < 3) return 0;
    const part = root.length > 3 ? root : asked;
    const at = word.indexOf(part);
    if (at < 0) return 0;
    // A part of a compound has a word, an ending or nothing on either side.
    const [before, after] = [word.slice(0, at), word.slice(at + part.length)];
    const isWord = (/** @type {string} */ rest) => rest.length > 2 && stems.has(stem(rest));
    const opens = !before || isWord(before) || (part.length > 3 && before.length > 2);
    const closes =
      word.endsWith(asked) || !after || endings.includes(after) || isWord(after) || isWord(after.slice(1));
    return opens && closes ? LIKENESS.part * 0.9 : LIKENESS.inside;
  }

  /**
   * The words of the index that `asked` may mean, with how well.
   * @param {string} asked @param {boolean} forgiving whether to allow for a typo
   */
  function meanings(asked, forgiving) {
    const root = stem(asked);
    /** @type {Map<string, number>} */
    const found = new Map((synonyms.get(asked) ?? []).map((word) => [word, LIKENESS.synonym]));
    for (const [word, known] of vocabulary) {
      const like = likeness(asked, root, word, known.stem);
      if (like > (found.get(word) ?? 0)) found.set(word, like);
    }
    const solid = new Map([...found].filter(([, like]) => like > LIKENESS.inside));
    if (!forgiving || Math.max(0, ...solid.values()) >= LIKENESS.inflected) return solid;
    if (asked.length < 4 || /\d/.test(asked)) return solid.size ? solid : found;
    const understood = solid.size > 0;
    for (const [word, known] of vocabulary) {
      if (solid.has(word)) continue;
      if (oneTypoApart(asked, word)) solid.set(word, LIKENESS.typo * (understood ? 0.5 : 1));
      else if (understood) continue;
      else if (Math.min(root.length, known.stem.length) > 4 && oneTypoApart(root, known.stem))
        solid.set(word, LIKENESS.typo * 0.7);
      else if (asked.length > 5 && hasMistypedPart(word, asked)) solid.set(word, LIKENESS.typo * 0.5);
    }
    return solid.size ? solid : found;
  }

  /**
   * For a word that means nothing: the two that it is made of, or the one whose typo the folding hid.
   * @param {string} word
   */
  function recognised(word) {
    if (meanings(word, true).size) return [word];
    for (let at = word.length - 3; at >= 3; at--) {
      const parts = [word.slice(0, at), word.slice(at)];
      if (parts.every((part) => stems.has(stem(part)))) return parts;
    }
    const respelt = Array.from(
      word.matchAll(/[aou]|e(?!$)/g),
      ({ 0: vowel, index: at }) =>
        word.slice(0, at) + (vowel === "e" ? "" : `${vowel}e`) + word.slice(at + 1),
    );
    const known = [...vocabulary.keys()].find(
      (other) => word.length > 5 && respelt.some((form) => oneTypoApart(form, other)),
    );
    return [known ?? word];
  }

  /** @param {Map<string, number>[]} asked the meanings of each word @returns {Map<SearchEntry, number[]>} */
  function scores(asked) {
    const found = new Map();
    asked.forEach((words, at) => {
      for (const [word, like] of words) {
        for (const [entry, weight] of vocabulary.get(word)?.weights ?? []) {
          const row = found.get(entry) ?? asked.map(() => 0);
          row[at] = Math.max(row[at], like * weight);
          found.set(entry, row);
        }
      }
    });
    return found;
  }

  return (query) => {
    const number = query.trim().replace(/\.$/, "");
    const numbered = index.entries.filter((entry) => number.includes(".") && entry.number === number);
    if (numbered.length) return { entries: numbered, complete: true, matches: () => false };

    const words = telling(split(query)).slice(0, 12).flatMap(recognised);
    const asked = words.map((word) => meanings(word, true));
    // Words typed apart: their compound counts for both.
    for (let at = 1; at < words.length; at++) {
      const compounds = ["", "s", "n", "en"].flatMap((joint) => [
        ...meanings(fold(words[at - 1] + joint + words[at]), false),
      ]);
      for (const [word, like] of compounds) {
        for (const side of [asked[at - 1], asked[at]]) side.set(word, Math.max(like, side.get(word) ?? 0));
      }
    }

    const whole = fold(words.join(""));
    /** @param {string} name */
    function naming(name) {
      if (name === whole) return 1;
      if (stem(name) === stem(whole)) return 0.7;
      return whole.length > 4 && oneTypoApart(name, whole) ? 0.4 : 0;
    }
    const ranked = Array.from(scores(asked), ([entry, row]) => {
      const named = WHOLE_NAME * Math.max(...(wholeNames.get(entry) ?? []).map(naming));
      const begun =
        entry.kind === "game" && whole.length > 3 && fold(entry.title).startsWith(whole) ? WHOLE_NAME : 0;
      const mean = row.reduce((sum, score) => sum + score) / row.length;
      return {
        entry,
        hits: row.filter(Boolean).length,
        score: (mean + Math.max(named, begun)) * KIND[entry.kind],
      };
    });
    const most = Math.max(0, ...ranked.map((result) => result.hits));
    return {
      entries: ranked
        .filter((result) => result.hits === most)
        .sort((a, b) => b.score - a.score)
        .map((result) => result.entry),
      complete: most === words.length,
      matches: (word) => asked.some((found) => found.has(fold(word))),
    };
  };
};
