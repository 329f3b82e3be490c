# yaml-language-server: $schema=../../schemas/glossary.schema.json
terms:
  aktivierungsfolge:
    name: {de: Aktivierungsfolge, en: Activation order}
    synonyms: {en: [Activation sequence]}
    definition:
      de: >-
        Die Reihenfolge, in der die Karten ins Spiel kommen: General, Marodeur oder Guerilla.
      en: >-
        The order in which cards come into play: General, Marauder or Guerrilla.
  anfuehrer:
    name: {de: Anführer, en: Leader}
    definition:
      de: Die teuerste Persönlichkeit einer Armee, alle Zusatzkosten eingerechnet. Bei Gleichstand wählt der Spieler.
      en: An army's most expensive character, all extra costs included. In a tie the player chooses.
  angreifen-und-schiessen:
    name: {de: Angreifen & Schießen, en: Assault Fire}
    definition:
      de: >-
        Eine Fähigkeit aller Fernkämpfer außer Artillerie (Regelbuch S. 131). Sie lässt sich nicht mit Zielsicher
        verbinden.
      en: An ability of all marksmen except artillery (rulebook p. 131). It cannot be combined with Aiming.
  angriff:
    name: {de: Angriff, en: Attack}
    abbreviations: {de: [ANG, ATT], en: [ATT]}
    definition:
      de: Der Wert für Angriffsproben im Nahkampf (siehe Regelbuch).
      en: The value for attack tests in close combat (see the rulebook).
  angriffswucht:
    name: {de: Angriffswucht/X, en: Charging Strength/X}
    definition:
      de: Beim Sturmangriff hat der Kämpfer STÄ X, bis sein erster Kampf der Runde endet. Gilt nicht beim Meisterschlag.
      en: On a charge the fighter has STR X until its first combat of the round ends. Does not apply to a master strike.
  armeepunkte:
    name: {de: Armeepunkte, en: Army points}
    abbreviations: {de: [AP], en: [AP]}
    synonyms: {de: [Strategischer Wert], en: [Strategic value]}
    definition:
      de: >-
        Der Wert von Figuren und Armeen. Eine Figur kostet den Wert auf ihrer Referenzkarte plus Artefakte und alle
        weiteren Zusatzkosten.
      en: >-
        The value of figures and armies. A figure costs the value on its reference card plus artefacts and all other
        extras.
    rule: armeegroesse
  artillerie:
    name: {de: Artillerie, en: Artillery}
    definition:
      de: Figuren mit „Artillerie“ im Rang (Durchschlag oder Zone). Zielsicher und Angreifen & Schießen haben sie nicht.
      en: Figures with “artillery” in their rank (perforating or zone). They have neither Aiming nor Assault Fire.
    rule: gezielter-schuss
  aspekte:
    name: {de: Aspekte, en: Aspects}
    definition:
      de: Werte eines Priesters nach dem Regelbuch. Ihre Summe bestimmt Kosten und Höchstzahl seiner Wunder.
      en: A priest's values, as in the rulebook. Their sum sets the cost and the maximum number of his miracles.
    rule: kosten-der-wunder
  base:
    name: {de: Base, en: Base}
    synonyms: {de: [Basis, Sockel]}
    definition:
      de: Die Standfläche einer Figur. Sicht, Kontakt und Kontrolle werden an ihr gemessen.
      en: What a figure stands on. Sight, contact and control are measured from it.
  beidhaendig:
    name: {de: Beidhändig, en: Ambidextrous}
    definition:
      de: Jede gelungene Verteidigung bringt für den laufenden Kampf einen Angriffswürfel.
      en: Each successful defence gives an attack die for the current combat.
  bewegung:
    name: {de: Bewegung, en: Movement}
    abbreviations: {de: [BEW], en: [MOV]}
    definition:
      de: Der Wert, nach dem sich bemisst, wie viele cm ein Kämpfer zieht (siehe Regelbuch).
      en: The value that sets how many cm a fighter moves (see the rulebook).
  blister:
    name: {de: Blister, en: Blister}
    synonyms: {de: [Doppelblisterverfahren], en: [Blister pack]}
    definition:
      de: >-
        Eine Verkaufspackung mit Figuren. Wie oft eine Figur in die Armee darf, richtet sich nach ihrem Blister oder
        ihrer Box.
      en: A retail pack of figures. How often a figure may be in an army depends on its blister or box.
    rule: blister-und-boxen
  bonus-ap:
    name: {de: Bonus-AP, en: Bonus AP}
    synonyms: {de: [Bonuspunkte], en: [Bonus points]}
    definition:
      de: AP für die Nebenziele einer Mission, höchstens {bonus_limit} je Spiel. Diese Ausgabe zählt sie zu den Schnitterpunkten.
      en: AP for a mission's side goals, at most {bonus_limit} per game. This edition counts them towards reaper points.
    rule: hoechstbonus
  decord:
    name: {de: DECORD, en: DECORD}
    definition:
      de: Der Verband hinter diesen Turnierregeln. Bei ihm wurden Ranglistenturniere angemeldet.
      en: The federation behind these tournament rules. Ranked tournaments were registered with it.
    rule: anmeldung
  disziplin:
    name: {de: Disziplin, en: Discipline}
    abbreviations: {de: [DIS], en: [DIS]}
    definition:
      de: Ein Wert der Referenzkarte (siehe Regelbuch). Er kann beim Sammeln statt MUT genutzt werden.
      en: A value on the reference card (see the rulebook). It may be used instead of COU for rallying.
  evolutionen:
    name: {de: Evolution, en: Evolution}
    synonyms: {de: [Turniervariante], en: [Tournament variant]}
    definition:
      de: Eine Variante des Turnierformats. Der Organisator wählt sie und gibt sie mit der Ankündigung bekannt.
      en: A variant of the tournament format. The organiser chooses it and makes it known with the announcement.
  fernkampf:
    name: {de: Fernkampf, en: Aim}
    abbreviations: {de: [FER], en: [AIM]}
    synonyms: {de: [Fernkampfwert], en: [Shooting]}
    definition:
      de: Der Wert für die Probe, mit der ein Schuss trifft (siehe Regelbuch).
      en: The value for the test to hit with a shot (see the rulebook).
  fraktion:
    name: {de: Fraktion, en: Faction}
    definition:
      de: >-
        Eine Gruppierung aus Kartenpacks, Cry Havoc oder anderen Erweiterungen. In einer Fraktionsarmee gehören ihr alle
        Figuren an.
      en: A grouping from card packs, Cry Havoc or other expansions. In a faction army, every figure belongs to it.
    rule: fraktionsarmeen
  freilos:
    name: {de: Freilos, en: Bye}
    synonyms: {de: [Spielfrei]}
    definition:
      de: >-
        Eine Turnierrunde ohne Gegner, wenn die Teilnehmerzahl ungerade ist. Die Wertung ist eine Entscheidung dieser
        Ausgabe.
      en: >-
        A tournament round without an opponent when the number of players is odd. How it scores is this edition's
        ruling.
    rule: rangfolge
  furcht:
    name: {de: Furcht, en: Fear}
    abbreviations: {de: [FUR], en: [FEAR]}
    definition:
      de: Der Wert furchteinflößender Figuren (siehe Regelbuch). Wer eine berührt, kann sich nicht sammeln.
      en: The value of fear-inspiring figures (see the rulebook). A fighter touching one cannot rally.
  gegenangriff:
    name: {de: Gegenangriff, en: Counter-attack}
    definition:
      de: >-
        Eine Verteidigung, die den Angriff um mindestens {counter_attack_margin} übertrifft, bringt für den laufenden
        Kampf einen Angriffswürfel.
      en: >-
        A defence that beats the attack by at least {counter_attack_margin} gives an attack die for the current combat.
  hoehenstufe:
    name: {de: Höhenstufe, en: Altitude level}
    definition:
      de: >-
        Wie hoch sich ein Kämpfer befindet (siehe Regelbuch). Nur auf Stufe 0 zählt er zur Kontrolle und trägt
        Spielmarken.
      en: >-
        How high up a fighter is (see the rulebook). Only at level 0 does it count for control and
        carry counters.
  initiative:
    name: {de: Initiative, en: Initiative}
    abbreviations: {de: [INI], en: [INI]}
    definition:
      de: Der Wert für die Initiativeprobe im Nahkampf (siehe Regelbuch).
      en: The value for the initiative test in close combat (see the rulebook).
  kampfkraft:
    name: {de: Kampfkraft, en: Force}
    automatic_links: abbreviations
    definition:
      de: >-
        Ein Wert, der von der Größe eines Kämpfers abhängt (Regelbuch S. 19). Er zählt für Marker und für die Kontrolle.
      en: A value that depends on a fighter's size (rulebook p. 19). It counts for markers and for control.
  kontrolle:
    name: {de: Kontrolle, en: Control}
    definition:
      de: Ein Objekt oder eine Zone kontrolliert, wer dort mehr Kampfkraft und zugleich mehr AP hat als der Gegner.
      en: An object or zone is controlled by the player with more force and also more AP there than the opponent.
  kontrollzone:
    name: {de: Kontrollzone, en: Control zone}
    synonyms: {de: [Kontrollbereich], en: [Control area]}
    definition:
      de: Eine Fläche, die das Szenario festlegt. Für ihre Kontrolle zählt nur, wer mit der ganzen Base darin steht.
      en: An area set by the scenario. Only fighters whose whole base is inside count for controlling it.
    rule: wer-kontrolliert
  kriegsmaschinen:
    name: {de: Kriegsmaschine, en: War machine}
    definition:
      de: >-
        Eine Figur mit einem von zwei Symbolen, die in der Quelle fehlen. Samt Besatzung sind höchstens
        {war_machines_max_percent} % der Armeegröße erlaubt.
      en: >-
        A figure with one of two symbols that the source has lost. With crews, they may make up at most
        {war_machines_max_percent}% of the army size.
  kundschafter:
    name: {de: Kundschafter, en: Scout}
    synonyms: {de: [Aufklärer]}
    definition:
      de: >-
        Eine Fähigkeit aus dem Regelbuch, mit der Kämpfer nach eigenen Regeln aufgestellt werden. Solange sie versteckt
        sind, zählen sie nicht zur Kontrolle; wer eine Spielmarke aufnimmt, ist entdeckt.
      en: >-
        A rulebook ability that lets fighters deploy by their own rules. While hidden they do not count for control;
        picking up a counter reveals them.
    rule: aufstellung
  machtwert:
    name: {de: Machtwert, en: Power}
    synonyms: {de: [Macht]}
    definition:
      de: Ein Wert des Magiers nach dem Regelbuch. So viele AP kostet ihn jeder Zauber nach dem ersten.
      en: A magician's value, as in the rulebook. Each spell after his first costs that many AP.
    rule: kosten-der-zauber
  marker:
    name: {de: Marker, en: Marker}
    definition:
      de: Zeigt einen Effekt an. Anders als eine Spielmarke lässt er sich weder tragen noch aufheben noch blockieren.
      en: Shows an effect. Unlike a counter, it cannot be carried, picked up or blocked.
  meisterschlag:
    name: {de: Meisterschlag, en: Master strike}
    definition:
      de: >-
        Ein Angriff, für den ein Kämpfer Angriffswürfel zusammenlegt. Wer das kann und wie es wirkt, steht im Regelbuch.
      en: An attack for which a fighter combines attack dice. The rulebook says who can do it and how it works.
  mut:
    name: {de: Mut, en: Courage}
    abbreviations: {de: [MUT], en: [COU]}
    definition:
      de: Der Wert für Muttests und wahlweise für das Sammeln (siehe Regelbuch).
      en: The value for courage tests and, if you choose, for rallying (see the rulebook).
  mystiker:
    name: {de: Mystiker, en: Mystic}
    synonyms: {de: [Magier, Priester], en: [Magician, Priest]}
    definition:
      de: Magier und Priester, auch Kriegsmagier und Kriegspriester. Die Armeegröße begrenzt die Summe ihrer Ränge.
      en: >-
        Magicians and priests, including warrior-mages and warrior-priests. The army size limits the total of their
        ranks.
    rule: mystikerraenge
  nachsetzbewegung:
    name: {de: Nachsetzbewegung, en: Pursuit movement}
    synonyms: {de: [Verfolgungsbewegung, Weiterbewegung, Nachsetzen], en: [Follow-up move]}
    definition:
      de: Eine Bewegung im Anschluss an einen Nahkampf. Wann sie erlaubt ist, steht im Regelbuch.
      en: A move that follows a close combat. The rulebook says when it is allowed.
  neutrale-kaempfer:
    name: {de: Neutraler Kämpfer, en: Neutral fighter}
    definition:
      de: Gehört keinem Spieler und handelt nach festen Regeln. Für Schnitterpunkte zählt er nicht.
      en: Belongs to neither player and acts by fixed rules. It does not count for reaper points.
  nexus:
    name: {de: Nexus, en: Nexus}
    definition:
      de: >-
        Ein Spielelement, das die Turnierregeln nicht erklären (siehe Regelbuch). Für Gelände gelten beim Aufstellen
        dieselben Verbote wie bei Figuren.
      en: >-
        A game element that the tournament rules do not explain (see the rulebook). It is barred from the same terrain
        as figures when deploying.
    rule: aufstellung
  nicht-volks-figur:
    name: {de: Nicht-Volks-Figur, en: Figure of no people}
    definition:
      de: >-
        Eine Figur, die keine Volks-Figur ist, etwa ein Sukkubus. Sie trägt keine Marken, schiebt keine Steine, setzt
        oder entfernt keine Marker und zählt nicht zur Kontrolle.
      en: >-
        A figure that does not belong to a people, such as a Succubus. It carries no counters, pushes no stones, neither
        adds nor removes markers and does not count for control.
    rule: volksfiguren
  panik:
    name: {de: Panik, en: Rout}
    synonyms: {en: [Panic]}
    definition:
      de: >-
        Ein Kämpfer in Panik flieht nach dem Regelbuch, bis er sich sammelt. Er zählt nicht zur Kontrolle, trägt keine
        Spielmarken und setzt oder entfernt keine Marker.
      en: >-
        A fighter in rout flees as in the rulebook until it rallies. It does not count for control, carries no counters,
        and neither adds nor removes markers.
    rule: sammeln
  persoenlichkeit:
    name: {de: Persönlichkeit, en: Character}
    synonyms: {de: [Charakter]}
    definition:
      de: >-
        Eine Art von Figur, die das Regelbuch erklärt. Persönlichkeiten machen {characters_min_percent} bis
        {characters_max_percent} % der Armeegröße aus; eine davon ist der Anführer.
      en: >-
        A kind of figure that the rulebook explains. Characters make up {characters_min_percent} to
        {characters_max_percent}% of the army size; one of them is the leader.
    rule: anteil-der-persoenlichkeiten
  proxy:
    name: {de: Proxy, en: Proxy}
    synonyms: {de: [Proxies, Ersatzfigur], en: [Stand-in]}
    definition:
      de: Ein Modell, das eine andere Figur darstellen soll. Im Turnier verboten.
      en: A model meant to stand for a different figure. Not allowed in tournaments.
    rule: zugelassene-figuren
  ranglistenpunkte:
    name: {de: Ranglistenpunkte, en: Ranking points}
    synonyms: {de: [Turnierpunkte], en: [Tournament points]}
    definition:
      de: >-
        Die Punkte, die ein Spiel für die Turnierwertung bringt. Eine Tabelle leitet sie aus den Siegpunkten beider
        Spieler ab.
      en: The points a game earns for the standings. A table derives them from both players' victory points.
  referenzkarte:
    name: {de: Referenzkarte, en: Reference card}
    synonyms: {de: [Figurenkarte], en: [Profile card]}
    definition:
      de: Die Karte mit Werten, Fähigkeiten, Rang und Kosten einer Figur. Jede Figur wird mit ihrer eigenen gespielt.
      en: The card with a figure's values, abilities, rank and cost. Every figure is played with its own.
    rule: zugelassene-figuren
  sammeln:
    name: {de: Sammeln, en: Rallying}
    synonyms: {de: [Sammeln-Probe], en: [Rally test]}
    definition:
      de: Die Probe auf MUT {rally_difficulty} oder DIS {rally_difficulty} zu Rundenbeginn, die eine Panik beendet.
      en: The test on COU {rally_difficulty} or DIS {rally_difficulty} at the start of a round that ends a rout.
  schadenswurf:
    name: {de: Schadenswurf, en: Damage roll}
    synonyms: {de: [Verletzungswurf], en: [Wound roll]}
    definition:
      de: Der Wurf, der mit einer STÄ bestimmt, wie schwer ein Treffer verletzt. Den Ablauf beschreibt das Regelbuch.
      en: The roll that uses a STR to decide how badly a hit wounds. The rulebook describes how it works.
  schlachtreihe:
    name: {de: Schlachtreihe, en: Battle line}
    definition:
      de: >-
        Eine Aufstellungsart aus dem Regelbuch (S. 124). In dieser Ausgabe beginnen ihre Zonen {battle_line_start} von
        der Mittellinie entfernt; die Tischkanten nennt die Mission.
      en: >-
        A way of deploying from the rulebook (p. 124). In this edition its zones start {battle_line_start} from the
        centre line; the mission names the table edges.
  schlagfolge:
    name: {de: Schlagfolge/X, en: Sequence/X}
    definition:
      de: Gibt zusätzliche Würfel wie im Regelbuch. Jeder senkt ANG und VER um {sequence_penalty}.
      en: Gives extra dice as in the rulebook. Each lowers ATT and DEF by {sequence_penalty}.
  schnitterpunkte:
    name: {de: Schnitterpunkte, en: Reaper points}
    abbreviations: {de: [SP]}
    synonyms: {de: [Schnitterbilanz]}
    definition:
      de: Vernichtete AP minus verlorene AP. Diese Ausgabe zählt die Bonus-AP hinzu und trennt damit Spieler mit gleichen Ranglistenpunkten.
      en: AP destroyed minus AP lost. This edition adds the bonus AP and uses the result to separate players with equal ranking points.
  schwieriges-gelaende:
    name: {de: Schwieriges Gelände, en: Difficult terrain}
    synonyms: {de: [Schweres Gelände], en: [Rough terrain]}
    definition:
      de: Gelände, das die Bewegung halbiert (Typ 1) oder die Sicht behindert (Typ 2).
      en: Terrain that halves movement (type 1) or hinders sight (type 2).
    rule: gelaendeeffekte
  sichtbehinderung:
    name: {de: Sichtbehinderung, en: Sight penalty}
    definition:
      de: >-
        Wie stark ein Geländetyp die Sicht erschwert: gar nicht, um einen Zuschlag oder voll.
      en: >-
        How much a terrain type hinders sight: not at all, by a modifier, or completely.
    rule: gelaendeeffekte
  sichtbereich:
    name: {de: Sichtbereich, en: Field of vision}
    definition:
      de: Die {sight_angle} Grad vor einer Figur, gemessen an ihrer Basenmitte.
      en: The {sight_angle} degrees in front of a figure, measured at the centre of its base.
  sichtlinie:
    name: {de: Sichtlinie, en: Line of sight}
    abbreviations: {en: [LoS]}
    definition:
      de: >-
        Eine Linie von der eigenen Basenmitte zu irgendeinem Punkt der anderen Base. Nur ein Hindernis, das mindestens
        so groß ist wie jede der beiden Figuren, versperrt sie; bei Basenkontakt besteht sie immer.
      en: >-
        A line from the centre of your base to any point of the other base. Only an obstacle at least as large as each
        of the two figures blocks it; in base contact there always is one.
  siegpunkte:
    name: {de: Siegpunkte, en: Victory points}
    abbreviations: {de: [VP], en: [VP]}
    definition:
      de: Punkte für erfüllte Missionsziele. Nach dieser Ausgabe entscheiden sie allein, wer ein Spiel gewinnt.
      en: Points for meeting a mission's objectives. In this edition they alone decide who wins a game.
    rule: ziele
  soeldner-und-verbuendete:
    name: {de: Söldner und Verbündete, en: Mercenaries and allies}
    definition:
      de: >-
        Kämpfer, die sich nach dem Regelbuch (S. 127) anderen Armeen anschließen. Im Turnier geht das nur mit der
        passenden Evolution; im Volk auf ihrer Karte sind Söldner immer erlaubt.
      en: >-
        Fighters that join other armies as in the rulebook (p. 127). In a tournament this needs the matching evolution;
        mercenaries are always allowed in the people on their card.
    rule: heimatlose-soeldner-verbuendete
  spielmarke:
    name: {de: Spielmarke, en: Counter}
    synonyms: {de: [Marke, Tragen/X], en: [Token, Carry/X]}
    definition:
      de: Ein Gegenstand, den Kämpfer aufnehmen, tragen und fallen lassen können. Nicht dasselbe wie ein Marker.
      en: An object that fighters can pick up, carry and drop. Not the same as a marker.
    rule: pluendern
  staerke:
    name: {de: Stärke, en: Strength}
    abbreviations: {de: [STÄ], en: [STR]}
    definition:
      de: Der Wert, mit dem ein Schadenswurf ausgeführt wird (siehe Regelbuch).
      en: The value with which a damage roll is made (see the rulebook).
  standardgelaende:
    name: {de: Standardgelände, en: Standard terrain}
    definition:
      de: Geländeteile, die die Spieler abwechselnd aufstellen.
      en: Terrain pieces that the players take turns to place.
    rule: gelaendearten
  strategiephase:
    name: {de: Strategiephase, en: Strategy phase}
    definition:
      de: Die Phase am Anfang der Runde (siehe Regelbuch). In ihr versuchen Kämpfer in Panik, sich zu sammeln.
      en: The phase at the start of the round (see the rulebook). It is when fighters in rout try to rally.
  strukturpunkte:
    name: {de: Strukturpunkte, en: Structure points}
    abbreviations: {de: [StP]}
    definition:
      de: Wie viel Schaden ein Geländeteil aushält. Bei 0 ist es zerstört, bleibt aber auf dem Tisch.
      en: How much damage a terrain piece can take. At 0 it is destroyed, but stays on the table.
    rule: gelaende-beschaedigen
  sturmangriff:
    name: {de: Sturmangriff, en: Charge}
    definition:
      de: Eine Angriffsart aus dem Regelbuch. Angriffswucht wirkt nur bei ihr.
      en: A kind of assault from the rulebook. Charging Strength works only with it.
  szenario:
    name: {de: Szenario, en: Scenario}
    synonyms: {de: [Mission], en: [Mission]}
    definition:
      de: Aufbau, Sonderregeln und Siegbedingungen eines Spiels.
      en: The set-up, special rules and victory conditions of a game.
    rule: missionsbeschreibungen
  szenario-gelaende:
    name: {de: Szenario-Gelände, en: Scenario terrain}
    definition:
      de: >-
        Geländeteile, die Missionsziel oder für das Szenario unentbehrlich sind. Sie kommen vor dem Standardgelände auf
        den Tisch.
      en: Terrain pieces that are objectives or essential to the scenario. They are placed before standard terrain.
    rule: gelaendearten
  teildeckung:
    name: {de: Teildeckung, en: Partial cover}
    definition:
      de: >-
        Gelände oder eine Figur liegt auf der Linie zwischen den Basenmitten von Schütze und Ziel. Die FER-Probe ist um
        +{partial_cover} erschwert.
      en: >-
        Terrain or a figure lies on the line between the base centres of marksman and target. The AIM test is harder by
        +{partial_cover}.
    rule: deckung
  unveraenderlich:
    name: {de: Unveränderlich, en: Unalterable}
    definition:
      de: >-
        Eine Eigenschaft, die jedes Geländeteil hat, sofern das Szenario nichts anderes sagt. Ihre Wirkung steht im
        Regelbuch.
      en: A property of every terrain piece unless the scenario says otherwise. Its effect is in the rulebook.
    rule: gelaende-beschaedigen
  versorgungsphase:
    name: {de: Versorgungsphase, en: Maintenance phase}
    synonyms: {en: [Upkeep phase]}
    definition:
      de: >-
        Eine Phase der Runde (siehe Regelbuch). In ihr werden Spielmarken abgelegt, Marker gesetzt, Grenzsteine
        geschoben und Quellen genutzt.
      en: >-
        A phase of the round (see the rulebook). It is when counters are dropped, markers placed, boundary
        stones pushed and springs used.
  verstaerkung:
    name: {de: Verstärkung, en: Reinforcement}
    definition:
      de: >-
        Eine Fähigkeit aus dem Regelbuch. Wird die Figur ein zweites Mal getötet, zählt ihr Wert erneut als vernichtet.
      en: A rulebook ability. If the figure is killed a second time, its value counts as destroyed again.
    rule: vernichtete-ap
  verteidigung:
    name: {de: Verteidigung, en: Defence}
    abbreviations: {de: [VER], en: [DEF]}
    definition:
      de: Der Wert für Verteidigungsproben im Nahkampf (siehe Regelbuch).
      en: The value for defence tests in close combat (see the rulebook).
  verwicklung:
    name: {de: Verwicklung, en: Engagement}
    definition:
      de: >-
        Eine Angriffsart aus dem Regelbuch. Angriffe auf Gelände zählen dazu, außer Sturmangriffe auf Teile mit
        Strukturpunkten.
      en: >-
        A kind of assault from the rulebook. Assaults on terrain count as one, except charges at pieces with structure
        points.
  volldeckung:
    name: {de: Volldeckung, en: Full cover}
    definition:
      de: >-
        Das Ziel berührt das Geländeteil, das auf der Linie zwischen den Basenmitten liegt. Die FER-Probe ist um
        +{full_cover} erschwert; nach dieser Ausgabe ersetzt das die Teildeckung.
      en: >-
        The target touches the terrain piece that lies on the line between the base centres. The AIM test is harder by
        +{full_cover}; in this edition that replaces partial cover.
    rule: deckung
  widerstand:
    name: {de: Widerstand, en: Resilience}
    abbreviations: {de: [WID], en: [RES]}
    definition:
      de: >-
        Ein Wert der Referenzkarte (siehe Regelbuch). In „Bomben“ entscheidet er bei gleicher Kampfkraft, welche Bombe
        explodiert.
      en: >-
        A value on the reference card (see the rulebook). In “Bombs” it decides which bomb explodes when force is tied.
  wuerfel:
    name: {de: Sechsseitiger Würfel, en: Six-sided die}
    abbreviations: {de: [W6], en: [D6]}
    definition:
      de: >-
        Die Zahl davor nennt die Anzahl: 2W6 ist die Summe zweier Würfel.
      en: >-
        The number in front says how many: 2D6 is the total of two dice.
  wundlevel:
    name: {de: Wundlevel, en: Wound level}
    synonyms: {de: [Verletzungsstufe]}
    definition:
      de: >-
        Wie schwer ein Kämpfer verletzt ist: leicht, schwer oder kritisch. Die Abzüge stehen im Regelbuch (S. 23).
      en: >-
        How badly a fighter is wounded: lightly, seriously or critically. The penalties are in the rulebook (p. 23).
  zaeh:
    name: {de: Zäh, en: Fierce}
    definition:
      de: Tödlich verletzt bleibt der Kämpfer, mit Einschränkungen, bis zum Ende der Phase auf dem Feld.
      en: When fatally wounded, the fighter stays on the field, with restrictions, until the end of the phase.
  ziel-x:
    name: {de: Ziel/X, en: Target/X}
    definition:
      de: >-
        Verändert die Schwierigkeit von Schüssen auf den Kämpfer um X (siehe Regelbuch). Kleine Kämpfer erhalten
        Ziel/+{small_target}.
      en: >-
        Changes the difficulty of shots at the fighter by X (see the rulebook). Small fighters gain
        Target/+{small_target}.
    rule: kleine-ziele
  zielsicher:
    name: {de: Zielsicher, en: Aiming}
    definition:
      de: >-
        Eine Fähigkeit aller Fernkämpfer außer Artillerie (Regelbuch S. 145). Ihr Bonus reicht höchstens bis zum
        aufgedruckten FER-Wert.
      en: An ability of all marksmen except artillery (rulebook p. 145). Its bonus is at most the printed AIM value.

