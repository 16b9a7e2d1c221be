"""The party race's numbers, dealing and scoring. Pure values and the standard library only."""
