# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Spieldauer, en: Game length}

inputs:
  army_ap: {range: 1+, default: open_army_ap}

values:
  minutes:
    label: {de: Spieldauer (Minuten), en: Game length (minutes)}
    sum:
      - label: {de: "Zeit für bis zu {timed_up_to_ap} AP", en: "Time for up to {timed_up_to_ap} AP"}
        by: min(army_ap, timed_up_to_ap)
        table: zeit-je-spiel
      - label:
          de: Je weitere angefangene {further_time_per_ap} AP
          en: Each further {further_time_per_ap} AP or part of it
        each: ceil(max(army_ap - timed_up_to_ap, 0) / further_time_per_ap)
        gives: further_minutes

examples:
  - title: {de: "OPEN: 1 Stunde 45 Minuten", en: "OPEN: 1 hour 45 minutes"}
    published: yes
    given: {army_ap: 400}
    expect: {minutes: 105}
  - title: {de: Kleinste Turnierarmee, en: The smallest tournament army}
    given: {army_ap: 200}
    expect: {minutes: 60}
  - title: {de: Letzte Zeile der Tabelle, en: The table's last row}
    given: {army_ap: 600}
    expect: {minutes: 150}
  - title: {de: Eine angefangene Stufe zählt voll, en: Part of a step counts in full}
    given: {army_ap: 700}
    expect: {minutes: 195}
  - title: {de: Größte Turnierarmee, en: The largest tournament army}
    given: {army_ap: 800}
    expect: {minutes: 195}
