# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Mystikerränge, en: Mystic ranks}

inputs:
  army_ap: {range: 100-largest_army_ap, step: army_ap_step, default: open_army_ap}

values:
  character_ranks:
    label: {de: Ränge von Persönlichkeiten, en: Ranks of characters}
    by: army_ap
    table: erlaubte-mystikerraenge
    column: character_ranks
  total_ranks:
    label: {de: Ränge insgesamt, en: Ranks in all}
    by: army_ap
    table: erlaubte-mystikerraenge
    column: total_ranks
results: [total_ranks, character_ranks]

examples:
  - title: {de: Obere Grenze der ersten Zeile, en: The top of the first row}
    given: {army_ap: 300}
    expect: {character_ranks: 2, total_ranks: 4}
  - title: {de: Armee im OPEN-Format, en: An army in the OPEN format}
    given: {army_ap: 400}
    expect: {character_ranks: 3, total_ranks: 5}
  - title: {de: Knapp unter der größten Armee, en: Just below the largest army}
    given: {army_ap: 700}
    expect: {character_ranks: 4, total_ranks: 6}
  - title: {de: Größte Turnierarmee, en: The largest tournament army}
    given: {army_ap: 800}
    expect: {character_ranks: 5, total_ranks: 7}
