"""The party race: one host's big screen, and up to a hundred racers.

`race` is the stored value. `seats`, `guessing` and `hosting` make its next one, and `commands`
stores that. `messages` says what each connection may know, and `audience` when it is told.
"""
