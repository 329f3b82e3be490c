/** Written by regelwerk/render/site/search.py. */
interface SearchEntry {
  kind: "game" | "rule" | "term" | "calculation" | "ruling" | "page";
  title: string;
  address: string;
  book: string;
  within: string;
  text: string;
  names: string[];
  number: string;
}

interface SearchIndex {
  endings: string[];
  prefixes: string[];
  stopWords: string[];
  entries: SearchEntry[];
}

interface SearchAnswer {
  entries: SearchEntry[];
  /** Whether the entries hold every word of the query. */
  complete: boolean;
  /** Whether a word of a text is one of those that were found. */
  matches(word: string): boolean;
}

interface Window {
  regelwerkSearchIndex?: SearchIndex;
  regelwerkFinder(index: SearchIndex): (query: string) => SearchAnswer;
}
