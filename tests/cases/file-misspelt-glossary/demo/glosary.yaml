terms:
  chest:
    name: Chest
    definition: What is raided.
