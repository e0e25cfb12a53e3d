"""`./run bench matching FILE`: a verdict for each line of `kind<TAB>answer<TAB>answer`. With no file, the speed."""

import json
import sys
import time
from collections import Counter
from random import Random

from console.games.guess_club.answers import lexicon, meaning, writing
from console.games.guess_club.answers.verdict import verdict
from console.games.guess_club.decks import built_in
from console.text import text_files


def judge(path):
    """Only verdicts go to standard output. The kinds are used for the totals alone, which go to standard error."""
    totals = Counter()
    for number, line in enumerate(text_files.decode(path.read_bytes()).split("\n"), 1):
        if line.strip():
            if line.count("\t") < 2:
                sys.exit(f"{path}, line {number}: it needs a kind and two answers, with tabs between them")
            kind, one, other = line.split("\t")[:3]
            print(json.dumps({"verdict": (judged := verdict(one, other))}))
            totals[kind, judged] += 1
    for kind in dict.fromkeys(kind for kind, _ in totals):
        counts = ", ".join(f"{totals[kind, each]} {each}" for each in ("same", "alike", "different"))
        print(f"{kind}: {counts}", file=sys.stderr)


def run(share):
    lexicon.load()
    rng, times, deck = Random(1), [], built_in()
    answers = [answer for category in deck for answer in category.likely]
    for _ in range(max(round(300 * share), 5)):
        for cached in (lexicon.entry, writing.content_words, writing.forms, writing.plain_words, meaning.meanings):
            cached.cache_clear()
        category, (said, *pads) = rng.choice(deck), rng.sample(answers, 49)
        started = time.thread_time()
        for pad in pads:
            verdict(said, pad, category.other_names)
        times.append((time.thread_time() - started) * 1000)
    times.sort()
    median, slowest = times[len(times) // 2], times[-1]
    print(f"a reveal against 48 new pads: median {median:.1f} ms, slowest {slowest:.1f} ms (target 10)")
