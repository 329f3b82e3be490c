title: {de: Mannschaftsliste, en: Crew list}
inputs:
  size: {label: {de: Größe, en: Size}, range: 100-300, step: 100, default: 100}
  crew:
    label: {de: Mannschaft, en: Crew}
    fields:
      name: {label: {de: Name, en: Name}, type: text}
      cost: {label: {de: Kosten, en: Cost}}
      kind:
        label: {de: Art, en: Kind}
        choices: {sailor: {de: Matrose, en: Sailor}, captain: {de: Kapitän, en: Captain}}
values:
  total: {label: {de: Summe, en: Total}, gives: sum(one.cost for one in crew)}
require:
  - for_each: one in crew
    that: one.kind == 'captain' or one.cost <= size / 4
    otherwise: {de: "{one.name} ist zu teuer.", en: "{one.name} is too dear."}
    rule: mannschaft
examples:
  - {given: {crew: [{name: Smutje, cost: 25}]}, expect: {total: 25}}
