title: Rules
rules:
  raid: {title: Raids, text: A raid lasts six rounds.}
