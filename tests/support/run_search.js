// Appended to a search index and the search's engine: answers the queries on standard input.
const find = searchFinder(window.regelwerkSearchIndex, window.regelwerkWordForms);
const { queries, scope } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const answers = queries.map((query) => {
  const { hits, corrections } = find(query, scope);
  const first = hits.slice(0, 30).map(({ entry, line }) => ({ title: entry.title, address: entry.address, line }));
  return { hits: first, corrections: corrections.map(({ typed, meant }) => [typed, meant]) };
});
console.log(JSON.stringify(answers));
