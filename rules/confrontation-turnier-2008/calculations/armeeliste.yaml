# yaml-language-server: $schema=../../../schemas/calculation.schema.json
title: {de: Armeeliste, en: Army list}

text:
  - note:
      de: >-
        Werte und Kosten übernimmst du von deinen Karten. Ob eine Figur zu Volk, Fraktion oder Pfad passt und was das
        Regelbuch auf S. 127 von Verbündeten und Söldnern verlangt, wird nicht geprüft. An ihrem Namen erkennt die
        Prüfung [[special-figures]] und [[banned|Verbotenes]].
      en: >-
        Take values and costs from your cards. Whether a figure fits the people, faction or path, and what p. 127 of
        the rulebook asks of allies and mercenaries, is not checked. The check knows
        [[special-figures|figures with special rules]] and [[banned|banned things]] by their names.

inputs:
  army_ap:
    note: {de: Evolutionen stehen unten bei „Weitere Angaben“., en: Evolutions are below under “More details”.}
    range: smallest_army_ap-largest_army_ap
    step: army_ap_step
    default: army_ap
  people: {label: {de: Volk, en: People}, type: text}
  faction: {label: {de: Fraktion, en: Faction}, type: text}
  figures:
    label: {de: Figuren, en: Figures}
    note:
      de: Ein Eintrag je Karte. Figuren mit anderen Extras bekommen einen eigenen.
      en: One entry per card. Figures with different extras get their own.
    fields:
      name: {label: {de: Name, en: Name}, from: special-figures}
      count: {label: {de: Anzahl, en: Count}, range: 1+, default: 1}
      cost: {label: {de: AP laut Karte, en: AP on the card}}
      kind:
        label: {de: Art, en: Kind}
        choices:
          troop: {de: Truppe, en: Troop}
          character: {de: Persönlichkeit, en: Character}
          war_machine: {de: Kriegsmaschine, en: War machine}
          crew: {de: Besatzung, en: Crew}
          crew_character: {de: Persönlichkeit als Besatzung, en: Character as crew}
      extras:
        label: {de: Extras, en: Extras}
        note: {de: Sie gelten für jede Figur des Eintrags., en: Each figure of the entry has them.}
        fields:
          name: {label: {de: Name, en: Name}, type: text}
          kind:
            label: {de: Art, en: Kind}
            choices:
              artefact: {de: Artefakt, en: Artefact}
              spell: {de: Zauber, en: Spell}
              elemental: {de: Elementarbeschwörung, en: Elemental summoning}
              miracle: {de: Wunder, en: Miracle}
              treatment: {de: Behandlung, en: Treatment}
              other: {de: Sonstiges, en: Other}
          cost:
            label: {de: AP, en: AP}
            note: {de: Zauber und Wunder werden berechnet., en: Spells and miracles are worked out.}
      mystic:
        label: {de: Mystiker, en: Mystic}
        detail: yes
        choices:
          none: {de: nein, en: "no"}
          magician: {de: Magier, en: Magician}
          warrior_mage: {de: Kriegsmagier, en: Warrior-mage}
          priest: {de: Priester, en: Priest}
          warrior_priest: {de: Kriegspriester, en: Warrior-priest}
      rank: {label: {de: Mystikerrang, en: Mystic rank}, detail: yes}
      power: {label: {de: Machtwert, en: Power}, detail: yes}
      aspects: {label: {de: Summe der Aspekte, en: Sum of the aspects}, detail: yes}
      pack:
        label: {de: Packung, en: Pack}
        detail: yes
        choices:
          blister: {de: Blister, en: Blister}
          box: {de: nur als Box, en: box only}
      per_pack:
        label: {de: Figuren je Packung, en: Figures per pack}
        note: {de: Ohne Angabe zählt der Eintrag als eine Packung., en: "Left out, the entry counts as one pack."}
        detail: yes
      model:
        label: {de: Modell, en: Model}
        note:
          de: Bei einer alternativen Karte der Name der Figur, deren Modell sie nutzt.
          en: For an alternative card, the name of the figure whose model it uses.
        type: text
        detail: yes
      origin:
        label: {de: Herkunft, en: Origin}
        note: {de: Ein Söldner im Volk seiner Karte gehört zum eigenen Volk., en: A mercenary with the people on his card is of your own people.}
        detail: yes
        choices:
          own: {de: eigenes Volk, en: own people}
          stateless: {de: Heimatloser, en: stateless}
          ally: {de: Verbündeter, en: ally}
          mercenary: {de: Söldner, en: mercenary}
          alliance: {de: Allianz/X, en: Alliance/X}
      special:
        label: {de: Besondere Figur, en: Special figure}
        detail: yes
        choices:
          none: {de: nein, en: "no"}
          crow: {de: Krähe, en: Crow}
          shadow: {de: Schatten …, en: Shadow …}
          succubus: {de: Sukkubus, en: Succubus}
          messenger: {de: Bote des Lichts, en: Messenger of Light}
          harlequin: {de: Harlekin, en: Harlequin}
      leader:
        label: {de: Als Anführer gewählt, en: Chosen as leader}
        note: {de: Nur bei gleich teuren Persönlichkeiten nötig., en: Needed only where characters cost the same.}
        type: yes/no
        detail: yes
  no_factions: {label: {de: "Evolution: Keine Fraktionen", en: "Evolution: No Factions"}, type: yes/no, detail: yes}
  allies_and_mercenaries:
    label: {de: "Evolution: Verbündete und Söldner", en: "Evolution: Allies and Mercenaries"}
    type: yes/no
    detail: yes
  allies: {label: {de: "Evolution: Verbündete", en: "Evolution: Allies"}, type: yes/no, detail: yes}
  mercenaries: {label: {de: "Evolution: Söldner", en: "Evolution: Mercenaries"}, type: yes/no, detail: yes}
  alliances: {label: {de: "Evolution: Allianzen", en: "Evolution: Alliances"}, type: yes/no, detail: yes}
  no_magic:
    label: {de: "Evolution: Ohne Incantation und Divination", en: "Evolution: No Incantation or Divination"}
    type: yes/no
    detail: yes
  troop_limit_ap:
    label: {de: "Evolution: Armeegröße (AP je Nicht-Persönlichkeit)", en: "Evolution: Army Size (AP per non-character)"}
    note: {de: "0, wenn sie nicht gilt.", en: 0 if it does not apply.}
    detail: yes

