format: 1
title: A wrong example
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "A tournament's scoring page", authors: Its publishers, unofficial: yes}
