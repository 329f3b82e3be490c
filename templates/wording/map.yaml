# On the map and in its legend.
map.zones: {de: Aufstellungszonen, en: Deployment zones}
map.chosen_points: {de: "Beispiel, die Spieler wählen die Punkte", en: "an example: the players pick the points"}
map.centre_line: {de: Mittellinie, en: Centre line}
map.example: {de: Beispiel, en: Example}
map.span: {de: Mögliche Lage je nach Wurf, en: Where the dice may put it}
map.diameter: {de: "{length} Durchmesser", en: "{length} across"}
map.wide: {de: "{length} breit", en: "{length} wide"}
map.reach: {de: "{length} ringsum", en: "{length} all round"}
map.around: {de: "{name}: {length} ringsum", en: "{name}: {length} all round"}
map.placed: {de: "frei platziert: {where}", en: "placed by the players: {where}"}
map.placed_anywhere: {de: frei platziert, en: placed by the players}
map.in.table: {de: "{count} irgendwo", en: "{count} anywhere"}
map.in.each_half: {de: "{count} je Hälfte", en: "{count} per half"}
map.in.each_zone: {de: "{count} je Zone", en: "{count} per zone"}
map.in.between_zones: {de: "{count} zwischen den Zonen", en: "{count} between the zones"}
map.apart: {de: "{at_least} Abstand", en: "{at_least} apart"}
map.clear_of_edge: {de: "{at_least} vom Rand", en: "{at_least} from the edge"}
map.turned: {de: "um {degrees}° im Uhrzeigersinn gedreht", en: "turned {degrees}° clockwise"}
map.board_size: {de: "{columns} × {rows} Felder", en: "{columns} × {rows} fields"}

# The map in words.
map.told.board: {de: "Spielbrett: {size}", en: "A board of {size}"}
map.told.points_mean:
  de: Ein Punkt nennt seinen Abstand von der linken und von der oberen Kante
  en: A point gives its distance from the left edge and from the top edge
map.told.zone: {de: "Aufstellungszone von {player}: {shape}", en: "Deployment zone of {player}: {shape}"}
map.told.corners: {de: "die Fläche mit den Ecken {points}", en: "the ground with corners at {points}"}
map.told.arcs: {de: "mit einem Bogen um {points}", en: "with an arc around {points}"}
map.told.circle: {de: "die Fläche bis {length} um {points}", en: "the ground within {length} of {points}"}
map.told.without: {de: "ohne {shape}", en: "without {shape}"}
map.told.at_points: {de: "bei {points}", en: "at {points}"}
map.told.table: {de: "Aufbauplan für einen Tisch von {size}", en: "Map of a table of {size}"}
map.told.long_edges:
  de: "Aufstellungszonen an den langen Kanten: {first} unten, {second} oben"
  en: "Deployment zones along the long edges: {first} at the bottom, {second} at the top"
map.told.short_edges:
  de: "Aufstellungszonen an den kurzen Seiten: {first} links, {second} rechts"
  en: "Deployment zones on the short sides: {first} on the left, {second} on the right"
map.told.opposite_corners:
  de: "Aufstellungszonen in zwei Ecken: {first} unten links, {second} oben rechts"
  en: "Deployment zones in two corners: {first} bottom left, {second} top right"
map.told.all_corners:
  de: "Aufstellungszonen in allen Ecken: {first} unten, {second} oben"
  en: "Deployment zones in all corners: {first} at the bottom, {second} at the top"
map.told.diagonal:
  de: "Eine Diagonale ist die Mittellinie zwischen den Aufstellungszonen: {first} unten rechts, {second} oben links"
  en: "A diagonal is the centre line between the deployment zones: {first} bottom right, {second} top left"
map.told.edge_points:
  de: "{first} und {second} wählen je einen Punkt an einer Tischkante"
  en: "{first} and {second} each pick a point on a table edge"
map.told.zone_from_centre: {de: "ab {length} von der Mittellinie", en: "from {length} off the centre line"}
map.told.zone_width: {de: "{length} entlang der langen Kante", en: "{length} along the long edge"}
map.told.zone_depth: {de: "{length} tief", en: "{length} deep"}
map.told.zone_radius: {de: "aufgestellt wird innerhalb von {length} darum", en: "deploying within {length} of it"}
map.told.zone_apart: {de: "die Punkte liegen mindestens {length} auseinander", en: "with the points at least {length} apart"}
map.told.corner_names:
  de: "vom Spieler aus {right} rechts und {left} links"
  en: "with {right} on the player's right and {left} on their left"
map.told.arrows:
  de: "Pfeile von jeder Zone zur Kante gegenüber: {meaning}"
  en: "Arrows from each zone to the opposite edge: {meaning}"
map.told.centred: {de: in der Tischmitte, en: in the middle of the table}
map.told.row_across: {de: in einer Reihe von links nach rechts, en: in a row from left to right}
map.told.row_down: {de: in einer Reihe von oben nach unten, en: in a row from top to bottom}
map.told.spacing: {de: "{length} von Mitte zu Mitte", en: "{length} from centre to centre"}
map.told.row_ends: {de: "die äußeren {length} vom Rand", en: "the outer ones {length} from the edge"}
map.told.between: {de: "mittig in jeder Lücke der Reihe „{name}“", en: "midway in each gap of the row “{name}”"}
map.told.edge_left: {de: "{length} von der linken Kante", en: "{length} from the left edge"}
map.told.edge_right: {de: "{length} von der rechten Kante", en: "{length} from the right edge"}
map.told.edge_top: {de: "{length} von der oberen Kante", en: "{length} from the top edge"}
map.told.edge_bottom: {de: "{length} von der unteren Kante", en: "{length} from the bottom edge"}
map.told.centre_left: {de: "{length} links der Tischmitte", en: "{length} left of the centre"}
map.told.centre_right: {de: "{length} rechts der Tischmitte", en: "{length} right of the centre"}
map.told.centre_top: {de: "{length} oberhalb der Tischmitte", en: "{length} above the centre"}
map.told.centre_bottom: {de: "{length} unterhalb der Tischmitte", en: "{length} below the centre"}
map.told.mirrored_through_centre: {de: und an der Tischmitte gespiegelt, en: and mirrored through the centre}
map.told.mirrored_left_to_right: {de: und von links nach rechts gespiegelt, en: and mirrored from left to right}
map.told.mirrored_top_to_bottom: {de: und von oben nach unten gespiegelt, en: and mirrored from top to bottom}
map.told.mirrored_both_ways: {de: und in beide Richtungen gespiegelt, en: and mirrored both ways}
