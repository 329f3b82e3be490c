title: Read by a calculation
inputs:
  difference: {label: Difference}
values:
  points:
    label: Points
    by: difference
    rows:
      0 – 300: 0
      301 – 600: 1
      601 – 1700: 2
      "> 1701": 3
examples:
  - given: {difference: 0}
    expect: {points: 0}
