# Games for other numbers of players than two, and games that are won together.
refusal.few_players:
  de: "Das Spiel ist für {range} Spieler, genannt sind aber nur {count}. Nenne jeden Spieler, oder gib ihre Zahl an: players={fewest}."
  en: "The game is for {range} players, but this one names only {count}. Name every player, or give their number: players={fewest}."
refusal.extra_player:
  de: "Es gibt keinen Spieler {letter}: Die Zahl der Spieler ist höchstens {count}."
  en: "There is no player {letter}: the number of players is at most {count}."
refusal.missing_player:
  de: "Spieler {letter} fehlt. Die Spieler heißen der Reihe nach a, b, c und so weiter."
  en: "Player {letter} is missing. The players are called a, b, c and so on, in this order."
refusal.stated_players:
  de: "Die Zahl der Spieler (players) muss {range} sein."
  en: "The number of players (players) has to be {range}."
told.player_count: {de: "Zahl der Spieler: {count}.", en: "Number of players: {count}."}
told.by_all: {de: "{label}: bei allen.", en: "{label}: for all."}
told.by_none: {de: "{label}: bei keinem.", en: "{label}: for nobody."}
told.nobody: {de: "{label}: niemand vorn.", en: "{label}: nobody ahead."}
told.shared:
  de: "{player} teilen sich den ersten Platz, {score} ({label})."
  en: "{player} share first place, {score} ({label})."
told.shared_without_score:
  de: "{player} teilen sich den ersten Platz ({label}: {score})."
  en: "{player} share first place ({label}: {score})."
told.place: {de: "Platz {place}: {players}.", en: "Place {place}: {players}."}
told.won: {de: Das Spiel ist gewonnen., en: The game is won.}
told.lost: {de: Das Spiel ist verloren., en: The game is lost.}
told.not_won_yet: {de: "Endet das Spiel so, ist es verloren.", en: "If the game ends like this, it is lost."}

formula.of_listed: {de: "deren {name}", en: "their {name}"}
formula.of_oneself: {de: "{name} bei einem selbst", en: "one’s own {name}"}
formula.players.all: {de: "{name} aller Spieler", en: "{name} of all players"}
formula.players.count: {de: die Zahl der Spieler, en: the number of players}
formula.players.count_where: {de: "die Zahl der Spieler, bei denen {condition}", en: "the number of players for whom {condition}"}
formula.players.every: {de: "bei allen Spielern {condition}", en: "for all players, {condition}"}
formula.players.some: {de: "es Spieler gibt, bei denen {condition}", en: "there is a player for whom {condition}"}
formula.players.none: {de: "es keine Spieler gibt, bei denen {condition}", en: "there is no player for whom {condition}"}
formula.opponents.all: {de: "{name} aller Gegner", en: "{name} of all opponents"}
formula.opponents.count: {de: die Zahl der Gegner, en: the number of opponents}
formula.opponents.count_where: {de: "die Zahl der Gegner, bei denen {condition}", en: "the number of opponents for whom {condition}"}
formula.opponents.every: {de: "bei allen Gegnern {condition}", en: "for all opponents, {condition}"}
formula.opponents.some: {de: "es Gegner gibt, bei denen {condition}", en: "there is an opponent for whom {condition}"}
formula.opponents.none: {de: "es keine Gegner gibt, bei denen {condition}", en: "there is no opponent for whom {condition}"}

players.one: {de: 1 Spieler, en: 1 player}
players.several: {de: "{count} Spieler", en: "{count} players"}
players.together: {de: "{count} Spieler, kooperativ", en: "{count} players, co-operative"}
players.all_win: {de: "Das Spiel ist gewonnen, {condition}.", en: "The game is won {condition}."}
form.player_count: {de: Zahl der Spieler, en: Number of players}
form.place: {de: "Platz {place}", en: "Place {place}"}
print.slip.place: {de: Platz, en: Place}
print.slip.won: {de: gewonnen, en: won}
print.slip.lost: {de: verloren, en: lost}
print.slip.the_game_is: {de: Das Spiel ist, en: The game is}
diff.all_win_when: {de: Gemeinsamer Sieg, en: Winning together}
diff.fact.players: {de: Zahl der Spieler, en: Number of players}
diff.fact.scored: {de: Mit Wertung, en: With scoring}
desk.link.more_players:
  de: Der Link enthält ein Spiel mit mehr als zwei Spielern. Im Turnier spielen je zwei gegeneinander.
  en: The link holds a game of more than two players. At an event, two play against each other.
