"""Text in and out: move lines, records and exports."""
