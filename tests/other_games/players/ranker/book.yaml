format: 1
title: League points
summary: Points by placing, to show that the format can say it.
language: en
edition: 1
source: {title: ranker, authors: Peter Law, unofficial: yes}
