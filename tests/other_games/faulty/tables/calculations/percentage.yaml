title: Percentage
inputs:
  share: {label: Share in per cent, type: decimal, range: 0-100}
values:
  result:
    label: Result
    by: share
    rows: {0-9: 1, 10-24: 2, 25+: 3}
examples:
  - given: {share: 10}
    expect: {result: 2}
