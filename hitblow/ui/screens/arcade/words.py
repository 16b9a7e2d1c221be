from hitblow.language import tr, trn
from hitblow.play.arcade.machine import RunView


def vault_name(index: int) -> str:
    return ["Copper Vault", "Jade Vault", "Frost Vault", "Ember Vault", "Star Vault"][index]


def points(score: int) -> str:
    return trn("{count} point", "{count} points", score)


def run_headline(run: RunView) -> str:
    return tr("All clear!") if run.all_clear else tr("Game over")