players_words:
  de:
    Abstand: [Entfernung, Distanz, wie weit, wie nah, Mindestabstand, auseinander, entfernt]
    Aktivierung: [dran, am Zug, drankommen]
    Angriff: [Attacke, attackieren, schlagen, zuschlagen, hauen, angreifen]
    Anführer: [General, Boss, Chef, Leader, Feldherr, Heerführer, Kommandant, Kommandeur]
    Anzahl: [wie viele, wieviele, Menge, Zahl]
    AP: [Punkte, Pkt, Punktekosten, Punktwert]
    Armee: [Heer, Streitmacht, Truppe, Liste]
    Artefakt: [Gegenstand, Item, Ausrüstung]
    Artillerie: [Kanone, Geschütz, Katapult, Balliste, Speerschleuder, Mörser, Ari]
    aufnehmen: [aufheben, einsammeln, aufsammeln, nehmen, looten, schnappen]
    Aufstellung: [aufstellen, Deployment, Startzone]
    Basenkontakt: [berühren, Kontakt, BtB]
    beginnt: [anfangen, fängt an, fängt, starten, zuerst]
    bemalt: [unbemalt, angemalt, Bemalung, grundiert, Bemalpflicht]
    beschwören: [herbeirufen, rufen, Beschwörung]
    Bewegung: [laufen, gehen, rennen, ziehen, bewegen, schnell]
    Bombe: [Sprengsatz, Mine]
    Dauer: [wie lange, dauert]
    Deckung: [Cover, verdeckt, Schutz]
    Ende: [vorbei, Schluss, endet, aufhören, zu Ende]
    erlaubt: [legal, zulässig, zugelassen, gestattet]
    erschwert: [Malus, Abzug, Modifikator, schwerer, Erschwernis, Aufschlag]
    explodiert: [hochgehen, geht hoch, detonieren, Explosion, Sprengung]
    fallen lassen: [ablegen, abwerfen, wegwerfen, droppen]
    Figur: [Modell, Mini, Miniatur, Kämpfer, Einheit, Männchen]
    Fluss: [Bach, Strom]
    Flug: [fliegen, Flieger, fliegend]
    Furcht: [Angst, Schrecken, Terror]
    Gegner: [Feind, feindlich, gegnerisch, Mitspieler, Gegenspieler]
    Geisel: [Gefangener, VIP]
    Gelände: [Terrain, Geländestück, Geländeteil]
    getötet: [stirbt, sterben, tot, Tod, killen, gekillt, töten, umbringen, erschlagen]
    ausgeschaltet: [stirbt, sterben, tot, killen, gekillt, töten]
    gewinnt: [Sieg, Sieger, Gewinner, siegen]
    Geschoss: [Kugel, Kanonenkugel, Projektil, Bolzen]
    Gleichstand: [Unentschieden, Remis, Patt, punktgleich, Punktgleichheit, gleich viele, Tiebreaker]
    Größe: [wie groß, Maße, Abmessungen, misst]
    groß: [riesig, Riese]
    Haus: [Gebäude, Ruine, Hütte]
    heilen: [Heilung, regenerieren]
    höchstens: [maximal, max, Maximum, Limit, Obergrenze]
    Hügel: [Berg, Anhöhe, Erhöhung, erhöht]
    Kämpfer: [Figur, Modell, Mini, Miniatur, Einheit, Krieger]
    Kontrolle: [halten, besetzen, erobern, einnehmen, kontrollieren, gehört, umkämpft]
    Kosten: [Preis, teuer, bezahlen, kostet, ausgeben, investieren]
    kostenlos: [gratis, umsonst]
    Magier: [Zauberer, Hexer, Caster]
    Mauer: [Wand, Zaun, Hecke, Barrikade]
    mindestens: [minimal, min, Minimum, wenigstens, Untergrenze]
    Nahkampf: [Handgemenge, Melee, NK, gebunden]
    neutral: [NPC, NSC, Monster]
    Objekt: [Ziel, Missionsziel, Missionsmarker, Objective, Zielmarker]
    Organisator: [Veranstalter, Orga, Turnierleitung, Ausrichter]
    Panik: [Flucht, fliehen, fliehend, flüchten, wegrennen, weglaufen, gebrochen]
    Persönlichkeit: [Held, Char, Champion, Charaktermodell]
    Priester: [Gläubiger, Kleriker]
    Probe: [Test, Wurf, Check]
    Quelle: [Brunnen, Heilquelle]
    Runde: [Zug, Spielzug, Spielrunde]
    Schaden: [Wunde, Verletzung, Damage]
    Schädel: [Totenkopf, Totenschädel, Kopf]
    schieben: [drücken, verschieben, pushen, rücken]
    Schiedsrichter: [Schiri, Judge]
    Schuss: [schießen, Beschuss, beschießen, feuern, Fernkampf]
    Fernkampf: [schießen, Beschuss, beschießen, Schuss, FK]
    Fernkämpfer: [Schütze, Bogenschütze, Armbrustschütze]
    Sicht: [Sichtlinie, sehen, LoS, gucken, schauen]
    Sichtbehinderung: [Sichtlinie, Sicht, sehen, LoS]
    Sichtlinie: [sehen, Sicht, LoS, Line of Sight, Schusslinie, Blickkontakt, sichtbar]
    Spielmarke: [Token, Plättchen, Chip]
    Spiel: [Partie, Match]
    Sturmangriff: [Charge, chargen, anstürmen, stürmen, Ansturm]
    Tisch: [Spielfeld, Platte, Spielplatte, Feld, Spielfläche, Matte]
    Tischkante: [Rand, Tischrand, Spielfeldrand, Spielfeldkante]
    tragen: [schleppen, transportieren]
    Umbau: [Conversion, umgebaut, Konversion]
    Unentschieden: [Gleichstand, Remis, Patt]
    verboten: [gebannt, gesperrt, illegal, untersagt]
    vernichtet: [getötet, Kills, gekillt, zerstört]
    Verteidigung: [Parade, parieren, abwehren, Abwehr, blocken]
    verletzt: [verwundet, angeschlagen]
    Wald: [Bäume, Forst, Wäldchen, Gehölz]
    Wasser: [See, Teich, Bach, Fluss, schwimmen, waten]
    Büsche: [Gebüsch, Gestrüpp, Strauch]
    Widerstand: [Rüstung, Zähigkeit, aushalten]
    Wunder: [Gebet, Mirakel]
    Würfel: [würfeln, Wurf]
    Zauber: [Spruch, Zauberspruch, Magie, Spell]
    zerstört: [kaputt, einreißen, kaputtmachen]
    Zugang: [Falltür, Luke, Eingang]
  en:
    activation: [go first, turn order]
    allowed: [legal, permitted]
    AP: [points, pts]
    army: [list, warband, roster]
    artefact: [artifact, item, equipment, gear, relic]
    artillery: [cannon, catapult, ballista, gun, mortar, bolt thrower]
    at least: [minimum, min, fewest]
    at most: [maximum, max, cap, limit]
    banned: [illegal, forbidden, prohibited]
    base contact: [touch, adjacent, base to base, BtB, b2b]
    bomb: [explosive, mine]
    bushes: [shrub, scrub, undergrowth]
    carry: [hold]
    centre: [center, middle]
    character: [hero, champion, named]
    clearance: [gap, spacing, how far, how close, apart]
    close combat: [melee, hand to hand, HtH, engaged]
    combat: [melee, fight]
    control: [hold, capture, contest, claim, own, seize]
    conversion: [converted, kitbash, counts as]
    cost: [price, pay, expensive, spend, worth]
    counter: [loot, objective marker]
    damage: [hurt, harm]
    defence: [defense, parry, defend]
    deploy: [set up, setup, deployment]
    destroyed: [kill, wreck, break, smash]
    distance: [how far, range, how close]
    draw: [tie, tied, stalemate]
    drop: [put down, let go]
    edge: [side, border]
    end: [finish, over, stop]
    enemy: [opponent, foe]
    entrance: [trapdoor, hatch, door]
    explodes: [blow up, detonate, go off, explosion, blast]
    fear: [terror, scary, afraid]
    fighter: [model, mini, miniature, figure, unit, guy, troop]
    figure: [model, mini, miniature, fighter, unit, guy]
    flight: [fly, flyer, flier, airborne]
    game: [match, battle]
    harder: [penalty, modifier, malus, minus]
    healed: [cure, recover, regenerate]
    large: [big, huge, giant]
    hill: [high ground, elevation, slope, higher]
    hostage: [prisoner, captive, VIP]
    house: [building, ruin]
    judge: [referee, ref, umpire]
    killed: [dies, dead, death, slain, dying]
    leader: [general, boss, commander, warlord, captain]
    length: [how long, duration]
    line of sight: [see, visible, visibility, line of site, line of fire]
    magician: [mage, wizard, caster, sorcerer, spellcaster]
    marksman: [archer, shooter, crossbowman]
    miracle: [prayer]
    movement: [move, walk, speed, run]
    neutral: [NPC, monster]
    number: [how many, amount]
    object: [objective]
    opponent: [enemy, foe]
    organiser: [organizer, host]
    painted: [unpainted, primed, paint job]
    pick up: [grab, collect, loot, take]
    priest: [cleric, faithful]
    projectile: [cannonball, bolt, shell]
    pursuit: [follow up, consolidate, overrun, pursue]
    push: [shove, slide]
    RES: [toughness, armour, armor]
    river: [stream]
    round: [turn]
    rout: [flee, broken, run away, panicked, retreat]
    shot: [shoot, fire, ranged, missile]
    shooting: [ranged, missile, fire]
    sight: [LoS, see, line of sight, visibility]
    size: [how big, how large, dimensions, measures]
    spell: [magic, cast]
    spring: [fountain, well, pool]
    starts: [goes first, go first, begins]
    table: [board, battlefield, mat, playing area]
    terrain: [scenery]
    test: [check, roll]
    tie: [draw, level, equal]
    wall: [fence, hedge, barricade]
    water: [lake, pond, swim, wade, stream, river]
    win: [winner, victory]
    wood: [forest, trees, woodland, jungle]
    wound: [injury, injured, hurt]

