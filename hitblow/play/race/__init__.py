"""Hosting a party race. The server runs the race, and the window is its big screen.

`hosted` is what the screens hold. `visitor` gives its connection the race's commands and events.
"""
