"""Workshop rules written in a line: `written(clause("draw", "planning", cards=1))`."""

from lonehand.engine.fields import Fields
from lonehand.engine.workshop.phrases import Number
from lonehand.games.workshop import examples, read_rule

NAME = "trial"


def clause(kind, at, *only, **blanks):
    return {"at": at, "only": list(only), "do": {"kind": kind, **blanks}}


def every(gap, first):
    return {"kind": "every", "gap": gap, "first": first}


def at_least(kind, amount):
    return {"kind": kind, "compare": "at-least", "amount": amount}


def at_most(kind, amount):
    return {"kind": kind, "compare": "at-most", "amount": amount}


def rule_data(*clauses, game="lotr", title="Trial", **settings):
    settings = {name: {"default": default} for name, default in settings.items()}
    return {"game": game, "title": title, "settings": settings, "clauses": list(clauses)}


def recipe(*clauses, **rest):
    return read_rule(Fields("", "", rule_data(*clauses, **rest)))


def written(*clauses, **rest):
    """The specs that define such a rule and turn it on."""
    return (recipe(*clauses, **rest).definition(NAME), NAME)


def example(name, game="lotr"):
    return (examples(game)[name].definition(name), name)


def random_clause(rng, book, kind):
    """Numbers are at the ends of their ranges as often as not."""

    def filled(kind, phrase):
        return {"kind": kind} | {
            key: rng.choice([b.low, b.high, b.default, b.default])
            if isinstance(b, Number)
            else rng.choice(list(b.words))
            for key, b in phrase.blanks.items()
        }

    at = rng.choice(book.effects[kind].moments)
    allowed = book.moments[at].conditions
    only = rng.sample(allowed, min(len(allowed), rng.choice([0, 0, 1, 2])))
    conditions = [filled(each, book.conditions[each]) for each in only]
    return {"at": at, "only": conditions, "do": filled(kind, book.effects[kind])}