values:
  # What each entry is. A name from catalogues/special-figures.yaml fills in `special`.
  known_as:
    for_each: figure in figures
    where:
      has_character_card: figure.kind in ['character', 'crew_character']
      has_banned_name: any(mentions(figure.name, thing) for thing in banned if thing.ban == 'character')
    first:
      - {if: "figure.special != 'none'", gives: figure.special}
      - {if: has_character_card and has_banned_name, gives: "'shadow'"}
      - gives: "'none'"
  is_character:
    for_each: figure in figures
    gives: figure.kind in ['character', 'crew_character'] and figure.known_as != 'crow'
  spells:
    for_each: figure in figures
    gives: count(extra.kind in ['spell', 'elemental'] for extra in figure.extras)
  miracles:
    for_each: figure in figures
    gives: count(extra.kind == 'miracle' for extra in figure.extras)
  allowed_miracles:
    for_each: figure in figures
    first:
      - {if: "figure.mystic == 'warrior_priest'", gives: figure.aspects}
      - gives: figure.aspects * priest_miracles_per_aspect

  # Costs
  figure_ap:
    label: {de: AP je Figur, en: AP per figure}
    for_each: figure in figures
    sum:
      - {label: {de: Laut Karte, en: On the card}, gives: figure.cost}
      - label: {de: Artefakte und andere Extras, en: Artefacts and other extras}
        gives: sum(extra.cost for extra in figure.extras if extra.kind not in ['spell', 'elemental', 'miracle'])
      - label: {de: "Weitere Zauber, je Machtwert", en: "Further spells, at the Power each"}
        note: {de: "Kostenlose Zauber je Figur: {free_spells}.", en: "Free spells per figure: {free_spells}."}
        each: max(figure.spells - free_spells, 0)
        gives: figure.power
      - label: {de: "Weitere Wunder, je Summe der Aspekte", en: "Further miracles, at the sum of the aspects each"}
        note: {de: "Kostenlose Wunder je Figur: {free_miracles}.", en: "Free miracles per figure: {free_miracles}."}
        each: max(figure.miracles - free_miracles, 0)
        gives: figure.aspects
  entry_ap:
    label: {de: AP gesamt, en: AP in all}
    for_each: figure in figures
    gives: figure.count * figure.figure_ap
  total_ap:
    label: {de: Summe (AP), en: Total (AP)}
    gives: sum(entry_ap)
  characters_ap:
    label: {de: Persönlichkeiten (AP), en: Characters (AP)}
    note:
      de: "{characters_min_percent} bis {characters_max_percent} % der Armeegröße"
      en: "{characters_min_percent} to {characters_max_percent}% of the army size"
    gives: sum(figure.entry_ap for figure in figures if figure.is_character)
  war_machines_ap:
    label: {de: Kriegsmaschinen (AP), en: War machines (AP)}
    note:
      de: "bis {war_machines_max_percent} %, samt Besatzung"
      en: up to {war_machines_max_percent}%, crew included
    gives: sum(figure.entry_ap for figure in figures if figure.kind in ['war_machine', 'crew', 'crew_character'])
  characters: sum(figure.count for figure in figures if figure.is_character)
  figure_max_ap: army_ap * figure_max_percent / 100
  characters_min_ap: army_ap * characters_min_percent / 100
  characters_max_ap: army_ap * characters_max_percent / 100
  war_machines_max_ap: army_ap * war_machines_max_percent / 100

  # Mystics
  total_ranks:
    label: {de: Mystikerränge, en: Mystic ranks}
    gives: sum(figure.count * figure.rank for figure in figures)
  character_ranks:
    label: {de: Ränge von Persönlichkeiten, en: Ranks of characters}
    gives: sum(figure.count * figure.rank for figure in figures if figure.is_character)
  allowed_ranks: {by: army_ap, table: erlaubte-mystikerraenge, column: total_ranks}
  allowed_character_ranks: {by: army_ap, table: erlaubte-mystikerraenge, column: character_ranks}

  # Cards, packs and copies
  by_cost: {for_each: figure in figures, by: figure.figure_ap, table: figuren-je-karte}
  per_card:
    for_each: figure in figures
    first:
      - {if: "figure.pack == 'blister'", gives: "max(figure.by_cost, figure.per_pack)"}
      - gives: figure.by_cost
  model_name:
    for_each: figure in figures
    first:
      - {if: "figure.model != ''", gives: figure.model}
      - gives: figure.name
  pack_share:
    for_each: figure in figures
    first:
      - {if: figure.per_pack > 0, gives: figure.count / figure.per_pack}
      - gives: 1
  packs:
    for_each: figure in figures
    group_by: figure.model_name
    gives: ceil(sum(in_group(figure.pack_share)))
  in_blister:
    for_each: figure in figures
    group_by: figure.model_name
    gives: any(in_group(figure.pack == 'blister'))
  namesakes:
    for_each: figure in figures
    group_by: figure.known_as
    gives: sum(in_group(figure.count))
  allowed_blisters: blister_copies * ceil(army_ap / blister_per_ap)
  allowed_limited: limited_figure_copies * ceil(army_ap / limited_figure_per_ap)
  allowed_copies: extra_copies * ceil(army_ap / extra_per_ap)

  # The leader
  dearest_ap: max(figure.figure_ap for figure in figures if figure.is_character)
  may_lead:
    for_each: figure in figures
    gives: figure.is_character and figure.figure_ap == dearest_ap
  candidates: "[figure.name for figure in figures if figure.may_lead]"
  chosen: "[figure.name for figure in figures if figure.leader]"
  leader:
    label: {de: Anführer, en: Leader}
    note: {de: die teuerste Persönlichkeit, en: the most expensive character}
    where:
      nobody_is_chosen: not any(figure.leader and figure.may_lead for figure in figures)
    gives: "[figure.name for figure in figures if figure.may_lead and (figure.leader or nobody_is_chosen)]"

