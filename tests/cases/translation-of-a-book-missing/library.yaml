format: 1
title: Tests
languages: [en, de]
