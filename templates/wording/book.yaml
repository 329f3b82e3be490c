print.page_abbreviation: {de: S., en: p.}
print.index: {de: Stichwortverzeichnis, en: Index}
print.index_see: {de: siehe, en: see}
print.index_key:
  de: Eine fette Zahl nennt die Seite, die den Begriff erklärt.
  en: A bold number is the page that explains the term.
print.hint.book_a5:
  de: A5 hoch. Beidseitig über die lange Kante wenden, oder im Druckdialog „Broschüre“ auf A4 wählen.
  en: A5 portrait. For two-sided printing, flip on the long edge, or choose “Booklet” on A4 in the print dialogue.
