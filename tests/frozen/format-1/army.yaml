format: 1
book: hafen
player: Nord
entries:
  size: 200
  crew:
    - {name: Kapitän, cost: 90, kind: captain}
    - {name: Smutje, cost: 50}
