"""Rules files and presets, to and from rules."""
