"""Check requests against Discord's published OpenAPI description."""

import json
from copy import deepcopy

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.standin.errors import ViolationError, require


class Schema:
    def __init__(self, path):
        document = json.loads(path.read_text(encoding="utf-8"))
        self._paths = document["paths"]
        self._validator = Draft202012Validator(document)

    def __call__(self, method, path, query, body):
        operation = self._paths.get(path, {}).get(method.lower())
        require(operation, f"the schema has no {method} {path}")
        unknown = set(query) - {each["name"] for each in operation.get("parameters", ())}
        require(not unknown, f"the schema has no query parameter {unknown}")
        if "requestBody" not in operation:
            require(body is None, "the schema has no body for this request")
            return
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        errors = self._validator.evolve(schema=schema).iter_errors(_with_string_ids(body))
        if error := best_match(errors):
            raise ViolationError(f"by the schema, at {error.json_path}: {error.message[:300]}")


def _with_string_ids(body):
    """The schema wants attachment ids as strings, but Discord takes discord.py's numbers."""
    body = deepcopy(body)
    if isinstance(body, dict):
        for attachment in (body.get("data") or body).get("attachments") or ():
            attachment["id"] = str(attachment["id"])
    return body
