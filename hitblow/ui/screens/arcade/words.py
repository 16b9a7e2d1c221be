"""What Arcade's screens call a vault, a score and the end of a run."""

from hitblow.language import marked, tr, trn
from hitblow.play.arcade.machine import RunView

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


def run_headline(run: RunView) -> str:
    if run.all_clear:
        return tr("All clear!")
    beat_the_clock = run.finished
    return tr("End of the run") if beat_the_clock else tr("Game over")
