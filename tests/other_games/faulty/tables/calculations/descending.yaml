title: Read by a calculation
inputs:
  difference: {label: Difference}
values:
  points:
    label: Points
    by: difference
    rows:
      1600+: 0
      1200-1599: 1
      800-1159: 2
      400-799: 3
      100-399: 4
      0-99: 5
examples:
  - given: {difference: 0}
    expect: {points: 5}
