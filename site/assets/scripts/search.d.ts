/** Written by regelwerk/render/site/search.py, which explains the fields and leaves out the empty ones. */
interface SearchEntry {
  kind: string;
  title: string;
  address: string;
  book: string;
  within?: string;
  text?: string;
  names?: string[];
  number?: string;
  headings?: string[];
  sideText?: string;
  playersNames?: string[];
}

interface SearchIndex {
  endings: string[];
  prefixes: string[];
  stopWords: string[];
  /** From what a player may type to what the rules say. */
  synonyms: Record<string, string[]>;
  entries: SearchEntry[];
  /** Each answers whether the cards with the stamps in `names` are current. */
  cardChecks?: SearchEntry[];
}

/** From a word to its irregular forms, with spaces between them. All are folded. */
type WordForms = Record<string, string>;

type SearchLanguage = ReturnType<typeof searchLanguage>;
type SearchLines = ReturnType<typeof searchLines>;
type SearchField = "title" | "name" | "playersName" | "heading" | "within" | "book" | "text" | "sideText";

interface SearchLine {
  /** Its place among the index's entries. */
  entry: number;
  field: SearchField;
  text: string;
  /** How many words it has, without filler. */
  size: number;
}

/** One thing that a query asks for. */
interface SearchClue {
  weight: number;
  /** The words of the rules that it may mean. */
  words: Set<string>;
  /** The lines that hold one of them. */
  lines: number[];
  /** By line, from 0 to 1. */
  likeness: Float32Array;
  /** By line, how many of its words the clue stands for. */
  wordsCovered: Uint8Array;
}

interface SearchCorrection {
  typed: string;
  meant: string;
}

interface SearchHit {
  entry: SearchEntry;
  score: number;
  /** The line that matches best, or nothing if the title says it all. */
  line: string;
}

interface SearchAnswer {
  hits: SearchHit[];
  corrections: SearchCorrection[];
  /** Whether a word of a text is one of those that were found. */
  matches(word: string): boolean;
}

/** `book` is the id of the book that the reader has open. */
type SearchFinder = (query: string, scope?: { book?: string; onlyThisBook?: boolean }) => SearchAnswer;

/** What the search box tells the page that a hit opens. */
interface SearchArrival {
  address: string;
  line: string;
  words: string[];
}

interface Window {
  regelwerkSearchIndex?: SearchIndex;
  regelwerkWordForms?: WordForms;
}
