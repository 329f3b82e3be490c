# yaml-language-server: $schema=../../../schemas/chapter.schema.json
number: 2
title: {de: Turnierregeln, en: Tournament Rules}
text:
  de: >-
    Dieses Kapitel ersetzt S. 207 des Regelbuchs Confrontation 3. Die Saison 2008 läuft vom 1. Januar bis zum
    31. Oktober 2008.
  en: >-
    This chapter replaces p. 207 of the Confrontation 3 rulebook. The 2008 season runs from 1 January to
    31 October 2008.

figures:
  smallest_army_ap: 200
  largest_army_ap: 800
  army_ap_step: 100
  blister_copies: 2
  blister_per_ap: 400
  box_copies: 1
  figure_max_percent: 50
  war_machines_max_percent: 30
  characters_min_percent: 15
  characters_max_percent: 50
  characters_min_count: 1
  limited_figure_copies: 1
  limited_figure_per_ap: 400
  extra_copies: 1
  extra_per_ap: 500
  standard_table_width: 120 cm
  standard_table_depth: 60 cm
  large_table_side: 120 cm
  large_table_from_ap: 600
  game_rounds: 6
  timed_up_to_ap: 600
  further_time_per_ap: 200
  further_minutes: 45
  open_army_ap: 400
  standard_minutes: 105

tables:
  figuren-je-karte:
    title: {de: Figuren pro Karte, en: Figures per card}
    columns:
      cost_ap: {de: Kosten einer Figur (AP), en: Cost of one figure (AP)}
      figures: {de: Figuren pro Karte, en: Figures per card}
    rows: {0-30: 3, 31-50: 2, 51+: 1}
  erlaubte-mystikerraenge:
    title: {de: Erlaubte Mystikerränge, en: Mystic ranks allowed}
    columns:
      army_ap: {de: Armeegröße (AP), en: Army size (AP)}
      character_ranks: {de: Ränge von Persönlichkeiten, en: Ranks of characters}
      total_ranks: {de: Ränge insgesamt, en: Ranks in all}
    rows:
      100-300: [2, 4]
      400-500: [3, 5]
      600-700: [4, 6]
      800: [5, 7]
  spiele-je-turnier:
    title: {de: Spiele je Turnier, en: Games per tournament}
    columns:
      days: {de: Turniertage, en: Days}
      min_games: {de: Spiele mindestens, en: Fewest games}
      max_games: {de: Spiele höchstens, en: Most games}
    rows:
      1: [3, 4]
      2: [4, 6]
  zeit-je-spiel:
    title: {de: Spieldauer, en: Game length}
    columns:
      army_ap: {de: Armeegröße (AP), en: Army size (AP)}
      minutes: {de: Minuten, en: Minutes}
    rows: {bis 200: 60, 201-400: "{standard_minutes}", 401-timed_up_to_ap: 150}
  open-vorgaben:
    title: {de: Das OPEN-Format, en: The OPEN format}
    columns:
      item: {de: Vorgabe, en: Item}
      value: {de: Es gilt, en: Setting}
    rows:
      - [{de: Armeegröße, en: Army size}, {de: "{open_army_ap} AP", en: "{open_army_ap} AP"}]
      - [{de: Spieltisch, en: Table}, "{standard_table_width} × {standard_table_depth}"]
      - [{de: Spieldauer, en: Game length}, {de: "{standard_minutes} Minuten", en: "{standard_minutes} minutes"}]
      - [{de: Evolutionen, en: Evolutions}, {de: keine, en: none}]

