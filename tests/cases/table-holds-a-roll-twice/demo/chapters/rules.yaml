title: Rules
text:
  - table: weather
tables:
  weather:
    title: Weather
    dice: D66
    columns: {roll: Roll, weather: Weather}
    rows: {11-26: Rain, 26-66: Sun}
