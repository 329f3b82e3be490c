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
  hostage_ap: 10
  escort_min_ap: 60
  escort_range: 10 cm
  zone_depth: 10 cm

setup:
  - de: >-
      Jeder Spieler führt {hostages} Geiseln auf Infanteriebasen. Die Figuren dafür sollten aus keinem der beiden
      gespielten Völker stammen. Vor der Aufstellung ordnest du jeder deiner Geiseln eine eigene Karte deiner Armee zu.
      Die Kämpfer dieser Karte sind die **Begleiter** der Geisel. Begleiter müssen sich auf [[hoehenstufe]] 0 bewegen
      und dürfen keine [[persoenlichkeit|Persönlichkeiten]] sein. Die Figuren beider Karten müssen zusammen mindestens
      {escort_min_ap} AP wert sein.
    en: >-
      Each player has {hostages} hostages on infantry bases. The figures used for them should be of neither player's
      people. Before deployment, assign each of your hostages a separate card of your army. The fighters of that card
      are the hostage's **escorts**. Escorts must move at [[hoehenstufe|altitude level]] 0 and may not be
      [[persoenlichkeit|characters]]. The figures of both cards together must be worth at least {escort_min_ap} AP.
  - de: >-
      Stellt mindestens {min_terrain} [[gelaende-platzieren|Geländeteile]] auf, besser mehr. Legt danach fest, wer
      welche Aufstellungszone erhält. Die Zonen liegen an den langen Tischkanten und reichen von dort {zone_depth} weit
      auf den Tisch ([[zonentiefe|redaktionell]]).
    en: >-
      Place at least {min_terrain} [[gelaende-platzieren|terrain pieces]], ideally more. Then decide who gets which
      deployment zone. The zones lie along the long table edges and reach {zone_depth} onto the table from there
      ([[zonentiefe|editorial]]).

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
          - Geiseln zählen nicht zur Höchstzahl deiner Figuren. Ihre Referenzkarte kommt nicht in die
            [[aktivierungsfolge]].
          - Eine Geisel wird immer vor ihren Begleitern aktiviert. Sie darf nie einen Angriff ansagen.
          - Erreicht eine Geisel die Tischkante gegenüber ihrer Aufstellungszone, darf sie den Tisch verlassen und ist
            gerettet. Flieht sie in [[panik]] über irgendeine Tischkante, ist sie nicht gerettet, sondern ausgeschaltet.
          - Auf eine Geisel wirken nur solche Zauber, Wunder und ähnlichen Effekte, die Wunden oder
            [[schadenswurf|Schadenswürfe]] verursachen.
        en: |
          - Hostages do not count towards your limit of figures. Their reference card is not used in the
            [[aktivierungsfolge|activation order]].
          - A hostage is always activated before its escorts. It may never declare an assault.
          - When a hostage reaches the table edge opposite its deployment zone, it may leave the table and is rescued.
            If it flees over any table edge in [[panik|rout]], it is not rescued but eliminated.
          - A hostage is affected only by those spells, miracles and similar effects that cause wounds or
            [[schadenswurf|damage rolls]].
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
              Fähigkeiten: Tapferkeit, Überlebensinstinkt, Söldner, Ziel/+2. Die Geisel trägt einen Dolch und zerrissene
              Kleidung. Sie hat normale Größe und den Rang Soldat, ist unabhängig und kostet {hostage_ap} AP.
            en: >-
              Abilities: Bravery, Survival Instinct, Mercenary, Target/+2. The hostage has a dagger and torn clothes. It
              is of normal size, has the rank of soldier, is independent and costs {hostage_ap} AP.
  begleiter:
    title: {de: Begleiter, en: Escorts}
    text:
      de: |
        Solange eine Geisel auf dem Tisch steht, müssen ihre Begleiter als Gruppe bei ihr bleiben:

        - Ein Begleiter darf einen Angriff nur auf ein Ziel ansagen, das höchstens {escort_range} von der Geisel
          entfernt steht. Erweist sich das Ziel als weiter entfernt, muss der Begleiter stattdessen rennen.
        - Ein Begleiter, der keinen Angriff ansagt, muss seine Bewegung höchstens {escort_range} von der Geisel entfernt
          beenden. Kommt er nicht so weit, zieht er möglichst nah an die Geisel heran. Notfalls muss er dafür seine
          Ansage ändern, etwa von Gehen zu Rennen.
        - Wird ein Begleiter in einem Nahkampf aktiviert, der mehr als {escort_range} von der Geisel entfernt ist, muss
          er versuchen, sich zu lösen, um der Geisel so schnell wie möglich zu folgen.
        - Für einen Begleiter in Panik gelten diese Regeln nicht: Er flieht wie üblich. Hat er sich wieder
          [[sammeln|gesammelt]], muss er so schnell wie möglich bis auf {escort_range} zur Geisel zurückkehren.
      en: |
        While a hostage is on the table, its escorts must stay with it as a group:

        - An escort may declare an assault only on a target within {escort_range} of the hostage. If the target proves
          to be further away, the escort must run instead.
        - An escort that declares no assault must end its movement within {escort_range} of the hostage. If it cannot
          get that far, it moves as close to the hostage as it can. If need be it must change its declaration for this,
          say from walking to running.
        - If an escort is activated in a combat more than {escort_range} from the hostage, it must try to disengage, so
          as to follow the hostage as fast as it can.
        - These rules do not apply to an escort in rout: it flees as usual. Once it has [[sammeln|rallied]], it must get
          back within {escort_range} of the hostage as fast as it can.

