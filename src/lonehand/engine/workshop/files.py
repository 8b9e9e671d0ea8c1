"""The rule file: a recipe as TOML, with its sentences in a comment at the top."""

import json
import re
import textwrap
import tomllib
from typing import Any

from lonehand.engine.errors import BadInput
from lonehand.engine.fields import Fields, one_line
from lonehand.engine.workshop.recipes import Recipe

MOST_LENGTH = 20_000  # characters. The largest rule is written in about half of it
MOST_LINE = 2000  # the parser takes quadratic time over a key of very many parts
# Blogs and word processors curl the quotes around a value.
_CURLED = re.compile(r"(?<== )[“”„]|[“”](?=\s*(?:$|#|\}|, \w+ = ))", re.MULTILINE)


def parse_rule_file(file: str, text: str) -> Fields:
    if len(text) > MOST_LENGTH:
        raise BadInput(f"{file}: A rule file holds at most {MOST_LENGTH:,} characters.")
    text = re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")
    if max(map(len, text.split("\n"))) > MOST_LINE:
        raise BadInput(f"{file}: It is not a rule file: a line has over {MOST_LINE:,} characters.")
    try:
        try:
            data = tomllib.loads(text)
        except ValueError:
            data = tomllib.loads(_CURLED.sub('"', text))
    except RecursionError:
        raise BadInput(f"{file}: It nests too deeply to be a rule.") from None
    except ValueError as error:
        cause = one_line(str(error)[:200])
        raise BadInput(f"{file}: It is not a rule file, which is TOML. {cause}.") from None
    if "game" not in data:
        raise BadInput(f'{file}: It is not a rule file: it has no line such as game = "lotr".')
    return Fields(file, "", data)


def write_rule_file(recipe: Recipe) -> str:
    data = recipe.to_json()
    settings, clauses = data.pop("settings"), data.pop("clauses")
    lines = ["# A house rule for Lonehand. Open it on the Workshop page, or name it with --rule."]
    for sentence in recipe.sentences():
        lines += textwrap.wrap(sentence, 96, initial_indent="# - ", subsequent_indent="#   ")
    for heading, table in [("", data), ("[settings]", settings)] + [
        ("[[clauses]]", clause) for clause in clauses
    ]:
        if pairs := [f"{key} = {_value(value)}" for key, value in table.items() if value]:
            lines += ["", heading, *pairs] if heading else ["", *pairs]
    return "\n".join(lines) + "\n"


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[\n" + "".join(f"  {_value(each)},\n" for each in value) + "]"
    return json.dumps(value, ensure_ascii=False)
