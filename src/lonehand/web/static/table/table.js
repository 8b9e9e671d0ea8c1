// The table: the encounter side above, each player's company and hand below.
import { el, icon } from "../base/dom.js";
import { morph } from "../base/patching.js";
import { delayOf } from "../game/log.js";
import { across, seatsAsked } from "./across.js";
import { cardSlot } from "./card.js";
import { FACES, everyCard } from "./faces.js";
import { playerArea } from "./player.js";
import { seatArea } from "./seat_area.js";
import { isShared, phone, postureOf } from "./seats.js";
import { fitTexts } from "./text_fit.js";
import { band, pile, sizeUp, zone } from "./zones.js";

const ANIMATED = ".arriving, .changed";
const table = document.getElementById("card-table");
/** The board's size in rem. */
function measure() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return { width: table.parentElement.clientWidth / rem, height: table.parentElement.clientHeight / rem };
}
let room = measure();
/** The cards of the last position drawn, by id. @type {Map<string, any> | null} */
let previous = null;

/** What a card is doing, in a word or two on its picture. */
function tagsOf(card, game) {
  const { attack } = game.view;
  const fighting = attack?.characters.includes(card.id);
  const testing = game.view.in_test.includes(card.id);
  const blow = game.view.asked?.blows[card.id];
  const bans = Object.entries(card.bans ?? {});
  const hasClue = card.attachments?.some(({ code, zone }) => zone === "attached" && FACES[code].traits.includes("Clue"));
  const helping = across(game).find(({ kind, able }) => kind !== "commit" && card.id in able);
  const tags = [
    helping && { text: helping.kind === "join" ? `Ranged +${helping.able[card.id]}` : "Sentinel", tone: "good" },
    ...(card.remarks ?? []),
    card.committed && { text: "Questing", tone: "good" },
    fighting && { text: attack.by_player ? "Attacking" : "Defending", tone: "warn" },
    attack?.enemy === card.id && { text: attack.by_player ? "Under attack" : "Attacking", tone: "bad" },
    testing && { text: "In the test", tone: "warn" },
    card.exhausted && !card.committed && !fighting && !testing && { text: "Exhausted" },
    game.view.due_to_engage.includes(card.id) && { text: "Will engage", tone: "bad" },
    blow && (blow.left ? { text: blow.damage ? `Takes ${blow.damage}` : "Unhurt", tone: blow.damage ? "warn" : "good" } : { text: "Would die", tone: "bad" }),
    hasClue && { text: "Holds a Clue", tone: "warn" },
    // Several bans are summed up by the card that imposes them.
    bans.length > 0 && { text: bans.length === 1 ? bans[0][0] : bans[0][1], tone: card.zone === "party" ? "bad" : "good" },
  ];
  return tags.filter(Boolean);
}

/** Encounter cards that came up since the last click and no longer lie face up in a zone. */
function turnedCards(game, shown) {
  const turned = game.events.filter(({ type, card, new: fresh }) =>
    type === "shadow-turned" ? fresh || isResolving(card, game) : type === "revealed" && fresh && !shown.has(card),
  );
  return turned.map(({ type, code, new: fresh }) => {
    const asShadow = type === "shadow-turned";
    const tag = asShadow ? { text: "Shadow" } : { text: "Revealed", tone: "warn" };
    const slot = cardSlot({ id: `code:${code}`, code, asShadow }, { tags: [tag] });
    slot.classList.toggle("arriving", fresh);
    return slot;
  });
}

function isResolving(shadow, { view }) {
  const enemy = view.seats.flatMap((seat) => seat.engaged).find(({ id }) => id === view.attack?.enemy);
  return !view.attack?.by_player && Boolean(enemy?.attachments.some(({ id }) => id === shadow));
}

/** Copies in hand are one card with a count: they play alike. */
function handSlots(hand, seat, game) {
  const drawn = game.events.filter((event) => event.new && event.type === "drew" && (!event.player || event.player === seat.name)).map(({ code }) => code);
  const planning = game.question?.kind === "action" && game.question.seat === seat.number;
  return [...new Map(hand.map((card) => [card.id, card])).values()].map((card) => {
    const copies = hand.filter(({ id }) => id === card.id).length;
    const fresh = drawn.includes(card.code) && seat.hand.includes(card) && game.round > 0;
    const tags = [copies > 1 && { text: `${copies} copies` }, fresh && { text: "Drawn", tone: "good" }, ...card.remarks].filter(Boolean);
    const idle = planning && Boolean(card.why_not);
    const slot = cardSlot(game.view.seat === seat.number ? card : { ...card, why_not: null }, { tags, explain: idle, classes: [idle && "idle"] });
    slot.classList.toggle("arriving", fresh);
    return slot;
  });
}

