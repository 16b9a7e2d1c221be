// Written by scripts/build/catalogues.py.

export const LANGUAGES = [
  ["en", "English"],
  ["ja", "日本語"],
];
