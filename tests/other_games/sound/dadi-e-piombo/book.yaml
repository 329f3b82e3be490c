format: 1
title: Dadi & Piombo
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "Dadi & Piombo points, 2010", authors: Its publishers, unofficial: yes}
