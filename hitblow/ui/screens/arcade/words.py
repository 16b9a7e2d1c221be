"""What Arcade's screens call a vault, a score and the end of a run, and how they share one."""

from datetime import date

from hitblow.language import dated, marked, tr, trn
from hitblow.play.arcade.challenge import boast
from hitblow.play.arcade.machine import RunView
from hitblow.profile.arcade import Score
from hitblow.ui.screens.base import Context

_VAULTS = (
    marked("Copper Vault"),
    marked("Jade Vault"),
    marked("Frost Vault"),
    marked("Ember Vault"),
    marked("Star Vault"),
)


def vault_name(index: int) -> str:
    return tr(_VAULTS[index])


def points(score: int) -> str:
    return trn("{count} point", "{count} points", score)


def copy_challenge(app: Context, score: Score, day: date | None) -> None:
    """Copies a score with its code. `day` is the day whose run it is, if any."""
    facts = {"score": boast(score.points), "code": score.code}
    if score.seen:
        message = tr(
            "I scored {score} on a replay in Hit and Blow Arcade. Beat me with code {code}", **facts
        )
    elif day:
        message = tr(
            "I scored {score} in Hit and Blow Arcade’s run for {day}. Beat me with code {code}",
            day=dated(day, brief=False),
            **facts,
        )
    else:
        message = tr("I scored {score} in Hit and Blow Arcade. Beat me with code {code}", **facts)
    copied = tr("Your score and the code {code} are copied. Send them to a friend.", **facts)
    app.copy(message, copied)


def run_headline(run: RunView) -> str:
    if run.all_clear:
        return tr("All clear!")
    beat_the_clock = run.finished
    return tr("End of the run") if beat_the_clock else tr("Game over")
