"""Who has turned up and what the host has chosen, before a night starts. A change gives a new lobby."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.names import check_newcomer, name_key, valid_name
from blm.core.phrases import N_
from blm.core.problems import BadInput, one_of
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.evening.set_up import (
    ABOUT_MY_BOX,
    ABOUT_THE_NIGHT,
    ABOUT_THE_TABLE,
    NO,
    YES,
    OwnFiles,
    Plan,
    Question,
    SavedBox,
    free_team,
    still_to_ask,
    with_bots,
)
from blm.files.rulesets import ruleset_from, ruleset_table
from blm.files.teams import teams_of
from blm.night.setup import Ruleset, box_has_no_bots

_LOBBY_FULL = N_("The lobby is full: it takes {limit} names. The host can remove one.")

_QUESTIONS = (*ABOUT_THE_TABLE, *ABOUT_THE_NIGHT)
_LEAVERS_KEPT = 100


class Member(NamedTuple):
    gm: GM
    phone: str | None = None
    """The digest of their phone's credentials."""
    came_as: str = ""
    """The key of the name that they had last time, or else first gave here."""

    @property
    def known_as(self) -> str:
        """What matches them with a GM of an earlier night."""
        return name_key(self.came_as or self.gm.name)


class Answered(NamedTuple):
    question: Question
    answer: str
    plan: Plan
    """As it stood when the question came up."""


