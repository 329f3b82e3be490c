title: {de: Dauer, en: Length}
inputs:
  size: {label: {de: Größe, en: Size}, range: 0+}
values:
  minutes: {label: {de: Minuten, en: Minutes}, gives: 30 + 15 * ceil(size / 100)}
examples:
  - {given: {size: 200}, expect: {minutes: 60}}
