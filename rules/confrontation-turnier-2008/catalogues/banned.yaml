# yaml-language-server: $schema=../../../schemas/catalogue.schema.json
title: {de: Verbotene Namen, en: Banned names}
summary:
  de: Die Prüfung der Armeeliste findet diese Wörter an jeder Stelle eines Namens, auch mit anderen Akzenten oder Satzzeichen.
  en: The army list check finds these words anywhere in a name, even with other accents or punctuation.
cards: no

fields:
  ban:
    label: {de: Verboten als, en: Banned as}
    choices:
      character: {de: Persönlichkeit, en: Character}
      spell: {de: Zauber, en: Spell}
      harlequins_spell: {de: "Zauber, außer für den Harlekin", en: "Spell, except for the Harlequin"}

entries:
  shadow-of:
    name: {de: Schatten des …, en: Shadow of …}
    other_names: [Schatten der …, Schatten von …, Schatten vom …]
    ban: character
    text: {de: "Regel: [[schatten]].", en: "Rule: [[schatten]]."}
  summoning-of-na-goth:
    name: {de: Na'Goth, en: Na'Goth}
    ban: spell
    text: {de: "Regel: [[na-goth]].", en: "Rule: [[na-goth]]."}
  first-arcanum:
    name: {de: Arkanum I, en: Arcanum I}
    ban: harlequins_spell
    text: {de: "Regel: [[arkanum-der-magier]].", en: "Rule: [[arkanum-der-magier]]."}
