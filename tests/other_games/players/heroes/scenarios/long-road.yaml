title: The Long Road
summary: Explore the map until the story ends.
players: 1-6
setup: Each player starts in a town of their own.
objective: Read the last page of the story aloud when a hero enters the cave. Nobody keeps a score.
