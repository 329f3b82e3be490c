// Appended to the desk's scripts: reads sheets and sign-up lists, and matches graphs.
const book = deskData.books.find((one) => one.book === request.book);

function readSheet(text) {
  const [reader, event] = [new ResultsSheetReader(textAsWorksheets(text), book.ranking), newEvent(book)];
  if (reader.errors.length) return null;
  reader.applyTo(event);
  const ranked = new Tournament(event, book).standings();
  return [ranked.map(({ player, figures }) => [player, ...figures.map(({ n }) => Number(n))]), reader.warnings.length > 0];
}

function readSignUps(text) {
  return new SignUpList({ text, worksheets: textAsWorksheets(text) }).players.map(({ name, club, table }) => [name, club, table]);
}

const match = (costs) => CheapestMatching.of(costs.length, (low, high) => [costs[low][high]]);
const { sheets = [], signUps = [], graphs = [] } = request;
console.log(JSON.stringify({ sheets: sheets.map(readSheet), signUps: signUps.map(readSignUps), graphs: graphs.map(match) }));
