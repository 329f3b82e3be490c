# The FAQ, the errata, and the terms that are linked by themselves.
faq.title: {de: FAQ und Errata, en: FAQ and errata}
faq.introduction:
  de: Offizielle Korrekturen und Antworten. Jeder Eintrag steht auch bei den Regeln, die er betrifft.
  en: Official corrections and answers. Each entry also stands beside the rules that it is about.
faq.rulings_are_apart: {de: "Nicht offiziell und deshalb getrennt:", en: "Not official, and therefore kept apart:"}
faq.heading.erratum: {de: Errata, en: Errata}
faq.heading.question: {de: Fragen und Antworten, en: Questions and answers}
faq.mark.erratum: {de: Erratum, en: Erratum}
faq.mark.question: {de: FAQ, en: FAQ}
faq.about: {de: "Betrifft:", en: "About:"}
faq.source: {de: "Quelle:", en: "Source:"}
diff.kind.erratum: {de: Erratum, en: Erratum}
diff.kind.question: {de: FAQ, en: FAQ}
diff.fact.about: {de: Betrifft, en: About}
# What may follow a term's name, as in "Einheiten" or "units".
terms.endings: {de: e en n s es er ern, en: s es}
