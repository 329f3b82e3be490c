title: Spellings
inputs:
  number: {label: Number, range: -9999 - 9999}
values:
  figure_dash:
    by: number
    rows:
      1‒50: 1
    otherwise: 0
  loose_hyphen:
    by: number
    rows:
      1261- 1440: 1
    otherwise: 0
  loose_plus:
    by: number
    rows:
      8 +: 1
    otherwise: 0
  ab:
    by: number
    rows:
      ab 1951: 1
    otherwise: 0
  bis:
    by: number
    rows:
      bis 200: 1
    otherwise: 0
  von_bis:
    by: number
    rows:
      1 bis 2: 1
    otherwise: 0
  mehr_als:
    by: number
    rows:
      mehr als 700: 1
    otherwise: 0
  at_least:
    by: number
    rows:
      ">= 5": 1
    otherwise: 0
  negative:
    by: number
    rows:
      -7 - -1: 1
    otherwise: 0
  between:
    by: number
    rows:
      between 100 and 199: 1
    otherwise: 0
  with_a_unit:
    by: number
    rows:
      400 points or more: 1
    otherwise: 0
  von_0_bis:
    by: number
    rows:
      von 0 bis 100: 1
    otherwise: 0
  short_unit:
    by: number
    rows:
      150 P.+: 1
    otherwise: 0
  compared:
    by: number
    rows:
      18 <= age < 21: 1
    otherwise: 0
  open_band:
    by: number
    rows:
      ">5-10%": 1
    otherwise: 0
examples:
  - given: {number: -7}
    expect: {negative: 1, bis: 1, figure_dash: 0}
