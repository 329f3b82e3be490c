title: Loot
inputs:
  chests: {label: Chests}
values:
  gold: {label: Gold, each: chests, gives: 10}
examples:
  - {given: {chests: 2}, expect: {gold: 20}}
