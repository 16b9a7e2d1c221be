"""Before and after a run: the front, the initials, the results and challenges."""

import dataclasses
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from hitblow.play import assessor
from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import boast, new_code, puzzles, read_code, read_score
from hitblow.play.arcade.machine import Arcade, SavedRun
from hitblow.rules.assessment import Fault, grade
from tests.games import shows
from tests.ui.tours.arcade import OLD_CODE, end_run, keep_scores, next_puzzle, played_run

CODE = new_code(Random(7))
DOORS = [i for i, terms in enumerate(tuning.TABLES[tuning.VERSION].rounds) if terms.is_door]
DOOR = max(DOORS, key=lambda index: len(puzzles(CODE)[index].rows))


def focus(game):
    return game.app.focused(game.widgets).id


def scores(game, version=tuning.VERSION):
    return game.app.player.arcade.scores(version)


def paste(game, text):
    game.click("Play a challenge")
    pygame.scrap.put_text(text)
    game.press("v", mod=pygame.KMOD_CTRL)
    game.press("return")


def leave_a_run(game):
    run = played_run(CODE, 2)
    game.app.play(Arcade(game.app.player, SavedRun(run)))
    game.app.show_title()
    game.click("Arcade")
    return run


def results(game, run, rival=0):
    end_run(game, run, rival)
    if "initials" in game.text:
        game.press("return")


def test_the_front_leads_back_to_the_title_or_with_one_press_into_a_run(launch):
    game = launch()
    for leave in lambda: game.press("escape"), lambda: game.click("Back"):
        game.choose("Arcade")
        assert (game.title, focus(game)) == ("Arcade · Hit and Blow", "start")
        assert "Version 1" not in game.text
        assert "New run" not in game.text
        leave()
        assert "Daily number" in game.text
    game.choose("Arcade")
    game.hurry("return")  # the second half of a double press
    assert "Top ten" in game.text
    game.press("return")
    assert (game.match.view.round, game.match.replayed) == (0, False)


def test_the_front_comes_to_rest(launch):
    game = launch()
    game.click("Arcade")
    game.settle()
    frames = game.app.frames
    game.settle()
    assert game.app.frames == frames


def test_a_run_that_was_left_is_continued(launch):
    game = launch()
    run = leave_a_run(game)
    assert game.widget(focus(game)).text == "Continue"
    game.press("return")
    assert (game.match.view.paused, game.match.view.score) == (True, run.score)


def test_a_new_run_asks_first_and_counts_the_one_that_was_left(launch):
    game = launch()
    run = leave_a_run(game)
    game.choose("New run")
    game.press("return")
    assert "Continue" in game.text
    assert not scores(game)
    game.click("New run", "Start a new run")
    assert game.match._run.code != run.code
    assert [score.points for score in scores(game)] == [run.score]
    assert not game.app.player.arcade.unfinished()


def test_the_top_ten_has_the_best_first_and_a_tie_goes_to_the_earlier(launch):
    game, run = launch(), played_run(CODE, tuning.ROUNDS_PER_VAULT)
    rank = 3 + sum(points >= run.score for points in tuning.OPPONENT_SCORES[2].values())
    keep_scores(game, CODE, [run.score + more for more in (-10, 50, 0, *range(-20, -28, -1))])
    end_run(game, run)
    assert f"Number {rank} in your top ten" in game.text
    game.press(*"new", "return")
    game.click("High scores")
    lines = game.text.splitlines()
    shown = [lines[index + 2] for index, line in enumerate(lines) if line in ("OLD", "NEW")]
    assert (
        shown == [f"{run.score + n:,}" for n in (50, 0, 0, -10, *range(-20, -26, -1))][: 13 - rank]
    )
    assert lines[lines.index("NEW") - 1 :][:3] == [str(rank), "NEW", "Jade Vault"]
    (mine,) = (widget for widget in game.widgets if getattr(widget, "text", "") == "NEW")
    assert game.widget("latest").rect.contains(mine.rect)
    game.press("escape")
    assert "Challenge a friend" in game.text


def test_version_1_scores_have_a_table_of_their_own(launch):
    game = launch()
    keep_scores(game, OLD_CODE, [7770])
    keep_scores(game, CODE, [5550])
    game.click("Arcade")
    for button, shown, hidden in [
        ("Version 1 scores", "7,770", "5,550"),
        ("Current scores", "5,550", "7,770"),
    ]:
        game.choose(button)
        assert shown in game.text
        assert hidden not in game.text
        assert ("cracked" in game.text) == (shown == "7,770")


