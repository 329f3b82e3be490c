terms:
  kiste:
    name: {de: Kiste, en: Crate}
    abbreviations: [KI]
    synonyms: {de: [Truhe], en: [Chest]}
    definition: {de: Ein tragbares Ziel., en: An objective to carry.}
    rule: tragen
