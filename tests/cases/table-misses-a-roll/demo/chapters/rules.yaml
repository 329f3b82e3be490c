title: Rules
text:
  - table: weather
tables:
  weather:
    title: Weather
    dice: 2W6
    columns: {roll: Roll, weather: Weather}
    rows: {2-6: Rain, 7-11: Sun}
