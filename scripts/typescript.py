"""An OpenAPI document as TypeScript declarations, which `tsc` checks the client against."""

import json
from typing import Any

_PLAIN = {"integer": "number", None: "unknown"}


def declarations(document: dict[str, Any]) -> str:
    lines = ["// Written by scripts/generate.py. Do not edit.", "declare namespace Api {"]
    for name, schema in sorted(document["components"]["schemas"].items()):
        lines.append(f"  type {name} = {_type(schema, '  ')};")
    lines.append("  interface Routes {")
    for path, methods in sorted(document["paths"].items()):
        for method, operation in methods.items():
            lines.append(f'    "{method.upper()} {path}": {_type(_route(operation), "    ")};')
    return "\n".join([*lines, "  }", "}", ""])


def _route(operation: dict[str, Any]) -> dict[str, Any]:
    """What a call is given, in its address and its `body`, and its `answer`."""
    parameters = operation.get("parameters", [])
    given = {each["name"]: each["schema"] for each in parameters}
    required = [each["name"] for each in parameters if each["required"]]
    if "requestBody" in operation:
        given["body"] = _body(operation["requestBody"])
        required.append("body")
    parts = {
        "given": {"type": "object", "properties": given, "required": required},
        "answer": _body(operation["responses"]["200"]),
    }
    return {"type": "object", "properties": parts, "required": list(parts)}


def _body(described: dict[str, Any]) -> Any:
    as_json = described.get("content", {}).get("application/json")
    return as_json["schema"] if as_json else {"type": "Blob"}


def _type(schema: Any, indent: str) -> str:
    if not isinstance(schema, dict):
        return "unknown"
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "enum" in schema or "const" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "allOf" in schema:
        return " & ".join(f"({_type(each, indent)})" for each in schema["allOf"])
    kind = schema.get("type")
    if "anyOf" in schema or isinstance(kind, list):
        choices = schema.get("anyOf") or [{"type": each} for each in kind]
        return " | ".join(dict.fromkeys(_type(each, indent) for each in choices))
    if "prefixItems" in schema:
        return f"[{', '.join(_type(each, indent) for each in schema['prefixItems'])}]"
    if kind == "array":
        return f"Array<{_type(schema.get('items'), indent)}>"
    return _object(schema, indent) if kind == "object" else _PLAIN.get(kind, kind)


def _object(schema: dict[str, Any], indent: str) -> str:
    if "properties" not in schema:
        return f"Record<string, {_type(schema.get('additionalProperties'), indent)}>"
    required, inner = schema.get("required", ()), indent + "  "
    keys = (
        f"{inner}{key if key.isidentifier() else json.dumps(key)}{'?' * (key not in required)}: "
        f"{_type(each, inner)};\n"
        for key, each in schema["properties"].items()
    )
    return f"{{\n{''.join(keys)}{indent}}}"
