"""An arranged card-game position, opened in the browser."""

from support.game_page import open_game

SEATED_DECKS = ("core-leadership", "core-tactics", "core-spirit", "core-lore")

# What is off the screen, under something else, or cut short.
OUT_OF_SIGHT = """() => {
  const faults = [];
  for (const node of document.querySelectorAll("#board [data-subject]")) {
    const box = node.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const name = node.dataset.subject;
    if (!node.contains(top) || box.bottom > innerHeight) faults.push(`${name} is out of reach`);
    if (box.height < 15) faults.push(`${name} is too small`);
    for (const words of node.querySelectorAll(".card-name, .card-text, .strip > span")) {
      const over = [words.scrollHeight - words.clientHeight, words.scrollWidth - words.clientWidth];
      if (words.matches(".abridged") && !words.innerText.trim()) continue;
      if (Math.max(...over) > 2) faults.push(`${name}: "${words.innerText}" is cut`);
    }
  }
  return faults;
}"""


def store_table(server, table, **setup):
    """Store a `card_table.Table` that has begun, as if a move had led to it."""

    def arrange(game):
        arranged = table.game
        game.state, game.stack = arranged.state, list(arranged.stack)
        game.ask_again()
        game.answer_all([option for _, option in arranged.answers])

    if table.state.shared:  # stand-ins, for the decks' names
        decks = SEATED_DECKS[: len(table.state.seats)]
        setup = {"deck": decks[0], "partners": list(decks[1:]), **setup}
    game = server.new_game(scenario=table.game.setup.scenario, **setup)
    return server.store.games.apply(game["id"], game["version"], arrange).to_json()


def open_table(page, server, table, **setup):
    game = store_table(server, table, rules=list(table.game.setup.rules), **setup)
    open_game(page, game)
    return game


def card(subject):
    return f'#board [data-subject="{subject}"]'


def option(id):
    return f'#question [data-option="{id}"]'


def eager(game, question):
    """A plain player who plays what he can, quests with willpower and fights with the rest."""
    options = question.options
    if question.kind == "commit":
        willing = (id for id, card in options.items() if card and card.printed.willpower > 1)
        return next(willing, "done")
    if question.kind == "action":
        return next((id for id in options if id.startswith("play:")), "pass")
    return "pass" if question.kind == "engage" else next(iter(options))
