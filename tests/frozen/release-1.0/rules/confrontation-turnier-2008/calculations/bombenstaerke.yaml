# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Stärke einer Explosion, en: Strength of a blast}

inputs:
  distance_cm:
    label: {de: Abstand zur Bombe (cm), en: Distance to the bomb (cm)}
    note:
      de: Wer weiter als {bomb_radius} entfernt steht, wird nicht getroffen.
      en: A fighter further away than {bomb_radius} is not hit.
    type: decimal
    range: 0-bomb_radius

values:
  strength:
    label: {de: STÄ des Schadenswurfs, en: STR of the damage roll}
    note:
      de: "{bomb_strength} minus den auf ganze cm abgerundeten Abstand."
      en: "{bomb_strength} minus the distance rounded down to whole cm."
    gives: bomb_strength - floor(distance_cm)

examples:
  - title: {de: Der Abstand wird abgerundet, en: The distance is rounded down}
    given: {distance_cm: 3.8}
    expect: {strength: 7}
  - title: {de: Am Rand der Kontrollzone, en: At the edge of the control zone}
    given: {distance_cm: 9.9}
    expect: {strength: 1}
