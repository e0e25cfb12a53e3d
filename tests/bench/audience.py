"""A player's tap, and its time to reach 6 players and 64 phones that are voting, while the real loop draws the TV."""

import asyncio
import itertools
import time

import aiohttp

from tests.bench import phones

PLAYERS, WATCHERS = 6, 64
_VOTES_A_SECOND = 32  # as when the whole audience sets both dials within four seconds


async def _crowd(port, code, taps):
    """Players lock and unlock their votes, which changes every page and the TV."""
    async with aiohttp.ClientSession(base_url=f"http://127.0.0.1:{port}") as session:
        lines = [await session.ws_connect("/socket") for _ in range(PLAYERS)]
        pages, numbers = [{} for _ in range(PLAYERS + WATCHERS)], itertools.count(1)

        async def until(place, condition):
            while not ("ack" in pages[place] and condition(pages[place])):
                pages[place] = await lines[place].receive_json(timeout=60)

        async def act(place, say, **fields):
            await lines[place].send_json({"say": say, "number": next(numbers), **fields})

        async def vote_for_ever():
            for count in itertools.count():
                await act(PLAYERS + count % WATCHERS, "extra", key=f"vote/1/large/{count // WATCHERS % 6 + 1}")
                await asyncio.sleep(1 / _VOTES_A_SECOND)

        for place in range(PLAYERS):
            await lines[place].send_json({"say": "hello", "code": code})
            await act(place, "name", name=f"Player {'ABCDEF'[place]}")
            await act(place, "sit", seat=place + 1)
            await until(place, lambda page: "name" in page)
        for _ in range(WATCHERS):
            lines.append(await session.ws_connect("/socket"))
            await lines[-1].send_json({"say": "hello", "code": code})
        await act(0, "choose", turn=pages[0]["prompt"]["turn"], option="lobby.start")
        await until(0, lambda page: page["playing"])
        prompt = pages[0]["prompt"]
        await act(0, "choose", turn=prompt["turn"], option=prompt["options"][0]["option"])
        await until(0, lambda page: page["panel"]["kind"] == "dials")
        await asyncio.gather(*(until(place, lambda page: "Player A" in page["line"]) for place in range(len(lines))))
        await asyncio.gather(*(until(place, lambda page: page["panel"]["kind"] == "dials") for place in range(PLAYERS)))
        voting, delays = asyncio.create_task(vote_for_ever()), []
        for count in range(taps):
            place, locking = count // 2 % PLAYERS, count % 2 == 0
            await asyncio.sleep(0.06)
            started = time.perf_counter()
            move = {"do": "vote", "large": 1, "small": 2} if locking else {"do": "unlock"}
            await act(place, "move", turn=pages[place]["turn"], move=move)

            def arrived(page, name=f"Player {'ABCDEF'[place]}", locking=locking):
                return (name in page["line"]) != locking

            await asyncio.gather(*(until(other, arrived) for other in range(len(lines))))
            delays.append((time.perf_counter() - started) * 1000)
        voting.cancel()
        assert any(key["chosen"] for key in pages[PLAYERS]["beside"]["sections"][0]["keys"][0]["keys"])
        return delays, None


def _run_crowd(*arguments):
    return asyncio.run(_crowd(*arguments))


def run(share):
    phones.measure(share, "guessocracy", _run_crowd, f"{PLAYERS} players and {WATCHERS} voting phones")
