// Appended to the calculator's scripts: judges the games on standard input, as browser_evaluator.py does in Python.
const plain = (value) =>
  value instanceof Exact ? `${value.n}/${value.d}` : Array.isArray(value) ? value.map(plain) : value;
const lines = (line) => [line.text, line.parts.map(lines)];
const rows = (applied) => [applied.step.id, applied.holds, applied.row ?? null, applied.parts.map(rows)];

function judge(calculation, given) {
  const sheet = new EnteredGame(calculation, given);
  if (sheet.damaged) return { damaged: true };
  const explainer = new Explainer(calculation);
  explainer.labels.follow(sheet.entries);
  const { outcome, reasons, remarks } = Outcome.judge(
    calculation,
    new EnteredGame(calculation, sheet.changes()).entries,
  );
  if (reasons[0]?.why === "form.no_result") return { fault: reasons[0].details.code };
  if (reasons.length) return { refused: reasons.map((reason) => explainer.reason(reason)) };
  return {
    values: outcome.applied().map((applied) => plain(applied.value)),
    rows: outcome.applied().map(rows),
    winner: outcome.winner(),
    placings: outcome.placings(),
    all_win: outcome.allWin(),
    lines: explainer.explain(outcome).map(lines),
    result: explainer.result(outcome),
    remarks: remarks.map((remark) => explainer.reason(remark)),
    ended: outcome.hasEnded(),
  };
}

const { calculation, games } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(games.map((given) => judge(calculation, given))));
