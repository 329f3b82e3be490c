# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Schwierigkeit und Stärke der Artillerie, en: Artillery difficulty and strength}

inputs:
  base_difficulty:
    label: {de: Grundschwierigkeit der angesagten Weite, en: Base difficulty of the announced distance}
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
  weapon_strength:
    label: {de: STÄ der Waffe, en: Weapon's STR}
  heavy:
    label: {de: Schwere Artillerie, en: Heavy artillery}
    type: yes/no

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
  first_strength:
    label: {de: STÄ gegen die vorderste Figur, en: STR against the first figure}
    note: {de: Die volle STÄ der Waffe., en: The weapon's full STR.}
    gives: weapon_strength
  further_strength:
    label: {de: STÄ gegen jede weitere Figur, en: STR against each further figure}
    first:
      - label: {de: "Schwere Artillerie: volle STÄ", en: "Heavy artillery: full STR"}
        if: heavy
        gives: weapon_strength
      - label: {de: "Halbe STÄ, aufgerundet", en: "Half STR, rounded up"}
        gives: ceil(weapon_strength / 2)
results: [difficulty, first_strength, further_strength]

examples:
  - title: {de: Große Figur in Teildeckung, en: A large figure in partial cover}
    published: yes
    note:
      de: >-
        Das Ziel steht nur 10 cm entfernt, doch der Schütze (Reichweite 20-40-60) sagt 40 cm an: mittlere Reichweite.
        Die Quelle nennt nur die Schwierigkeit; die STÄ ist ergänzt.
      en: >-
        The target is only 10 cm away, but the gunner (range 20-40-60) announces 40 cm: medium range. The source gives
        only the difficulty; the STR has been added.
    given: {base_difficulty: 7, cover: partial, size: large, weapon_strength: 8}
    expect: {difficulty: 7}
  - title: {de: Ungerade STÄ wird aufgerundet, en: An odd STR is rounded up}
    given: {base_difficulty: 7, cover: full, size: small, moved_in_cover: yes, weapon_strength: 9}
    expect: {difficulty: 12, first_strength: 9, further_strength: 5}
  - title: {de: Schwere Artillerie, en: Heavy artillery}
    given: {base_difficulty: 7, size: large, weapon_strength: 15, heavy: yes}
    expect: {difficulty: 6, first_strength: 15, further_strength: 15}