@dataclass(frozen=True)
class Lobby:
    members: tuple[Member, ...] = ()
    mode: Mode = Mode.LEAGUE
    answers: Mapping[str, str] = field(default_factory=dict)
    """By the question's key. One that is not here takes its default."""
    rules: Mapping[str, Any] = field(default_factory=dict)
    """The flags that the host has set one by one. They win over the answers."""
    components: Mapping[str, Any] = field(default_factory=dict)
    """An owner's own `deck` and `players`, as in a rules file."""
    key: str = field(default_factory=lambda: secrets.token_hex(4))
    """Tells this lobby from another night's."""
    files: OwnFiles = field(default_factory=OwnFiles)
    """Where the components came from."""
    leavers: tuple[str, ...] = ()
    """Who has left this lobby or been removed, so that "same as last time" does not bring them back."""
    my_box: SavedBox | None = None
    """It has its own files, so the lobby's note leaves it out."""

    @classmethod
    def from_note(cls, note: Mapping[str, Any]) -> "Lobby":
        members = tuple(
            Member(GM(name, Level(bot) if bot else None, team), phone, *came_as)
            for name, bot, team, phone, *came_as in note["members"]
        )
        lobby = cls(
            members,
            Mode(note["mode"]),
            note["answers"],
            note["rules"],
            note.get("components", {}),
            note["key"],
            OwnFiles(**note.get("files", {})),
            tuple(note.get("leavers", ())),
        )._seating(members)
        try:
            lobby.plan()
        except BadInput:  # Another release's rules: the people matter more.
            return replace(lobby, answers={}, rules={}, components={}, files=OwnFiles())
        return lobby

    def as_note(self) -> dict[str, Any]:
        members = [[gm.name, gm.bot, gm.team, phone, came_as] for gm, phone, came_as in self.members]
        noted = {key: value for key, value in vars(self).items() if key != "my_box"}
        return noted | {"members": members, "files": asdict(self.files)}

    # Who is here

    @property
    def gms(self) -> list[GM]:
        return [member.gm for member in self.members]

    def named(self, name: str) -> Member | None:
        return next((it for it in self.members if name_key(it.gm.name) == name_key(name)), None)

    def on(self, phones: Collection[str]) -> Member | None:
        return next((it for it in self.members if it.phone in phones), None)

    def with_person(
        self, name: str, team: str = "", phone: str | None = None, regular: GM | None = None
    ) -> "Lobby":
        """A phone that is here already changes its name and team; one may also take a name that has none.

        `regular` is who they were last time.
        """
        name = valid_name(name)
        own, twin = self.on([phone] if phone else []), self.named(name)
        if twin and twin != own and (twin.phone or twin.gm.bot or not phone):
            why = N_("“{name}” is here already. Pick another name, or have the host remove that one.")
            raise BadInput("name-in-lobby", why, name=twin.gm.name)
        others = [it for it in self.members if it not in (own, twin)]
        check_newcomer(name, [it.gm.name for it in others])
        here = own or twin
        before = here or Member(regular or GM(name))
        if team:
            team = free_team(team, [it.gm for it in others])
        elif all(it.gm.team != before.gm.team for it in others):
            team = before.gm.team
        member = Member(GM(name, None, team), phone, (twin or before).known_as)
        place = self.members.index(here) if here else len(others)
        return self._seating([*others[:place], member, *others[place:]])

    def with_bot(self, level: Level) -> "Lobby":
        if not self.plan().takes_bots:
            raise box_has_no_bots()
        if len(self.members) == MAX_GMS:
            raise BadInput("lobby-full", _LOBBY_FULL, limit=MAX_GMS)
        return self._seating([*self.members, Member(with_bots(self.gms, 1, level)[-1])])

    def emptied(self) -> "Lobby":
        """Once everyone has sat down to a night. The answers stay, for the next."""
        return replace(self, members=(), leavers=(), key=Lobby().key)

    def without(self, name: str) -> "Lobby":
        if not (leaver := self.named(name)):
            return self
        leavers = (*self.leavers, leaver.known_as)[-_LEAVERS_KEPT:]
        return replace(self, leavers=leavers)._seating(it for it in self.members if it != leaver)

    def joined_by(self, regulars: Sequence[Member]) -> "Lobby":
        """The regulars in their old order, then the newcomers. What was done in this lobby wins."""
        teams, members, newcomers = {gm.team for gm in self.gms}, [], list(self.members)
        for regular in regulars:
            gm, phone = regular.gm, None if self.on([regular.phone or ""]) else regular.phone
            here = next((it for it in newcomers if it.known_as == regular.known_as), self.named(gm.name))
            if here in newcomers:
                newcomers.remove(here)
                members.append(here if here.phone or here.gm.bot else here._replace(phone=phone))
            elif not here and regular.known_as not in self.leavers:
                members.append(Member(gm._replace(team="") if gm.team in teams else gm, phone))
        return self._seating(members + newcomers)

    def _seating(self, members: Iterable[Member]) -> "Lobby":
        """Whoever has picked no team is given one now, so that it stays theirs as others come and go."""
        members = list(members)
        if len(members) > MAX_GMS:
            raise BadInput("lobby-full", _LOBBY_FULL, limit=MAX_GMS)
        teams = teams_of([it.gm for it in members])
        seated = (
            it._replace(gm=it.gm._replace(team=team.code)) for it, team in zip(members, teams, strict=True)
        )
        return replace(self, members=tuple(seated))

    # What they will play

    def answering(self, key: str, answer: str) -> "Lobby":
        """The answer takes back any rule that the host had set against it."""
        asked = {it.question.key: it for it in self.questions()}
        question, _, plan = asked[one_of(key, asked)]
        decided = {*question.decides, *question.flags_for(plan, answer)}
        question.answer(plan, answer)
        rules = {flag: value for flag, value in self.rules.items() if flag not in decided}
        return replace(self, answers={**self.answers, question.key: answer}, rules=rules)

    def with_rule(self, flag: str, value: object) -> "Lobby":
        return replace(self, rules={**self.rules, flag: value})

    def playing_with(self, ruleset: Ruleset, files: OwnFiles) -> "Lobby":
        """Its cards and players, and not its rules."""
        if files.paths and self.my_box and set(files.paths) <= set(self.my_box.files.paths):
            return self.choosing_my_box(True)
        theirs, ours = ruleset_table(ruleset), ruleset_table(ruleset_from({}))
        components = {it: theirs[it] for it in ("deck", "players") if theirs[it] != ours[it]}
        return replace(self, components=components, files=files)

    def choosing_my_box(self, wanted: bool) -> "Lobby":
        """My box or the built-in cards, in place of any other files."""
        answers = {**self.answers, ABOUT_MY_BOX.key: YES if wanted else NO} if self.my_box else self.answers
        return replace(self, components={}, files=OwnFiles(), answers=answers)

    def questions(self) -> list[Answered]:
        return self._ask()[1]

    def plan(self) -> Plan:
        plan = self._ask()[0]
        plan.choose(**self.rules)
        return plan

    def _ask(self) -> tuple[Plan, list[Answered]]:
        plan, asked = Plan(self.mode, self.gms, ruleset_from(self.components), files=self.files), []
        if not (self.components or self.files.paths):
            plan.my_box = self.my_box
        for question in still_to_ask(_QUESTIONS, plan):
            before, default = replace(plan, settled=set(plan.settled)), question.default(plan)
            # An earlier answer may have taken away the option that was chosen here.
            for answer in (self.answers.get(question.key, default), default):
                with suppress(BadInput):
                    question.answer(plan, answer)
                    break
            asked.append(Answered(question, answer, before))
        plan.suit(phones=True)
        return plan, asked
