"""Worked examples: scenarios played on the engine, and told with their positions and totals."""
