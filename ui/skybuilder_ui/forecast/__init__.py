"""The forecast of an encounter: its panel, its charts, and foes for a chosen difficulty."""
