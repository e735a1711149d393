"""How large a game may be. Each limit is far above real use; docs/diagnostics.md lists them."""

FILE_BYTES = 32 * 2**20
GAME_BYTES = 128 * 2**20
NESTING = 64
ALIAS_VALUES = 200_000
"""How many values the aliases of one file may stand for."""
ALIAS_CHARACTERS = 10_000_000
COPIES = 1_000
"""Of one design. design.schema.json holds the same number."""
CARDS = 200_000
BASES = 8
"""How many games may extend one another in a chain."""
FAULTS = 500
"""After this many different errors, loading stops."""
REPEATED_FAULTS = 5_000
"""And after this many, counting each place."""
ID_LENGTH = 64
LIST_CELLS = 5_000_000
"""Of an imported list: its rows times its columns."""
WORKBOOK_BYTES = 256 * 2**20
"""Of an imported workbook once it is unpacked."""
REVISION_BYTES = 1024 * 2**20
"""Of a game's files at a git revision."""
REVISION_LISTING_BYTES = 16 * 2**20
"""Of git's list of them: some 150,000 files."""
