"""The Black Serpent: player cards."""

from lonehand.games.lotr import aspects
from lonehand.games.lotr.abilities import ANY, ITSELF, Limit, Use
from lonehand.games.lotr.packs.haradrim.shared import HARAD_ALLY, skill
from lonehand.games.lotr.printed import Trait
from lonehand.games.lotr.rules import piles
from lonehand.games.lotr.rules.damage import deal_damage, heal
from lonehand.games.lotr.rules.entering import return_to_staging
from lonehand.games.lotr.rules.modifiers import affected, because, lasting
from lonehand.games.lotr.rules.piles import draw
from lonehand.games.lotr.rules.readying import ready
from lonehand.games.lotr.rules.table import choose_code, enemies, host_of
from lonehand.games.lotr.rules.threat import change_threat
from lonehand.games.lotr.state import ENGAGED, PLAYER_DECK
from lonehand.games.lotr.steps import Game
from lonehand.games.lotr.terms import Kind, Period, Phase
from lonehand.games.lotr.triggers import DEFENDED, DEFENDS, PHASE_BEGINS
from lonehand.games.lotr.vocabulary.bearing import has_attached
from lonehand.games.lotr.vocabulary.costs import EXHAUST_IT, OWN_RESOURCE
from lonehand.games.lotr.vocabulary.declare import ONCE_A_PHASE, card
from lonehand.games.lotr.vocabulary.groups import ATTACHMENTS, CHARACTERS, HEROES, threat_of
from lonehand.games.lotr.vocabulary.phrases import boost, for_next_card
from lonehand.games.lotr.vocabulary.prices import only_with_unique
from lonehand.games.lotr.vocabulary.targets import A_HERO, can_draw, foe, foe_remains


@card(
    "17081", "After he defends, once a phase: send the enemy back to staging, and your threat −2."
).response(
    DEFENDED,
    ITSELF,
    limit=ONCE_A_PHASE,
    when=lambda g, use: any(enemy.zone == ENGAGED for enemy in affected(g, foe(g), use.card)),
)
def fastred(g: Game, use: Use) -> None:
    return_to_staging(g, *foe(g))
    change_threat(g, -2, use.card)


HOPE = card("17082", "On a hero, one each. Action, 3 a phase, they pay 1: +1 willpower this phase.")


@HOPE.attach_to(A_HERO, one_each=True).action(cost=OWN_RESOURCE, limit=Limit(3, Period.PHASE))
def song_of_hope(g: Game, use: Use) -> None:
    boost(g, use, [host_of(g, use.card)], willpower=1)


SINGERS = HEROES.exhausted.where(has_attached(Trait.SONG), "{} with a Song")


@card("17083", "Every hero with a Song readies.").action(
    when=SINGERS.exist, otherwise=SINGERS.lacking
)
def burst_into_song(g: Game, use: Use) -> None:
    ready(g, SINGERS(g), use.card)


DEFENDER = card(
    "17084", "+1 defence for each full 10 of your threat, up to 4. Valour: 1 damage as he defends."
)
DEFENDER.constant(aspects.DEFENCE, ITSELF)(lambda g, this, _: min(4, threat_of(g, this) // 10))


@DEFENDER.response(DEFENDS, ITSELF, valour=True, when=foe_remains, obvious=True)
def defender_of_cair_andros(g: Game, use: Use) -> None:
    deal_damage(g, foe(g), 1, use.card)


@card(
    "17085",
    "Needs a unique Rohan and a unique Gondor character. As combat begins: you make your attacks "
    "before any enemy does.",
).response(
    PHASE_BEGINS,
    ANY,
    phase=Phase.COMBAT,
    cost=only_with_unique(Trait.ROHAN, Trait.GONDOR),
    when=lambda g, use: enemies(g) and not because(g, aspects.ATTACKS_FIRST, None),
)
def oath_of_eorl(g: Game, use: Use) -> None:
    lasting(g, use.card, aspects.ATTACKS_FIRST, [g.state.you])


skill("17086", Trait.SCOUT)

PIPE = card(
    "17088", "On a Dúnedain, one each. Action, exhaust and put a card under your deck: draw 1."
).attach_to(CHARACTERS.having(Trait.DUNEDAIN).target(), one_each=True)


@PIPE.action(
    cost=EXHAUST_IT,
    when=lambda g, use: g.state.hand and not because(g, aspects.CANNOT_DRAW, None),
    otherwise="needs a card in hand, and a draw",
)
def dunedain_pipe(g: Game, use: Use) -> None:
    code = choose_code(g, Kind.BOTTOM, "Which card goes under your deck?", g.state.hand, use)
    g.state.hand.remove(code)
    piles.put_below(g, PLAYER_DECK, code)
    draw(g, 1)


YOUR_PIPES = ATTACHMENTS.having(Trait.PIPE).yours
SMOKERS = HEROES.wounded.where(has_attached(Trait.PIPE))


@card("17089", "Draw 1 for each Pipe of yours. Every hero with a Pipe heals 1.").action(
    when=lambda g, use: (YOUR_PIPES(g) and can_draw(g, use)) or SMOKERS.exist(g, use),
    otherwise=YOUR_PIPES.lacking,
)
def old_toby(g: Game, use: Use) -> None:
    if pipes := YOUR_PIPES.count(g):
        draw(g, pipes)
    heal(g, SMOKERS(g), 1, use.card)


@card("17090", "Action, exhaust: your next Harad ally this phase costs 1 less.").action(
    cost=EXHAUST_IT
)
def southron_refugee(g: Game, use: Use) -> None:
    for_next_card(g, use, aspects.COST, -1, HARAD_ALLY)
