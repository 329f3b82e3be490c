# yaml-language-server: $schema=../schemas/army.schema.json
# The figures and their costs are made up: take yours from your cards.
format: 1
book: confrontation-turnier-2008
player:
name: Grenzwacht
entries:
  army_ap: 400
  people: Löwen von Alahan
  figures:
    - name: Hauptmann
      cost: 62
      kind: character
      extras:
        - {name: Runenschwert, kind: artefact, cost: 14}
    - name: Magierin
      cost: 48
      kind: character
      mystic: magician
      rank: 2
      power: 5
      extras:
        - {name: Blitz, kind: spell}
        - {name: Lichtschild, kind: spell}
        - {name: Nebel, kind: spell}
    - {name: Speerträger, count: 3, cost: 14}
    - {name: Speerträger, count: 3, cost: 14}
    - {name: Bogenschütze, count: 3, cost: 17}
    - {name: Ritter, count: 2, cost: 36}
    - {name: Speerschleuder, cost: 41, kind: war_machine, pack: box}
    - {name: Geschützknecht, count: 2, cost: 8, kind: crew, pack: box}
