title: Only shown
text:
  - table: descending
  - table: more-than
  - table: open-end
  - table: percentile
tables:
  descending:
    columns: {key: Key, points: Points}
    rows:
      1600+: 0
      1200-1599: 1
      800-1159: 2
      400-799: 3
      100-399: 4
      0-99: 5
  more-than:
    columns: {key: Key, points: Points}
    rows:
      0 – 300: 0
      301 – 600: 1
      601 – 1700: 2
      "> 1701": 3
  open-end:
    columns: {key: Key, points: Points}
    rows:
      0 - 200: 0
      201 - 2000: 1
      2000+: 2
  percentile:
    dice: W100
    columns: {key: Key, points: Points}
    rows:
      01–40: 0
      41–65: 1
      66–85: 2
      86–92: 3
      93–97: 4
      99–00: 5
