format: 1
title: SAGA
summary: A battle for three or four, to show that the format can say it.
language: en
edition: 1
source: {title: "SAGA, A Feast for Crows", authors: Its publishers, unofficial: yes}
unit: in
table: {width: 48 in, depth: 48 in}
