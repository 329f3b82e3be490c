# yaml-language-server: $schema=../../schemas/glossary.schema.json
terms:
  abweichungsschablone:
    name: {de: Abweichungsschablone, en: Scatter template}
    definition:
      de: Ordnet jeder Augenzahl eines W6 eine Richtung zu. Die Quelle enthält sie nicht.
      en: Gives a direction for each face of a D6. The source does not include it.
    rule: ungehuetete-schafe
  anfuehrer:
    name: {de: Anführer, en: Leader}
    synonyms: {en: [Commander]}
    definition:
      de: Für den Bonus die Figur, die ihre Armee zu Spielbeginn angeführt hat. Ein Nachfolger zählt nicht.
      en: For the bonus, the figure that led its army at the start of the game. A successor does not count.
    rule: bonus-ap
  ang:
    name: {de: Angriff, en: Attack}
    abbreviations: {de: [ANG, ATT], en: [ATT]}
    synonyms: {de: [Attacke]}
    definition:
      de: Ein Wert aus dem Regelbuch. Er sinkt, wenn die Figur [[mit-kuerbis-verschmiert|mit Kürbis verschmiert]] ist.
      en: A value from the rulebook. It drops when the figure is [[mit-kuerbis-verschmiert|smeared with pumpkin]].
  angriffsaktion:
    name: {de: Angriffsaktion, en: Assault}
    definition:
      de: >-
        Eine Aktion aus dem Regelbuch. Ein Diplomat darf keine Angriffsaktion ansagen, seine Eskorte nur gegen Ziele in
        der Nähe des Diplomaten.
      en: An action from the rulebook. Diplomats may not declare one, and their escort only on targets near them.
    rule: diplomaten-bewegen
  armeepunkte:
    name: {de: Armeepunkte, en: Army points}
    abbreviations: {de: [AP], en: [AP]}
    definition:
      de: Der Punktwert von Figuren. In AP werden vernichtete Gegner und der Bonus gezählt.
      en: The points value of figures. Enemies destroyed and the bonus are counted in AP.
  aufstellungszone:
    name: {de: Aufstellungszone, en: Deployment zone}
    definition:
      de: >-
        Der Streifen, in dem ein Spieler seine Armee aufstellt. Jedes Szenario nennt seinen Abstand zur Mittellinie und
        seine Tiefe.
      en: >-
        The strip in which a player deploys their army. Each scenario gives its distance from the centre line and its
        depth.
  basenkontakt:
    name: {de: Basenkontakt, en: Base contact}
    synonyms: {de: [Basekontakt, Base-Kontakt, Basiskontakt]}
    definition:
      de: Zwei Basen berühren sich.
      en: Two bases touch.
  basis:
    name: {de: Basis, en: Base}
    synonyms: {de: [Base, Infanteriebasis], en: [Infantry base]}
    definition:
      de: Der Sockel einer Figur oder eines Objekts. Eine Infanteriebasis misst in dieser Ausgabe {infantry_base}.
      en: What a figure or object stands on. In this edition an infantry base measures {infantry_base}.
    rule: spieltisch
  baumflaeche:
    name: {de: Baumfläche, en: Tree area}
    definition:
      de: Der Bereich, in dem Bäume stehen dürfen. Seine Lage und Größe sind in der Quelle verloren.
      en: The area in which trees may stand. The source has lost its position and size.
    rule: baum-faellt
  bew:
    name: {de: Bewegung, en: Movement}
    abbreviations: {de: [BEW], en: [MOV]}
    definition:
      de: Ein Wert aus dem Regelbuch. Er begrenzt, wie weit eine Figur zieht.
      en: A value from the rulebook. It limits how far a figure moves.
  bonus-ap:
    name: {de: Bonus-AP, en: Bonus AP}
    synonyms: {de: [Bonus]}
    definition:
      de: AP für Nebenziele. In dieser Ausgabe werden sie getrennt notiert und ändern die Siegpunkte nicht.
      en: AP for side objectives. In this edition they are noted separately and do not change the victory points.
  brandmarke:
    name: {de: Brandmarke, en: Fire marker}
    synonyms: {de: [Brandmarker]}
    definition:
      de: Zeigt, wie stark ein Gebäude brennt. Ohne Brandmarke am Rundenende ist es gelöscht.
      en: Shows how fiercely a building burns. With no fire marker at the end of a round, the fire is out.
    rule: feuer
  diplomat:
    name: {de: Diplomat, en: Diplomat}
    definition:
      de: >-
        Eine zusätzliche Figur, die den Tisch über die gegenüberliegende Kante verlassen soll. Ihre Eskorte muss den
        Tisch dafür nicht verlassen.
      en: >-
        An extra figure that is to leave the table by the opposite edge. Its escort does not have to leave the table for
        that.
    rule: diplomaten-bewegen
  dis:
    name: {de: Disziplin, en: Discipline}
    abbreviations: {de: [DIS], en: [DIS]}
    definition:
      de: Ein Wert aus dem Regelbuch. Er sinkt, wenn die Figur [[mit-kuerbis-verschmiert|mit Kürbis verschmiert]] ist.
      en: A value from the rulebook. It drops when the figure is [[mit-kuerbis-verschmiert|smeared with pumpkin]].
  fackelmarker:
    name: {de: Fackelmarker, en: Torch marker}
    synonyms: {de: [Fackel, Fackelmarke], en: [Torch]}
    definition:
      de: Ein spezieller Marker, dessen Träger Gebäude anzündet. Nur die eigene Seite kann ihn aufnehmen.
      en: A special marker whose bearer sets buildings alight. Only its own side can pick it up.
    rule: fackel
  fur:
    name: {de: Furcht, en: Fear}
    abbreviations: {de: [FUR], en: [FEAR]}
    definition:
      de: Ein Wert aus dem Regelbuch. Er sinkt, wenn die Figur [[mit-kuerbis-verschmiert|mit Kürbis verschmiert]] ist.
      en: A value from the rulebook. It drops when the figure is [[mit-kuerbis-verschmiert|smeared with pumpkin]].
  grenzstein:
    name: {de: Grenzstein, en: Boundary stone}
    definition:
      de: Ein großes, unzerstörbares Hindernis, das Figuren am Rundenende mit ihrer Kampfkraft schieben.
      en: A large, indestructible obstacle that figures push with their force at the end of the round.
    rule: steine-schieben
  haendler:
    name: {de: Händler, en: Trader}
    synonyms: {en: [Merchant]}
    definition:
      de: Steht mit seinem Wagen in der Tischmitte und nimmt Kürbisse an.
      en: Stands at the centre of the table with his cart and takes pumpkins.
    rule: kuerbisse-abliefern
  holzmarke:
    name: {de: Holzmarke, en: Wood marker}
    synonyms: {de: [Holzmarker, Bauholz]}
    definition:
      de: Eine sammelbare Marke, die an die Stelle eines gefällten Baums tritt.
      en: A collectable marker that takes the place of a felled tree.
    rule: baeume-faellen
  huetemarke:
    name: {de: Hütemarke, en: Herding marker}
    synonyms: {de: [Hüte-Marke]}
    definition:
      de: Die spezielle Marke eines Schafs. Hat eine Figur sie, ist das Schaf gehütet.
      en: A sheep's special marker. While a figure has it, the sheep is herded.
    rule: schafe-hueten
  hueter:
    name: {de: Hüter, en: Herder}
    synonyms: {en: [Shepherd]}
    definition:
      de: Die Figur, die die Hütemarke eines Schafs hat. Das Schaf folgt ihr.
      en: The figure that has a sheep's herding marker. The sheep follows it.
    rule: schafe-hueten
  ini:
    name: {de: Initiative, en: Initiative}
    abbreviations: {de: [INI], en: [INI]}
    definition:
      de: Ein Wert aus dem Regelbuch. Er sinkt, wenn die Figur [[mit-kuerbis-verschmiert|mit Kürbis verschmiert]] ist.
      en: A value from the rulebook. It drops when the figure is [[mit-kuerbis-verschmiert|smeared with pumpkin]].
  kampfkraft:
    name: {de: Kampfkraft, en: Force}
    abbreviations: {de: [KK]}
    synonyms: {en: [Might]}
    definition:
      de: >-
        Ein Wert jeder Figur, den die Szenarien voraussetzen, aber nicht erklären. Mit ihm schiebt sie Steine, legt und
        löscht Feuer, hält den Turm und hütet Schafe.
      en: >-
        A value of every figure, which the scenarios assume but do not explain. It is used to push stones, light and
        quench fires, hold the tower and herd sheep.
  kontrollbereich:
    name: {de: Kontrollbereich, en: Control zone}
    synonyms: {de: [Kontrollzone], en: [Control area]}
    definition:
      de: Der Bereich um den Turm, in dem die Kampfkraft beider Seiten verglichen wird.
      en: The area around the tower in which the force of both sides is compared.
    rule: brennt-alles-nieder
  kreaturenbasis:
    name: {de: Kreaturenbasis, en: Creature base}
    synonyms: {de: [Kreaturenbase]}
    definition:
      de: Misst in dieser Ausgabe {creature_base}, als große Kreaturenbasis {large_base}.
      en: Measures {creature_base} in this edition; a large creature base measures {large_base}.
    rule: spieltisch
  kuerbismarke:
    name: {de: Kürbismarke, en: Pumpkin marker}
    synonyms: {de: [Kürbis], en: [Pumpkin]}
    definition:
      de: Eine sammelbare Marke, die beim Händler abgeliefert wird. Jede Figur trägt höchstens eine.
      en: A collectable marker to be delivered to the trader. A figure carries one at most.
    rule: kuerbisse-abliefern
  lager:
    name: {de: Lager, en: Camp}
    definition:
      de: >-
        Steht mitten in jeder Aufstellungszone. Gehütete Schafe am eigenen und Schaden am gegnerischen Lager bringen
        Punkte.
      en: >-
        Stands in the middle of each deployment zone. Herded sheep at your own camp and damage to the enemy's score
        points.
    rule: schafsjagd
  losloesenprobe:
    name: {de: Loslösenprobe, en: Disengagement test}
    synonyms: {de: [Loslösen], en: [Disengage]}
    definition:
      de: Eine Probe aus dem Regelbuch, um sich von Gegnern zu lösen.
      en: A test from the rulebook for breaking away from enemies.
  mit-kuerbis-verschmiert:
    name: {de: Mit Kürbis verschmiert, en: Smeared with pumpkin}
    synonyms: {de: [Kürbissaft]}
    definition:
      de: >-
        Der Zustand einer Figur, die beim Abliefern eine 1 gewürfelt hat. Er senkt ihre Werte, bis sie sich am Wasser
        wäscht.
      en: The state of a figure that rolled a 1 when delivering. It lowers the figure's values until it washes at water.
    rule: kuerbisse-abliefern
  mittellinie:
    name: {de: Mittellinie, en: Centre line}
    definition:
      de: Teilt den Tisch in die Hälften der beiden Spieler. Von ihr aus werden die Aufstellungszonen gemessen.
      en: Divides the table into the two players' halves. The deployment zones are measured from it.
  nachsetzbewegung:
    name: {de: Nachsetzbewegung, en: Pursuit movement}
    synonyms: {de: [Verfolgungsbewegung, Weiterbewegung]}
    definition:
      de: >-
        Eine Bewegung aus dem Regelbuch. Auch mit ihr kann der Fackelträger ein Gebäude anzünden, höchstens einmal pro
        Runde.
      en: A movement from the rulebook. The torch bearer can set a building alight with it too, at most once a round.
    rule: feuer
  passierschlag:
    name: {de: Passierschlag, en: Parting blow}
    definition:
      de: >-
        Siehe Regelbuch. Ein Hüter erleidet ihn nach misslungener Loslösenprobe nur, wenn er selbst Basenkontakt mit
        Gegnern hatte.
      en: >-
        See the rulebook. After a failed disengagement test, a herder suffers one only if they themselves were in base
        contact with enemies.
    rule: schafe-hueten
  persoenlichkeit:
    name: {de: Persönlichkeit, en: Character}
    synonyms: {de: [Charakter]}
    definition:
      de: Eine Art von Figur, siehe Regelbuch. Ihrer Referenzkarte darf kein Diplomat zugewiesen werden.
      en: A kind of figure; see the rulebook. No diplomat may be assigned to its reference card.
    rule: eskorte
  referenzkarte:
    name: {de: Referenzkarte, en: Reference card}
    definition:
      de: Die Karte, zu der eine oder mehrere Figuren gehören, siehe Regelbuch. Jeder Diplomat wird einer zugewiesen.
      en: The card to which one or more figures belong; see the rulebook. Each diplomat is assigned to one.
    rule: eskorte
  sammelbare-marke:
    name: {de: Sammelbare Marke, en: Collectable marker}
    synonyms: {de: [Sammelbarer Marker]}
    definition:
      de: >-
        Eine Marke, die Figuren aufnehmen und tragen, etwa Kürbis oder Holz. Die Regeln dafür sind in der Quelle
        verloren.
      en: A marker that figures pick up and carry, such as a pumpkin or wood. The source has lost the rules for it.
    rule: fehlendes
  schadenswurf:
    name: {de: Schadenswurf, en: Damage roll}
    synonyms: {de: [Verletzungswurf], en: [Wound roll]}
    definition:
      de: Ein Wurf aus dem Regelbuch. Ihn erleidet, wer beim Abliefern eines Kürbisses eine 1 würfelt.
      en: A roll from the rulebook. A figure suffers one if it rolls a 1 when delivering a pumpkin.
  schreckensbewegung:
    name: {de: Schreckensbewegung, en: Fright move}
    definition:
      de: >-
        Ein Schaf läuft vor einer nahenden Figur oder seiner fallen gelassenen Hütemarke davon. Das ist keine Flucht
        nach den Grundregeln.
      en: >-
        A sheep runs from an approaching figure or from its dropped herding marker. This is not fleeing under the core
        rules.
  siegpunkte:
    name: {de: Siegpunkte, en: Victory points}
    abbreviations: {de: [SP], en: [VP]}
    definition:
      de: Das Endergebnis eines Spiels. Sie werden über zwei Tabellen aus den Wertungspunkten abgelesen.
      en: The final result of a game. Two tables turn the scoring points into them.
    rule: ergebnis
  sp-vorsprung:
    name: {de: SP-Vorsprung, en: VP lead}
    synonyms: {de: [Siegpunkt-Vorsprung]}
    definition:
      de: So viele Siegpunkte hat der Sieger mehr als der Unterlegene. Er folgt aus der Differenz der Wertungspunkte.
      en: How many more victory points the winner has than the loser. It follows from the difference in scoring points.
    rule: ergebnis
  stae:
    name: {de: Stärke, en: Strength}
    abbreviations: {de: [STÄ], en: [STR]}
    definition:
      de: Ein Wert aus dem Regelbuch. Die Szenarien nennen ihn beim Schadenswurf und bei der Loslösenprobe des Hüters.
      en: A value from the rulebook. The scenarios use it for a damage roll and for the herder's disengagement test.
  strukturpunkte:
    name: {de: Strukturpunkte, en: Structure points}
    definition:
      de: Ein Wert aus dem Regelbuch. Verliert ein Baum den letzten, ist er gefällt.
      en: A value from the rulebook. A tree that loses its last one is felled.
    rule: baeume-faellen
  szenario:
    name: {de: Szenario, en: Scenario}
    synonyms: {de: [Mission], en: [Mission]}
    definition:
      de: Aufbau, Sonderregeln und Wertung für ein Spiel.
      en: The set-up, special rules and scoring for one game.
    rule: grundlagen
  ver:
    name: {de: Verteidigung, en: Defence}
    abbreviations: {de: [VER], en: [DEF]}
    definition:
      de: Ein Wert aus dem Regelbuch. Er sinkt, wenn die Figur [[mit-kuerbis-verschmiert|mit Kürbis verschmiert]] ist.
      en: A value from the rulebook. It drops when the figure is [[mit-kuerbis-verschmiert|smeared with pumpkin]].
  wertungspunkte:
    name: {de: Wertungspunkte, en: Scoring points}
    definition:
      de: Die Punkte für die Ziele eines Szenarios. Aus ihnen werden die Siegpunkte abgelesen.
      en: The points for a scenario's objectives. The victory points are read from them.
    rule: ergebnis
  wid:
    name: {de: Widerstand, en: Resilience}
    abbreviations: {de: [WID], en: [RES]}
    definition:
      de: Ein Wert aus dem Regelbuch. Die Szenarien nennen ihn für die Bäume.
      en: A value from the rulebook. The scenarios give it for the trees.

