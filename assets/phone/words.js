// The page's own words, in this phone's language: the one that was chosen here, or else the browser's.

import catalogue from "./catalogue.js";
import { recall, remember } from "./store.js";

export const languages = Object.keys(catalogue);
export const nameOf = (code) => catalogue[code].language_name;

const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.toLowerCase().split("-")[0])];
export let language = wanted.find((code) => languages.includes(code)) ?? languages[0];
export let words = catalogue[language];

export function speak(code) {
  remember("language", code);
  language = code;
  words = catalogue[code];
}
