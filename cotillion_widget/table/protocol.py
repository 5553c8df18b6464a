"""All that passes between Python and a view. tools/protocol.py makes js/protocol.ts of it."""

from types import UnionType
from typing import Any, Literal, TypedDict, Union, get_args, get_origin, is_typeddict

from ..engine.positions.board import Status
from ..picture import Kind
from ..picture.scene import Ink

Choice = Literal["four_colour", "mark_playable", "show_needs", "show_names", "animate", "winnable"]
Theme = Literal["auto", "light", "dark"]


class Art(TypedDict):
    """The deck, as picture/art draws it."""

    defs: str
    face: str
    parts: dict[str, tuple[str, str, str]]
    back: str


PilePlace = tuple[int, int, int, int, int]


class Layout(TypedDict):
    """Where the piles lie. A place is x, y, the dx and dy of its fan, and how many cards fan."""

    width: int
    height: int
    places: dict[str, PilePlace]


class PileSetting(TypedDict):
    """What stays the same of a pile. `fullSize` is the length of a foundation's run, or 0."""

    name: str
    kind: Kind
    label: str
    fullSize: int


class GameChoice(TypedDict):
    """A game to choose, with an SVG view box and markup."""

    key: str
    name: str
    group: str
    redeals: int
    """-1 means no limit."""
    redealChoices: list[int]
    draw: int
    drawChoices: list[int]
    suits: int
    suitChoices: list[int]
    winRates: list[tuple[float, int, int]]
    """Each rate, with its size of draw and its number of suits."""
    picture: tuple[str, str]


class Setting(TypedDict):
    """What stays the same while one game is on the table. `recipe` is Python that deals it."""

    deal: int
    seed: int | None
    daily: bool
    recipe: str
    game: GameChoice
    games: list[GameChoice]
    strategies: list[str]
    fullScore: int
    couples: list[tuple[str, str]]
    """The cards that dance after a win."""
    sendsHome: bool
    """Whether the shortcut sends safe cards home, since there is no stock to draw from."""
    drawsTo: list[str]
    """The pile that each card of a draw goes to."""
    refilled: list[str]
    refillsFrom: list[str]
    """Once emptied, a `refilled` pile takes a card from the first of these that has one."""
    mostBytes: int
    mostText: int
    rules: list[str]
    manner: str
    piles: list[PileSetting]
    layouts: list[Layout]
    """The wide one, and then those for a phone."""


ShownMove = tuple[str, str, str, int]
"""A move: its source, its target, its lowest card unless that is unseen, and that card's height."""


class Display(TypedDict):
    """The traits that change how the table looks and acts, and whether it is kept to `one_game`."""

    four_colour: bool
    mark_playable: bool
    show_needs: bool
    show_names: bool
    animate: bool
    winnable: bool
    view_only: bool
    controls: bool
    remember: bool
    coach: bool
    puzzle: str
    one_game: bool
    theme: Theme
    card_width: int | None


class Branch(TypedDict):
    """The `lines` that leave another by a move. `line` is the newest, and `best` scores most."""

    step: int
    move: ShownMove
    line: int
    lines: int
    best: int
    length: int
    score: int


class Outline(TypedDict):
    """A line from step `start` on, and its branches. It is the current one for `shared` moves."""

    line: int
    start: int
    shared: int
    moves: list[ShownMove]
    drawn: list[int]
    """How many cards each move took from the stock, if it was a draw."""
    branches: list[Branch]
    notes: list[tuple[int, str]]


class ShownAdvice(TypedDict):
    """What the coach is doing or has found. `step` is the last that is known to be winnable."""

    text: str
    busy: bool
    move: ShownMove | None
    solved: bool
    unsettled: bool
    step: int | None
    autoplay: Literal["playing", "paused"] | None


class Reply(TypedDict):
    """The number of a view's last intent that was `answered`, and its last refusal's frame."""

    answered: int
    notice: str
    refusal: int


class FrameOrder(TypedDict):
    """What puts frames in order. `gameChanges` counts moves, steps through history and deals."""

    frameNumber: int
    gameChanges: int
    replies: dict[str, Reply]


PileContents = tuple[str, int, str, int]
"""A pile's face-up cards, its size, the card that it needs, and how many may be lifted."""

Arrow = tuple[str, str]


class ShownMark(TypedDict):
    """Each end is a pile or a card, since only the view knows which cards are in sight."""

    start: str
    end: str
    depth: int
    colour: str
    label: str
    weight: float
    ink: Ink


class StepView(TypedDict):
    """One step as a player sees it. `laidOut` has the piles that a puzzle shows in full."""

    line: int
    step: int
    status: Status
    score: int
    redealsLeft: int | None
    piles: list[PileContents]
    legal: list[ShownMove]
    canFinish: bool
    hasSafeCard: bool
    length: int
    script: str
    last: ShownMove | None
    comment: str
    arrows: list[Arrow]
    arrowWords: str
    laidOut: list[tuple[str, list[str]]]


class ProgramsWords(TypedDict):
    """What a program has put on the table. `markWords` says the marks aloud."""

    message: str
    marks: list[ShownMark]
    markWords: str


class Slide(StepView, ProgramsWords):
    """One step, with a program's message and marks."""


class Change(TypedDict, total=False):
    """What differs from the step before. Each pile comes with its index."""

    piles: list[tuple[int, PileContents]]
    legal: list[ShownMove]
    status: Status
    score: int
    redealsLeft: int | None
    last: ShownMove | None
    comment: str
    arrows: list[Arrow]
    arrowWords: str
    laidOut: list[tuple[str, list[str]]]
    message: str
    marks: list[ShownMark]
    markWords: str


