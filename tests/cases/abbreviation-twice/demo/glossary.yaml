terms:
  army-points: {name: Army points, abbreviations: [AP], definition: What a figure costs.}
  action-points: {name: Action points, abbreviations: [AP], definition: What an action costs.}
