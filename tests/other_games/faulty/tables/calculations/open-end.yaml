title: Read by a calculation
inputs:
  difference: {label: Difference}
values:
  points:
    label: Points
    by: difference
    rows:
      0 - 200: 0
      201 - 2000: 1
      2000+: 2
examples:
  - given: {difference: 0}
    expect: {points: 0}
