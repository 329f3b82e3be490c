catalogue.catalogues: {de: Kataloge, en: Catalogues}
catalogue.name: {de: Name, en: Name}
catalogue.profiles: {de: Profile, en: Profiles}
catalogue.other_names: {de: "Auch: {names}", en: "Also: {names}"}
catalogue.filter: {de: In dieser Liste suchen, en: Find in this list}
catalogue.shown: {de: "{shown} von {count} Einträgen", en: "{shown} of {count} entries"}
catalogue.too_long_to_print:
  de: Die {count} Einträge dieses Katalogs stehen auf der Website, weil sie für dieses Heft zu viele sind.
  en: The {count} entries of this catalogue are on the website, because they are too many for this book.
form.more_offers: {de: "Weitere Treffer: {count}. Tippe mehr vom Namen.", en: "Further matches: {count}. Type more of the name."}
form.catalogue_says: {de: "Katalog: {value}", en: "Catalogue: {value}"}
diff.kind.catalogue: {de: Katalog, en: Catalogue}
diff.kind.entry: {de: Eintrag, en: Entry}
diff.fact.field: {de: "{name}", en: "{name}"}