rules:
  armeelisten:
    title: {de: Armeelisten, en: Army lists}
    rules:
      armeegroesse:
        title: {de: Armeegröße, en: Army size}
        text:
          de: >-
            Der Organisator legt die Armeegröße fest, bevor er das Turnier ankündigt: {smallest_army_ap} bis
            {largest_army_ap} [[armeepunkte|AP]], in Schritten von {army_ap_step}. **Keine Armee darf sie überschreiten.**
          en: >-
            The organiser sets the army size before announcing the tournament: {smallest_army_ap} to {largest_army_ap}
            [[armeepunkte|AP]], in steps of {army_ap_step}. **No army may exceed it.**
      armeeblatt:
        title: {de: Armeeblatt, en: Army sheet}
        text:
          de: |
            - Trage deine Armee mit allen Einzelheiten in das Armeeblatt für Confrontation 3 ein.
            - Dazu gehören **alle** Zusatzkosten und optionalen Fähigkeiten, jeweils eindeutig bei ihrer Figur. Im Turnier lässt sich daran auf keinen Fall mehr etwas ändern.
            - Du spielst das ganze Turnier mit derselben Liste, außer bei der Evolution [[wachsender-konflikt|Wachsender Konflikt]].
            - Jedes Spiel beginnst du mit deiner vollständigen Armee.
          en: |
            - Enter your army in full detail on the Confrontation 3 army sheet.
            - That includes **all** extra costs and optional abilities, each clearly assigned to its figure. None of this can be changed during the tournament.
            - You play the whole tournament with the same list, except under the [[wachsender-konflikt|Growing Conflict]] evolution.
            - You start every game with your complete army.
      fraktionsarmeen:
        title: {de: Fraktionsarmeen, en: Faction armies}
        text:
          de: Als Fraktionsarmee darfst du antreten, wenn jede deiner Figuren zu dieser Fraktion gehört.
          en: You may field a faction army if every one of your figures belongs to that faction.
      armeeliste:
        title: {de: Armeeliste prüfen, en: Checking an army list}
        text:
          - de: Jede Liste muss die Armeegröße und alle [[limitierungen|Limitierungen]] einhalten.
            en: Every list must keep to the army size and all the [[limitierungen|limits]].
          - calculation: armeeliste

  limitierungen:
    title: {de: Limitierungen, en: Limits}
    text:
      - ruling:
          title: {de: Welche Armeegröße zählt, en: Which army size counts}
          source:
            de: Die Grenzen beziehen sich mal auf die Armeegröße, mal auf die Spielgröße oder den AP-Wert der Armeen.
            en: The limits refer sometimes to the army size, sometimes to the game size or the armies' AP value.
          decision:
            de: Prozentgrenzen und Mystikerränge richten sich nach der Armeegröße des Turniers, nicht nach der Summe deiner Liste.
            en: Percentages and mystic ranks go by the tournament's army size, not by the total of your list.
          reason:
            de: So gelten für alle dieselben Grenzen. Für eine Liste mit 398 AP hätte die Tabelle der Mystikerränge gar keine Zeile.
            en: Everyone then has the same limits. The table of mystic ranks would have no row at all for a list of 398 AP.
    rules:
      blister-und-boxen:
        title: {de: Blister und Boxen, en: Blisters and boxes}
        text:
          - de: |
              Es gilt das **Doppelblisterverfahren**:

              - Jeder [[blister|Blister]] ist je {blister_per_ap} AP {blister_copies}-mal erlaubt.
              - Figuren aus Boxen sind {box_copies}-mal erlaubt.
              - Gibt es eine Figur in Box und Blister, zählt der Blister.
            en: |
              The **double-blister system** applies:

              - You may field {blister_copies} of each [[blister|blister]] per {blister_per_ap} AP.
              - You may field {box_copies} of each box.
              - If a figure comes both in a box and in a blister, the blister counts.
          - ruling:
              title: {de: "„Pro {blister_per_ap} AP“", en: "“Per {blister_per_ap} AP”"}
              source:
                de: Blister, Sukkubus und Bote des Lichts sind „pro {blister_per_ap} AP“ begrenzt. Wie gerundet wird, steht dort nicht.
                en: Blisters, the Succubus and the Messenger of Light are limited “per {blister_per_ap} AP”. It does not say how to round.
              decision:
                de: Für Blister, [[sukkubus-und-bote-des-lichts|Sukkubus und Bote des Lichts]] zählen angefangene {blister_per_ap} AP voll.
                en: For blisters, the [[sukkubus-und-bote-des-lichts|Succubus and the Messenger of Light]], any part of {blister_per_ap} AP counts in full.
              reason:
                de: Sonst wäre bei {smallest_army_ap} AP kein einziger Blister erlaubt.
                en: Otherwise not a single blister would be legal at {smallest_army_ap} AP.
          - ruling:
              title: {de: Boxen in großen Armeen, en: Boxes in large armies}
              source:
                de: Ob „pro {blister_per_ap} AP“ auch für Boxen gilt, steht dort nicht.
                en: It does not say whether “per {blister_per_ap} AP” also applies to boxes.
              decision:
                de: Jede Box ist bei jeder Armeegröße nur {box_copies}-mal erlaubt.
                en: The limit of {box_copies} of each box holds at every army size.
              reason:
                de: Die Quelle nennt die AP nur im Satz über die Blister.
                en: The source mentions the AP only in its sentence on blisters.
      gesamtkosten:
        title: {de: Gesamtkosten einer Figur, en: Total cost of a figure}
        text:
          de: Eine Figur kostet den strategischen Wert ihrer [[referenzkarte|Referenzkarte]] plus Artefakte und alle anderen Zusatzkosten.
          en: A figure costs the strategic value on its [[referenzkarte|reference card]] plus artefacts and all other extra costs.
      anteil-einer-figur:
        title: {de: Anteil einer Figur, en: Share of one figure}
        text:
          de: Keine Figur kostet mehr als **{figure_max_percent} %** der Armeegröße.
          en: No figure may cost more than **{figure_max_percent}%** of the army size.
      anteil-der-kriegsmaschinen:
        title: {de: Anteil der Kriegsmaschinen, en: Share of war machines}
        text:
          de: Alle [[kriegsmaschinen|Kriegsmaschinen]] kosten samt Besatzung höchstens **{war_machines_max_percent} %** der Armeegröße.
          en: All [[kriegsmaschinen|war machines]] with their crews may cost at most **{war_machines_max_percent}%** of the army size.
      anteil-der-persoenlichkeiten:
        title: {de: Anteil der Persönlichkeiten, en: Share of characters}
        text:
          de: >-
            Jede Liste braucht mindestens {characters_min_count} [[persoenlichkeit|Persönlichkeit]]. Zusammen kosten die
            Persönlichkeiten **{characters_min_percent} bis {characters_max_percent} %** der Armeegröße.
          en: >-
            Every list needs at least {characters_min_count} [[persoenlichkeit|character]]. Together the characters must
            cost **{characters_min_percent} to {characters_max_percent}%** of the army size.
      figurenanzahl:
        title: {de: Figuren pro Karte, en: Figures per card}
        text:
          - de: >-
              Wie viele Figuren auf eine Karte dürfen, hängt von ihren Kosten ab. Enthält ihr Blister mehr, als die
              Tabelle erlaubt, darf die Karte so viele haben wie der Blister. Für Boxen gilt immer die Tabelle.
            en: >-
              How many figures may share a card depends on their cost. If their blister holds more than the table
              allows, the card may have as many as the blister. Boxes always go by the table.
          - ruling:
              title: {de: Welche Kosten für die Karte zählen, en: Which cost counts for the card}
              source:
                de: Die Tabelle nennt nur AP. Ob Artefakte und andere Zusatzkosten mitzählen, steht dort nicht.
                en: The table only gives AP. It does not say whether artefacts and other extra costs count.
              decision:
                de: Für die Figuren pro Karte zählen die [[gesamtkosten|Gesamtkosten]] einer Figur, mit allen Extras.
                en: Figures per card go by a figure's [[gesamtkosten|total cost]], with all its extras.
              reason:
                de: Die Quelle erklärt die Gesamtkosten unmittelbar vor dieser Tabelle.
                en: The source defines the total cost directly before this table.
          - calculation: figuren-pro-karte
      mystikerraenge:
        title: {de: Mystikerränge, en: Mystic ranks}
        text:
          - de: Die Armeegröße begrenzt, wie viele Ränge deine [[mystiker|Mystiker]] zusammen haben und wie viele davon auf Persönlichkeiten entfallen.
            en: The army size limits how many ranks your [[mystiker|mystics]] have in all, and how many of those belong to characters.
          - calculation: mystiker
      besondere-figuren:
        title: {de: Besondere Figuren, en: Special figures}
        rules:
          kraehe:
            title: {de: Die Krähe, en: The Crow}
            text:
              de: Die Krähe gilt nicht als Persönlichkeit, auch nicht für deren [[anteil-der-persoenlichkeiten|Mindestanteil]].
              en: The Crow does not count as a character, nor towards their [[anteil-der-persoenlichkeiten|minimum share]].
          alyena:
            title: {de: Alyena, en: Alyena}
            text:
              de: Alyena steht den Völkern der Irrwege der Finsternis als Kriegerin offen.
              en: The peoples of the Meanders of Darkness may field Alyena as a warrior.
          yshaele:
            title: {de: Yshaele, en: Yshaele}
            text:
              de: Yshaele steht den Völkern des Lichtes offen.
              en: The peoples of Light may field Yshaele.
          erhyl:
            title: {de: Erhyl, en: Erhyl}
            text:
              de: Erhyl steht den Völkern offen, die dem Lauf des Schicksals folgen.
              en: The peoples who follow the Paths of Destiny may field Erhyl.
          schatten:
            title: {de: Schatten-Persönlichkeiten, en: Shadow characters}
            text:
              de: Steht „Schatten …“ auf der Karte einer Persönlichkeit, ist sie verboten.
              en: A character whose card is marked “Shadow …” is banned.
          sukkubus-und-bote-des-lichts:
            title: {de: Sukkubus und Bote des Lichts, en: Succubus and Messenger of Light}
            text:
              - de: Von Sukkubus und Bote des Lichts ist höchstens {limited_figure_copies} Figur je {limited_figure_per_ap} AP erlaubt.
                en: The Succubus and the Messenger of Light are limited to {limited_figure_copies} figure per {limited_figure_per_ap} AP.
              - ruling:
                  title: {de: Sukkubus und Bote zählen getrennt, en: Succubus and Messenger count separately}
                  source:
                    de: Ob die Grenze für jede der beiden Figuren gilt oder für beide zusammen, steht dort nicht.
                    en: It does not say whether the limit is for each of the two figures or for both together.
                  decision:
                    de: Sukkubus und Bote des Lichts zählen getrennt, und [[blister-und-boxen|angefangene]] {limited_figure_per_ap} AP zählen voll.
                    en: The Succubus and the Messenger of Light count separately, and [[blister-und-boxen|any part]] of {limited_figure_per_ap} AP counts in full.
                  reason:
                    de: Auch die Grenze für Blister gilt für jeden einzeln.
                    en: The limit on blisters also applies to each one separately.
      artefakte-wunder-zauber:
        title: {de: "Artefakte, Wunder, Zauber und Behandlungen", en: "Artefacts, miracles, spells and treatments"}
        text:
          de: Jedes Artefakt, jedes Wunder, jeder Zauber und jede Behandlung ist je angefangene {extra_per_ap} AP {extra_copies}-mal erlaubt.
          en: You may take {extra_copies} of each artefact, miracle, spell and treatment per {extra_per_ap} AP or part of it.
      heimatlose-soeldner-verbuendete:
        title: {de: "Heimatlose, Söldner und Verbündete", en: "Stateless fighters, mercenaries and allies"}
        text:
          de: |
            - Heimatlose sind erlaubt.
            - Verbündete und Söldner sind verboten, solange keine [[evolutionen|Evolution]] sie zulässt.
            - In dem Volk, das seine Karte nennt, darf ein Söldner immer ganz normal antreten.
          en: |
            - Stateless fighters are allowed.
            - Allies and mercenaries are banned unless an [[evolutionen|evolution]] admits them.
            - A mercenary may always be fielded normally by the people named on his card.
      unsterbliche:
        title: {de: Unsterblicher, en: Immortal}
        changes_page: 144
        text:
          de: |
            Der Satz des Regelbuchs, der Armeen auf Unsterbliche ihres eigenen Pfades beschränkt, entfällt. Stattdessen gilt:

            - Nennt der Rang des Unsterblichen ein Volk, gehört er zu diesem Volk.
            - Nennt er keines, steht der Unsterbliche jeder Armee seines Pfades offen.
          en: |
            The rulebook's sentence that restricts armies to Immortals of their own path is dropped. Instead:

            - If the Immortal's rank names a people, he belongs to that people.
            - If it names none, he may join any army of his path.

  spielaufbau:
    title: {de: Spielaufbau, en: Game set-up}
    text:
      de: |
        - Der Tisch misst **{standard_table_width} × {standard_table_depth}** oder {large_table_side} × {large_table_side}. Der große Tisch ist nur für {large_table_from_ap} bis {largest_army_ap} AP gedacht und auch dort keine Pflicht.
        - Ob an den kurzen oder den langen Seiten aufgestellt wird, sagt das Szenario.
        - Wo nichts anderes angegeben ist, ist der Tisch flaches, offenes Gelände.

        Mehr dazu steht unter [[gelaende|Gelände]] und [[missionsbeschreibungen|Missionsbeschreibungen]].
      en: |
        - The table measures **{standard_table_width} × {standard_table_depth}** or {large_table_side} × {large_table_side}. The large table is meant only for {large_table_from_ap} to {largest_army_ap} AP, and is optional even then.
        - The scenario says whether to deploy along the short or the long sides.
        - Unless stated otherwise, the table is flat, open ground.

        There is more under [[gelaende|Terrain]] and [[missionsbeschreibungen|Mission descriptions]].

  turniere:
    title: {de: Turniere, en: Tournaments}
    rules:
      anmeldung:
        title: {de: Anmeldung, en: Registration}
        text:
          de: |
            Für die Rangliste zählt ein Turnier nur, wenn es eine Woche vorher per E-Mail bei der [[decord|DECORD]] gemeldet wurde. In den Betreff gehören „Turnieranmeldung“ und das Datum. Die Nachricht sollte nennen:

            - Termin mit Uhrzeit,
            - Veranstaltungsort,
            - wie viele Spielrunden geplant sind,
            - wer vor Ort Ansprechpartner ist,
            - die erste und die zweite Mission.
          en: |
            A tournament counts for the ranking list only if it was registered with [[decord|DECORD]] by e-mail a week ahead. The subject line is “Turnieranmeldung” and the date. The message should give:

            - the date and time,
            - the venue,
            - how many tournament rounds are planned,
            - the contact on site,
            - the first and second mission.
      anzahl-der-spiele:
        title: {de: Anzahl der Spiele, en: Number of games}
        text:
          - de: Wie viele Spiele ein Turnier hat, hängt von seiner Länge ab.
            en: How many games a tournament has depends on its length.
          - table: spiele-je-turnier
      auskunft-vor-dem-spiel:
        title: {de: Was der Gegner erfährt, en: What your opponent is told}
        text:
          de: |
            - Bei Spielbeginn solltest du dem Gegner deine Armee und ihre Fraktion nennen. Welche Figuren und Extras du einsetzt, darfst du für dich behalten.
            - Umbauten sollst du ihm in der Aufstellungsphase zeigen und erklären.
            - Deinen [[anfuehrer|Anführer]], deine Persönlichkeiten und alle Figuren, auf die es in der Mission ankommt, **musst** du ihm in der Aufstellungsphase zeigen.
          en: |
            - At the start of the game you should tell your opponent your army and its faction. You may keep to yourself which figures and extras you use.
            - You should show and explain any conversions during the deployment phase.
            - You **must** point out your [[anfuehrer|leader]], your characters and all figures that matter for the mission during the deployment phase.
      spielende:
        title: {de: Spielende, en: End of the game}
        text:
          - de: |
              Ein Schiedsrichter oder Organisator muss Beginn und Ende des Spiels ansagen. Es endet, sobald einer dieser Fälle eintritt:

              - **Runde {game_rounds} ist vorbei**, auch wenn noch Zeit bleibt.
              - **Ein Spieler hat keine Figuren mehr.** Dann entscheiden die Siegbedingungen; selbst dieses Spiel kann also unentschieden enden.
              - **Die [[spieldauer|Zeit]] ist um.**
            en: |
              A judge or organiser must announce the start and the end of the game. It ends as soon as one of these happens:

              - **Round {game_rounds} is over**, even if time remains.
              - **A player has no figures left.** The victory conditions then decide, so even a wipe-out can end in a draw.
              - **[[spieldauer|Time]] is up.**
          - de: |
              Wird das Ende der Zeit angesagt, spielt ihr noch so weit:

              1. Ist im laufenden Nahkampf die Initiative schon gewürfelt, beendet ihn ohne [[nachsetzbewegung|Nachsetzbewegungen]].
              2. Jeder wählt einen weiteren Kampf und trägt ihn aus, ebenfalls ohne Nachsetzbewegungen.
              3. Zum Schluss spielt ihr die Mystikphase und die [[versorgungsphase|Versorgungsphase]].
            en: |
              When time is called, play on this far:

              1. If initiative has already been rolled in the current combat, finish it without [[nachsetzbewegung|pursuit movements]].
              2. Each player picks one more combat and resolves it, also without pursuit movements.
              3. Finally, play the mystic phase and the [[versorgungsphase|maintenance phase]].
      spieldauer:
        title: {de: Spieldauer, en: Game length}
        text:
          - de: >-
              Mit der Armeegröße wächst die Zeit, die Zahl der Runden bleibt gleich. Über {timed_up_to_ap} AP kommen je
              weitere {further_time_per_ap} AP {further_minutes} Minuten hinzu.
            en: >-
              The time allowed grows with the army size; the number of rounds stays the same. Above {timed_up_to_ap} AP,
              each further {further_time_per_ap} AP adds {further_minutes} minutes.
          - ruling:
              title: {de: Spieldauer zwischen den Stufen, en: Game length between the steps}
              source:
                de: Die Zeiten steigen in Stufen von {further_time_per_ap} AP. Ob über {timed_up_to_ap} AP eine angefangene Stufe zählt, steht dort nicht.
                en: The times rise in steps of {further_time_per_ap} AP. It does not say whether part of a step counts above {timed_up_to_ap} AP.
              decision:
                de: Angefangene {further_time_per_ap} AP zählen voll. Ein Spiel mit 300 AP dauert so lange wie eines mit 400, 500 wie 600 und 700 wie 800.
                en: Any part of {further_time_per_ap} AP counts in full. A game of 300 AP lasts as long as one of 400, 500 as 600, and 700 as 800.
              reason:
                de: Auch die unteren Stufen gelten jeweils „bis“ zu ihrer Grenze.
                en: The lower steps also each apply “up to” their limit.
          - calculation: spieldauer

  evolutionen:
    title: {de: Evolutionen, en: Evolutions}
    text:
      de: |
        Evolutionen wandeln das klassische Format ab und sorgen für Abwechslung: mit optionalen Regeln, aufgehobenen Limitierungen, vorgeschriebenem Gelände oder einem weiteren oder engeren Rahmen.

        - Ob und welche gelten, entscheidet allein der Organisator.
        - Er muss sie schon in der Ankündigung des Turniers nennen, zusammen mit den Szenarien.
        - Sie lassen sich miteinander und mit jedem Szenario verbinden, wo nichts anderes steht.
      en: |
        Evolutions add variety to the classic format: with optional rules, lifted limits, required terrain, or a wider or narrower scope.

        - The organiser alone decides whether any apply, and which.
        - They must be named in the tournament's announcement, together with the scenarios.
        - They can be combined with each other and with any scenario unless stated otherwise.
    rules:
      keine-fraktionen:
        title: {de: "Evolution: Keine Fraktionen", en: "Evolution: No Factions"}
        text:
          de: >-
            Verboten sind alle Fraktionen, die Rackham in Kartenpacks, im Cry Havoc oder in anderen Erweiterungen
            veröffentlicht hat. Erlaubt bleiben die Figurenkarten, Artefakte, Zauber und Wunder der Fraktions-Kartenpacks.
          en: >-
            All factions that Rackham published in card packs, Cry Havoc or other expansions are banned. The figure
            cards, artefacts, spells and miracles of the faction card packs remain legal.
      verbuendete-und-soeldner:
        title: {de: "Evolution: Verbündete und Söldner", en: "Evolution: Allies and Mercenaries"}
        text:
          de: Verbündete und Söldner dürfen mitspielen. Für sie gilt das Regelbuch (S. 127).
          en: Allies and mercenaries may be fielded, as the rulebook describes (p. 127).
      verbuendete:
        title: {de: "Evolution: Verbündete", en: "Evolution: Allies"}
        text:
          de: Verbündete dürfen mitspielen. Für sie gilt das Regelbuch (S. 127).
          en: Allies may be fielded, as the rulebook describes (p. 127).
      soeldner:
        title: {de: "Evolution: Söldner", en: "Evolution: Mercenaries"}
        text:
          de: Söldner dürfen mitspielen. Für sie gilt das Regelbuch (S. 127).
          en: Mercenaries may be fielded, as the rulebook describes (p. 127).
      ohne-incantation-und-divination:
        title: {de: "Evolution: Ohne Incantation und Divination", en: "Evolution: No Incantation or Divination"}
        text:
          de: Gespielt wird ohne Zauber und ohne Wunder.
          en: Spells and miracles are banned.
      wachsender-konflikt:
        title: {de: "Evolution: Wachsender Konflikt", en: "Evolution: Growing Conflict"}
        text:
          - de: |
              Die Armeegröße darf sich von Spiel zu Spiel ändern.

              - Reiche für jede Größe eine eigene Liste ein, die die [[limitierungen|Limitierungen]] einhält.
              - Alle deine Listen gehören zu derselben Fraktion.
              - Die Persönlichkeiten dürfen wechseln.
            en: |
              The army size may change from game to game.

              - Hand in a separate list for each size, within the [[limitierungen|limits]].
              - All your lists belong to the same faction.
              - The characters may change.
          - example:
              de: Vier Spiele werden nacheinander mit 200, 300, 400 und 500 AP ausgetragen.
              en: Four games are played at 200, 300, 400 and 500 AP in turn.
          - ruling:
              title: {de: Anführer im Wachsenden Konflikt, en: The leader in a Growing Conflict}
              source:
                de: Die Persönlichkeiten dürfen hier wechseln, der Anführer nach Abschnitt 3.5 aber das ganze Turnier über nicht.
                en: Characters may change here, but under section 3.5 the leader may not change for the whole tournament.
              decision:
                de: Im Wachsenden Konflikt hat jede Liste ihren eigenen [[anfuehrer|Anführer]].
                en: In a Growing Conflict each list has its own [[anfuehrer|leader]].
              reason:
                de: Anführer ist die teuerste Persönlichkeit einer Liste, und das kann in jeder Liste eine andere sein.
                en: The leader is a list's most expensive character, and that can be a different one in each list.
      evolution-armeegroesse:
        title: {de: "Evolution: Armeegröße", en: "Evolution: Army Size"}
        text:
          - de: >-
              Der Organisator bestimmt, wie viele AP Nicht-Persönlichkeiten höchstens kosten dürfen. Mit dieser Grenze
              muss für jede Armee noch eine gültige Liste möglich sein.
            en: >-
              The organiser sets the most AP that non-characters may cost. Every army must still be able to build a legal
              list under that limit.
          - ruling:
              title: {de: Grenze je Figur oder für alle, en: A limit for each figure or for all}
              source:
                de: Ob die Obergrenze für jede Nicht-Persönlichkeit oder für alle zusammen gilt, steht dort nicht.
                en: It does not say whether the limit is for each non-character or for all of them together.
              decision:
                de: Die Grenze gilt für die [[gesamtkosten|Gesamtkosten]] jeder einzelnen Nicht-Persönlichkeit.
                en: The limit applies to the [[gesamtkosten|total cost]] of each single non-character.
              reason:
                de: Nur eine Grenze je Figur kann ein Volk mit teuren Truppen aussperren, und davor warnt die Quelle.
                en: Only a limit per figure can shut out a people with expensive troops, which the source warns against.
      allianzen:
        title: {de: "Evolution: Allianzen", en: "Evolution: Alliances"}
        text:
          de: >-
            Eine Figur mit Allianz/X darf in der dort genannten Armee antreten. Das gilt, wenn die Fähigkeit auf ihrer
            Karte steht, und ebenso, wenn eine andere sie verleiht, etwa Selenit.
          en: >-
            A figure with Alliance/X may join the army it names. This holds whether the ability is printed on its card
            or granted by another, such as Selenite.
      entspanntes-zeitlimit:
        title: {de: "Evolution: Entspanntes Zeitlimit", en: "Evolution: Relaxed Time Limit"}
        text:
          de: >-
            Die [[spieldauer|Spieldauer]] hängt nicht von der Armeegröße ab. Organisator oder Schiedsrichter bestimmen
            sie, bevor das Turnier beginnt.
          en: >-
            The [[spieldauer|game length]] does not depend on the army size. The organiser or judge sets it before the
            tournament begins.

  verantwortung-der-spieler:
    title: {de: Verantwortlichkeit der Spieler, en: Players' responsibilities}
    rules:
      spielmaterial:
        title: {de: Was du mitbringst, en: What to bring}
        text:
          de: |
            Selbst mitbringen musst du:

            - Figuren und ihre Referenzkarten
            - Würfel und Maßband
            - alle Marker, die du brauchst
            - deine Armeeliste in ausreichend vielen Kopien
          en: |
            You must bring:

            - figures and their reference cards
            - dice and a tape measure
            - all the markers you need
            - enough copies of your army list
      verletzungen-anzeigen:
        title: {de: Verletzungen und Effekte anzeigen, en: Showing wounds and effects}
        text:
          de: Jede Verletzung und jeder Effekt braucht einen passenden Marker. Würfel solltest du dafür nicht nehmen, denn das stiftet leicht Verwirrung.
          en: Every wound and effect must be shown with a suitable marker. Avoid using dice for this, as they easily cause confusion.
      umgang-miteinander:
        title: {de: Umgang miteinander, en: Conduct}
        text:
          de: Ein Turnier ist dazu da, entspannt andere Spieler kennenzulernen. Achte deine Mitspieler und die Zeit und Mühe der Organisatoren.
          en: A tournament is for meeting other players in a relaxed setting. Respect them, and the organisers' time and effort.
      zugelassene-figuren:
        title: {de: "Modelle, Proxies und Umbauten", en: "Models, proxies and conversions"}
        text:
          de: |
            - Die DECORD wünscht bemalte Figuren. Unbemalte sollten wenigstens montiert sein und fest auf ihrer Base stehen.
            - Zu jeder Figur musst du ihre eigene Referenzkarte verwenden.
            - Für limitierte Figuren ist nur das echte Modell erlaubt.
            - Bei alternativen Referenzkarten sollte die Figur der Abbildung möglichst ähnlich sehen. Das betrifft etwa Truppen und Persönlichkeiten aus Kartenpacks, dem Cry Havoc oder „Die Krieger Rag Naroks“.
            - **Verboten** sind Figuren anderer Hersteller als Rackham und Proxies, also Figuren, die eine andere darstellen.
            - Ein Umbau ist erlaubt, wenn er ganz aus Rackham-Figuren besteht oder selbst modelliert ist.
          en: |
            - DECORD would like figures to be painted. Unpainted ones should at least be assembled and fixed to their bases.
            - Every figure must be played with its own reference card.
            - For limited-edition figures only the actual model is allowed.
            - With alternative reference cards, the figure should look as much like the illustration as possible. This covers, for example, troops and characters from card packs, Cry Havoc or “Die Krieger Rag Naroks”.
            - Figures not made by Rackham are **banned**, and so are proxies: figures that stand in for another.
            - A conversion is allowed if it is made entirely from Rackham figures or is your own sculpt.

  open-format:
    title: {de: OPENS und nationale Meisterschaften, en: OPENs and national championships}
    text:
      - de: Für manche großen Turniere, etwa OPENS und nationale Meisterschaften, gilt ein festes Format.
        en: Some large tournaments, such as OPENs and national championships, use a fixed format.
      - table: open-vorgaben
