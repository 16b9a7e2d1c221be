"""Inviting, joining and playing a friend."""
