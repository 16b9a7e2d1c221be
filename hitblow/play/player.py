"""The person at this computer: their settings, their games, and the dice for new ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from random import Random

from hitblow.profile.arcade import ArcadeRecords
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.profile.progress import Progress
from hitblow.profile.reviews import Reviews
from hitblow.profile.settings import Settings, change_settings, load_settings


@dataclass
class Player:
    """Everything of the profile that matches and screens read and write, in one place."""

    database: Database
    games: Games
    rng: Random
    today: Callable[[], date] = date.today
    settings: Settings = field(init=False)
    progress: Progress = field(init=False)
    arcade: ArcadeRecords = field(init=False)
    reviews: Reviews = field(init=False)

    def __post_init__(self) -> None:
        self.settings = load_settings(self.database)
        self.progress = Progress(self.database)
        self.arcade = ArcadeRecords(self.database)
        self.reviews = Reviews(self.database)

    def change(self, **settings: object) -> None:
        """Change these settings, and store them."""
        self.settings = change_settings(self.database, self.settings, **settings)
