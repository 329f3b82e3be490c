terms:
  Chest:
    name: Chest
    definition: What is raided.