class Showing(TypedDict):
    """The step at which a replay opens, its size, and whether it plays by itself."""

    step: int
    cardWidth: int | None
    autoplay: bool


class Recording(TypedDict):
    """A whole game, or slides with no moves between them. Each outline has a list of changes."""

    art: Art
    setting: Setting
    puzzle: str
    showing: Showing
    start: Slide
    outlines: list[Outline]
    changes: list[list[Change]]


class Frame(FrameOrder, Slide):
    """The table. `noteEdits` counts the changes to notes."""

    deal: int
    noteEdits: int
    clicks: list[ShownMove]
    """The move that a click makes, for each card that has one."""
    commented: bool
    """Whether any step has a comment."""
    stuck: bool
    reviewed: bool
    backTo: int
    hasPrevious: bool
    hasNext: bool
    saveProblem: str
    advice: ShownAdvice | None
    display: Display


class Latest(TypedDict):
    """The number of the latest frame."""

    latest: int


class Past(TypedDict):
    """A game that was played. `key` names it, and `at` is in ISO 8601."""

    key: int
    title: str
    deal: str
    at: str | None
    outcome: str
    current: bool


class StatsPage(TypedDict):
    """The statistics as a table, the latest games, and the streaks if this game's win is in one."""

    rows: list[list[str]]
    streak: int
    best: int
    past: list[Past]
    more: bool


class Reviewed(TypedDict):
    """A graph as an SVG view box and markup, and the steps to go back to with their labels."""

    graph: tuple[str, str]
    scale: list[str]
    caption: str
    steps: list[tuple[int, str]]
    reason: str
    """Whether the first of those steps was a mistake or bad luck, if it lost the game."""


class Answer(TypedDict):
    """What one view asked for."""

    view: str
    record: str | None
    replay: str | None
    stepView: StepView | None
    outlines: list[Outline] | None
    stats: StatsPage | None
    review: Reviewed | None


class Command(TypedDict):
    """An intent that needs no detail. A file to open comes as the message's buffer."""

    kind: Literal[
        "undo", "redo", "restart", "last", "draw_until_fit", "play_safe_cards", "finish",
        "previous_game", "next_game", "open",
        "hint", "outlook", "review", "show_me", "look_longer", "pause", "resume", "stop",
    ]  # fmt: skip


class Play(TypedDict):
    """Play a card, by default to its best place, or ask why it is stuck or a target idle."""

    kind: Literal["play", "why_stuck", "why_idle"]
    source: str
    card: str
    height: int
    """How many cards lie under it, which tells it from its twins."""
    target: str
    click: list[str]
    """The pile and the card that were clicked, or nothing after a drag."""


class Turn(TypedDict):
    """Draw, or if that is meant and the stock is empty, redeal."""

    kind: Literal["turn"]
    redeal: bool
    click: list[str]


class Go(TypedDict):
    """Go to a step of a line, by default the current one. A revisit shows the review's move."""

    kind: Literal["goto", "revisit"]
    line: int | None
    step: int


class Autoplay(TypedDict):
    """Let a built-in strategy play."""

    kind: Literal["autoplay"]
    strategy: str


class Deal(TypedDict):
    """Deal a game, by default under the current rules."""

    kind: Literal["deal"]
    game: str
    redeals: int | None
    draw: int | None
    suits: int | None
    cards: Literal["fresh", "same", "daily", "seed"]
    seed: str


class Choose(TypedDict):
    """Set a trait, or recall a choice for one that the cell has left alone."""

    kind: Literal["display", "recall"]
    name: Choice
    value: bool


class Reopen(TypedDict):
    """Put a past game on the table."""

    kind: Literal["reopen"]
    key: int


class Note(TypedDict):
    """Set the comment at the step that `moves` lead to, or add or remove an arrow there."""

    kind: Literal["comment", "arrow"]
    deal: int
    moves: str
    frameNumber: int
    """The frame that its writer saw. If they had moved since, it is for the step that they made."""
    text: str
    was: str
    """The text that a comment replaces."""


Intent = Note | Reopen | Command | Play | Turn | Go | Autoplay | Deal | Choose


class Sent(TypedDict):
    """A view's intent. `seen` is the `gameChanges` of the frame that the view then showed."""

    kind: Literal["sent"]
    view: str
    intentNumber: int
    seen: int
    intent: Intent


class Check(TypedDict):
    """A view asks whether its frame is the latest and its intents came, or says it has gone."""

    kind: Literal["check", "gone"]
    view: str
    intentNumber: int
    frameNumber: int


class Ask(TypedDict):
    """A view asks to see something. `place` is a line and step, if it is not at the game's own."""

    kind: Literal["ask"]
    view: str
    what: Literal["record", "outlines", "stats", "review", "replay", "stepView"]
    numbers: list[int]
    place: list[int]


Up = Sent | Check | Ask
Down = Latest | Answer


def conforms(value: Any, kind: Any) -> bool:
    """Whether JSON from a view is of one of the types that go up."""
    if is_typeddict(kind):
        fields = kind.__annotations__.items()
        return type(value) is dict and all(
            key in value and conforms(value[key], of) for key, of in fields
        )
    if get_origin(kind) is list:
        return type(value) is list and all(conforms(item, *get_args(kind)) for item in value)
    if get_origin(kind) in (Union, UnionType):
        return any(conforms(value, one) for one in get_args(kind))
    return value in get_args(kind) if get_origin(kind) is Literal else type(value) is kind
