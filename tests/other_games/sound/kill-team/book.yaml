format: 1
title: Kill Team
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "Approved Ops 2025", authors: Its publishers, unofficial: yes}
