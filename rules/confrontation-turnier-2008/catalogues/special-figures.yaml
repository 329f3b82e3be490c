# yaml-language-server: $schema=../../../schemas/catalogue.schema.json
title: {de: Figuren mit Sonderregeln, en: Figures with special rules}
summary:
  de: Die Prüfung der Armeeliste erkennt diese Figuren an ihrem Namen.
  en: The army list check knows these figures by their names.
cards: no

fields:
  special:
    label: {de: Zählt als, en: Counts as}
    choices:
      crow: {de: Krähe, en: Crow}
      succubus: {de: Sukkubus, en: Succubus}
      messenger: {de: Bote des Lichts, en: Messenger of Light}
      harlequin: {de: Harlekin, en: Harlequin}
  limited: {label: {de: Anzahl begrenzt, en: Limited in number}, type: yes/no}

entries:
  crow:
    name: {de: Die Krähe, en: The Crow}
    other_names: [Krähe, Crow]
    special: crow
    text: {de: "Regel: [[kraehe]].", en: "Rule: [[kraehe]]."}
  succubus:
    name: {de: Sukkubus, en: Succubus}
    special: succubus
    limited: yes
    text: {de: "Regel: [[sukkubus-und-bote-des-lichts]].", en: "Rule: [[sukkubus-und-bote-des-lichts]]."}
  messenger:
    name: {de: Bote des Lichts, en: Messenger of Light}
    special: messenger
    limited: yes
    text: {de: "Regel: [[sukkubus-und-bote-des-lichts]].", en: "Rule: [[sukkubus-und-bote-des-lichts]]."}
  harlequin:
    name: {de: Harlekin, en: Harlequin}
    other_names: [Der Harlekin, The Harlequin]
    special: harlequin
    text: {de: "Regel: [[arkanum-der-magier]].", en: "Rule: [[arkanum-der-magier]]."}
