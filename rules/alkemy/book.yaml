# yaml-language-server: $schema=../../schemas/book.schema.json
format: 1
number: 3
title: {de: "Alkemy: Die Katakomben", en: "Alkemy: The Catacombs"}
summary:
  de: Ein Szenario für Alkemy, das Runde für Runde gewertet wird.
  en: A scenario for Alkemy that is scored round by round.
language: de
edition: "1.1"
source:
  title: {de: Die Katakomben des Xinzhu Zhe, en: The Catacombs of Xinzhu Zhe}
  authors:
    de: Die Quelle nennt ihre Verfasser nicht.
    en: The source does not name its authors.
  unofficial: yes
unit: in
table: {width: table_width, depth: table_depth}

figures:
  table_width: 48 in
  table_depth: 36 in
