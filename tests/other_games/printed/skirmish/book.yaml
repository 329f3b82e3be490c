format: 1
title: A skirmish
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "Tables of the kind that many games print", authors: Its publishers, unofficial: yes}
