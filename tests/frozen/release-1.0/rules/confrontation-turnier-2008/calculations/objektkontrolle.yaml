# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: "Wer kontrolliert das Objekt?", en: "Who controls the object?"}
players: 2

inputs:
  force:
    label: {de: Kampfkraft, en: Force}
    note: {de: "Summe aller Kämpfer, die zur Kontrolle zählen.", en: Total of all fighters that count for control.}
  fighters_ap:
    label: {de: AP dieser Kämpfer, en: AP of these fighters}
    note: {de: "Mit allen Zusatzkosten, ohne Abzüge.", en: "With all extra costs, before deductions."}
  seriously_wounded:
    label: {de: Davon schwer verletzte Kämpfer, en: Seriously wounded fighters among them}
  critically_wounded:
    label: {de: Davon kritisch verletzte Kämpfer, en: Critically wounded fighters among them}

values:
  control_ap:
    label: {de: AP nach Abzügen, en: AP after deductions}
    sum:
      - label: {de: AP der Kämpfer, en: The fighters' AP}
        note: {de: Mit allen Zusatzkosten., en: With all extra costs.}
        gives: fighters_ap
      - label: {de: Jeder schwer Verletzte, en: Each seriously wounded fighter}
        each: seriously_wounded
        gives: -serious_wound_ap
      - label: {de: Jeder kritisch Verletzte, en: Each critically wounded fighter}
        each: critically_wounded
        gives: -critical_wound_ap
  controls:
    label: {de: Kontrolle, en: Control}
    note:
      de: Mehr Kampfkraft und zugleich mehr AP als der Gegner.
      en: More force and also more AP than the opponent.
    gives: force > opponent.force and control_ap > opponent.control_ap
winner: controls
results: [controls, control_ap]

examples:
  - title: {de: In beidem vorn, en: Ahead in both}
    a: {force: 3, fighters_ap: 54, seriously_wounded: 1}
    b: {force: 2, fighters_ap: 55, critically_wounded: 1}
    expect: {control_ap: [49, 45], winner: a}
  - title: {de: "Mehr Kampfkraft, aber weniger AP", en: "More force, but fewer AP"}
    a: {force: 3, fighters_ap: 30}
    b: {force: 1, fighters_ap: 80}
    expect: {control_ap: [30, 80], winner: draw}
  - title: {de: Eine Verletzung kostet die Kontrolle, en: A wound costs control}
    a: {force: 2, fighters_ap: 40, critically_wounded: 1}
    b: {force: 1, fighters_ap: 30}
    expect: {control_ap: [30, 30], winner: draw}
