"""Hundreds of evenings with a monkey at the console. `tests.monkey.evening(SEED)` plays any one of them again."""

import time
import traceback
from collections import Counter

from tests.monkey import evening

EVENINGS = 300


def run(share, first=0):
    seeds, did, failed, began = range(first, first + max(round(EVENINGS * share), 2)), Counter(), 0, time.process_time()
    for seed in seeds:
        try:
            did += evening(seed)
        except Exception as error:
            failed += 1
            print(f"seed {seed}:", *traceback.format_exception(error, limit=-3), flush=True)
    print(f"{len(seeds)} evenings: {failed} with an exception, a dead end or a wrong score (target 0)")
    print(", ".join(f"{count} {what.replace('_', ' ')}" for what, count in did.most_common()))
    print(f"{time.process_time() - began:.0f} s of processor time")