results: [total_ap, leader]

require:
  - that: total_ap <= army_ap
    rule: armeegroesse
    otherwise:
      de: Die Armee kostet {total_ap} AP, erlaubt sind {army_ap}.
      en: The army costs {total_ap} AP; the limit is {army_ap}.
  - for_each: figure in figures
    that: figure.name != ''
    rule: armeeblatt
    otherwise:
      de: Einer Figur zu {figure.cost} AP fehlt der Name.
      en: A figure of {figure.cost} AP has no name.
  - for_each: figure in figures
    if: figure.kind != 'crew'
    that: figure.cost > 0
    rule: gesamtkosten
    otherwise:
      de: "{figure.name}: Die AP laut Karte fehlen."
      en: "{figure.name}: the AP on the card are missing."
  - for_each: figure in figures for extra in figure.extras
    that: extra.name != ''
    rule: armeeblatt
    otherwise:
      de: "{figure.name}: Einem Extra fehlt der Name."
      en: "{figure.name}: an extra has no name."

  # Shares of the army size
  - for_each: figure in figures
    that: figure.figure_ap <= figure_max_ap
    rule: anteil-einer-figur
    otherwise:
      de: "{figure.name} kostet {figure.figure_ap} AP, erlaubt sind {figure_max_ap} ({figure_max_percent} % von {army_ap})."
      en: "{figure.name} costs {figure.figure_ap} AP; the limit is {figure_max_ap} ({figure_max_percent}% of {army_ap})."
  - that: war_machines_ap <= war_machines_max_ap
    rule: anteil-der-kriegsmaschinen
    otherwise:
      de: >-
        Kriegsmaschinen und Besatzung kosten {war_machines_ap} AP, erlaubt sind {war_machines_max_ap}
        ({war_machines_max_percent} % von {army_ap}).
      en: >-
        War machines and crew cost {war_machines_ap} AP; the limit is {war_machines_max_ap}
        ({war_machines_max_percent}% of {army_ap}).
  - that: characters >= characters_min_count
    rule: anteil-der-persoenlichkeiten
    otherwise:
      de: Die Liste hat {characters} Persönlichkeiten und braucht mindestens {characters_min_count}. Die Krähe zählt nicht.
      en: The list has {characters} characters and needs at least {characters_min_count}. The Crow does not count.
  - that: characters_ap >= characters_min_ap
    rule: anteil-der-persoenlichkeiten
    otherwise:
      de: Die Persönlichkeiten kosten {characters_ap} AP, nötig sind {characters_min_ap} ({characters_min_percent} % von {army_ap}).
      en: The characters cost {characters_ap} AP and must reach {characters_min_ap} ({characters_min_percent}% of {army_ap}).
  - that: characters_ap <= characters_max_ap
    rule: anteil-der-persoenlichkeiten
    otherwise:
      de: Die Persönlichkeiten kosten {characters_ap} AP, erlaubt sind {characters_max_ap} ({characters_max_percent} % von {army_ap}).
      en: The characters cost {characters_ap} AP; the limit is {characters_max_ap} ({characters_max_percent}% of {army_ap}).

  # Packs and cards
  - for_each: figure in figures
    if: figure.name != '' and figure.in_blister
    that: figure.packs <= allowed_blisters
    rule: blister-und-boxen
    otherwise:
      de: >-
        {figure.model_name}: Die Liste braucht {figure.packs} Blister, erlaubt sind {allowed_blisters} bei {army_ap} AP.
        Ohne „Figuren je Packung“ zählt jeder Eintrag als Blister.
      en: >-
        {figure.model_name}: the list takes {figure.packs} blisters; the limit is {allowed_blisters} at {army_ap} AP.
        Without “Figures per pack”, each entry counts as a blister.
  - for_each: figure in figures
    if: figure.name != '' and not figure.in_blister
    that: figure.packs <= box_copies
    rule: blister-und-boxen
    otherwise:
      de: >-
        {figure.model_name}: Die Liste braucht {figure.packs} Boxen, die Grenze ist {box_copies}.
        Ohne „Figuren je Packung“ zählt jeder Eintrag als Box.
      en: >-
        {figure.model_name}: the list takes {figure.packs} boxes; the limit is {box_copies}.
        Without “Figures per pack”, each entry counts as a box.
  - for_each: figure in figures
    that: figure.count <= figure.per_card
    rule: figurenanzahl
    otherwise:
      de: "{figure.name}: {figure.count} Figuren auf einer Karte, bei {figure.figure_ap} AP je Figur ist die Grenze {figure.per_card}."
      en: "{figure.name}: {figure.count} figures on one card; at {figure.figure_ap} AP each the limit is {figure.per_card}."

  # Mystics
  - for_each: figure in figures
    if: figure.mystic != 'none'
    that: figure.rank > 0
    rule: mystikerraenge
    otherwise:
      de: "{figure.name}: Der Mystikerrang fehlt."
      en: "{figure.name}: the mystic rank is missing."
  - that: total_ranks <= allowed_ranks
    rule: mystikerraenge
    otherwise:
      de: Die Mystiker haben {total_ranks} Ränge, erlaubt sind {allowed_ranks} bei {army_ap} AP.
      en: The mystics have {total_ranks} ranks; the limit is {allowed_ranks} at {army_ap} AP.
  - that: character_ranks <= allowed_character_ranks
    rule: mystikerraenge
    otherwise:
      de: Die Persönlichkeiten haben {character_ranks} Mystikerränge, erlaubt sind {allowed_character_ranks} bei {army_ap} AP.
      en: The characters have {character_ranks} mystic ranks; the limit is {allowed_character_ranks} at {army_ap} AP.
  - for_each: figure in figures
    if: figure.spells > 0
    that: figure.mystic in ['magician', 'warrior_mage'] and figure.power > 0
    rule: kosten-der-zauber
    otherwise:
      de: "{figure.name} hat {figure.spells} Zauber, ist aber nicht als Magier oder Kriegsmagier mit Machtwert eingetragen."
      en: "{figure.name} has spells ({figure.spells}), but is not entered as a magician or warrior-mage with a Power."
  - for_each: figure in figures
    if: figure.miracles > 0
    that: figure.mystic in ['priest', 'warrior_priest'] and figure.aspects > 0
    rule: kosten-der-wunder
    otherwise:
      de: "{figure.name} hat {figure.miracles} Wunder, ist aber nicht als Priester oder Kriegspriester mit Aspekten eingetragen."
      en: "{figure.name} has miracles ({figure.miracles}), but is not entered as a priest or warrior-priest with aspects."
  - for_each: figure in figures for extra in figure.extras
    if: extra.kind in ['spell', 'elemental']
    that: extra.cost == 0
    rule: kosten-der-zauber
    otherwise:
      de: "{figure.name}: Lass die {extra.cost} AP bei {extra.name} weg. Zauber werden nach dem Machtwert ({figure.power}) berechnet."
      en: "{figure.name}: leave out the {extra.cost} AP for {extra.name}. Spells are charged by the Power ({figure.power})."
  - for_each: figure in figures for extra in figure.extras
    if: extra.kind == 'miracle'
    that: extra.cost == 0
    rule: kosten-der-wunder
    otherwise:
      de: "{figure.name}: Lass die {extra.cost} AP bei {extra.name} weg. Wunder werden nach den Aspekten ({figure.aspects}) berechnet."
      en: "{figure.name}: leave out the {extra.cost} AP for {extra.name}. Miracles are charged by the aspects ({figure.aspects})."
  - for_each: figure in figures
    if: figure.aspects > 0
    that: figure.miracles <= figure.allowed_miracles
    rule: anzahl-der-wunder
    otherwise:
      de: "{figure.name} hat {figure.miracles} Wunder, bei einer Aspektsumme von {figure.aspects} ist die Grenze {figure.allowed_miracles}."
      en: "{figure.name} has {figure.miracles} miracles; with aspects adding up to {figure.aspects} the limit is {figure.allowed_miracles}."

  # Copies
  - for_each: figure in figures for extra in figure.extras
    group_by: [extra.kind, extra.name]
    where:
      copies: sum(in_group(figure.count))
    if: extra.name != '' and extra.kind in ['artefact', 'spell', 'miracle', 'treatment']
    that: copies <= allowed_copies
    rule: artefakte-wunder-zauber
    otherwise:
      de: "{extra.name} steht {copies}-mal in der Liste, erlaubt ist es {allowed_copies}-mal bei {army_ap} AP."
      en: "{extra.name} is in the list {copies} times; the limit is {allowed_copies} at {army_ap} AP."
  - for_each: figure in figures for extra in figure.extras
    group_by: extra.kind
    where:
      copies: sum(in_group(figure.count))
    if: extra.kind == 'elemental'
    that: copies <= allowed_copies
    rule: elementarbeschwoerungen
    otherwise:
      de: Alle Elementarbeschwörungen sind ein Zauber. Er steht {copies}-mal in der Liste, erlaubt ist er {allowed_copies}-mal bei {army_ap} AP.
      en: All elemental summonings are one spell. It is in the list {copies} times; the limit is {allowed_copies} at {army_ap} AP.

  # Banned and limited. The names stand in catalogues/banned.yaml and catalogues/special-figures.yaml.
  - for_each: figure in figures for extra in figure.extras
    where:
      is_warrior_mage_character: figure.mystic == 'warrior_mage' and figure.is_character
    if: extra.kind == 'elemental'
    that: figure.rank >= elemental_summoner_rank or is_warrior_mage_character
    rule: elementarbeschwoerungen
    otherwise:
      de: "{figure.name} hat Rang {figure.rank}. {extra.name} verlangt Rang {elemental_summoner_rank} oder eine Kriegsmagier-Persönlichkeit."
      en: "{figure.name} has rank {figure.rank}. {extra.name} needs rank {elemental_summoner_rank} or a warrior-mage character."
  - for_each: figure in figures for extra in figure.extras
    that: not any(mentions(extra.name, thing) for thing in banned if thing.ban == 'spell')
    rule: na-goth
    otherwise:
      de: "{figure.name}: {extra.name} ist verboten."
      en: "{figure.name}: {extra.name} is banned."
  - for_each: figure in figures for extra in figure.extras
    if: any(mentions(extra.name, thing) for thing in banned if thing.ban == 'harlequins_spell')
    that: figure.known_as == 'harlequin'
    rule: arkanum-der-magier
    otherwise:
      de: "{figure.name}: {extra.name} darf nur der Harlekin nutzen."
      en: "{figure.name}: only the Harlequin may use {extra.name}."
  - for_each: figure in figures
    that: figure.known_as != 'shadow'
    rule: schatten
    otherwise:
      de: "{figure.name} ist als Schatten-Persönlichkeit verboten."
      en: "{figure.name} is banned as a Shadow character."
  - for_each: figure in figures
    if: any(figure.known_as == one.special for one in special_figures if one.limited)
    that: figure.namesakes <= allowed_limited
    rule: sukkubus-und-bote-des-lichts
    otherwise:
      de: "{figure.name}: {figure.namesakes} Figuren in der Liste, bei {army_ap} AP ist die Grenze {allowed_limited}."
      en: "{figure.name}: {figure.namesakes} figures in the list; the limit is {allowed_limited} at {army_ap} AP."

  # Allies, mercenaries and the evolutions
  - for_each: figure in figures
    if: figure.origin == 'ally'
    that: allies or allies_and_mercenaries
    rule: heimatlose-soeldner-verbuendete
    otherwise:
      de: "{figure.name}: Verbündete sind nur mit ihrer Evolution erlaubt."
      en: "{figure.name}: allies are allowed only under their evolution."
  - for_each: figure in figures
    if: figure.origin == 'mercenary'
    that: mercenaries or allies_and_mercenaries
    rule: heimatlose-soeldner-verbuendete
    otherwise:
      de: "{figure.name}: Söldner sind außerhalb ihres Volkes nur mit ihrer Evolution erlaubt."
      en: "{figure.name}: outside their own people, mercenaries are allowed only under their evolution."
  - for_each: figure in figures
    if: figure.origin == 'alliance'
    that: alliances
    rule: allianzen
    otherwise:
      de: "{figure.name}: Allianz/X gilt nur mit der Evolution Allianzen."
      en: "{figure.name}: Alliance/X counts only under the Alliances evolution."
  - if: no_factions
    that: faction == ''
    rule: keine-fraktionen
    otherwise:
      de: Die Liste gehört zur Fraktion {faction}, gespielt wird aber ohne Fraktionen.
      en: The list belongs to the faction {faction}, but factions are banned.
  - for_each: figure in figures for extra in figure.extras
    if: no_magic
    that: extra.kind not in ['spell', 'elemental', 'miracle']
    rule: ohne-incantation-und-divination
    otherwise:
      de: "{figure.name} hat {extra.name}, gespielt wird aber ohne Zauber und Wunder."
      en: "{figure.name} has {extra.name}, but spells and miracles are banned."
  - for_each: figure in figures
    if: troop_limit_ap > 0 and not figure.is_character
    that: figure.figure_ap <= troop_limit_ap
    rule: evolution-armeegroesse
    otherwise:
      de: "{figure.name} kostet {figure.figure_ap} AP, Nicht-Persönlichkeiten dürfen {troop_limit_ap} kosten."
      en: "{figure.name} costs {figure.figure_ap} AP; the limit for a non-character is {troop_limit_ap}."

  # The leader
  - for_each: figure in figures
    if: figure.leader
    that: figure.may_lead
    rule: anfuehrer
    otherwise:
      de: "{figure.name} ({figure.figure_ap} AP) kann nicht Anführer sein. Das ist die teuerste Persönlichkeit ({dearest_ap} AP)."
      en: "{figure.name} ({figure.figure_ap} AP) cannot lead. The leader is the most expensive character ({dearest_ap} AP)."
  - that: count(chosen) <= 1
    rule: anfuehrer
    otherwise:
      de: "Es gibt nur einen Anführer, gewählt sind: {chosen}."
      en: "There is only one leader, but these are chosen: {chosen}."
  - if: count(candidates) > 1
    that: count(chosen) > 0
    rule: anfuehrer
    otherwise:
      de: "Wähle den Anführer unter den Persönlichkeiten zu {dearest_ap} AP: {candidates}."
      en: "Choose the leader among the characters of {dearest_ap} AP: {candidates}."