/** Each card arrives, or its tokens jump, just as its line comes into the log. */
function keepTimeWithLog(drawing, events) {
  for (const slot of drawing.querySelectorAll(".slot.arriving, .slot.touched")) {
    const subject = slot.dataset.part;
    const order = events.findIndex(({ type, card, code }) =>
      subject.startsWith("hand:") ? type === "drew" : card === subject || `code:${code}` === subject,
    );
    if (order > 0) slot.style.setProperty("--delay", delayOf(order, events.length));
  }
}

function seatAreas(game, frame, slots) {
  const choosable = new Set(frame.options.map(({ subject }) => subject));
  const asked = seatsAsked(game);
  return game.view.seats.map((seat) => {
    const role = seat.bot ? undefined : asked.find((each) => each.seat === seat.number)?.role;
    const placing = { posture: postureOf(seat, game, choosable), role, choosable };
    return seatArea(seat, game, placing, { slots, handSlots: (hand) => handSlots(hand, seat, game) });
  });
}

/** @param {import("../game/types.js").Game} game @param {import("../game/frame.js").Frame} frame */
export function drawTable(game, frame) {
  const { view } = game;
  const shown = new Map(everyCard(view).map((card) => [card.id, card]));
  const revealed = game.events.filter((event) => event.new && event.type === "revealed").map(({ card }) => card);
  const slots = (cards, more = []) =>
    cards.map((card) => {
      const tags = [...(revealed.includes(card.id) ? [{ text: "Revealed", tone: "warn" }] : []), ...tagsOf(card, game), ...more];
      const slot = cardSlot(card, { tags, before: previous?.get(card.id) });
      slot.classList.toggle("arriving", previous !== null && previous.get(card.id)?.zone !== card.zone);
      return slot;
    });
  // The campaign card hangs under the stage, where it takes no room from the staging area.
  const stages = view.quest.map((stage) => ({ ...stage, attachments: [...stage.attachments, ...view.campaign] }));
  const setAside = view.aside.length + view.removed.length;
  const reminders = () => el("p", { class: "reminders" }, view.reminders.map((text) => el("span", { class: "chip warn" }, text)));
  const otherPiles = [setAside > 0 && pile("aside", "Set aside", setAside), view.victory.length > 0 && pile("victory", "Victory", view.victory.length)];
  const passing = [
    zone("offered", "Off the pile", slots(view.asked?.offered ?? [])),
    zone("turned", "Just now", [...turnedCards(game, shown), ...slots(view.resolving)]),
    zone("prison", "Prisoner", slots(view.prison, [{ text: "Captive", tone: "bad" }])),
    zone("out-of-play", "Out of play", slots(view["out-of-play"])),
    otherPiles.some(Boolean) && el("div", { class: "piles" }, otherPiles),
  ];
  const shared = isShared(game);

  const drawing = el(
    "div",
    { class: shared && "shared" },
    reminders(), // a phone shows this copy, as there is no room beside its dial
    band(
      "encounters",
      zone("quest-zone", view.stage ? `Quest · stage ${view.stage} of ${view.stages}` : "Quest", slots(stages), "Not yet begun"),
      zone("active", "Active location", slots(view.active), "None"),
      zone("staging wide", ["Staging area", el("b", {}, icon("threat", "threat"), ` ${view.staging_threat}`)], slots(view.staging), "Nothing waits here"),
      shared && passing,
      el("div", { class: "piles" }, pile("encounter_deck", "Encounter", view.encounter_deck_size, "deck encounter"), pile("encounter_discard", "Discard", view.encounter_discard.length)),
    ),
    shared
      ? seatAreas(game, frame, slots)
      : playerArea(view.seats[0], { slots, handSlots: (hand) => handSlots(hand, view.seats[0], game), underDial: reminders(), besideEnemies: passing }),
  );
  table.classList.toggle("shared", shared);
  sizeUp(drawing, phone.matches ? null : room);
  keepTimeWithLog(drawing, game.events.filter((event) => event.new));
  // The frame decides where the focus goes next, even if the focused card is still there.
  if (table.contains(document.activeElement)) document.activeElement.blur();
  morph(table, [...drawing.children], ANIMATED);
  previous = shown;
}

/** Call it once the table is drawn and lit, as it may need a layout. */
export const fitCardTexts = () => phone.matches || fitTexts(table);

/** Have `redraw` called whenever the table has more or less room. */
export function whenResized(redraw) {
  const remeasure = () => {
    const before = room;
    room = measure();
    if (room.width !== before.width || (!phone.matches && room.height !== before.height)) redraw();
  };
  new ResizeObserver(remeasure).observe(table.parentElement);
}
