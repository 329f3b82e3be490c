"""Holding a file against its schema, and saying what is wrong without the schema's jargon."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from regelwerk.diagnostics import Diagnostic, closest, did_you_mean, error
from regelwerk.load.yaml.node import Node
from regelwerk.load.yaml.traps import QUOTE_IT
from regelwerk.resources import SCHEMAS

_EXPECTED = {"object": "keys with values, such as `name: value`", "array": "a list", "string": "a text"}
_FOUND = {"map": "keys with values", "list": "a list", "scalar": "a single value"}
_WHOLE = re.compile(r"(0|[1-9][0-9]{0,8})(\.0)?")
_BOUNDS = ("maxItems", "maxProperties", "maxLength", "minItems", "minProperties")


def schema_errors(root: Node, kind: str) -> list[Diagnostic]:
    """`kind` names the schema: `scenario` for schemas/scenario.schema.json.

    A fixed word in other letter case, such as `Striped`, is put right in its node. So is `"1"` for 1.
    """
    found: list[Diagnostic] = []
    for fault in _validator(kind).iter_errors(root.plain()):
        node = root
        for step in fault.absolute_path:
            node = node.items[step] if isinstance(step, int) else node[step]
        if fault.validator == "enum" and (meant := _in_another_case(node, fault.validator_value)):
            node.text = meant
        elif fault.validator == "type" and fault.validator_value == "integer" and _WHOLE.fullmatch(node.text):
            node.text, node.bare = node.text.partition(".")[0], True
        else:
            found.extend(_explain(fault, node))
    return list({(problem.place, problem.code, problem.message): problem for problem in found}.values())


def outer_keys(kind: str) -> list[str]:
    return list(_linked_schemas()[f"{kind}.schema.json"].get("properties", ()))


def _in_another_case(node: Node, allowed: Any) -> str | None:
    """Also a number in quotes, and doubled spaces."""
    written = " ".join(node.text.lower().split())
    return written if written in map(str, allowed) else None


@cache
def _validator(kind: str) -> Draft202012Validator:
    return Draft202012Validator(_linked_schemas()[f"{kind}.schema.json"])


@cache
def _linked_schemas() -> dict[str, Any]:
    """Every `$ref` replaced by what it names, which more than halves the time to validate."""
    documents = {path.name: json.loads(path.read_text("utf-8")) for path in SCHEMAS.glob("*.schema.json")}
    references = [(name, part) for name, document in documents.items() for part in _references(document)]

    def resolve(name: str, part: dict[str, Any]) -> None:
        if "$ref" in part:
            file, _, pointer = part.pop("$ref").partition("#")
            target = documents[file or name]
            for step in pointer.split("/")[1:]:
                target = target[step]
            resolve(file or name, target)
            part.update({**target, **part})

    for name, part in references:
        resolve(name, part)
    return documents


def _references(part: object) -> Iterator[dict[str, Any]]:
    if isinstance(part, dict) and "$ref" in part:
        yield part
    for inner in part.values() if isinstance(part, dict) else part if isinstance(part, list) else ():
        yield from _references(inner)


def _explain(fault: ValidationError, node: Node) -> Iterator[Diagnostic]:
    schema: Any = fault.schema
    what = f"`{node.key.text}`" if node.key else "This"
    if "propertyNames" in list(fault.absolute_schema_path)[-2:-1]:
        message = f"`{fault.instance}` cannot be used as a name here."
        yield error("bad-name", node[str(fault.instance)].head, message, f"Use {schema['title']}.")
    elif fault.validator == "additionalProperties":
        yield from (_unknown_key(node, key, schema) for key in _unknown_keys(node, schema))
    elif fault.validator == "required":
        misspelt = {closest(key, schema["properties"]) for key in _unknown_keys(node, schema)}
        for key in schema["required"]:
            if key not in node and key not in misspelt:
                hint = f"Add `{key}:`. {schema['properties'][key].get('description', '')}".strip()
                yield error("missing-key", node.head, f"`{key}` is missing.", hint)
    elif node.is_empty or (fault.validator in ("minItems", "minProperties") and not fault.instance):
        hint = "Fill it in or remove the line. What starts with `#` needs quotes."
        yield error("empty-value", node.head, f"{what} is empty.", hint)
    elif fault.validator == "enum" and node.kind != "scalar":
        hint = f"Write one of: {', '.join(map(str, schema['enum']))}."
        yield error("wrong-shape", node.head, f"{what} cannot be {_FOUND[node.kind]}.", hint)
    elif fault.validator == "enum":
        hint = did_you_mean(node.text, map(str, schema["enum"]))
        yield error("bad-value", node.place, f"{what} cannot be `{node.text}`.", hint)
    elif fault.validator == "type" and schema["type"] == "integer" and node.kind == "scalar":
        hint = f"Write a whole number. {schema.get('description', '')}".strip()
        yield error("wrong-shape", node.place, f"{what} cannot be `{node.text}`.", hint)
    elif fault.validator == "type":
        expected = schema.get("title") or _EXPECTED.get(str(schema["type"]), "something else")
        hint = f"Write {expected}."
        if schema["type"] == "array":
            hint = "Start each entry with `- `, or put the entries between [ ]."
        yield error("wrong-shape", node.head, f"{what} has to be {expected}, not {_FOUND[node.kind]}.", hint)
    elif fault.validator == "uniqueItems":
        yield error("bad-value", node.head, f"{what} lists something twice.", "Keep one of them.")
    elif fault.validator in _BOUNDS:
        yield _out_of_bounds(fault, node, what)
    else:
        hint = f"Write {schema['title']}." if "title" in schema else schema.get("description", "Correct it.")
        yield error("bad-value", node.place, f"{what} cannot be written like this.", hint)


def _out_of_bounds(fault: Any, node: Node, what: str) -> Diagnostic:
    things = "characters" if fault.validator.endswith("Length") else "entries"
    is_too_long = fault.validator.startswith("max")
    bound = f"{'most' if is_too_long else 'least'} is {fault.validator_value}"
    amount = "many" if is_too_long else "few"
    message = f"{what} has too {amount} {things}: {len(fault.instance)}, where the {bound}."
    mend = "Shorten it." if is_too_long else "Add what is missing."
    hint = f"Write {fault.schema['title']}." if "title" in fault.schema and things == "entries" else mend
    return error("bad-value", node.head, message, hint)


def _unknown_keys(node: Node, schema: Any) -> list[str]:
    patterns = schema.get("patternProperties", {})
    return [
        key
        for key in node.entries
        if key not in schema.get("properties", {}) and not any(re.search(one, key) for one in patterns)
    ]


def _unknown_key(node: Node, key: str, schema: Any) -> Diagnostic:
    known = schema.get("properties", {})
    place, nearest = node[key].head, closest(key, known)
    if "patternProperties" not in schema:
        return error("unknown-key", place, f"There is no key `{key}` here.", did_you_mean(key, known))
    # What takes languages as keys is a text. If it takes other keys too, those are the kinds of block.
    kinds = f"The kinds of block are: {', '.join(known)}."
    if nearest:
        return error(
            "unknown-key", place, f"There is no key `{key}` here.", f"Did you mean `{nearest}`? {kinds}"
        )
    if known and re.fullmatch("[a-z][a-z_-]{2,}", key):
        hint = f'{kinds}\nIf this is a text with a colon in it, put the whole text in "quotes".'
        return error("unknown-key", place, f"There is no kind of block `{key}`.", hint)
    hint = f"{QUOTE_IT} Languages are written like `de` or `en`."
    if known and " " not in key:
        hint += f"\n{kinds}"
    return error("yaml-colon", place, f"`{key}` is read as a key because a colon follows it.", hint)
