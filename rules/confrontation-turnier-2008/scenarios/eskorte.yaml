# yaml-language-server: $schema=../../../schemas/scenario.schema.json
number: "4.3"
title: {de: Eskorte, en: Escort}
summary:
  de: Bring deine Geiseln über die gegnerische Tischkante und schwäche die Begleiter des Gegners.
  en: Get your hostages off the enemy's table edge and weaken the enemy's escorts.
story:
  de: Die Geiseln wissen zu viel, um dem Feind in die Hände zu fallen.
  en: The hostages know too much to fall into enemy hands.
credit: {de: Nach einer Idee der GDR, en: From an idea by the GDR}

figures:
  hostages: 2
  escort_min_ap: 60
  escort_range: 10 cm
  zone_depth: 10 cm

setup:
  - de: >-
      Du führst {hostages} Geiseln auf Infanteriebasen, möglichst aus keinem der beiden Völker. Vor der Aufstellung
      ordnest du jeder eine andere deiner Karten als **Begleiter** zu: Kämpfer, die sich auf [[hoehenstufe]] 0 bewegen,
      keine [[persoenlichkeit|Persönlichkeiten]], Gesamtwert mindestens {escort_min_ap} AP.
    en: >-
      You have {hostages} hostages on infantry bases, ideally of neither player's people. Before deployment,
      assign each a different one of your cards as its **escorts**: fighters that move at
      [[hoehenstufe|altitude level]] 0, no [[persoenlichkeit|characters]], worth at least {escort_min_ap} AP in all.
  - ruling:
      title: {de: Mindestwert der Begleiter, en: Minimum value of the escorts}
      source:
        de: Verlangt ist ein Gesamtwert von {escort_min_ap} AP; das ließe sich auch je Karte lesen.
        en: A total value of {escort_min_ap} AP is required; this could also be read per card.
      decision:
        de: Die {escort_min_ap} AP gelten für beide Begleiterkarten zusammen.
        en: The {escort_min_ap} AP are for both escort cards together.
      reason:
        de: Die Quelle nennt beide Karten in einem Atemzug und nur einen Wert.
        en: The source names both cards at once, and only one value.
  - de: >-
      Setzt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]], besser mehr, und verteilt dann die
      Aufstellungszonen: an den langen Kanten, [[zonentiefe|{zone_depth} tief]].
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more, then assign the deployment
      zones: along the long edges, [[zonentiefe|{zone_depth} deep]].
  - ruling:
      title: {de: Zonentiefe in „Eskorte“, en: Zone depth in “Escort”}
      source:
        de: Die Zonen liegen {zone_depth} „von der Tischkante entfernt“.
        en: The zones lie {zone_depth} “away from the table edge”.
      decision:
        de: Die Zonen beginnen direkt an der Tischkante.
        en: The zones start right at the table edge.
      reason:
        de: Das Maß gilt als [[zonentiefe|Tiefe der Zone]], die sonst offen bliebe.
        en: The distance is taken as the [[zonentiefe|zone's depth]], which would otherwise be left open.

map:
  deployment:
    at: long edges
    depth: zone_depth
    arrows: {de: Weg der Geiseln vom Tisch, en: The hostages' way off the table}

rules:
  geiseln:
    title: {de: Geiseln, en: Hostages}
    text:
      - de: |
          - Sie zählen nicht zur Figurenhöchstzahl, ihre Karte nicht zur [[aktivierungsfolge]].
          - Eine Geisel wird stets vor ihren Begleitern aktiviert und sagt nie einen Angriff an.
          - Erreicht sie die Kante gegenüber ihrer Aufstellungszone, darf sie den Tisch verlassen und ist gerettet. Flieht sie in [[panik]] über irgendeine Kante, gilt sie als ausgeschaltet.
          - Zauber, Wunder und Ähnliches wirken auf sie nur, wenn sie Wunden oder [[schadenswurf|Schadenswürfe]] verursachen.
        en: |
          - They do not count towards the figure limit, nor their card for the [[aktivierungsfolge|activation order]].
          - A hostage is always activated before its escorts and never declares an assault.
          - On reaching the edge opposite its deployment zone, it may leave the table and is rescued. If it flees over any edge in [[panik|rout]], it counts as eliminated.
          - Spells, miracles and the like affect it only if they cause wounds or [[schadenswurf|damage rolls]].
      - profile:
          title: {de: Geisel, en: Hostage}
          stats:
            - [{de: BEW, en: MOV}, 10]
            - [{de: INI, en: INI}, 2]
            - [{de: ANG/STÄ, en: ATT/STR}, 1/3]
            - [{de: VER/WID, en: DEF/RES}, 3/4]
            - [{de: FER, en: AIM}, "–"]
            - [{de: MUT/FUR, en: COU/FEAR}, 6]
            - [{de: DIS, en: DIS}, {de: beste der Armee −1, en: army's best −1}]
          text:
            de: >-
              Tapferkeit, Überlebensinstinkt, Söldner, Ziel/+2. Trägt Dolch und zerrissene Kleidung. Normale Größe;
              Soldat, unabhängig; 10 AP.
            en: >-
              Bravery, Survival Instinct, Mercenary, Target/+2. Has a dagger and torn clothes. Normal size; soldier,
              independent; 10 AP.
  begleiter:
    title: {de: Begleiter, en: Escorts}
    text:
      de: |
        Solange ihre Geisel auf dem Tisch ist, müssen sie als Gruppe bei ihr bleiben:

        - Sie greifen nur Ziele innerhalb von {escort_range} um die Geisel an. Erweist sich das Ziel als weiter entfernt, wird aus der Ansage Rennen.
        - Ohne Angriff endet ihre Bewegung in diesem Umkreis oder, wenn sie nicht reicht, möglichst nah an der Geisel. Notfalls ändern sie dafür die Ansage, etwa von Gehen zu Rennen.
        - Aus einem Nahkampf außerhalb des Umkreises müssen sie sich bei ihrer Aktivierung zu lösen versuchen, um der Geisel schnellstens zu folgen.
        - In Panik fliehen sie stattdessen normal. [[sammeln|Gesammelt]] kehren sie schnellstens in den Umkreis zurück.
      en: |
        While their hostage is on the table, they must stay with it as a group:

        - They assault only targets within {escort_range} of the hostage. If the target proves further away, the declaration becomes a run.
        - Without an assault, their movement ends within that range or, if it falls short, as close to the hostage as possible. If need be they change their declaration for this, say from walking to running.
        - When activated in a combat outside that range, they must try to disengage, to follow the hostage as fast as they can.
        - In rout they flee as normal instead. Once [[sammeln|rallied]], they get back in range as fast as they can.

objective:
  de: Rette deine Geiseln und schwäche die gegnerischen Begleiter.
  en: Rescue your hostages and weaken the enemy's escorts.

scoring:
  use: [ergebnis]
  inputs:
    rescued:
      label: {de: Gerettete Geiseln, en: Hostages rescued}
      range: 0-hostages
    first_rescue_round:
      label: {de: Runde der ersten Rettung, en: Round of the first rescue}
      note:
        de: Haben beide gerettet, entscheidet die Runde über einen Siegpunkt. 0 heißt keine Rettung.
        en: If both rescued a hostage, the round decides a victory point. 0 means no rescue.
      range: 0-game_rounds
      needed_when: rescued > 0 and opponent.rescued > 0
    escort_ap:
      label: {de: AP eigener Begleiter auf dem Tisch, en: AP of own escorts on the table}
      note:
        de: Ohne Figuren in Panik. Für beide eintragen, denn der Vergleich entscheidet über einen Siegpunkt.
        en: Not counting figures in rout. Enter it for both, as the comparison decides a victory point.
    hostages_stopped:
      label: {de: Gegnerische Geiseln vernichtet oder in Panik, en: Enemy hostages destroyed or in rout}
      range: 0-hostages
  require:
    - that: rescued + opponent.hostages_stopped <= hostages
      otherwise:
        de: Jeder hat nur {hostages} Geiseln, und eine gerettete kann nicht vernichtet oder in Panik sein.
        en: Each player has only {hostages} hostages, and a rescued one cannot be destroyed or in rout.
    - that: rescued > 0 or first_rescue_round == 0
      otherwise:
        de: Ohne gerettete Geisel gibt es keine Runde der ersten Rettung.
        en: A player who rescued no hostage has no round of the first rescue.
    - that: first_rescue_round > 0 or not (entered(first_rescue_round) and rescued > 0 and opponent.rescued > 0)
      otherwise:
        de: Runde 0 heißt keine Rettung. Trage ein, in welcher Runde die erste Geisel gerettet wurde.
        en: Round 0 means no rescue. Enter the round in which the first hostage was rescued.
  values:
    victory_points:
      sum:
        - label:
            de: Zuerst eine Geisel gerettet
            en: Rescued a hostage first
          note:
            de: Entfällt, wenn es beiden in derselben Runde gelingt.
            en: Not awarded if both do so in the same round.
          if: rescued > 0 and (opponent.rescued == 0 or first_rescue_round < opponent.first_rescue_round)
          gives: 1
        - label: {de: Mehr Geiseln gerettet als der Gegner, en: Rescued more hostages than the opponent}
          if: rescued > opponent.rescued
          gives: 1
        - label:
            de: Mehr AP an eigenen Begleitern auf dem Tisch (ohne Figuren in Panik)
            en: More AP of your own escorts on the table (not counting figures in rout)
          if: escort_ap > opponent.escort_ap
          gives: 1
    bonus:
      at_most: bonus_limit
      sum:
        - label: {de: "Jede gegnerische Geisel, die vernichtet oder in Panik ist", en: Each enemy hostage destroyed or in rout}
          each: hostages_stopped
          gives: 50

examples:
  - title: {de: Früher und mehr gerettet, en: "Rescued sooner, and more"}
    a: {rescued: 2, first_rescue_round: 3, escort_ap: 30, hostages_stopped: 1, destroyed_ap: 150}
    b: {rescued: 1, first_rescue_round: 4, escort_ap: 45, destroyed_ap: 120}
    expect: {victory_points: [2, 1], bonus: [50, 0], ranking_points: [7, 3], reaper_points: [80, -30], winner: a}
  - title: {de: Schneller gegen zahlreicher, en: Sooner against more}
    a: {rescued: 1, first_rescue_round: 3, escort_ap: 40, destroyed_ap: 100}
    b: {rescued: 2, first_rescue_round: 5, escort_ap: 40, hostages_stopped: 1, destroyed_ap: 110}
    expect: {victory_points: [1, 1], bonus: [0, 50], ranking_points: [5, 5], reaper_points: [-10, 60], winner: draw}
  - title: {de: Rettung in derselben Runde, en: Rescues in the same round}
    a: {rescued: 1, first_rescue_round: 4, escort_ap: 35, destroyed_ap: 80}
    b: {rescued: 1, first_rescue_round: 4, escort_ap: 36, destroyed_ap: 95}
    expect: {victory_points: [0, 1], bonus: [0, 0], ranking_points: [2, 6], reaper_points: [-15, 15], winner: b}
  - title: {de: Gerettet und zugleich vernichtet, en: Both rescued and destroyed}
    a: {rescued: 2, first_rescue_round: 4}
    b: {hostages_stopped: 1}
    refused: yes
