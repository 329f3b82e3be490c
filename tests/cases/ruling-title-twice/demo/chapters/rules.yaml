title: Rules
text:
  - ruling: {title: Ties, source: Nothing., decision: Roll again., reason: It is usual.}
  - ruling: {title: Ties, source: Nothing., decision: Share the points., reason: It is usual.}
