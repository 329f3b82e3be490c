format: 1
book: hafen
name: Hafenpokal
date: 2027-03-13
start: 10:00
tables: 2
settings: {size: 200}
rounds:
  - bergung
  - {scenario: wettlauf, start: 13:30}
