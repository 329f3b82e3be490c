format: 1
title: Faulty tables
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "Various published tables", authors: Its publishers, unofficial: yes}
