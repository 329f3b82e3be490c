"""Writes docs/reference.md from the schemas: `python tools/reference.py`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
INTRODUCTION = """\
<!-- Generated from schemas/ by `python tools/reference.py`. -->
# Format reference

This page lists every key of every file. [Writing rules](writing.md), [calculations](calculations.md) and
[maps](maps.md) show the keys in examples. **Bold** keys are required. In the column Key, `a.b` means the
key `b` under the key `a`, `*` stands for a name of your choice, and `[]` stands for an entry of a list.
In the column Value, “text by name” means several texts that each stand under a name, and “keys” means that
further keys stand below this one. Kinds of value without a link are explained under
[simple values](#simple-values).
"""
_WORDS = {"integer": "whole number", "array": "list", "object": "keys", "boolean": "yes/no"}
_WORTH_A_LINK = 7
_FIRST = ("library", "book", "glossary", "faq", "chapter", "scenario", "calculation", "deck")

Schema = dict[str, Any]


class Reference:
    def __init__(self, folder: Path) -> None:
        paths = {
            path.name.removesuffix(".schema.json"): path for path in sorted(folder.glob("*.schema.json"))
        }
        self.files: dict[str, Schema] = {
            name: json.loads(paths[name].read_text("utf-8")) for name in dict.fromkeys([*_FIRST, *paths])
        }
        self.definitions: dict[str, Schema] = {}
        self.sections: dict[str, list[str]] = {}
        self.names: dict[tuple[str, str], str] = {}
        for file, schema in self.files.items():
            for key, definition in schema.get("$defs", {}).items():
                name = f"{file} {key}" if key in self.definitions else key
                self.names[file, key], self.definitions[name] = name, definition
        for file, schema in self.files.items():
            self._name_references(file, schema)

    def text(self) -> str:
        lines = [INTRODUCTION]
        for file, schema in self.files.items():
            if self._has_keys(schema):
                title, _, description = schema["description"].partition(": ")
                heading = f"## {title if description else file}"
                lines += self._section(heading, description or title, schema)
        lines += ["## Shared parts", ""]
        for name, schema in sorted(self.definitions.items()):
            if self._has_keys(schema):
                lines += self._section(f"### {name}", schema.get("description", ""), schema)
        lines += ["## Simple values", "", "| Value | Written as | Meaning |", "|---|---|---|"]
        for name, schema in sorted(self.definitions.items()):
            if not self._has_keys(schema):
                lines.append(_row(name, self._shape(schema), schema.get("description", "")))
        return "\n".join(lines) + "\n"

    def _name_references(self, file: str, part: object) -> None:
        if isinstance(part, dict) and isinstance(part.get("$ref"), str):
            other, _, pointer = part.pop("$ref").partition("#")
            target = other.removesuffix(".schema.json") or file
            part["named"] = self.names.get((target, pointer.rpartition("/")[2]), target)
        for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
            self._name_references(file, inner)

    def _section(self, heading: str, description: str, schema: Schema) -> list[str]:
        sentence = description[:1].upper() + description[1:].rstrip(".") + "."
        rows = list(self._rows(schema))
        for earlier, listed in self.sections.items():
            same = [row for row in rows if row in listed]
            if len(same) >= _WORTH_A_LINK:
                keys = ", ".join(key for row in same if "." not in (key := row.split()[1]))
                title = earlier.lstrip("# ")
                anchor = re.sub("[./]", "", title).lower()
                sentence += f" It has the keys {keys}, as explained under [{title}](#{anchor})."
                rows = [row for row in rows if row not in same]
        self.sections[heading] = rows
        table = ["| Key | Value | Meaning |", "|---|---|---|", *rows, ""] if rows else []
        return [heading, "", sentence, "", *table]

    def _has_keys(self, schema: Schema) -> bool:
        return any("properties" in part for _, part in _inner_parts(schema, ""))

    def _rows(self, schema: Schema, prefix: str = "") -> Iterator[str]:
        for path, part in _inner_parts(schema, prefix):
            for key, value in part.get("properties", {}).items():
                name = f"{path}.{key}" if path else key
                shown = f"**`{name}`**" if key in part.get("required", ()) else f"`{name}`"
                yield _row(shown, self._shape(value), value.get("description", ""))
                yield from self._rows(value, name)

    def _shape(self, schema: Schema) -> str:
        if name := schema.get("named"):
            linked = name not in self.definitions or self._has_keys(self.definitions[name])
            return f"[{name}](#{name.replace(' ', '-')})" if linked else str(name)
        if "enum" in schema:
            return ", ".join(f"`{choice}`" for choice in dict.fromkeys(map(str, schema["enum"])))
        if "then" in schema and "type" not in schema:
            return " or ".join(self._shape(schema[case]) for case in ("else", "then") if case in schema)
        if "title" in schema:
            return str(schema["title"])
        if isinstance(schema.get("items"), dict):
            return f"list of {self._shape(schema['items'])}"
        if isinstance(schema.get("additionalProperties"), dict):
            by = schema.get("propertyNames", {}).get("named", "name")
            return f"{self._shape(schema['additionalProperties'])} by {by}"
        kinds = schema.get("type", "object" if "properties" in schema else "anything")
        return " or ".join(_WORDS.get(kind, kind) for kind in ([kinds] if isinstance(kinds, str) else kinds))


def _inner_parts(schema: Schema, path: str) -> Iterator[tuple[str, Schema]]:
    """The schema, its cases and what it says of its entries, each with the path to it."""
    yield path, schema
    steps = {
        "then": path,
        "else": path,
        "items": f"{path}[]",
        "additionalProperties": f"{path}.*".lstrip("."),
    }
    for key, inner_path in steps.items():
        if isinstance(schema.get(key), dict):
            yield from _inner_parts(schema[key], inner_path)


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    (ROOT / "docs" / "reference.md").write_text(Reference(ROOT / "schemas").text(), "utf-8", newline="\n")
