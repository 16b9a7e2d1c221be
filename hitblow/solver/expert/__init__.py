"""Expert, which plays to finish before the opponent rather than for the least average.

It has several *plans* for its own position: some gamble on an early finish, and others make sure
of a later one. It forecasts the opponent's finish from their rows, and takes the plan that scores
most against that, with a slight preference for fewer guesses. It chooses afresh at every move.
"""
