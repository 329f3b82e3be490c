# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Anzahl der Grenzsteine, en: Number of boundary stones}

inputs:
  army_ap: {range: smallest_army_ap-largest_army_ap, step: army_ap_step, default: open_army_ap}

values:
  stones:
    label: {de: Grenzsteine, en: Boundary stones}
    note:
      de: "{base_stones} und dazu {extra_stones} je angefangene {extra_stones_ap} AP."
      en: "{base_stones}, plus {extra_stones} per {extra_stones_ap} AP or part of it."
    gives: boundary_stones

examples:
  - title: {de: Die übliche Armeegröße, en: The usual army size}
    published: yes
    given: {army_ap: 400}
    expect: {stones: 11}
  - title: {de: Angefangene AP zählen voll, en: Part of a step counts in full}
    given: {army_ap: 500}
    expect: {stones: 13}
