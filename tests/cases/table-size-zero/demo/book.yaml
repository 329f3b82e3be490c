format: 1
title: Test Book
summary: A book for tests.
language: en
edition: 1
source: {title: Tests, authors: Nobody}
table: {width: 0 cm, depth: 60 cm}
