format: 1
title: Tests
