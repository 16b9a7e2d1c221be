"""Arcade, from its front to the end of a run.

A tour walks through screens, and yields a name at each, for tests that look at what is drawn.
"""

from random import Random

from hitblow.play.arcade.challenge import daily_code, new_code
from hitblow.play.arcade.machine import Arcade, SavedRun
from hitblow.play.arcade.run import Beat, Run
from hitblow.profile.arcade import Score
from hitblow.solver import candidates
from tests.profile.profiles import DAY

OLD_CODE = "13VR7-GF0"


def played_run(code, rounds, skipping=(), missing=()):
    """At the start of the round after these. Those in `missing` take a second answer."""
    run = Run.begin(code)
    for index in range(rounds + 1):
        while not (run.running or run.beat is Beat.OVER):
            run = run.at(run.now + 0.25)
        if index in missing:
            answer = run.puzzle.answer
            run = run.answer(answer[1:] + answer[0], run.now)
        if index in skipping:
            run = run.skip(run.now)
        elif index < rounds:
            run = run.answer(run.puzzle.answer, run.now)
    return run


def end_run(game, run, rival=0):
    """As far as the first sheet of its ending."""
    game.app.play(Arcade(game.app.player, SavedRun(run.give_up(run.now), rival=rival)))
    game.pass_time_until(lambda: len(game.app.screens) > 1, seconds=0.5)


def keep_scores(game, code, points):
    """Every third is a replay. As in version 1, those of its codes lack a count of rounds."""
    for index, score in enumerate(points):
        rounds = 0 if code == OLD_CODE else max(1, 20 - 2 * index)
        own = f"{code}{index}"
        seen = index % 3 == 2
        game.app.player.arcade.keep_score(
            Score(own, "OLD", score, 12, 5, own, seen, DAY, rounds, seen)
        )


def arcade_front(game):
    code = new_code(Random(7))
    game.click("Arcade")
    yield "front-empty"
    game.click("Play a challenge")
    yield "code"
    end_run(game, played_run(code, 20, missing={2, 7}), rival=12_400)
    game.press(*"wmw")
    yield "initials"
    game.press("return")
    yield "all-clear"
    game.click("round 7")
    game.wait_for(lambda: "…" not in game.text)
    yield "door-review"
    game.press("right")
    yield "door-given"
    keep_scores(game, code, [118_000, 103_500, 89_000, 900])
    keep_scores(game, OLD_CODE, [21_300, 900])
    end_run(game, played_run(code, 9, skipping={1}), rival=123_456)
    game.press("return")
    yield "results"
    game.click("round 4")
    game.wait_for(lambda: "…" not in game.text)
    yield "lock-reasoning"
    game.press("escape")
    game.click("High scores")
    yield "front-latest"
    game.app.play(Arcade.fresh(game.app.player, code))
    game.app.show_arcade()
    game.click("Version 1 scores")
    yield "front-old"
    game.click("New run")
    yield "new-run"
    end_run(game, played_run(daily_code(game.app.player.today()), 5))
    game.app.show_arcade()
    yield "front-today"
    game.app.show_title()
    game.click("calendar")
    yield "calendar-run"


def next_puzzle(game):
    game.pass_time_until(lambda: game.match._run.running or game.match.result)


def crack(game, count=1):
    for _ in range(count):
        game.enter(game.match._run.puzzle.answer)
        next_puzzle(game)


def wrong_answer(game):
    run = game.match._run
    taken = {run.puzzle.answer, *(row.code for row in run.rows)}
    return next(code for code in candidates([], rules=run.rules) if code not in taken)


def arcade(game, digits=4):
    game.app.play(Arcade.fresh(game.app.player, rival=1500))
    yield "countdown"
    for index in range(16):
        next_puzzle(game)
        game.pass_time(5)
        if index in (0, 3, 15):
            yield f"round-{index}"
        for _ in range({3: 5, 4: 1}.get(index, 0)):
            game.enter(wrong_answer(game))
            yield "wrong"
        if index == 13:
            game.press("h")
            yield "hint"
            game.press("n")
            yield "arcade-notes"
            game.press("escape", "escape")
            yield "paused"
            game.press("return")
        if index == 5:
            game.press("k")
            yield "skipped"
        elif index < 15:
            game.enter(game.match._run.puzzle.answer)
        if index in (2, 3, 7, 11):
            game.step(0.9)
            yield "cracked"
            game.step(1.5)
            yield "vault"
    game.pass_time(game.match._run.seconds - 8)
    yield "tense"
    game.pass_time(9)
    yield "game-over"
