format: 1
title: An Alkemy event
summary: Scoring only, to show that the format can say it.
language: en
edition: 1
source: {title: "Rules of an Alkemy event", authors: Its publishers, unofficial: yes}
