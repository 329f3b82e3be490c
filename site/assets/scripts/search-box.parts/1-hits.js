// One hit in the list of results.

/** @param {SearchHit} hit @param {SearchAnswer} answer @param {string} root the language's folder */
function searchHitItem({ entry, line }, answer, root) {
  const EXCERPT = 150;
  const PIECES_BEFORE_MATCH = 10;

  /** @param {string} tag @param {(Node | string)[]} content */
  function element(tag, ...content) {
    const made = document.createElement(tag);
    made.append(...content);
    return made;
  }

  /** @param {string} text */
  const piecesOf = (text) => text.split(/([\p{L}\p{M}\p{N}]+)/u);
  /** @param {string} text */
  const holdsMatch = (text) => piecesOf(text).some(answer.matches);

  /** From the matching line on, or from the beginning where the title says enough. */
  function excerpt() {
    const text = entry.text ?? "";
    const from = entry.kind === "term" ? 0 : `\n${text}\n`.indexOf(`\n${line}\n`);
    const pieces = piecesOf(
      (from < 0 && line ? line : text.slice(Math.max(0, from))).replaceAll("\n", " · "),
    );
    const start =
      line.length > EXCERPT ? Math.max(0, pieces.findIndex(answer.matches) - PIECES_BEFORE_MATCH) : 0;
    /** @type {(Node | string)[]} */
    const shown = [];
    // What stands between two marks is one node, because a node for each word slows the layout.
    let unmarked = start > 1 ? "… " : "";
    let length = 0;
    for (const piece of pieces.slice(start)) {
      if (length > EXCERPT) return [...shown, `${unmarked} …`];
      if (answer.matches(piece)) {
        shown.push(unmarked, element("mark", piece));
        unmarked = "";
      } else unmarked += piece;
      length += piece.length;
    }
    return [...shown, unmarked];
  }

  const isNumbered = entry.kind === "rule" && entry.number !== entry.title;
  const place = [entry.book, entry.within, isNumbered && entry.number].filter(Boolean).join(" › ");
  const title = element("strong", entry.title);
  const alias = !holdsMatch(entry.title) && entry.names?.find(holdsMatch);
  if (alias) title.append(" ", element("mark", alias));
  const link = element("a", title, element("small", place), element("span", ...excerpt()));
  link.setAttribute("href", root + entry.address);
  return element("li", link);
}
