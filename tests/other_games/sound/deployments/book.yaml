format: 1
title: Deployment Maps
summary: Four maps with stepped, triangular and cut-out zones.
language: en
edition: 1
source: {title: 40kdc-data, authors: "Figures by Alpaca Software, CC BY 4.0"}
unit: in
table: {width: 60 in, depth: 44 in}
