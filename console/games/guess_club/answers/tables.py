"""Derives the tables in `assets/games/guess_club/lexicon` from Debian's packages. docs/answers.md says how."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, count
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import OSA

from console.games.guess_club.answers.letters import key_of, words_of
from console.games.guess_club.answers.lexicon import FOLDER, LOOSE, Entry
from console.games.guess_club.answers.writing import singulars

_SHARE = Path("/usr/share")
_PARTS = {"noun": "n", "verb": "v", "adj": "a"}
_ANIMALS, _ARTIFACTS, _FOODS, _PLACES, _OBJECTS = "05", "06", "13", "15", "17"  # WordNet's own files of nouns
_RARER_MEANINGS = 3  # that are kept of a verb or an adjective
# Where two spellings of one word differ.
_SPELLING = (
    ("ough|ow$", "o"),
    ("ou", "o"),
    ("[ao]e", "e"),
    ("re$", "er"),
    ("ph", "f"),
    ("que$|ck|c", "k"),
    ("z", "s"),
    ("y|ie$", "i"),
    (r"(.)\1", r"\1"),
    ("(?<=.)h|u?e$", ""),
)


class _Synset(NamedTuple):
    file: str
    lemmas: list[str]
    wider: list[str]  # the senses that it is a kind of
    informal: bool


def _lines(path: str, encoding: str = "utf-8") -> Iterator[str]:
    return (line for line in (_SHARE / path).read_text(encoding=encoding).splitlines() if line[:1].strip())


def _skeleton(word: str) -> str:
    for spelling, plain in _SPELLING:
        word = re.sub(spelling, plain, word)
    return word


def _same_consonants(one: str, other: str) -> bool:
    return re.sub("(?<=.)[aeiouy](?=.)", "", one) == re.sub("(?<=.)[aeiouy](?=.)", "", other)


class _WordNet:
    def __init__(self, listed: set[str]) -> None:
        """It keeps the lemmas whose words are each in small letters, or `listed` in a speller's dictionary."""
        self.synsets: dict[str, _Synset] = {}
        self.senses = defaultdict[str, dict[str, list[str]]](dict)  # by key and part of speech, the commonest first
        self.uses = Counter[tuple[str, str]]()  # in WordNet's tagged texts
        everyday_words = set(listed)
        for part, letter in _PARTS.items():
            for line in _lines(f"wordnet/data.{part}"):
                fields, wider = line.split(), [letter + offset for offset in re.findall(r" @ (\d+)", line)]
                lemmas = [re.sub(r"\(\w+\)", "", lemma) for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
                self.synsets[letter + fields[0]] = _Synset(
                    fields[1], lemmas, wider, "informal" in line or " ;u " in line
                )
                everyday_words.update(lemma for lemma in lemmas if lemma.islower())
            for fields in map(str.split, _lines(f"wordnet/index.{part}")):
                key, senses = key_of(fields[0]), [letter + offset for offset in fields[-int(fields[2]) :]]
                if key and (key in listed or everyday_words.issuperset(words_of(fields[0]))):
                    self.senses[key].setdefault(letter, []).extend(senses)
        for sense_key, _, uses in map(str.split, _lines("wordnet/cntlist.rev")):
            lemma, _, place = sense_key.partition("%")
            self.uses[key_of(lemma), {"1": "n", "2": "v"}.get(place[0], "a")] += int(uses)

    def everyday(self, key: str, part: str) -> list[str]:
        """Its senses but for proper names."""
        senses = self.senses.get(key, {}).get(part, [])
        return [
            sense
            for sense in senses
            if any(lemma.islower() and key_of(lemma) == key for lemma in self.synsets[sense].lemmas)
        ]

    def meanings(self, key: str) -> tuple[set[str], set[str]]:
        commonest = max(self.senses[key], key=lambda part: self.uses[key, part])
        main, other = set[str](), set[str]()
        for part, senses in self.senses[key].items():
            main |= {*senses[:1], *self.everyday(key, part)[:1]} if part in ("n", commonest) else set()
            other |= set(senses if part == "n" else senses[:_RARER_MEANINGS])
        return main, other - main

    def is_a_plural_of_its_own(self, key: str) -> bool:
        """As glasses are, and hands are not, though WordNet has a figurative sense of those."""
        bases, senses = [each for each in singulars(key) if "n" in self.senses.get(each, {})], self.senses[key].get("n")
        if not (bases and senses) or senses[0] in self.senses[bases[0]]["n"]:
            return False
        mostly_no_noun = self.uses[bases[0], "a"] > 2 * self.uses[bases[0], "n"]
        in_use = self.uses[key, "n"] > 0 or self.uses[bases[0], "n"] < 3
        return mostly_no_noun or (in_use and self.synsets[senses[0]].file in (_ARTIFACTS, _FOODS, _PLACES, _OBJECTS))

    def loosely(self, key: str) -> set[str]:
        """The wider senses that an informal word stands for, or a short name for one kind of a thing."""
        found = set[str]()
        for sense in self.everyday(key, "n")[:1]:
            synset = self.synsets[sense]
            heads = {words_of(lemma)[-1] for lemma in synset.lemmas if "_" in lemma}
            is_one_word = key in synset.lemmas
            found |= {
                wider
                for wider in synset.wider
                if is_one_word and (synset.informal or heads & set(self.synsets[wider].lemmas))
            }
        return found

    def is_an_animal(self, key: str) -> bool:
        return any(self.synsets[sense].file == _ANIMALS for sense in self.everyday(key, "n")[:2])

    def variants(self, only_british: set[str], american: set[str]) -> dict[str, str]:
        """Two names of one thing that are spelt nearly alike, where one has no meaning that the other lacks."""

        def everyday(key: str) -> set[str]:
            return {sense for part in _PARTS.values() for sense in self.everyday(key, part)}

        usual: dict[str, str] = {}
        for synset in self.synsets.values():
            keys = sorted({key_of(lemma) for lemma in synset.lemmas if lemma.islower()} & self.senses.keys())
            for pair in combinations(keys, 2):
                apart, shortest = OSA.distance(*pair), min(map(len, pair))
                if shortest < 3 or apart > 3 or pair[0] in singulars(pair[1]) or pair[1] in singulars(pair[0]):
                    continue
                variant, other = sorted(pair, key=lambda key: (key in american, len(everyday(key)), -len(key), key))
                across_the_ocean = apart <= 2 and variant in only_british
                alike = _skeleton(variant) == _skeleton(other) or (
                    apart == 1 and shortest >= 4 and _same_consonants(*pair)
                )
                if (across_the_ocean or alike) and 2 * len(everyday(variant) & everyday(other)) >= max(
                    len(everyday(variant)), 1
                ):
                    usual.setdefault(variant, other)
        return {variant: usual.get(other, other) for variant, other in usual.items()}


def _edict() -> Iterator[tuple[str, str, list[str], bool]]:
    """Each noun as it is written and as it is read, the English of its first sense, and whether it is common."""
    for line in _lines("edict/edict", "euc_jp"):
        if found := re.match(r"(\S+) (?:\[(\S+)\] )?/\((?:[\w-]+,)*n[,)](.*)", line):
            first = re.split(r"/[^/]*\(2\)", found[3])[0]
            glosses = [re.sub(r"^[\w,-]*\)|\([^)]*\)+", "", gloss).strip() for gloss in first.split("/")]
            yield found[1], found[2] or found[1], [gloss for gloss in glosses if gloss], "/(P)/" in line


def _english() -> Iterator[Entry]:
    american, british = (
        {word for word in _lines(f"dict/{name}-english") if "'" not in word} for name in ("american", "british")
    )
    listed = {key_of(word) for word in american | british}
    wordnet = _WordNet(listed)
    usual = wordnet.variants(british - american, american)
    for plural, singular, *_ in map(str.split, _lines("wordnet/noun.exc")):
        if (
            plural in listed
            and singular in wordnet.senses
            and singular not in singulars(plural)
            and not wordnet.uses[plural, "v"]
        ):
            usual[plural] = usual.get(singular, singular)
    roots = {form: root for form, root, *_ in map(str.split, _lines("wordnet/verb.exc")) if form in listed}
    # A Japanese loanword names one thing, so its English glosses are names of that thing. Kinds of animal are lumped.
    glossed = defaultdict[str, set[str]](set)
    for written, _, glosses, _ in _edict():
        keys = sorted({key for key in map(key_of, glosses) if key in wordnet.senses or key in listed})
        if re.fullmatch("[ァ-ー・]+", written) and 2 <= len(keys) <= 6 and not any(map(wordnet.is_an_animal, keys)):
            for key in keys:
                glossed[key].add("/".join(keys))
    for key in {
        *wordnet.senses,
        *usual,
        *roots,
        *glossed,
        *(key for key in listed if not listed & set(singulars(key))),
    }:
        parts = wordnet.senses.get(key, {})
        main, other = wordnet.meanings(key) if parts else (set(), set())
        flags = {
            "n": "n" in parts,
            "v": "v" in parts or "a" in parts,
            "p": bool(parts) and key not in usual and wordnet.is_a_plural_of_its_own(key),
            "a": key in american and (key in roots or wordnet.uses[key, "v"] + wordnet.uses[key, "a"] > 0),
        }
        other |= wordnet.loosely(key) - main
        other |= {LOOSE + names for names in glossed.get(key, ())}
        if key.isascii():
            yield Entry(
                key,
                "".join(filter(flags.get, flags)),
                usual.get(key, ""),
                roots.get(key, ""),
                frozenset(main),
                frozenset(other),
            )


def _japanese() -> Iterator[Entry]:
    """A common word means the English of its first gloss. So does its reading, which other words may share."""
    nouns = [
        (key_of(written), key_of(reading), key_of(glosses[0]), common)
        for written, reading, glosses, common in _edict()
        if glosses
    ]
    wanted = {(reading, gloss) for _, reading, gloss, common in nouns if common}
    main, other = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for written, reading, gloss, _ in nouns:
        if (reading, gloss) in wanted:
            main[written].add(gloss)
            other[reading].add(gloss)
    for key in main.keys() | other.keys():
        if not key.isascii():
            yield Entry(key, main=frozenset(main[key]), other=frozenset(other[key] - main[key]))


def _write(name: str, entries: Iterable[Entry]) -> None:
    """Each meaning gets a short number. One that only a single word has is left out."""
    entries = sorted(entries, key=lambda entry: entry.key.encode())
    holders = Counter(meaning for entry in entries for meaning in entry.main | entry.other)
    numbers = defaultdict[str, int](count().__next__)

    def short(meanings: frozenset[str]) -> frozenset[str]:
        shared = [meaning for meaning in sorted(meanings) if holders[meaning] > 1]
        return frozenset(f"{LOOSE if meaning[0] == LOOSE else name[0]}{numbers[meaning]:x}" for meaning in shared)

    rows = b"".join(entry._replace(main=short(entry.main), other=short(entry.other)).row() + b"\n" for entry in entries)
    Path(str(FOLDER / f"{name}.tsv.gz")).write_bytes(gzip.compress(rows, mtime=0))
    print(f"{name}: {len(entries)} rows, {len(rows) // 1000} kB unpacked")


if __name__ == "__main__":
    _write("english", _english())
    _write("japanese", _japanese())
