format: 1
title: The 9th Age
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "The 9th Age: Fantasy Battles", authors: Its publishers, unofficial: yes}