players_names:
  regelaenderungen: {de: [Errata, Hausregeln, Neuerungen], en: [errata, house rules, differences from the rulebook]}
  aktivierungsfolge: {de: [Zugreihenfolge, Reihenfolge der Aktivierung], en: [turn order, who activates first]}
  marodeur: {de: [gemeinsamer Kartenstapel, Karte des Gegners ziehen], en: [shared deck, drawing the opponent's card]}
  guerilla: {de: [Karten austeilen, gemischte Handkarten], en: [dealing cards, mixed hand]}
  angriffswucht: {de: [Stärke beim Sturmangriff, Chargebonus], en: [charge bonus, strength on the charge]}
  beidhaendig: {de: [zwei Waffen, Würfel für Verteidigung], en: [dual wield, two weapons]}
  gegenangriff: {de: [Konter, kontern, Riposte, zurückschlagen], en: [riposte, strike back, hit back]}
  schlagfolge: {de: [Zusatzwürfel, Extrawürfel, zusätzliche Attacken], en: [extra attacks, extra combat dice]}
  zaeh: {de: [nach dem Tod weiterkämpfen, tot stehen bleiben], en: [fight on after death, tough]}
  sichtbereich:
    de: [Sichtfeld, Sichtwinkel, Blickwinkel, Blickrichtung, Frontbereich, nach hinten sehen, Rücken]
    en: [field of view, front arc, facing, vision arc, see behind, FoV]
  sichtlinie: {de: [Ziel sehen, Sicht blockiert, über Figuren hinweg sehen], en: [see the target, blocked sight, see over figures]}
  deckung: {de: [Deckungsbonus, hinter Hindernis, halbe Deckung], en: [cover bonus, behind an obstacle, hard cover, soft cover]}
  angreifen-und-schiessen: {de: [beim Angriff schießen, Sturmschuss], en: [shoot and charge, shoot while charging]}
  zielsicher: {de: [zielen, Zielbonus], en: [take aim, aim bonus]}
  bewegung-in-deckung: {de: [ducken, geduckt laufen, schleichen, in Deckung gehen], en: [take cover, go to ground, sneak, duck]}
  kleine-ziele: {de: [auf kleine Figuren schießen, Goblins und Zwerge treffen], en: [shooting at small figures, hitting goblins and dwarves]}
  schwierigkeit-eines-schusses: {de: [Trefferwurf, treffen, Schussmodifikatoren], en: [to hit roll, shooting modifiers, target number]}
  gezielter-schuss: {de: [Artillerie schießen, Durchschlag, Reichweite ansagen], en: [firing artillery, perforating shot, declaring range]}
  flugbahn: {de: [Durchschuss, Eigenbeschuss, in den Nahkampf schießen], en: [friendly fire, cannonball path, shooting into combat]}
  sammeln: {de: [Moral, Moraltest, Panik beenden, aufhören zu fliehen], en: [morale, regroup, stop fleeing, stop running, recover from rout]}
  verletzungsabzuege: {de: [verletzt zaubern, Wundabzüge], en: [casting while wounded]}
  kosten-der-zauber: {de: [Zauber kaufen], en: [buying spells]}
  kosten-der-wunder: {de: [Wunder kaufen], en: [buying miracles]}
  pruefung-der-loyalitaet: {de: [Schaden umleiten, Schaden weitergeben], en: [redirect damage, transfer damage]}
  armeegroesse: {de: [Punktelimit, Punktegröße, Punkte der Armee], en: [points limit, game size, army points]}
  armeeblatt: {de: [Liste ändern, Armee zwischen den Spielen umbauen, Liste wechseln, Armeebogen], en: [change list between games, swap list, sideboard]}
  armeeliste: {de: [Liste legal, Armee bauen, Listenbau], en: [legal list, list building, army builder]}
  limitierungen: {de: [Beschränkungen, Einschränkungen], en: [restrictions, army composition]}
  blister-und-boxen: {de: [gleiche Figur mehrfach, Duplikate], en: [duplicates, copies of the same figure]}
  anteil-einer-figur: {de: [teuerste Figur, Höchstkosten einer Figur], en: [most expensive single figure, maximum cost of a figure]}
  anteil-der-kriegsmaschinen: {de: [Prozent Kriegsmaschinen, Limit für Artillerie], en: [war machine percentage, artillery limit]}
  anteil-der-persoenlichkeiten: {de: [Prozent Persönlichkeiten, Heldenlimit, Punkte für Persönlichkeiten], en: [character percentage, character limit, points for characters]}
  figurenanzahl: {de: [Einheitengröße, Truppgröße], en: [unit size, squad size]}
  mystikerraenge: {de: [Anzahl Magier, Anzahl Priester, Magierlimit], en: [number of magicians, number of priests, magic limit]}
  artefakte-wunder-zauber: {de: [gleiches Artefakt doppelt, gleicher Zauber zweimal], en: [same artefact twice, duplicate spells]}
  heimatlose-soeldner-verbuendete: {de: [Alliierte], en: [mercs]}
  spielaufbau: {de: [Tischgröße, Größe des Tisches], en: [table size]}
  anmeldung: {de: [Turnier anmelden, Turnier registrieren], en: [register a tournament, sign up]}
  anzahl-der-spiele: {de: [Turnierrunden, Spiele pro Tag], en: [tournament rounds, games per day]}
  auskunft-vor-dem-spiel: {de: [Liste zeigen, Liste geheim, offene Listen, verraten], en: [show my list, secret list, open lists, reveal]}
  spielende:
    de: [Zeit abgelaufen, Zeit um, Anzahl der Runden, letzte Runde, ausgelöscht, Abpfiff]
    en: [time runs out, number of rounds, last round, tabled, wiped out, dice down]
  spieldauer: {de: [Zeitlimit, Spielzeit, Zeit pro Spiel], en: [time limit, time to play, how long to play, time per game, clock]}
  evolutionen: {de: [optionale Regeln, Varianten], en: [optional rules, variants]}
  ohne-incantation-und-divination: {de: [ohne Magie, Magieverbot], en: [no magic]}
  wachsender-konflikt: {de: [Eskalation, steigende Punkte], en: [escalation, increasing points]}
  spielmaterial: {de: [mitbringen, Packliste, Zubehör, zum Turnier mitnehmen], en: [packing list, need at a tournament]}
  verletzungen-anzeigen: {de: [Wundmarker, Wunden markieren, Würfel als Marker], en: [wound markers, track wounds, dice as markers]}
  umgang-miteinander: {de: [Fairplay, Verhalten, Etikette, unsportlich], en: [sportsmanship, fair play, behaviour, etiquette]}
  zugelassene-figuren:
    de: [Bemalung, WYSIWYG, andere Hersteller, Fremdfiguren, proxen]
    en: [painting, WYSIWYG, other manufacturers, third party figures]
  aufstellung: {de: [Kundschafter aufstellen, Späher, infiltrieren], en: [deploying scouts, infiltrate]}
  hoechstbonus: {de: [maximaler Bonus, Bonuslimit], en: [bonus cap]}
  ziele: {de: [Spiel gewinnen, Unentschieden, Gleichstand der Siegpunkte], en: [winning a game, draw, tied victory points]}
  ranglistenpunkte: {de: [Punkte für Sieg, Punkte für Unentschieden, Punkte für Niederlage], en: [points for a win, points for a draw, points for a loss]}
  schnitterpunkte: {de: [Killpoints, Punktedifferenz], en: [kill points, points difference]}
  vernichtete-ap: {de: [Verluste zählen, Punkte für getötete Figuren], en: [counting casualties, points for kills]}
  rangfolge:
    de: [Tiebreaker, Platzierung, Turniersieger, ungerade Spielerzahl, Schweizer System, aussetzen, nächster Gegner, derselbe Gegner zweimal, punktgleich im Turnier]
    en: [tiebreaker, placing, tournament winner, odd number of players, Swiss, sitting out, next opponent, matchups, same opponent twice, same score in the tournament]
  spielmarken-aufnehmen: {de: [Marker aufheben, Beute], en: [picking up an objective]}
  spielmarken-tragen: {de: [Träger, Marker tragen], en: [carrier, carrying an objective]}
  spielmarken-fallen-lassen: {de: [Träger stirbt, Träger flieht, Marke verlieren, Marke übergeben], en: [carrier dies, carrier flees, losing a counter, passing a counter]}
  kontrolle: {de: [Ziel kontrollieren, Zone halten], en: [holding an objective, contested objective]}
  wer-kontrolliert: {de: [wer hält das Ziel], en: [scoring figures]}
  neutrale-kaempfer: {de: [NPC, NSC, Monster], en: [NPC, monster]}
  neutrale-zielwahl: {de: [wen greifen Neutrale an], en: [whom neutrals attack]}
  gelaende-platzieren: {de: [Gelände aufbauen, Gelände aufstellen, Anzahl Geländeteile], en: [setting up terrain, number of terrain pieces]}
  gelaendeeffekte:
    de: [Geländetabelle, Wald, Mauer, Wasser, durch Wald sehen, durch Wald bewegen, über Mauer klettern, Bewegung im Wasser]
    en: [terrain table, forest, wall, water, sight through a wood, moving through a wood, climbing a wall, moving through water]
  gelaende-beschaedigen: {de: [Gelände zerstören, Gebäude zerstören], en: [destroying terrain, destroying a building, hit points]}
  gelaende-und-fernkampf: {de: [auf Gelände schießen], en: [shooting at terrain]}
  bombenschaden: {de: [Explosionsradius, Stärke der Explosion], en: [blast radius, blast strength]}
  fluss-ueberqueren: {de: [schwimmen, durch die Furt], en: [swimming, wading a ford]}
  geiseln: {de: [Geisel retten, Profil der Geisel, Werte der Geisel], en: [rescuing a hostage, hostage stats]}
  begleiter: {de: [Leibwache, Bodyguard], en: [bodyguard]}
  aus-der-quelle-trinken: {de: [Wunden heilen], en: [healing wounds]}
