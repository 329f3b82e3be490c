format: 1
title: Tests
summary: Start with [[raid]].
