# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Figuren pro Karte, en: Figures per card}

inputs:
  cost_ap:
    label: {de: Kosten einer Figur (AP), en: Cost of one figure (AP)}
  in_blister:
    label: {de: Figuren im Blister, en: Figures in the blister}
    note: {de: Bei einer Box 0., en: 0 for a box.}

values:
  by_cost:
    label: {de: Figuren laut Tabelle, en: Figures by the table}
    by: cost_ap
    table: figuren-je-karte
  figures:
    label: {de: Figuren pro Karte, en: Figures per card}
    note:
      de: Der Wert der Tabelle oder der Inhalt des Blisters, wenn der größer ist.
      en: The table's value, or the blister's contents if that is more.
    gives: max(by_cost, in_blister)

examples:
  - title: {de: Gerade noch zu dritt, en: Still three to a card}
    given: {cost_ap: 30}
    expect: {figures: 3}
  - title: {de: Gerade noch zu zweit, en: Still two to a card}
    given: {cost_ap: 50}
    expect: {figures: 2}
  - title: {de: Allein auf der Karte, en: Alone on its card}
    given: {cost_ap: 51}
    expect: {figures: 1}
  - title: {de: Der Blister enthält mehr, en: The blister holds more}
    given: {cost_ap: 31, in_blister: 3}
    expect: {by_cost: 2, figures: 3}