def test_a_whole_run_is_signed_shows_every_round_and_enter_goes_again(launch):
    game, run = launch(size=(480, 720)), played_run(CODE, tuning.ROUNDS)
    game.app.player.change(text_size=130)
    end_run(game, run, rival=1)
    game.press(*"msax", "return")
    assert game.app.player.settings.sound
    assert [(s.initials, s.points, s.replayed) for s in scores(game)] == [("MSA", run.score, False)]
    assert game.title.startswith("All clear")
    assert game.figure("Deepest vault") == "Star Vault"
    assert game.figure("Time bonus") == f"{run.time_bonus:,}"
    for index, attempt in enumerate(run.attempts):
        assert game.widget(f"round {index}").text == f"{attempt.points:,}"
    assert game.app.screens[-1].scroll.limit == 0
    game.press("return")
    assert game.match._run.code != run.code
    assert (game.match.view.score, game.match.rival) == (0, 0)


def test_typing_as_the_run_ends_skips_neither_the_initials_nor_the_results(launch):
    game = launch()
    end_run(game, played_run(CODE, 1))
    for _ in range(3):
        game.hurry(*"123", "return")
        game.step(0.5)
    game.click("letter Z", "letter Z", "Done")
    for _ in range(3):
        game.hurry(*"123", "return")
        game.step(0.5)
    assert "Challenge a friend" in game.text
    assert scores(game)[0].initials == "ZZ-"


def test_esc_keeps_the_initials_and_they_are_offered_next_time(launch):
    game = launch()
    end_run(game, played_run(CODE, 1))
    game.press(*"ada")
    game.hurry("escape", "escape")
    assert "Challenge a friend" in game.text
    assert scores(game)[0].initials == "ADA"
    end_run(game, played_run(CODE, 2))
    assert game.widget("initials").text == "ADA"
    game.press("b")
    assert game.widget("initials").text == "B"


def test_a_finish_with_a_skip_is_not_all_clear_and_may_have_no_time_bonus(launch):
    game, run = launch(), played_run(CODE, tuning.ROUNDS, skipping={1})
    results(game, replace(run, seconds=0.6, time_bonus=0))
    assert game.title.startswith("End of the run")
    assert (game.widget("round 1").text, game.figure("Time bonus")) == ("Skipped", "0")


@pytest.mark.parametrize(
    ("lead", "said"),
    [
        (1, "You beat your friend’s {:,} by 1 point!"),
        (0, "You tied with your friend’s {:,}."),
        (-1200, "You were 1,200 points short of your friend’s {:,}."),
    ],
)
def test_the_ending_says_how_the_challenge_went(launch, lead, said):
    game, run = launch(), played_run(CODE, 2)
    results(game, run, rival=run.score - lead)
    assert game.widget("rival").text == said.format(run.score - lead)


def test_a_lock_opens_with_its_reasoning(launch):
    game = launch()
    results(game, played_run(CODE, 1))
    assert "friend’s" not in game.text
    game.choose("round 1")
    assert game.title.startswith("Copper Vault, lock 2")
    shows(game, f"the number is {puzzles(CODE)[1].answer}")


def test_a_door_opens_with_a_review_that_does_not_grade_the_given_rows(launch, monkeypatch):
    game, run = launch(), played_run(CODE, DOOR + 1, missing={DOOR})
    (given, answer), assess = puzzles(CODE)[DOOR], assessor._assess

    def with_dreadful_given_rows(attempt, index, cancel):
        found = assess(attempt, index, cancel)
        return (
            dataclasses.replace(found, lost=4, fault=Fault.TOLD_LESS)
            if index < len(given)
            else found
        )

    monkeypatch.setattr(assessor, "_assess", with_dreadful_given_rows)
    results(game, run)
    game.click(f"round {DOOR}")
    game.wait_for(lambda: "…" not in game.text)
    analysis = game.app.screens[-1].analysis
    codes = [row.code for row in analysis.view.guesses[0]]
    assert codes == [*(row.code for row in given), *run.attempts[DOOR].wrong, answer]
    assert game.text.count("Given") == len(given) > 0
    own = [analysis.assessments[0, index] for index in range(len(given), len(codes))]
    assert analysis.grades[0].lost_per_guess == pytest.approx(grade([own[0], *own]).lost_per_guess)
    game.press("right")
    assert "not graded" in game.text
    assert "House rules" not in game.text
    game.press("d")
    assert "…" not in game.text
    game.press("escape", "escape")
    assert "Challenge a friend" in game.text


