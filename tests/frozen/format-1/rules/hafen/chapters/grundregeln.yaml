number: 1
title: {de: Grundregeln, en: Basics}
figures:
  reach: 2,5 cm
tables:
  wetter:
    dice: 1W6
    columns: {roll: {de: Wurf, en: Roll}, effect: {de: Wetter, en: Weather}}
    rows:
      1-4: {de: Klar, en: Clear}
      5+: {de: Nebel, en: Fog}
rules:
  tragen:
    title: {de: Tragen, en: Carrying}
    replaces_page: 12
    text:
      - de: Eine [[kiste]] in {reach} lässt sich **aufheben**.
        en: A [[kiste|crate]] within {reach} can be **picked up**.
      - ruling:
          title: {de: Zwei Kisten, en: Two crates}
          source: {de: Nichts., en: Nothing.}
          decision: {de: Jeder trägt nur eine., en: Each carries only one.}
          reason: {de: Sie sind schwer., en: They are heavy.}
      - table: wetter
  mannschaft:
    title: {de: Mannschaft, en: Crew}
    text:
      - calculation: liste
