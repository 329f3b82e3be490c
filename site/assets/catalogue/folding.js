"use strict";

/** In small letters, without accents and punctuation, so that `na goth` finds `Na'Goth`. @param {string} text */
function foldedWords(text) {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
