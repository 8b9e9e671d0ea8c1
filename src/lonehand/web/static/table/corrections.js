// Making the game match the real table. While this panel is open, a click on a card selects it.
import { el, icon } from "../base/dom.js";
import { FACES, capitalised, everyCard, withFace } from "./faces.js";

const PLACES = {
  party: "into play",
  attached: "attached to…",
  staging: "the staging area",
  engaged: "engaged with you",
  active: "the active location",
  held: "your control",
  hand: "your hand",
  discard: "its discard pile",
  deck: "its deck, shuffled in",
  top: "the top of its deck",
  victory: "the victory display",
  removed: "out of the game",
};

/** The selected card: its id if in play, else its pile, code and seat as "pile/code/seat". */
let selected = "";

function stepper(label, value, set) {
  const id = `correct-${label.toLowerCase().replaceAll(/\W+/g, "-")}`;
  const step = (by, symbol, verb) =>
    el(
      "button",
      { type: "button", class: "button small", "data-keep": id + by, onclick: () => value + by >= 0 && set(value + by) },
      icon(symbol, `${verb} ${label.toLowerCase()}`),
    );
  const onchange = ({ target }) => target.reportValidity() && set(target.valueAsNumber);
  return el(
    "div",
    { class: "stepper" },
    el("label", { for: id }, label),
    step(-1, "minus", "Less"),
    el("input", { id, type: "number", min: 0, required: true, value, "data-keep": id, onchange }),
    step(1, "plus", "More"),
  );
}

const inPlay = (view) => everyCard(view).filter(({ zone }) => zone && !["shadows", "resolving", "prison", "out-of-play"].includes(zone));
const living = (view) => view.seats.filter(({ eliminated }) => !eliminated);
const whose = (seat, view) => (view.seats.length > 1 ? `${seat.name}'s` : "Your");
const inDeck = ({ top, unseen, bottom }) => [...top, ...Object.keys(unseen), ...bottom];

const inPile = (source, code, seat) => `${source}/${code}${seat ? `/${seat}` : ""}`;

function cardChooser(view, frame) {
  const pile = (label, source, codes, seat) => [label, [...new Set(codes)].map((code) => [inPile(source, code, seat), FACES[code].title])];
  const codesOf = (cards) => cards.map(({ code }) => code);
  const groups = [
    ["In play", inPlay(view).map(({ id, name }) => [id, name + (id.match(/-(\d+)$/)?.[0].replace("-", " ") ?? "")])],
    ...living(view).flatMap((seat) => [
      pile(`${whose(seat, view)} hand`, "hand", codesOf(seat.hand), seat.number),
      pile(`${whose(seat, view)} discard pile`, "discard", codesOf(seat.discard), seat.number),
      pile(`${whose(seat, view)} deck`, "deck", inDeck(seat.deck), seat.number),
    ]),
    pile("Encounter discard pile", "discard", codesOf(view.encounter_discard)),
    pile("Encounter deck", "deck", inDeck(view.decks.encounter_deck)),
    pile("Victory display", "victory", codesOf(view.victory)),
    pile("Out of the game", "removed", codesOf(view.removed)),
  ].filter(([, cards]) => cards.length);
  if (!groups.some(([, cards]) => cards.some(([value]) => value === selected))) selected = "";
  const onchange = ({ target }) => {
    selected = target.value;
    frame.panels.refresh();
  };
  return el(
    "label",
    { class: "field" },
    el("span", {}, "Card"),
    el(
      "select",
      { id: "correct-card", "data-keep": "card", onchange },
      el("option", { value: "" }, "Click one on the table, or choose here"),
      groups.map(([label, cards]) =>
        el("optgroup", { label }, cards.map(([value, name]) => el("option", { value, selected: value === selected }, name))),
      ),
    ),
  );
}

function tokenControls(card, frame) {
  const set = (what) => (value) => frame.correct({ what, card: card.id, value });
  const flag = (what, label) =>
    el(
      "label",
      { class: "check" },
      el("input", { type: "checkbox", checked: card[what], "data-keep": what, onchange: ({ target }) => set(what)(Number(target.checked)) }),
      label,
    );
  const named = FACES[card.code].token_names;
  const unseen = (count, seat, { length }) =>
    card.zone === "quest"
      ? stepper(length > 1 ? `Hidden cards of player ${seat + 1}` : "Hidden cards", count, (value) => frame.correct({ what: "facedown", card: card.id, seat, value }))
      : stepper("Cards beneath", count, set("facedown"));
  const explorable = "quest_points" in card.stats;
  return [
    (!explorable || named.resources) && stepper(named.resources ? `${capitalised(named.resources)}s` : "Resources", card.resources, set("resources")),
    ("hit_points" in card.stats || named.damage) && stepper("Damage", card.damage, set("damage")),
    (explorable || named.progress) && stepper("Progress", card.progress, set("progress")),
    card.unseen?.map(unseen),
    ["party", "attached"].includes(card.zone) &&
      el("div", { class: "row spread" }, flag("exhausted", "Exhausted"), card.zone === "party" && flag("committed", "Questing")),
  ];
}

