// The index as lines (a title, a name, a paragraph, a table row), and the lines that hold each word.

/** @param {SearchIndex} index @param {SearchLanguage} language */
function searchLines(index, language) {
  /** @type {SearchLine[]} */
  const lines = [];
  /** @type {Map<string, number[]>} */
  const linesOfWord = new Map();
  /** Each word as the rules first spell it. @type {Map<string, string>} */
  const spellings = new Map();
  /** By a title or name written as one word. @type {Map<string, number[]>} */
  const linesOfWholeName = new Map();
  /** Folding is slow, and most words come up often. @type {Map<string, string>} */
  const folded = new Map();
  const textLengths = index.entries.map(() => 0);

  /** @param {string} spelt */
  function fold(spelt) {
    let word = folded.get(spelt);
    if (word === undefined) {
      folded.set(spelt, (word = foldForSearch(spelt)));
      if (!spellings.has(word)) spellings.set(word, spelt);
    }
    return word;
  }

  /** @param {number} entry @param {SearchField} field @param {string} text */
  function add(entry, field, text) {
    if (!text) return;
    const words = language.telling((text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(fold));
    for (const word of words) addToSearchList(linesOfWord, word, lines.length);
    if (field === "title" || field === "name")
      addToSearchList(linesOfWholeName, words.join(""), lines.length);
    if (field === "text") textLengths[entry] += words.length;
    lines.push({ entry, field, text, size: words.length });
  }

  index.entries.forEach((entry, at) => {
    add(at, "title", entry.title);
    if (entry.title.includes(":")) for (const half of entry.title.split(":")) add(at, "title", half);
    for (const name of entry.names ?? []) add(at, "name", name);
    for (const name of entry.playersNames ?? []) add(at, "playersName", name);
    for (const heading of entry.headings ?? []) add(at, "heading", heading);
    add(at, "within", entry.within ?? "");
    add(at, "book", entry.book);
    for (const line of entry.text?.split("\n") ?? []) add(at, "text", line);
    for (const line of entry.sideText?.split("\n") ?? []) add(at, "sideText", line);
  });

  /** @type {Map<string, string[]>} */
  const wordsOfRoot = new Map();
  for (const word of linesOfWord.keys()) {
    for (const root of language.rootsOf(word, true)) addToSearchList(wordsOfRoot, root, word);
  }
  const words = [...linesOfWord.keys()];
  return { lines, linesOfWord, linesOfWholeName, wordsOfRoot, words, spellings, folded, textLengths };
}
