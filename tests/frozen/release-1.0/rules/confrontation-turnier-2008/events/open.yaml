# yaml-language-server: $schema=../../../schemas/event.schema.json
format: 1
book: confrontation-turnier-2008
name: {de: Confrontation-OPEN, en: Confrontation OPEN}
start: 9:30
tables: 8
settings: {army_ap: 400}
text:
  de: Ein eintägiges Turnier im [[open-format|OPEN-Format]]. Szenarien und Uhrzeiten sind ein Vorschlag dieser Ausgabe.
  en: A one-day tournament in the [[open-format|OPEN format]]. The scenarios and times are this edition's suggestion.
rounds:
  - grenzkriege
  - die-drei-bruecken
  - scenario: heilende-quellen
    start: 14:15
  - stellung-beziehen
