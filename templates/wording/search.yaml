site.frame.corrected:
  de: "Statt „{typed}“ wird „{meant}“ gesucht."
  en: "Searching for “{meant}” instead of “{typed}”."
site.frame.only_book: {de: "Nur in „{book}“", en: "Only in “{book}”"}
site.frame.copy_link: {de: Link kopieren, en: Copy link}
site.frame.not_copied:
  de: Der Link steht jetzt in der Adresszeile. Kopiere ihn dort.
  en: The link is now in the address bar. Copy it from there.
site.not_stored: {de: Keine Verbindung, en: No connection}
site.not_stored_help:
  de: >-
    Diese Datei ist noch nicht auf deinem Gerät. PDFs und frühere Ausgaben werden erst gespeichert, wenn du sie einmal mit
    Verbindung öffnest. Die aktuellen Regeln kannst du auch ohne Verbindung lesen.
  en: >-
    This file is not on your device yet. PDFs and earlier editions are stored once you have opened them with a connection.
    You can read the current rules without one.

# What the search takes off a word to compare its forms, and the words that it passes over.
search.endings:
  de: ungen ung ern ers em er en es est st et te e s n t
  en: ations ation ments ment ies ied ing ers ed er es ly s e y
search.prefixes: {de: ge, en: "-"}
search.stop_words:
  de: >-
    der die das den dem des ein eine einen einem einer eines ne nen und oder aber in im ins am an ans auf aus bei beim mit von vom
    zu zum zur für um als so da dann denn doch ja mal noch schon auch nur eigentlich genau bitte etwas ob dass wenn falls
    ist sind bin bist war waren sein seine seinen seinem seiner wird werden wurde habe hab hast hat haben hatte
    wie was wer wen wem wann wo wohin woher warum wieso wofür womit welche welcher welches welchen welchem viel viele wieviel wieviele
    kann kannst können darf darfst dürfen muss musst müssen soll sollen will man ich du er sie es wir ihr sich mich mir dich dir uns
    ihn ihm ihre ihren mein meine meinen meinem meiner meines dein deine deinen deiner dieser diese dieses diesen diesem jemand
    gibt gibts geht passiert funktioniert funktionieren bedeutet heißt macht machen mache tun kriegt damit davon dafür
  en: >-
    the a an and or but in on at of to for with by from into as if so then than that this these those there about
    is are am was were be been being have has had do does did can could may must should would will shall
    how what whats who whom whose when where which why many much i me my you your we our us it its he his she her they them their
    someone something any some get gets got happen happens work works mean means still also just exactly actually please
    don doesn isn re ve ll
