format: 1
title: {en: Test Book, de: Testbuch}
summary: {en: For tests., de: Für Tests.}
language: en
edition: 1
source: {title: {en: Tests, de: Tests}, authors: {en: Nobody, de: Niemand}}
table: {width: 120 cm, depth: 60 cm}
