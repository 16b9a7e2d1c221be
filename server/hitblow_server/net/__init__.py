"""Sockets, HTTP and Socket.IO: how a command arrives, and how answers and states leave.

A command passes `socket_limits`, `routes`, `socketio_patches` and `events`, in that order.
"""
