"""What the review says about a guess, and about a player's whole game."""

from typing import TYPE_CHECKING

from hitblow.play.analysis import Analysis
from hitblow.ui.screens.words import count

if TYPE_CHECKING:
    from hitblow.solver.review import Facts, Verdict

PENDING = "…"


def purpose(facts: "Facts") -> str:
    return "to win" if facts.candidate else "to learn"


def _guesses(amount: float, verdict: "Verdict", sign: str = "") -> str:
    return f"{'' if verdict.exact else 'about '}{round(amount, 2) + 0:{sign}.2f}".replace("-", "−")


def lost(verdict: "Verdict | None") -> str:
    return _guesses(verdict.lost, verdict) if verdict else PENDING


def figures(code: str, facts: "Facts | None", verdict: "Verdict | None") -> dict[str, str]:
    best = PENDING
    if verdict:
        best = "This one" if verdict.best == code else verdict.best
    return {
        "Candidates": f"{facts.before:,} → {facts.after:,}" if facts else PENDING,
        "Information": f"{facts.bits:.1f} bits" if facts else PENDING,
        "Usually gives": f"{facts.expected_bits:.1f} bits" if facts else PENDING,
        "About the best" if verdict and not verdict.exact else "Best guess": best,
        "Guesses lost": lost(verdict),
        "Luck, in guesses": _guesses(verdict.luck, verdict, "+") if verdict else PENDING,
    }


def summary(analysis: Analysis, side: int) -> str:
    rows = analysis.view.guesses[side]
    if analysis.failure:
        return f"The review could not be finished: {analysis.failure[:100]}"
    if not rows:
        return "No guess was made."
    if not analysis.facts:
        return "Working it out…"
    facts = analysis.facts[side]
    telling = max(range(len(rows)), key=lambda index: facts[index].bits)
    narrowed = f"{count(facts[telling].before, 'candidate')} to {facts[telling].after:,}"
    first = f"Guess {telling + 1} ({rows[telling].code}) told the most, cutting {narrowed}."
    verdicts = analysis.verdicts_of(side)
    if verdicts is None:
        return f"{first} Looking for the costliest…"
    costliest = max(range(len(rows)), key=lambda index: verdicts[index].lost)
    worst = verdicts[costliest]
    if worst.lost == 0:
        about = "" if all(verdict.exact for verdict in verdicts) else "about "
        return f"{first} Every guess was {about}as good as the best."
    return (
        f"{first} Guess {costliest + 1} ({rows[costliest].code}) cost the most: "
        f"{worst.best} would have saved {lost(worst)} guesses on average."
    )
