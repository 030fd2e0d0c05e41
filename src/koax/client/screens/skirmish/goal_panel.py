"""The panel of a Skirmish's side goal: its task, its progress and its reward."""

from functools import partial

from koax.client.screens.skirmish.layout import GOAL
from koax.client.ui.toolkit import Canvas, Hotspot, Icon, Piece, Rect, Span, Tip, inset, theme
from koax.client.views.fitting import has_room, name_to_fit
from koax.client.views.tooltips import lines
from koax.core.skirmish.definitions import Goal
from koax.core.skirmish.goals import GoalState
from koax.core.skirmish.skirmish import Skirmish
from koax.text.skirmish_rules import describe_goal, goal_reward
from koax.text.translation import _, translate_content

TASK = Rect(GOAL.x + 44, GOAL.y + 5, GOAL.w - 52, 36)
FOOT = Rect(TASK.x, TASK.bottom, TASK.w, 20)
WORDS = theme.SMALL.but(size=14)


def goal_tip(goal: Goal) -> Tip:
    reward = _("A side goal. If it is met, the victory also gives {reward}.")
    paid = reward.format(reward=goal_reward(goal)) if goal.coins or goal.experience else ""
    return Tip(translate_content(goal.name), lines(describe_goal(goal), paid))


def goal_spot(goal: Goal) -> Hotspot:
    return Hotspot("goal", GOAL, tip=goal_tip(goal))


def is_out_of_reach(skirmish: Skirmish) -> bool:
    """Whether too few enemies are still to rise for a goal of blocking them."""
    state = skirmish.goal
    if state is None or state.met is not None or skirmish.goal_kind.task != "blocks":
        return False
    cards = (card for each in skirmish.fighters if each.alive for card in each.cards)
    aims = (skirmish.content.card_forms[card].aim for card in cards)
    if skirmish.encounter.phase_waves or any(aim and aim.raises for aim in aims):
        return False  # More may yet be called up.
    return state.progress + len(skirmish.risings) + len(skirmish.reserve) < skirmish.goal_kind.count


def draw_goal(canvas: Canvas, goal: Goal, now: GoalState, planned: GoalState | None) -> None:
    """`planned` is how it will stand after the previewed round."""
    paint = partial(_paint, canvas, goal, now, planned or now)
    canvas.sprite(("goal", now, planned), inset(GOAL, 2), paint)


def _paint(canvas: Canvas, goal: Goal, now: GoalState, planned: GoalState) -> None:
    icon = {None: "goal", True: "check", False: "closed"}[now.met]
    canvas.icon(icon, (GOAL.x + 24, GOAL.centery), 30)
    style = WORDS.but(color=theme.MUTED if now.met is False else theme.CREAM)
    task = describe_goal(goal)
    fits = has_room(canvas, task, TASK, style.but(size=12))
    canvas.text(task if fits else name_to_fit(canvas, task, TASK.w, style), TASK, style)
    canvas.text(_progress(goal, now, planned), Rect(FOOT.topleft, (112, FOOT.h)), WORDS)
    reward: list[Piece] = [Icon("coin"), f"{goal.coins} "] if goal.coins else []
    reward += [Icon("experience"), str(goal.experience)] if goal.experience else []
    if now.met is not False:
        room = Rect(FOOT.x + 112, FOOT.y, FOOT.w - 112, FOOT.h)
        canvas.text(reward, room, WORDS.but(color=theme.GOLD, align="right"))


def _progress(goal: Goal, now: GoalState, planned: GoalState) -> list[Piece]:
    if now.met is not None:
        return [Span(_("Done"), theme.GOOD, True) if now.met else Span(_("Missed"), theme.BAD)]
    # What counts for a lantern is the blows that it takes.
    ink = theme.BAD if goal.task == "lantern" else theme.GOOD
    change = f"→{planned.progress}" if planned.progress != now.progress else ""
    words: list[Piece] = [Span(str(now.progress), bold=True), Span(change, ink, True)]
    words.append(f" / {goal.count} ")
    return words if planned.met is None else [*words, Icon("check" if planned.met else "closed")]
