# yaml-language-server: $schema=../schemas/library.schema.json
format: 1
title: Regelwerk
summary:
  de: Regeln, Szenarien und Wertung für Confrontation, Alkemy und SAGA.
  en: Rules, scenarios and scoring for Confrontation, Alkemy and SAGA.
languages: [de, en]
colours: {primary: "#23395b", accent: "#a8431c"}
