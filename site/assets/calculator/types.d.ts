// What regelwerk/render/calculator.py embeds in a page, and what the scripts make of it.

/** `[op, value, ...arguments]`, as in regelwerk/model/formula.py. A `number` has its fraction as text,
 * and a `read` has `[reference, name]`, or its side as an argument. A `word` has `[original, shown]`. */
type Expr = [string, any, ...Expr[]];

interface Span {
  low?: string;
  high?: string;
  lowExcluded?: boolean;
  highExcluded?: boolean;
}

/** A text with `{names}` in it, and for each its formula and how to show the `{amount}`. */
interface ChangingText {
  text: string;
  figures: [string, Expr, string][];
}

/** Each offer has its names, the reader's first, and then a value or null for each of `fills`. */
interface Picks {
  fills: string[];
  offers: [string[], ...any[]][];
  byName?: Map<string, Picks["offers"][number]>;
}

interface Input {
  changing?: { label?: ChangingText; note?: ChangingText };
  name: string;
  label: string;
  note?: string;
  type: "whole" | "decimal" | "yes/no" | "choice" | "text" | "list";
  default: any;
  range: Span;
  rangeText: string;
  step?: string;
  choices: [string, string][];
  fields: Input[];
  perPlayer?: boolean;
  perRound?: boolean;
  detail?: boolean;
  neededWhen?: Expr;
  wantedWhen?: Expr;
  inferred?: Expr;
  endsGame?: boolean;
  picks?: Picks;
  /** It stands for one of the book's settings, and so says nothing about how a game went. */
  setting?: boolean;
}

/** It has one of `amount`, `lookup`, `sum` and `first`. A row without keys is `otherwise`. */
interface Step {
  changing?: { label: ChangingText };
  id: string;
  label?: string;
  condition?: Expr;
  atLeast?: Expr;
  atMost?: Expr;
  amount?: Expr;
  each?: Expr;
  lookup?: {
    keys: Expr[];
    /** For each key that is no number: what it can be, with a label. Rows go by the position. */
    options?: [string | boolean, string][][];
    firstNumberIf?: Expr;
    /** Of a `pair`, `cell` is the first number. */
    rows: { keys?: Span[]; text: string; cell: Expr; second?: Expr; pair?: string }[];
  };
  sum?: Step[];
  first?: Step[];
}

interface Loop {
  variable: string;
  source?: Expr;
}

interface Value extends Step {
  perPlayer?: boolean;
  loops: Loop[];
}

interface Requirement {
  condition: Expr;
  otherwise: string;
  details: [string, Expr][];
  perPlayer?: boolean;
  loops: Loop[];
  rule?: { title: string; href: string };
}

interface Calculation {
  id: string;
  /** Those of the largest game. Empty where the calculation scores no game. */
  sides: string[];
  /** Left out where every game has two sides, or none. */
  playerCounts?: number[];
  inputs: Input[];
  requirements: Requirement[];
  values: Value[];
  /** Of the settings that inputs stand for. */
  settingDefaults?: Record<string, string>;
  results: string[];
  winner?: Expr;
  allWinWhen?: Expr;
  endsWhen?: Expr;
  limits: { number: number; decimals: number; bits: number; entries: number; loopSteps: number };
  /** By operation, as `Working` in regelwerk/formulas/operations.py. */
  workings: Record<string, { style: string; sign: string; binding: number }>;
  wording: Record<string, string>;
}

/** What the form holds, shaped like the JSON that `regelwerk calc` reads. Numbers are text as typed. */
type Entries = Record<string, any>;

/** Values by name. An entry of a list also has its position under `#` and its path under `@`.
 * Whether the input `x` was entered stands under `x?`. */
type Known = Map<string, any>;

interface Game {
  sides: Sides;
  entries: Record<string, Known>;
  rounds: number;
}

interface Applied {
  step: Step;
  side: Side;
  variables: Known;
  holds: boolean;
  value: any;
  unlimited: any;
  count?: Exact;
  keys: Exact[];
  row?: number;
  parts: Applied[];
}

/** `why` is a broken requirement or a key of the wording. `path` names a field or an entry of a list. */
interface Reason {
  why: Requirement | string;
  details: Record<string, any>;
  side?: string;
  round?: Exact;
  path?: string;
}

interface Line {
  applied: Applied;
  text: string;
  working: string;
  parts: Line[];
}

/** `outcome` is missing where a field cannot be read, and is not to be trusted beside `reasons`. */
interface Verdict {
  outcome?: Outcome;
  reasons: Reason[];
  remarks?: Reason[];
}

/** The `detail` of the event `calculator-change`. `results` has a value per side, all as text. */
interface CalculatorChange {
  calculation: Calculation;
  entries: Entries;
  verdict: Verdict;
  explainer: Explainer;
  results: { name: string; label: string; values: string[] }[];
}
