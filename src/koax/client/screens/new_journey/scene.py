"""The screen for choosing a new journey's heroes, names, seed, oaths and difficulty."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from koax.client.screens.common.carried_skills import CarriedSkillsScene, classes_with_a_choice
from koax.client.screens.common.home import HomeLike
from koax.client.screens.common.seeds import fresh_seed
from koax.client.screens.new_journey.ladder import LadderScene
from koax.client.screens.new_journey.oaths import OathScene
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Scene,
    ScrollList,
    Span,
    TextField,
    Tip,
    Widget,
    around,
    column,
    row,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.cards import CardSpot
from koax.client.views.classes import class_mechanic
from koax.client.views.difficulties import difficulty_icon
from koax.client.views.tooltips import flavour, lines
from koax.core.journey.content import Content
from koax.core.journey.difficulty import Difficulty
from koax.core.messages import Reason, Rejected
from koax.core.party.definitions import HeroClass
from koax.core.party.names import name_key, tidy_name
from koax.core.party.party import KeptSkill, carried_skills, skills_of
from koax.core.setup import LARGEST_STARTING_PARTY, HeroSetup, Setup
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.progress import difficulty_label
from koax.text.refusals import refusal
from koax.text.translation import _, ngettext, translate_content

CLASSES = Rect(40, 84, 1200, 218)
DETAILS = Rect(24, 312, 850, 372)
FORM = Rect(886, 312, 370, 372)
COLUMNS, PUPPET_HEIGHT = 6, 170
LONGEST_NAME, LONGEST_SEED = 16, 32


def daily_seed() -> str:
    """Made from the UTC date, so that it is the same all over the world."""
    return f"daily-{datetime.now(UTC):%Y-%m-%d}"


class NewJourneyScene(Scene):
    motes = theme.GOLD
    closes_on_back = True
    first_focus = "start"

    def __init__(self, home: HomeLike, content: Content, *, daily: bool) -> None:
        super().__init__(home.app)
        self._home, self._content, self._daily = home, content, daily
        self._seed = daily_seed() if daily else home.seed or ""
        self._oaths: tuple[str, ...] = ()
        progress = home.progress(content)
        self._progress = progress._replace(everything_open=True) if daily else progress
        standard = content.difficulties.get(content.standard_difficulty or "")
        self._difficulty = standard if daily else progress.usual_difficulty
        self._kept = () if daily else progress.profile.kept_in(content)
        self._wished, self._has_chosen_skills = progress.profile.carried, False
        self._chosen = list(dict.fromkeys(content.tuning.default_party))
        self._names = {each: name_of(content, "classes", each) for each in content.classes}
        self._puppets = {
            each.id: puppet_for(each, PUPPET_HEIGHT) for each in content.classes.values()
        }
        self._shown = self._chosen[0]

    def build(self) -> Iterator[Widget]:
        title = _("Today's journey: who sets out?") if self._daily else _("Who sets out?")
        yield Label(Rect(140, 32, 1000, 50), title, theme.TITLE.but(size=34))
        # The default party is listed first, since it suits a beginner.
        usual = self._content.tuning.default_party
        classes = sorted(self._content.classes.values(), key=lambda each: each.id not in usual)
        yield ScrollList(
            "classes", CLASSES, classes, self._build_class, row_height=CLASSES.h, columns=COLUMNS
        )
        yield from self._build_details(self._content.classes[self._shown])
        yield from self._build_form()

    def _build_class(self, hero_class: HeroClass, cell: Rect) -> Widget:
        full = len(self._chosen) == LARGEST_STARTING_PARTY and hero_class.id not in self._chosen
        return Hotspot(
            f"class:{hero_class.id}",
            cell,
            partial(self._draw_class, hero_class.id),
            partial(self._toggle, hero_class.id),
            disabled=_("Three set out at most: leave someone behind first.") if full else None,
        )

    def _draw_class(self, hero_class: str, canvas: Canvas, spot: Hotspot) -> None:
        rect, chosen = spot.rect, hero_class in self._chosen
        center = rect.centerx, rect.y + 96
        if chosen:
            canvas.glow(center, 130, theme.GOLD, alpha=0.45)
            canvas.tondo(center, 90)
        else:
            canvas.circle(center, 88, theme.DARK_RED, alpha=0.55)
        self._puppets[hero_class].draw(canvas, (rect.centerx, rect.y + 180))
        plate = around((rect.centerx, rect.bottom - 20), 160, 32)
        canvas.panel(plate, "lit" if chosen else "plain")
        style = theme.NAME.but(align="center", color=theme.BLACK if chosen else None)
        canvas.text(name_of(self._content, "classes", hero_class), plate.inflate(-16, 0), style)
        if chosen:
            canvas.icon("check", (rect.centerx + 68, rect.y + 30), 36)

    def _toggle(self, hero_class: str) -> None:
        if hero_class in self._chosen:
            self._chosen.remove(hero_class)
        else:
            self._chosen.append(hero_class)
            self._puppets[hero_class].play("cheer")

    def _build_details(self, hero_class: HeroClass) -> Iterator[Widget]:
        content, x = self._content, DETAILS.x + 30
        yield Panel(DETAILS)
        name = name_of(content, "classes", hero_class.id)
        yield Label(Rect(x, 332, 160, 40), name, theme.HEADING.but(align="left"))
        words = lines(class_mechanic(content, hero_class), flavour(hero_class.flavour))
        yield Label(Rect(x + 170, 324, 622, 122), words)
        facts: list[Piece] = [Icon("health"), " ", _("Health"), f" {hero_class.health}\n"]
        for piece in hero_class.equipment:
            facts += [Icon(piece, "equipment"), " ", name_of(content, "equipment", piece), "\n"]
        facts += ["\n", Span(_("Ways to play"), theme.MUTED)]
        for branch in hero_class.branches:
            facts += ["\n", Icon("tree"), " ", translate_content(branch.name)]
        yield Label(Rect(x, 378, 162, 226), facts, theme.PROSE.but(size=16))
        yield self._kept_skills(hero_class, Rect(x, 612, 162, 44))
        cells = row(Rect(x + 170, 450, 622, 208), len(hero_class.deck), 10)
        for slot, (card, cell) in enumerate(zip(hero_class.deck, cells, strict=True)):
            yield CardSpot(f"card:{slot}", cell, content, content.card_forms[card])

    def _kept_skills(self, hero_class: HeroClass, rect: Rect) -> Widget:
        content, limit = self._content, self._kept_limit
        kept = (
            self._kept
            if limit is None
            else carried_skills(content, self._kept, self._wished, limit)
        )
        skills = [content.skills[each] for each in skills_of(hero_class.id, kept)]
        about: list[list[Piece]] = [
            [Span(translate_content(each.name) + ": ", bold=True), describe_power(content, each)]
            for each in skills
        ]
        none = _("Each wipe and each victory lets you keep one skill for good.")
        none = _("A daily journey neither uses nor earns kept skills.") if self._daily else none
        count = ngettext("{count} kept skill", "{count} kept skills", len(skills))
        words: list[Piece] = [Icon("kept"), " ", count.format(count=len(skills))]
        style = theme.SMALL.but(size=16, color=theme.GOLD if skills else theme.MUTED)
        tip = Tip(_("Kept skills"), lines(*about) or none)
        if not classes_with_a_choice([hero_class.id], self._kept, limit):
            return Label(rect, words, style, key="kept", tip=tip)
        carries = _("Carries {count} of {all}").format(
            count=limit, all=len(skills_of(hero_class.id, self._kept))
        )
        choose = partial(self._choose_skills, [hero_class.id, *self._chosen], self._set_wished)
        return Button("kept", rect, carries, choose, style=theme.NAME.but(size=15), tip=tip)

    @property
    def _kept_limit(self) -> int | None:
        difficulty = self._difficulty.id if self._difficulty else None
        return self._content.difficulty_rules(difficulty).kept_skills

    def _choose_skills(
        self, classes: Sequence[str], then: Callable[[tuple[KeptSkill, ...]], object]
    ) -> None:
        """With nothing to choose between, go straight on."""
        kept, wished, limit = self._kept, self._wished, self._kept_limit
        if limit and (classes := classes_with_a_choice(classes, kept, limit)):
            self.app.push(
                CarriedSkillsScene(
                    self.app, self._content, classes, kept, wished=wished, limit=limit, on_done=then
                )
            )
        else:
            then(wished)

    def _set_wished(self, wished: tuple[KeptSkill, ...]) -> None:
        self._wished, self._has_chosen_skills = wished, True
        self.refresh()

    def _build_form(self) -> Iterator[Widget]:
        yield Panel(FORM)
        *places, seed, oaths, ladder = column(
            Rect(FORM.x + 22, FORM.y + 20, FORM.w - 44, 270), 6, 5
        )
        for hero_class, cell in zip(self._chosen, places, strict=False):
            yield TextField(
                f"name:{hero_class}",
                cell,
                name_of(self._content, "classes", hero_class),
                self._names[hero_class],
                partial(self._rename, hero_class),
                max_length=LONGEST_NAME,
            )
        for cell in places[len(self._chosen) :]:
            yield Label(cell, _("Room for one more"), theme.FLAVOR)
        yield TextField(
            "seed",
            seed,
            _("Seed"),
            self._seed,
            self._set_seed,
            placeholder=_("Random"),
            max_length=LONGEST_SEED,
            tip=Tip(_("Seed"), _("Any text. The same seed and choices give the same journey.")),
            disabled=_("Everyone plays the same seed today.") if self._daily else None,
        )
        sworn = _("Oaths: {count}").format(count=len(self._oaths))
        swear = partial(OathScene, self.app, self._content, self._oaths, self._set_oaths)
        yield Button("oaths", oaths, sworn, lambda: self.app.push(swear()), icon="oath")
        if difficulty := self._difficulty:
            climb = partial(LadderScene, self.app, self._progress, difficulty, self._set_difficulty)
            yield Button(
                "difficulty",
                ladder,
                _("Difficulty: {name}").format(name=difficulty_label(difficulty)),
                lambda: self.app.push(climb()),
                icon=difficulty_icon(self._content, difficulty),
            )
        yield Button("back", Rect(oaths.x, 612, 110, 52), _("Back"), self.close)
        nobody = None if self._chosen else _("Choose at least one hero.")
        go = Rect(oaths.x + 120, 612, oaths.w - 120, 52)
        yield Button("start", go, _("Set out"), self._start, icon="move", disabled=nobody)

    def _set_oaths(self, oaths: tuple[str, ...]) -> None:
        self._oaths = oaths

    def _set_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _set_seed(self, seed: str) -> None:
        self._seed = seed

    def _rename(self, hero_class: str, typed: str) -> None:
        others = {name_key(self._names[each]) for each in self._chosen if each != hero_class}
        try:
            if name_key(name := tidy_name(typed)) in others:
                raise Rejected(Reason.NAME_TAKEN)
            self._names[hero_class] = name
        except Rejected as refused:
            self.app.toast(refusal(refused.reason), icon="lock")

    def _start(self) -> None:
        self._choose_skills([] if self._has_chosen_skills else self._chosen, self._set_out)

    def _set_out(self, carried: tuple[KeptSkill, ...]) -> None:
        heroes = tuple(HeroSetup(each, self._names[each]) for each in self._chosen)
        seed, oaths = self._seed or fresh_seed(), self._oaths
        difficulty = self._difficulty.id if self._difficulty else UNSET
        setup = Setup(seed, heroes, oaths=oaths, difficulty=difficulty)
        if self._daily:
            self._home.start(replace(setup, keeps_skills=False))
        else:
            self._home.start(self._progress.setup(replace(setup, carried=carried or UNSET)))

    def update(self, seconds: float) -> None:
        for puppet in self._puppets.values():
            puppet.update(seconds)
        hero_class = self.focused_id("class") or self.focused_id("name")
        if hero_class and hero_class != self._shown:
            self._shown = hero_class
            self.refresh()
