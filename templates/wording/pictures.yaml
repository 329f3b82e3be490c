picture.enlarge: {de: Bild vergrößern, en: Enlarge the picture}
diff.picture_changed: {de: "Bild geändert: {file}", en: "Picture changed: {file}"}
diff.picture_added: {de: "Neues Bild: {file}", en: "New picture: {file}"}
diff.picture_removed: {de: "Bild entfernt: {file}", en: "Picture removed: {file}"}
