title: Rules
text:
  - table: weather
tables:
  weather:
    title: Weather
    columns: {roll: Roll, weather: Weather}
    rows: {1-4: Rain, 7-12: Sun}
