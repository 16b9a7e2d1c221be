"""Find a least total by search alone: no book, no known totals and no time limit.

python -m scripts.bench.prove                       the whole game
python -m scripts.bench.prove 0123=0,1 1456=0,1     the position after these rows
"""

import argparse
import re
import time

from tqdm import tqdm

from hitblow.rules import Rules
from hitblow.solver.budget import Budget
from hitblow.solver.position import Position, read_unsolved
from hitblow.solver.search import Search
from hitblow.solver.space import Space
from hitblow.solver.symmetry import Symmetry


def prove_game(space: Space) -> None:
    """Solve every part of every opening that is not a relabelling of another."""
    search = Search(space, space.everything, Budget())
    totals = []
    for opening in Symmetry(space, space.everything).distinct(space.everything):
        parts = sorted(space.split(space.everything, opening).items(), key=lambda p: len(p[1]))
        total = space.size
        with tqdm(total=space.size - 1, desc=space.code(opening), unit="secret") as bar:
            for (hits, blows), part in parts:
                best = search.best(part)
                total += best.total
                bar.update(len(part))
                bar.write(
                    f"{space.code(opening)} {hits}H {blows}B: {len(part):4} candidates, "
                    f"guess {space.code(best.guess)}, total {best.total:4}"
                )
        totals.append(total)
    print(f"Least total: {min(totals):,} over {space.size:,} secrets")


def prove_position(position: Position) -> None:
    space, candidates = position.space, position.candidates
    for choice in Search(space, candidates, Budget()).improvements(candidates):
        print(f"guess {space.code(choice.guess)}, total {choice.total}", flush=True)
    print(f"Least total: {choice.total:,} over {len(candidates):,} candidates")


def row(text: str) -> tuple[str, tuple[int, int]]:
    if not (match := re.fullmatch(r"(\d+)=(\d),(\d)", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not GUESS=HITS,BLOWS")
    return match[1], (int(match[2]), int(match[3]))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("rows", nargs="*", type=row, metavar="GUESS=HITS,BLOWS")
    parser.add_argument("--digits", type=int, choices=(3, 4, 5), default=4)
    parser.add_argument("--no-leading-zero", action="store_true")
    args = parser.parse_args()
    if args.digits == 5 and not args.rows:
        parser.error("the whole 5-digit game is out of reach; give some rows")
    rules = Rules(digits=args.digits, leading_zero=not args.no_leading_zero)
    try:
        position = read_unsolved(args.rows, rules)
    except ValueError as error:
        parser.error(str(error))
    if position.rows:
        prove_position(position)
    else:
        prove_game(position.space)
    print(f"CPU time: {time.process_time():.1f} s")


if __name__ == "__main__":
    main()
