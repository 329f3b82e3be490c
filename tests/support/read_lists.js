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

function writeT3([gip, sheet]) {
  const event = newEvent(book);
  new SignUpList({ text: gip, worksheets: [] }).addTo(event);
  new ResultsSheetReader(textAsWorksheets(sheet), book.ranking).applyTo(event);
  return String.fromCharCode(...t3Results(new Tournament(event, book), new Date(2027, 2, 13)));
}

const match = (costs) => CheapestMatching.of(costs.length, (low, high) => [costs[low][high]]);
const { sheets = [], signUps = [], graphs = [], t3 = [] } = request;
console.log(JSON.stringify({ sheets: sheets.map(readSheet), signUps: signUps.map(readSignUps), graphs: graphs.map(match), t3: t3.map(writeT3) }));
