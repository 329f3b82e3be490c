format: 1
title: Warmachine
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "King of the Hill, 2019 draft", authors: Its publishers, unofficial: yes}
