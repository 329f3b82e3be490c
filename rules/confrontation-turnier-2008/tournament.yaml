# yaml-language-server: $schema=../../schemas/tournament.schema.json
ranking:
  game: turnierspiel
  columns:
    victory_points: {heading: {de: VP, en: VP}}
    destroyed_ap: {heading: {de: AP, en: AP}, unusual_above: army_ap}
    bonus: {heading: {de: Bonus, en: Bonus}, optional: yes}
  order:
    - total: ranking_points
    - total: reaper_points
    - opponents_total: ranking_points
      label: {de: Ranglistenpunkte der Gegner, en: Opponents' ranking points}
  bye:
    a: {victory_points: 1}
    b: {victory_points: 0}
  concession:
    a: {victory_points: 0}
    b: {victory_points: 3}
  no_show: bye

game_length: spieldauer
games_per_days: spiele-je-turnier
army_list: armeeliste

variants:
  title: {de: Evolutionen, en: Evolutions}
  rules:
    - keine-fraktionen
    - verbuendete-und-soeldner
    - verbuendete
    - soeldner
    - ohne-incantation-und-divination
    - wachsender-konflikt
    - evolution-armeegroesse
    - allianzen
    - entspanntes-zeitlimit
  need_note: [evolution-armeegroesse]
  changing_settings: wachsender-konflikt
  own_game_length: entspanntes-zeitlimit

announce: [spielmaterial]
