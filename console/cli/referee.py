"""`tallybox referee`: scores game records."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from console.app.games import rules
from console.errors import UserError
from console.rules.game import Refusal, require
from console.rules.records import RecordError
from console.text.words import listed, reason_for, say

MAX_RECORD = 1_000_000  # characters


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        require(key not in fields, "repeated_field", field=key)
        fields[key] = value
    return fields


def _parsed(line: str) -> dict[str, Any]:
    require(len(line) <= MAX_RECORD, "record_long", limit=MAX_RECORD)
    try:
        record = json.loads(line, object_pairs_hook=_without_repeats)
        json.dumps(record, ensure_ascii=False).encode()
    except UnicodeError:
        raise Refusal("not_utf8") from None
    except (ValueError, RecursionError) as error:
        raise Refusal("not_json", cause=error) from None
    require(isinstance(record, dict), "not_object")
    return dict(record)


def score(line: str) -> dict[str, object]:
    try:
        record = _parsed(line)
        name, games = record.get("game"), rules()
        require(
            isinstance(name, str) and name in games,
            "unknown_game",
            game=json.dumps(name),
            games=listed(games),
        )
        game = games[str(name)]
        return game.result(game.from_record(record))
    except Refusal as refusal:
        return {"error": reason_for(refusal)}
    except RecordError as error:
        cause = reason_for(error.refusal)
        place = "in_move" if error.move else "in_round" if error.about is None else "in_pads"
        return {
            "error": say(f"refused.{place}", round=error.round_number, move=error.move, name=error.about, cause=cause)
        }


def _lines(source: IO[bytes]) -> Iterator[str]:
    """Yields each line as it arrives, so that a script can wait for each answer. An endless line is cut short."""
    buffered = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    text = io.TextIOWrapper(buffered, encoding, "surrogateescape" if "8" in encoding else "replace")
    while line := text.readline(MAX_RECORD + 2):
        yield line.rstrip("\n").lstrip("\ufeff")
        while line and not line.endswith("\n"):
            line = text.readline(MAX_RECORD)


def run(options: Namespace) -> int:
    status = 0
    if options.file == "-" and sys.stdin is None:
        raise UserError("Standard input is closed. Give a file of records.")
    with ExitStack() as opened:
        try:
            source = sys.stdin.buffer if options.file == "-" else opened.enter_context(Path(options.file).open("rb"))
        except OSError as error:
            raise UserError(f"{options.file} cannot be read: {error.strerror}") from None
        for number, line in enumerate(_lines(source), 1):
            if len(line) > MAX_RECORD or line.strip(" \t\x1a\xa0"):
                result = score(line)
                print(json.dumps(result), flush=True)
                if "error" in result:
                    print(f"tallybox: line {number}: {result['error']}", file=sys.stderr)
                    status = 1
    return status
