format: 1
title: Test Book
summary: A book for tests.
language: en
edition: 1
source: {title: Tests, authors: Nobody}
table: {width: 120 cm, depth: 60 cm}
settings:
  size: {label: Size, range: 1-3}
