# Formulas in words, for cards, slips and pages. A label stands in quotes, so that any label fits the sentence.
formula.name: {de: "„{label}“", en: "“{label}”"}
formula.of_opponent: {de: "{name} beim Gegner", en: "the opponent’s {name}"}
formula.of_player: {de: "{name} bei {player}", en: "{player}’s {name}"}
formula.same_of_opponent: {de: beim Gegner, en: the opponent’s}
formula.of_both: {de: "{name} bei {first} und bei {last}", en: "{first}’s and {last}’s {name}"}
formula.round: {de: „Runde“, en: “Round”}
formula.in_all_rounds: {de: "{name} in allen Runden", en: "{name} in all rounds"}
formula.in_all_entries: {de: "{name} aller Einträge", en: "{name} of all entries"}
formula.in_list: {de: "{name} in {list}", en: "{name} in {list}"}
formula.only_where: {de: "{entries} (nur wo {condition})", en: "{entries} (only where {condition})"}
formula.sum: {de: "die Summe von {of}", en: "the total of {of}"}
formula.count: {de: "die Zahl der Einträge in {list}", en: "the number of entries in {list}"}
formula.count_rounds: {de: "die Zahl der Runden, in denen {condition}", en: "the number of rounds in which {condition}"}
formula.one_if: {de: "1, wenn {condition}, sonst 0", en: "1 if {condition}, otherwise 0"}
formula.either: {de: "{then}, wenn {condition}, sonst {otherwise}", en: "{then} if {condition}, otherwise {otherwise}"}
formula.yes_if: {de: "ja, wenn {condition}", en: "yes if {condition}"}
formula.min_with_number: {de: "{amount}, höchstens aber {limit}", en: "{amount}, but at most {limit}"}
formula.max_with_number: {de: "{amount}, mindestens aber {limit}", en: "{amount}, but at least {limit}"}
formula.lead: {de: "der Vorsprung bei {name}", en: "the lead in {name}"}
formula.counted: {de: "gezählt wird {amount}", en: "count {amount}"}
formula.looked_up: {de: "nachgeschlagen wird {keys}", en: "look up {keys}"}

formula.if: {de: "wenn {condition}", en: "if {condition}"}
formula.or: {de: "{first} oder {last}", en: "{first} or {last}"}
formula.holds: {de: "{name} zutrifft", en: "{name} applies"}
formula.holds_not: {de: "{name} nicht zutrifft", en: "{name} does not apply"}
formula.holds_alone: {de: "{name} zutrifft, beim Gegner aber nicht", en: "{name} applies, but not to the opponent"}
formula.level: {de: "{name} bei beiden gleich ist", en: "{name} is the same for both"}
formula.some_round: {de: "es eine Runde gibt, in der {condition}", en: "there is a round in which {condition}"}
formula.no_round: {de: "es keine Runde gibt, in der {condition}", en: "there is no round in which {condition}"}
formula.chosen: {de: "{left} auf {right} steht", en: "{left} is {right}"}
formula.not_chosen: {de: "{left} nicht auf {right} steht", en: "{left} is not {right}"}
formula.equal: {de: "{left} gleich {right} ist", en: "{left} equals {right}"}
formula.unequal: {de: "{left} nicht {right} ist", en: "{left} is not {right}"}
formula.more: {de: "{left} größer ist als {right}", en: "{left} is higher than {right}"}
formula.less: {de: "{left} kleiner ist als {right}", en: "{left} is lower than {right}"}
formula.at_least: {de: "{left} mindestens {right} ist", en: "{left} is at least {right}"}
formula.at_most: {de: "{left} höchstens {right} ist", en: "{left} is at most {right}"}
# A label with one of these words already says that a player needs more than the opponent.
formula.words_for_more:
  de: mehr meisten höher höhere höchste größer größere weitesten
  en: more most higher highest larger greater furthest farthest

formula.round.equal: {de: "nur in Runde {number}", en: "only in round {number}"}
formula.round.unequal: {de: "nicht in Runde {number}", en: "not in round {number}"}
formula.round.more: {de: "nach Runde {number}", en: "after round {number}"}
formula.round.less: {de: "vor Runde {number}", en: "before round {number}"}
formula.round.at_least: {de: "ab Runde {number}", en: "from round {number} on"}
formula.round.at_most: {de: "bis Runde {number}", en: "up to round {number}"}