players_words:
  de:
    abliefern: [abgeben, verkaufen, liefern, bringen]
    anzünden: [abfackeln, entzünden, in Brand setzen, niederbrennen, anstecken]
    Diplomat: [Botschafter, Gesandter]
    fällen: [umhauen, hacken, abholzen, umhacken]
    Feuer: [Brand, brennen, Flammen]
    Gebäude: [Haus, Hütte]
    Händler: [Kaufmann, Verkäufer]
    hüten: [treiben, fangen, einfangen, führen]
    Hüter: [Hirte, Schäfer]
    Lager: [Camp, Zelt]
    Schaf: [Lamm, Herde, Vieh]
    Unterlegene: [Verlierer]
    Wagen: [Karren, Kutsche]
  en:
    alight: [ignite, set fire, burn]
    building: [house, hut]
    camp: [tent]
    cart: [wagon]
    deliver: [hand in, turn in, drop off, sell]
    diplomat: [envoy, ambassador, emissary]
    fell: [chop, cut down, cut]
    fire: [burn, flames, blaze]
    fright: [scare, spook, startle]
    herd: [catch, lead, round up]
    sheep: [lamb, flock]
    timber: [lumber, logs]

players_names:
  ergebnis: {de: [Siegpunkte berechnen, Sieger ermitteln, Siegpunkte des Verlierers, Unentschieden], en: [working out victory points, finding the winner, victory points of the loser, draw]}
  bonus-ap: {de: [Nebenziele, Anführer töten], en: [secondary objectives, killing the leader]}
  spieltisch: {de: [Tischgröße, Basegröße], en: [table size, base size]}
  steine-schieben: {de: [Stein bewegen, Stein ziehen], en: [moving a stone, pulling a stone]}
  brennt-alles-nieder: {de: [Turm halten], en: [holding the tower]}
  feuer: {de: [Feuer löschen, Gebäude anzünden, Feuer legen], en: [putting out a fire, extinguish, setting a building alight]}
  fackel: {de: [Fackel aufnehmen, Fackelträger stirbt], en: [picking up the torch, dropped torch]}
  eskorte-bewegen: {de: [Abstand zum Diplomaten, Leibwache], en: [distance from the diplomat, bodyguard]}
  kuerbisse-abliefern: {de: [Kürbis tragen, Kürbis platzt, Kürbis abwaschen], en: [carrying a pumpkin, pumpkin bursts, washing off pumpkin]}
  ungehuetete-schafe: {de: [Schaf bewegen, freies Schaf, Zufallsbewegung], en: [moving a sheep, loose sheep, random movement, wandering sheep]}
  schreckensbewegung: {de: [Schaf läuft weg, Schaf erschrecken, Schaf flieht], en: [sheep runs away, sheep flees]}
  schafe-hueten: {de: [Schaf mitnehmen, Schaf stehlen], en: [taking a sheep, stealing a sheep]}
  huetemarke-verlieren: {de: [Hüter stirbt, Schaf verlieren], en: [herder dies, losing a sheep]}
  baum-faellt: {de: [Holzfäller, Holz sammeln], en: [lumberjack, collecting wood]}
  baeume-faellen: {de: [Baum angreifen, Werte des Baums, Lebenspunkte des Baums], en: [attacking a tree, tree stats, tree hit points]}
