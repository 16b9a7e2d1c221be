"""The room server. Its command, protocol and stored format are public; its modules are not."""
