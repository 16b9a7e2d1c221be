"""The lessons, as data. Each holds its position, its tasks and all of its words."""

from hitblow.language import marked
from hitblow.play.lessons.first_steps import FIRST_STEPS
from hitblow.play.lessons.lesson import Lesson
from hitblow.play.lessons.whole_game import COACHED_GAME, WHOLE_GAME

__all__ = ["COACHED_GAME", "COURSES", "LESSONS", "Lesson"]

COURSES = {marked("First steps"): FIRST_STEPS, marked("The whole game"): WHOLE_GAME}
LESSONS = FIRST_STEPS + WHOLE_GAME
