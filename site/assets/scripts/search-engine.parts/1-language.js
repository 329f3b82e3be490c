// What the search knows about the words of a language. regelwerk/publish/word_forms.py relies on `rootsOf`.

/** However an umlaut is typed, it comes out as the bare vowel. @param {string} text */
const foldForSearch = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/ß/g, "ss")
    .replace(/([aou])e+/g, "$1");

/** @param {string} text @returns {string[]} */
const splitForSearch = (text) => foldForSearch(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** @template T @param {Map<string, T[]>} lists @param {string} key @param {T} value */
function addToSearchList(lists, key, value) {
  const list = lists.get(key);
  if (!list) lists.set(key, [value]);
  else if (list.at(-1) !== value) list.push(value);
}

/**
 * Each key press asks about the earlier words of the question again.
 * @template T @param {(word: string) => T} work @returns {(word: string) => T}
 */
function rememberedByWord(work) {
  const MOST_REMEMBERED = 5000;
  const results = new Map();
  return (word) => {
    if (results.size > MOST_REMEMBERED) results.clear();
    if (!results.has(word)) results.set(word, work(word));
    return results.get(word);
  };
}

/** @param {SearchIndex} index @param {WordForms} wordForms */
function searchLanguage(index, wordForms) {
  const SHORTEST_ROOT = 3;
  const endings = index.endings.map(foldForSearch);
  const stopWords = new Set(index.stopWords.map(foldForSearch));
  /** From an irregular form to the words that it is a form of. @type {Map<string, string[]>} */
  const baseForms = new Map();
  for (const [base, forms] of Object.entries(wordForms)) {
    for (const form of forms.split(" ")) addToSearchList(baseForms, form, base);
  }

  /** The word, and what is left of it without each ending that it has. @param {string} word */
  function withoutEndings(word) {
    const left = [word];
    for (const ending of endings) {
      if (word.length - ending.length >= SHORTEST_ROOT && word.endsWith(ending)) {
        left.push(word.slice(0, -ending.length));
      }
    }
    return left;
  }

  /**
   * Two words are forms of each other if they share a root.
   * @param {string} word
   * @param {boolean} [isInRules] the forms that the rules use are all listed, so none needs guessing
   */
  function rootsOf(word, isInRules) {
    if (/\d/.test(word)) return [word];
    const roots = withoutEndings(word);
    const bases =
      baseForms.get(word) ?? (isInRules ? [] : roots.flatMap((root) => baseForms.get(root) ?? []));
    const prefix = index.prefixes.find((start) => word.startsWith(start) && word.length - start.length > 4);
    const others = prefix && !bases.length && !isInRules ? [word.slice(prefix.length)] : bases;
    return others.length ? [...new Set([...roots, ...others.flatMap(withoutEndings)])] : roots;
  }

  /** A stop word, or a lone letter such as the X of "Name/X". @param {string} word */
  const isFiller = (word) => stopWords.has(word) || /^[a-z]$/.test(word);

  /** Without filler, unless there is nothing else. @param {string[]} words */
  function telling(words) {
    const left = words.filter((word) => !isFiller(word));
    return left.length ? left : words;
  }

  return { endings, rootsOf, isFiller, telling };
}

/**
 * Whether at most so many letters are wrong, missing, too many or swapped.
 * @param {string} a @param {string} b @param {number} mistakes @returns {boolean}
 */
function isWithinTypingMistakes(a, b, mistakes) {
  if (Math.abs(a.length - b.length) > mistakes) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (at === a.length || at === b.length) return true;
  if (!mistakes) return false;
  /** @param {number} inA @param {number} inB */
  const after = (inA, inB) => isWithinTypingMistakes(a.slice(at + inA), b.slice(at + inB), mistakes - 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}
