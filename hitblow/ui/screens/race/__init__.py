"""The party race's big screen.

`opening` waits for the server, and hands over to `screen`. That holds `show`, which draws the race,
and `controls`, the host's buttons. They open `sheets`, and copy `results`. `news` lies between.
"""
