format: 1
title: {de: Hafenkrieg, en: Harbour War}
summary: {de: Ein erfundenes Spiel., en: A made-up game.}
languages: [de, en]
colours: {primary: "#204050", accent: "#903020"}
site_url: https://example.org/hafen/
