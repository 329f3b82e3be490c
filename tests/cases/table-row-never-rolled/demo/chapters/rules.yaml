title: Rules
text:
  - table: weather
tables:
  weather:
    title: Weather
    dice: 2W6
    columns: {roll: Roll, weather: Weather}
    rows: {1: Snow, 2-6: Rain, 7-12: Sun}
