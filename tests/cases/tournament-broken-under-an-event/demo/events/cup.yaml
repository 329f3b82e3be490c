format: 1
book: demo
name: Cup
start: 10:00
tables: 2
rounds: [raid]
