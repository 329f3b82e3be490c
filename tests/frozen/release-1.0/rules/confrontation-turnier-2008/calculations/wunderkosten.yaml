# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Wunderkosten, en: Cost of miracles}

inputs:
  aspects:
    label: {de: Summe der Aspekte, en: Sum of the aspects}
  miracles:
    label: {de: Anzahl der Wunder, en: Number of miracles}
  warrior_priest:
    label: {de: Kriegspriester, en: Warrior-priest}
    type: yes/no

require:
  - that: miracles <= allowed_miracles
    otherwise:
      de: Mit diesen Aspekten sind höchstens {allowed_miracles} Wunder erlaubt.
      en: With these aspects the number of miracles is limited to {allowed_miracles}.
    rule: anzahl-der-wunder

values:
  allowed_miracles:
    label: {de: Erlaubte Wunder, en: Miracles allowed}
    first:
      - label: {de: "Kriegspriester: Summe der Aspekte", en: "Warrior-priest: sum of the aspects"}
        if: warrior_priest
        gives: aspects
      - label:
          de: "Priester: Summe der Aspekte × {priest_miracles_per_aspect}"
          en: "Priest: sum of the aspects × {priest_miracles_per_aspect}"
        gives: aspects * priest_miracles_per_aspect
  paid_miracles:
    label: {de: Zu bezahlende Wunder, en: Miracles to pay for}
    note: {de: Alle außer dem ersten., en: All but the first.}
    gives: max(miracles - free_miracles, 0)
  cost_ap:
    label: {de: Kosten (AP), en: Cost (AP)}
    note: {de: Die Summe der Aspekte für jedes davon., en: The sum of the aspects for each of them.}
    gives: paid_miracles * aspects
results: [cost_ap, allowed_miracles]

examples:
  - title: {de: Das erste ist kostenlos, en: The first is free}
    given: {aspects: 3, miracles: 1}
    expect: {cost_ap: 0}
  - title: {de: Priester an seiner Grenze, en: A priest at his limit}
    given: {aspects: 3, miracles: 6}
    expect: {allowed_miracles: 6, cost_ap: 15}
  - title: {de: Kriegspriester an seiner Grenze, en: A warrior-priest at his limit}
    given: {aspects: 3, miracles: 3, warrior_priest: yes}
    expect: {allowed_miracles: 3, cost_ap: 6}
  - title: {de: Ein Wunder zu viel, en: One miracle too many}
    given: {aspects: 3, miracles: 4, warrior_priest: yes}
    refused: yes
