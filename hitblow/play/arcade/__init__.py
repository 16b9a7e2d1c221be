"""Arcade: five vaults against one clock."""
