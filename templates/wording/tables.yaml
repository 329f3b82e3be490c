# Thresholds, pairs, earlier rounds, and dice tables that can be rolled.
table.thresholds: {de: Es zählt die höchste erreichte Schwelle., en: The highest threshold reached counts.}
table.pair:
  de: "die erste Zahl gilt, {condition}, sonst die zweite"
  en: "the first number counts {condition}, otherwise the second"
working.pair: {de: "{of} mit {pair}", en: "{of} with {pair}"}

formula.earlier.all: {de: "{name} in den früheren Runden", en: "{name} in the earlier rounds"}
formula.earlier.count: {de: die Zahl der früheren Runden, en: the number of earlier rounds}
formula.earlier.count_where:
  de: "die Zahl der früheren Runden, in denen {condition}"
  en: "the number of earlier rounds in which {condition}"
formula.earlier.some:
  de: "es eine frühere Runde gibt, in der {condition}"
  en: "there is an earlier round in which {condition}"
formula.earlier.none:
  de: "es keine frühere Runde gibt, in der {condition}"
  en: "there is no earlier round in which {condition}"
formula.previous.all: {de: "{name} in der Runde davor", en: "{name} in the round before"}
formula.previous.some: {de: "in der Runde davor galt, dass {condition}", en: "{condition} in the round before"}
formula.previous.none:
  de: "in der Runde davor nicht galt, dass {condition}"
  en: "it was not so in the round before that {condition}"
score.ends: {de: Spielende, en: End of the game}
score.ends_after: {de: "nach Runde {number}", en: "after round {number}"}
score.ends_or: {de: "{first}, oder {last}", en: "{first}, or {last}"}

dice.chance: {de: Chance, en: Chance}
dice.percent: {de: "{amount} %", en: "{amount}%"}
dice.roll: {de: "{dice} würfeln", en: "Roll {dice}"}
dice.count: {de: "{number}. Wurf", en: "Roll no. {number}"}
dice.result: {de: Ergebnis, en: Result}
