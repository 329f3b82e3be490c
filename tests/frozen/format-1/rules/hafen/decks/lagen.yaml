title: {de: Lagen, en: Situations}
summary: {de: Zieh eine., en: Draw one.}
kinds:
  gezeiten:
    title: {de: Gezeiten, en: Tides}
    cards:
      ebbe: {title: {de: Ebbe, en: Low tide}, text: {de: Kein Wasser., en: No water.}}
      flut: {title: {de: Flut, en: High tide}, editorial_title: yes, text: {de: Wasser., en: Water.}}
