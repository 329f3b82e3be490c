# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Zauberkosten, en: Cost of spells}

inputs:
  power:
    label: {de: Machtwert des Magiers, en: Magician's Power}
  spells:
    label: {de: Anzahl der Zauber, en: Number of spells}

values:
  paid_spells:
    label: {de: Zu bezahlende Zauber, en: Spells to pay for}
    note: {de: Alle außer dem ersten., en: All but the first.}
    gives: max(spells - free_spells, 0)
  cost_ap:
    label: {de: Kosten (AP), en: Cost (AP)}
    note: {de: Der Machtwert für jeden davon., en: The Power for each of them.}
    gives: paid_spells * power

examples:
  - title: {de: Drei Zauber, en: Three spells}
    given: {power: 5, spells: 3}
    expect: {paid_spells: 2, cost_ap: 10}
  - title: {de: Der erste ist kostenlos, en: The first is free}
    given: {power: 5, spells: 1}
    expect: {cost_ap: 0}
  - title: {de: Ohne Zauber, en: No spells}
    given: {power: 5, spells: 0}
    expect: {cost_ap: 0}