def test_a_door_that_was_never_tried_has_no_grade(launch):
    game = launch()
    results(game, played_run(CODE, DOOR))
    game.click("Unsolved")
    shows(game, "No grade")
    assert "No guess was made" in game.text
    game.press("end")
    shows(game, puzzles(CODE)[DOOR].answer)


def test_a_version_1_run_has_no_doors_and_opens_its_own_table(launch):
    game, run = launch(), played_run(OLD_CODE, tuning.ROUNDS_PER_VAULT)
    results(game, run)
    assert "door" not in game.text.lower()
    game.click("round 3")
    shows(game, "Now every place is known")
    game.press("escape")
    game.click("High scores")
    assert "Top ten of version 1" in game.text
    assert f"{run.score:,}" in game.text


def test_a_challenge_brings_a_friend_the_rounds_and_the_score_and_is_marked(launch):
    game, run = launch(), played_run(CODE, 6)
    results(game, run)
    game.click("Challenge a friend")
    message = pygame.scrap.get_text()
    assert boast(run.score) in message

    friend = launch(seed=5)
    friend.click("Arcade")
    paste(friend, "good luck")
    assert not friend.title.startswith("Play a challenge")  # but the complaint
    friend.press("a", mod=pygame.KMOD_CTRL)
    friend.post(pygame.TEXTINPUT, text=message)
    friend.press("return")
    assert (friend.match._run.code, friend.match.rival) == (CODE, run.score)
    next_puzzle(friend)
    friend.enter(puzzles(CODE)[0].answer)
    friend.match.resign()
    friend.wait_for(lambda: "short of your friend’s" in friend.text)
    friend.press("return")
    friend.click("High scores")
    assert "Copper Vault · challenge" in friend.text


def test_the_opponents_hold_the_top_ten_from_the_start_and_are_not_stored(launch):
    game = launch()
    game.click("Arcade")
    lines = [line for line in game.text.splitlines() if line]
    assert lines[lines.index("Expert") - 1 :][:3] == ["1", "Expert", "37,000"]
    assert lines[lines.index("Easy") - 1 :][:3] == ["5", "Easy", "600"]
    assert not scores(game)


def test_a_replay_is_no_best_score_and_its_challenge_says_so(launch):
    game, first = launch(), played_run(CODE, 2)
    results(game, first)
    end_run(game, played_run(CODE, tuning.ROUNDS))
    assert "A new best score!" not in game.text
    game.press("return")
    assert "This was a replay" in game.text
    game.click("Challenge a friend")
    assert "on a replay" in pygame.scrap.get_text()
    assert game.app.player.arcade.best_score(tuning.VERSION) == first.score


@pytest.mark.parametrize(("language", "weekday"), [("en", "Mon"), ("ja", "日")])
def test_the_first_try_of_todays_run_is_shared_and_is_in_the_calendar(launch, language, weekday):
    game, points = launch(), []
    game.app.player.change(language=language)
    for cracks in 1, 2:
        game.app.show_arcade()
        game.click("today")
        code = game.match._run.code
        for index in range(cracks):
            next_puzzle(game)
            game.enter(puzzles(code)[index].answer)
        points.append(game.match.view.score)
        game.match.resign()
        game.step()
    game.app.show_arcade()
    game.click("share")
    message = pygame.scrap.get_text()
    assert (read_code(message), read_score(message)) == (code, points[0])
    game.app.show_title()
    game.click("calendar")
    assert str(points[0]) in game.widget("run").text
    today = game.app.player.today()
    (first_column,) = (each for each in game.widgets if getattr(each, "text", "") == weekday)
    across = (game.widget(str(today)).rect.x - first_column.rect.x) / (first_column.rect.w + 5)
    assert round(across) == (today.weekday() + (language == "ja")) % 7


def test_a_challenge_pasted_twice_is_one_run_and_the_first_of_two_is_named(launch):
    game, second, runs = launch(), new_code(Random(2)), set()
    for text in f"code {CODE}12:41", f"Code {CODE}, or code {second}".replace("-", "\\-"):
        game.click("Arcade")
        paste(game, text)
        runs.add((game.match.id, game.match._run.code))
        game.app.show_title()
    assert [code for _, code in runs] == [CODE]
    assert CODE in game.app.toast_text
