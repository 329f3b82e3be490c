"""Rows of a table that is typed with bars."""

import re

TABLE_RULE = re.compile(r"[ |:+=]*+[-=][-+ |:=]*")


def cells_of(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    return cells[:-1] if len(cells) > 1 and not cells[-1] else cells
