# Links, QR codes and undo, for the calculators and the draw.
sharing.share: {de: Link teilen, en: Share link}
sharing.link: {de: Link zum Weitergeben, en: Link to pass on}
sharing.copy: {de: Kopiere den markierten Link., en: Copy the selected link.}
sharing.copied: {de: Der Link ist kopiert., en: The link is copied.}
sharing.undo: {de: Rückgängig, en: Undo}
sharing.damaged:
  de: Der Link oder der gespeicherte Stand war nicht ganz lesbar. Prüfe, was fehlt.
  en: The link or the saved state could not be read in full. Check what is missing.
sharing.qr: {de: QR-Code, en: QR code}
sharing.qr_hint:
  de: Wer den Code mit der Kamera scannt, sieht dieselben Eingaben.
  en: Whoever scans the code with a camera sees the same entries.
sharing.close: {de: Schließen, en: Close}
sharing.too_long:
  de: Für einen QR-Code sind es zu viele Eingaben. Teile stattdessen den Link.
  en: There are too many entries for a QR code. Share the link instead.
sharing.redo: {de: Wiederholen, en: Redo}
sharing.unreadable:
  de: Der Link ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal schicken. Hier stehen weiter deine eigenen Eingaben.
  en: The link is cut short or damaged. Ask for it to be sent again. What you see here are still your own entries.
sharing.linked:
  de: Du hast einen Link geöffnet. Seine Eingaben werden erst gespeichert, wenn du sie übernimmst. Deine eigenen sind noch da.
  en: You have opened a link. Its entries are not saved until you keep them. Your own are still there.
sharing.show_link: {de: Aus dem Link, en: From the link}
sharing.show_own: {de: Meine Eingaben, en: My entries}
sharing.keep: {de: Link statt meiner Eingaben übernehmen, en: Keep the link in place of my entries}
sharing.unsaved:
  de: Der Browser speichert nichts. Die Eingaben bleiben nur in diesem Tab.
  en: The browser is not saving. The entries last only in this tab.
