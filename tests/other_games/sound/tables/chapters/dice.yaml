title: Dice
text:
  - table: percentile
  - table: tens-and-ones
  - table: two-dice
tables:
  percentile:
    dice: W100
    columns: {roll: Roll, result: Result}
    rows: {01-50: 1, 51-85: 2, 86-00: 3}
  tens-and-ones:
    dice: D66
    columns: {roll: Roll, result: Result}
    rows: {11-15: 1, 16-21: 2, 22-66: 3}
  two-dice:
    dice: 2W6
    columns: {roll: Roll, result: Result}
    rows: {6-: 1, 7-9: 2, 10+: 3}
