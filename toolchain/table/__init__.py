"""`cards table`: any game that has rules, played in browsers. docs/table.md describes it."""
