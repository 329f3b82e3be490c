title: Dice
text:
  - table: percentile
  - table: tens-and-ones
  - table: two-dice
  - table: modified
  - table: lowered
  - table: unlike-dice
  - table: fudge
  - table: per-cent
  - table: thousand
  - table: six-by-six
  - table: one-after-the-other
  - table: d36-as-digits
  - table: three-digits
  - table: zero-is-ten
  - table: from-zero
  - table: never-rolled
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
  modified:
    dice: 2d6+1
    columns: {roll: Roll, result: Result}
    rows: {3-7: 1, 8-13: 2}
  lowered:
    dice: d3 - 2
    columns: {roll: Roll, result: Result}
    rows: {-1: 1, 0: 2, 1: 3}
  unlike-dice:
    dice: d6+d8
    columns: {roll: Roll, result: Result}
    rows: {2-8: 1, 9-14: 2}
  fudge:
    dice: 8dF
    columns: {roll: Roll, result: Result}
    rows: {-8 - -1: 1, 0: 2, 1-8: 3}
  per-cent:
    dice: d%
    columns: {roll: Roll, result: Result}
    rows: {01-50: 1, 51-00: 2}
  thousand:
    dice: d1000
    columns: {roll: Roll, result: Result}
    rows: {001-750: 1, 751-000: 2}
  six-by-six:
    dice: d6x6
    columns: {roll: Roll, result: Result}
    rows: {11-36: 1, 41-66: 2}
  one-after-the-other:
    dice: 1d6;1d6
    columns: {roll: Roll, second: Second roll, result: Result}
    rows: {1;1-2: 1, 1;3-6: 2, 2-6;1-6: 3}
  d36-as-digits:
    dice: d36
    columns: {roll: Roll, result: Result}
    rows: {11-16: 1, 21-26: 2, 31-36: 3}
  three-digits:
    dice: d666
    columns: {roll: Roll, result: Result}
    rows: {111-366: 1, 411-666: 2}
  zero-is-ten:
    dice: d10
    columns: {roll: Roll, result: Result}
    rows: {1-5: 1, 6-9: 2, 0: 3}
  from-zero:
    dice: d100
    columns: {roll: Roll, result: Result}
    rows: {00-49: 1, 50-99: 2}
  never-rolled:
    dice: d6
    columns: {roll: Roll, result: Result}
    rows: {1-3: 1, 4-6: 2, –: 3}
