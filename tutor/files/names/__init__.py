"""Pupils' names from a pasted list, a CSV file or a spreadsheet, as teachers have them."""

from tutor.files.names.reading import MAX_BYTES, NameList, read_names

__all__ = ["MAX_BYTES", "NameList", "read_names"]
