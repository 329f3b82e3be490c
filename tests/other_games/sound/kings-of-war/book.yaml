format: 1
title: Kings of War
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "Invade, as played at the Cogs of War event", authors: Its publishers, unofficial: yes}