/** Where a card can be moved, as [value, words]. With several players, "place/seat" says to whom. */
function placesFor(card, source, view) {
  const here = source.from ?? card.zone;
  return card.destinations.flatMap((place) => {
    if (view.seats.length === 1 || !["party", "engaged", "held"].includes(place)) {
      const words = place === "hand" && view.seats.length > 1 ? "its owner's hand" : PLACES[place];
      return place === "attached" || place !== here ? [[place, words]] : [];
    }
    const may = ({ number }) => (place !== here || number !== card.controller) && (card.type !== "hero" || number === (card.owner ?? source.seat));
    return living(view).filter(may).map(({ number, name }) => [`${place}/${number}`, { party: `into play for ${name}`, engaged: `engaged with ${name}`, held: `${name}'s control` }[place]]);
  });
}

function mover(card, source, view, frame) {
  const places = placesFor(card, source, view);
  if (!places.length) return null;
  const hosts = inPlay(view).filter(({ zone }) => !["attached", "guarded", "quest"].includes(zone));
  const host = el("select", { "aria-label": "Attach to" }, hosts.map(({ id, name }) => el("option", { value: id }, name)));
  const showHost = () => (host.hidden = to.value !== "attached");
  const to = el("select", { id: "correct-place", onchange: showHost }, places.map(([value, words]) => el("option", { value }, words)));
  showHost();
  const onclick = () => {
    const [place, seat] = to.value.split("/");
    return frame.correct({ what: "move", ...source, to: place, host: host.value, ...(seat && { to_seat: Number(seat) }) });
  };
  return [
    el("label", { class: "field" }, el("span", {}, "Move it to"), to),
    host,
    el("button", { type: "button", class: "button small", "data-keep": "move", onclick }, `Move ${card.name}`),
  ];
}

/** A card that was misnamed changes places with the real one, which is in its deck or discard pile. */
function renamer(card, source, view, frame) {
  if (["hero", "quest"].includes(card.type) || source.from === "deck" || card.facedown) return null;
  const owner = view.seats[card.owner ?? source.seat ?? view.seat];
  const [deck, discards] = card.sphere ? [owner.deck, owner.discard] : [view.decks.encounter_deck, view.encounter_discard];
  const alike = ({ type }) => source.from || type === card.type || (card.zone === "staging" && [type, card.type].every((kind) => ["enemy", "location"].includes(kind)));
  const faces = [...new Set([...inDeck(deck), ...discards.map(({ code }) => code)])].map((code) => FACES[code]);
  const choices = faces.filter((face) => face.code !== card.code && face.type !== "hero" && alike(face)).sort((a, b) => a.name.localeCompare(b.name));
  if (!choices.length) return null;
  const real = el("select", { id: "correct-really", "data-keep": "really" }, choices.map(({ code, title }) => el("option", { value: code }, title)));
  const onclick = () => frame.correct({ what: "swap", ...source, really: real.value });
  return [
    el("label", { class: "field" }, el("span", {}, "This card was really…"), real),
    el("button", { type: "button", class: "button small", "data-keep": "swap", onclick }, `Change ${card.name}`),
  ];
}

function playerControls(view, frame) {
  if (view.seats.length === 1) return stepper("Threat", view.threat, (value) => frame.correct({ what: "threat", value }));
  const onchange = ({ target }) => frame.correct({ what: "first", seat: Number(target.value) });
  const players = living(view).map(({ number, name, first }) => el("option", { value: number, selected: first }, name));
  return [
    living(view).map(({ number, name, threat }) => stepper(`${name}'s threat`, threat, (value) => frame.correct({ what: "threat", value, seat: number }))),
    el("div", { class: "stepper" }, el("label", { for: "correct-first" }, "First player"), el("select", { id: "correct-first", "data-keep": "first", onchange }, players)),
  ];
}

/** @type {import("../game/types.js").Board["corrections"]} */
export function corrections({ view }, frame) {
  const chooser = cardChooser(view, frame);
  const [from, code, seat = 0] = selected.split("/");
  const card = selected && withFace(code ? { code } : inPlay(view).find(({ id }) => id === selected));
  const source = code ? { code, from, ...(FACES[code].sphere && !view.seats[seat].eliminated && { seat: Number(seat) }) } : { card: selected };
  return el(
    "div",
    { class: "stack tight" },
    playerControls(view, frame),
    chooser,
    card ? [!code && tokenControls(card, frame), renamer(card, source, view, frame), mover(card, source, view, frame)] : null,
  );
}

/** @type {import("../game/types.js").Board["activate"]} */
export function chooseToCorrect(subject, options, frame) {
  const card = frame.panels.current === "correct" && everyCard(frame.game.view).find(({ id }) => id === subject);
  if (!card) return false;
  selected = card.zone ? card.id : inPile("hand", card.code, card.controller);
  frame.panels.refresh();
  return true;
}
