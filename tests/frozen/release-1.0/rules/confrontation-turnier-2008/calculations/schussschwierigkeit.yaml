# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Schwierigkeit eines Schusses, en: Difficulty of a shot}

inputs:
  base_difficulty:
    label: {de: Grundschwierigkeit, en: Base difficulty}
    note:
      de: Laut Regelbuch; bei mittlerer Reichweite {medium_range_difficulty}.
      en: From the rulebook; {medium_range_difficulty} at medium range.
    default: medium_range_difficulty
  cover:
    label: {de: Deckung des Ziels, en: Target's cover}
    type: choice
    choices:
      clear: {de: Keine, en: No cover}
      partial: {de: Teildeckung, en: Partial cover}
      full: {de: Volldeckung, en: Full cover}
  size:
    label: {de: Größe des Ziels, en: Target's size}
    type: choice
    choices:
      normal: {de: Normal, en: Normal}
      small: {de: Klein, en: Small}
      large: {de: Groß, en: Large}
  moved_in_cover:
    label: {de: Ziel hat sich in Deckung bewegt, en: Target moved under cover}
    type: yes/no
  other_modifiers:
    label: {de: Weitere Modifikatoren, en: Other modifiers}
    note: {de: Etwa Ziel/X auf der Referenzkarte., en: Such as Target/X on the reference card.}
    range: -20 - 20

values:
  modifier:
    label: {de: Erschwernis, en: Modifier}
    sum:
      - label: {de: Bewegung in Deckung, en: Moving under cover}
        if: moved_in_cover
        gives: moving_in_cover
      - label: {de: Teildeckung, en: Partial cover}
        if: cover == 'partial'
        gives: partial_cover
      - label: {de: Volldeckung, en: Full cover}
        if: cover == 'full'
        gives: full_cover
      - label: {de: Kleines Ziel, en: Small target}
        if: size == 'small'
        gives: small_target
      - label: {de: Großes Ziel, en: Large target}
        if: size == 'large'
        gives: large_target
      - label: {de: Weitere Modifikatoren, en: Other modifiers}
        if: other_modifiers != 0
        gives: other_modifiers
  difficulty:
    label: {de: Schwierigkeit, en: Difficulty}
    note: {de: Grundschwierigkeit plus Erschwernis., en: Base difficulty plus the modifier.}
    gives: base_difficulty + modifier
results: [difficulty, modifier]

examples:
  - title: {de: Khorkrieger in Deckung, en: A Khor warrior under cover}
    published: yes
    note:
      de: >-
        Der kleine Khorkrieger bewegt sich in Deckung bis an ein Geländeteil. Die Quelle nennt nur die Erschwernis;
        die mittlere Reichweite ist ergänzt.
      en: >-
        The small Khor warrior moves under cover into contact with a terrain piece. The source gives only the modifier;
        medium range has been added.
    given: {base_difficulty: 7, cover: full, size: small, moved_in_cover: yes}
    expect: {modifier: 5}
  - title: {de: Freie Schusslinie, en: A clear shot}
    given: {base_difficulty: 7}
    expect: {modifier: 0, difficulty: 7}
  - title: {de: Kleines Ziel mit Ziel/+2 hinter einer Figur, en: A small target with Target/+2 behind a figure}
    given: {base_difficulty: 7, cover: partial, size: small, other_modifiers: 2}
    expect: {modifier: 4, difficulty: 11}