objective:
  - de: Rette deine Geiseln und schwäche die gegnerischen Begleiter.
    en: Rescue your hostages and weaken the enemy's escorts.
  - ruling:
      title: {de: Geiseln als vernichtete AP, en: Hostages as AP destroyed}
      source:
        de: >-
          Eine Geisel kostet {hostage_ap} AP, gehört aber nicht zur Armeeliste. Ob ihr Verlust für die Schnitterpunkte
          zählt, steht nicht da.
        en: >-
          A hostage costs {hostage_ap} AP but is not on the army list. The source does not say whether its loss counts
          for reaper points.
      decision:
        de: >-
          Eine Geisel, die getötet wird oder in Panik vom Tisch flieht, zählt mit ihren {hostage_ap} AP zu den
          vernichteten AP. Den Bonus für sie gibt es zusätzlich.
        en: >-
          A hostage that is killed, or flees the table in rout, counts as {hostage_ap} AP destroyed. The bonus for it
          comes on top.
      reason:
        de: >-
          Jede getötete oder geflohene Figur zählt als [[vernichtete-ap|vernichtet]]. Ausgenommen sind nur neutrale
          Kämpfer, und eine Geisel gehört einem Spieler.
        en: >-
          Every figure that is killed or flees counts as [[vernichtete-ap|destroyed]]. Only neutral fighters are exempt,
          and a hostage belongs to a player.

scoring:
  use: [ergebnis]
  inputs:
    rescued:
      label: {de: Gerettete Geiseln, en: Hostages rescued}
      range: 0-hostages
    first_rescue_round:
      label: {de: Runde der ersten Rettung, en: Round of the first rescue}
      note:
        de: >-
          Haben beide Spieler eine Geisel gerettet, entscheidet die Runde über einen Siegpunkt. 0 heißt, dass du keine
          Geisel gerettet hast.
        en: If both players rescued a hostage, the round decides a victory point. 0 means that you rescued no hostage.
      range: 0-game_rounds
      needed_when: rescued > 0 and opponent.rescued > 0
    escort_ap:
      label: {de: AP eigener Begleiter auf dem Tisch, en: AP of own escorts on the table}
      note:
        de: >-
          Figuren in Panik zählen nicht. Tragt den Wert für beide Spieler ein, denn der Vergleich entscheidet über einen
          Siegpunkt.
        en: Figures in rout do not count. Enter the value for both players, as the comparison decides a victory point.
    hostages_stopped:
      label: {de: Gegnerische Geiseln vernichtet oder in Panik, en: Enemy hostages destroyed or in rout}
      note:
        de: >-
          Zähle jede getötete oder geflohene Geisel auch bei den vernichteten AP mit, mit {hostage_ap} AP
          (redaktionell).
        en: Also include each hostage that was killed or fled in the AP destroyed, at {hostage_ap} AP (editorial).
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
            de: Retten beide Spieler ihre erste Geisel in derselben Runde, erhält niemand diesen Punkt.
            en: If both players rescue their first hostage in the same round, nobody gets this point.
          if: rescued > 0 and (opponent.rescued == 0 or first_rescue_round < opponent.first_rescue_round)
          gives: 1
        - label: {de: Mehr Geiseln gerettet als der Gegner, en: Rescued more hostages than the opponent}
          if: rescued > opponent.rescued
          gives: 1
        - label:
            de: Deine Begleiter auf dem Tisch sind mehr AP wert als die des Gegners (ohne Figuren in Panik)
            en: Your escorts on the table are worth more AP than the enemy's (not counting figures in rout)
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
  - title: {de: Eine getötete Geisel zählt zweifach, en: A killed hostage counts twice}
    note:
      de: A hat nur eine Geisel getötet. Sie bringt ihm ihre AP als vernichtete AP und dazu den Bonus.
      en: A has killed only a hostage. It earns A its AP as AP destroyed, and the bonus as well.
    a: {escort_ap: 60, hostages_stopped: 1, destroyed_ap: 10}
    b: {escort_ap: 60}
    expect: {victory_points: [0, 0], bonus: [50, 0], ranking_points: [4, 4], reaper_points: [60, -10], winner: draw}
  - title: {de: Gerettet und zugleich vernichtet, en: Both rescued and destroyed}
    a: {rescued: 2, first_rescue_round: 4}
    b: {hostages_stopped: 1}
    refused: yes
