format: 1
title: Missions for heroes
summary: Made-up missions in the manner of the fan missions for the Heroes III board game.
language: en
edition: 1
source: {title: Tests, authors: Nobody}