examples:
  - title: {de: Zauber machen den Anführer, en: Spells make the leader}
    given:
      army_ap: 300
      figures:
        - {name: Hauptmann, cost: 58, kind: character}
        - name: Magierin
          cost: 50
          kind: character
          mystic: magician
          rank: 2
          power: 5
          extras:
            - {name: Blitz, kind: spell}
            - {name: Schild, kind: spell}
            - {name: Nebel, kind: spell}
        - {name: Speerträger, count: 3, cost: 20}
        - {name: Kanone, cost: 90, kind: war_machine}
    expect:
      figure_ap: [58, 60, 20, 90]
      total_ap: 268
      characters_ap: 118
      war_machines_ap: 90
      character_ranks: 2
      leader: [Magierin]
  - title: {de: Gleich teure Persönlichkeiten, en: Characters of equal cost}
    given:
      army_ap: 200
      figures:
        - name: Hauptmann
          cost: 38
          kind: character
          extras: [{name: Schwert, kind: artefact, cost: 12}]
        - name: Priester
          cost: 47
          kind: character
          mystic: priest
          rank: 1
          aspects: 3
          leader: yes
          extras: [{name: Segen, kind: miracle}, {name: Heilung, kind: miracle}]
        - {name: Ritter, count: 2, cost: 50}
    expect: {figure_ap: [50, 50, 50], total_ap: 200, characters_ap: 100, leader: [Priester]}
  - title: {de: Ein Artefakt zu viel, en: One artefact too many}
    given:
      army_ap: 200
      figures:
        - name: Hauptmann
          cost: 89
          kind: character
          extras: [{name: Schwert, kind: artefact, cost: 12}]
    refused: yes
