format: 1
title: Club
wording: {unit.cm: "{amont} cm"}
