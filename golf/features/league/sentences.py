"""What a league says."""

from golf.bots.coach import SLIP
from golf.features.league.board import Honour, LeagueBoard
from golf.features.league.league import League
from golf.features.league.periods import MONTH, WEEK, last_day, monday_of, shifted, weekday
from golf.text import formats, names
from golf.text.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf.features.league.visits import VisitState

_MOST_NAMED, _LAST_DAY_OF_NEWS = 3, 2
_MEDALS = ("🥇", "🥈", "🥉")


def points(halves: int) -> str:
    """
    >>> points(1), points(6), points(7)
    ('½', '3', '3½')
    """
    return "½" if halves == 1 else formats.number(halves // 2) + "½" * (halves % 2)


def named(board: LeagueBoard, members: list[str]) -> str:
    return formats.all_of([names.short(board.roster.names[member]) for member in members])


def which_round(league: League) -> str:
    if league.rules is None:
        return _("Everyone plays today’s round: three holes, with the same cards, whenever they like.")
    if league.rules_name:
        return _("Every day has three holes of {rules}, with the same cards for everyone.", rules=league.rules_name)
    return _("Every day has three holes by this league’s own rules, with the same cards for everyone.")


def day_name(date: str, today: str) -> str:
    if date == today:
        return _("Today")
    return _("Yesterday") if date == shifted(today, -1) else formats.weekdays("long")[weekday(date)]


def who_has_played(board: LeagueBoard) -> str:
    """Today. "" if nobody has."""
    played = [row.member for row in board.day(board.today) if row.holes]
    if len(played) > _MOST_NAMED:
        return ngettext("{count} person has played.", "{count} people have played.", len(played))
    if len(played) > 1:
        return _("{names} have played.", names=named(board, played))
    return _("{name} has played.", name=named(board, played)) if played else ""


def day_story(board: LeagueBoard, date: str) -> str:
    rows, own = [row for row in board.day(date) if row.holes], board.own
    best = [row.member for row in rows if row.place == 1]
    is_over = board.is_settled(date) and (len(rows) != 1 or date < board.open_from)
    can_play = board.can_play(date)
    if not rows:
        return _("Nobody has played yet. Go first!") if can_play else _("Nobody played.")
    if len(rows) == 1 and is_over:
        return _("Only you played.") if best == [own] else _("Only {name} played.", name=named(board, best))
    if can_play:
        return _("Can you beat {score}?", score=formats.number(sum(rows[0].holes)))
    if len(rows) == 1 and best == [own]:
        return _("You have set the score to beat.")
    if len(best) > 1:
        return _("It is a tie at the top.")
    if best == [own]:
        return _("You won the day!") if is_over else _("You are in the lead!")
    name = named(board, best)
    return _("{name} won the day.", name=name) if is_over else _("{name} is in the lead.", name=name)


def period_name(span: str, date: str, today: str) -> str:
    if span == WEEK:
        if monday_of(date) == monday_of(today):
            return _("This week")
        # Translators: the week that starts on that Monday.
        return _("Week of {date}", date=formats.date(monday_of(date), year=monday_of(date)[:4] != today[:4]))
    return formats.month(date, year=date[:4] != today[:4]) if span == MONTH else date[:4]


def time_left(span: str, date: str, board: LeagueBoard) -> str:
    end = last_day(span, date)
    if board.is_decided(span, date):
        return _("Final scores")
    if end < board.today:
        return _("Late rounds still count")
    if end == board.today:
        return _("Ends today")
    return _("Ends on Sunday") if span == WEEK else _("Ends on {date}", date=formats.date(end, year=False))


def week_news(board: LeagueBoard) -> Honour | None:
    """This week's winners, if it is decided on its Sunday. Then, until Wednesday, last week's winners or leaders."""
    day = weekday(board.today)
    if day <= _LAST_DAY_OF_NEWS:
        return board.leaders(WEEK, shifted(board.today, -7))
    return board.leaders(WEEK, board.today) if board.is_decided(WEEK, board.today) else None


def week_won(board: LeagueBoard, honour: Honour) -> str:
    is_this_week, winners, own = honour.last_day >= board.today, honour.winners, board.own
    if not board.is_decided(WEEK, honour.last_day):
        if len(winners) > 1:
            return _("Last week is tied so far.")
        return (
            _("You lead last week’s race.")
            if winners == [own]
            else _("{name} leads last week’s race.", name=named(board, winners))
        )
    if len(winners) > _MOST_NAMED:
        return ngettext("{count} person shares the week.", "{count} people share the week.", len(winners))
    if len(winners) > 1:
        return _("{names} share the week!", names=named(board, winners))
    if winners == [own]:
        return _("You win the week!") if is_this_week else _("You won last week!")
    name = named(board, winners)
    return _("{name} wins the week!", name=name) if is_this_week else _("{name} won last week.", name=name)


def sending(has_played: bool, has_gone: bool, state: "VisitState") -> str:
    """Whether this member's round has reached the others, or else whether the board may be out of date."""
    if has_played and has_gone:
        return _("Sent. The others can see it.")
    if state == "no storage":
        return _("This browser’s storage is blocked or full.")
    if state == "wrong clock":
        return _("Nothing can be sent until this device’s clock is right.")
    if state == "no relays":
        return _("Send your round to your chat.") if has_played else ""
    if state == "offline":
        return _("Not sent yet. It will go when you are online.") if has_played else _("You are offline.")
    if state in ("unreachable", "refused"):
        return _("Not sent yet. Golf will keep trying.") if has_played else _("Golf cannot check for new scores.")
    return _("Sending your round…") if has_played else ""


def result_to_share(board: LeagueBoard, date: str) -> str:
    """Totals only, since the holes would give something away."""
    rows = [row for row in board.day(date) if row.holes]
    shown = [row for at, row in enumerate(rows) if at < len(_MEDALS) or row.member == board.own]
    lines = [f"⛳ {board.league.title} · {formats.date(date, year=False)}"]
    for row in shown:
        mark = "🏌️" if len(rows) == 1 else _MEDALS[row.place - 1] if row.place <= len(_MEDALS) else f"{row.place}."
        lines.append(f"{mark} {named(board, [row.member])} {formats.number(sum(row.holes))}")
    waiting = [member for member in board.roster.members if not board.has_played(member, date)]
    if 0 < len(waiting) <= _MOST_NAMED and date == board.today:
        lines.append(_("Your turn, {names}!", names=named(board, waiting)))
    return "\n".join(lines)


def coachs_view(our_cost: float, their_cost: float, name: str) -> str:
    """
    >>> coachs_view(0.1, 0.0, "Bo"), coachs_view(2.4, 0.0, "Bo")
    ('The coach likes both moves as much.', 'The coach says Bo’s move was about 2 points better.')
    """
    gap = our_cost - their_cost
    whole = int(abs(gap) + 0.5)
    if abs(gap) < SLIP:
        return _("The coach likes both moves as much.")
    if not whole:
        if gap < 0:
            return _("The coach says your move was a little better.")
        return _("The coach says {name}’s move was a little better.", name=name)
    if gap < 0:
        return ngettext(
            "The coach says your move was about {count} point better.",
            "The coach says your move was about {count} points better.",
            whole,
        )
    return ngettext(
        "The coach says {name}’s move was about {count} point better.",
        "The coach says {name}’s move was about {count} points better.",
        whole,
        name=name,
    )
