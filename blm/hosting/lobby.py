"""Who has turned up and what the host has chosen, before a night starts. A change gives a new lobby."""

import secrets
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from blm.core.limits import MAX_GMS
from blm.core.names import check_new_names, name_key, valid_name
from blm.core.problems import BadInput, one_of
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.rulesets import ruleset_from, ruleset_table
from blm.hosting.plan import Plan, free_team, with_bots
from blm.hosting.questions import ABOUT_THE_NIGHT, ABOUT_THE_TABLE, Question, still_to_ask
from blm.night.setup import Ruleset

_QUESTIONS = (*ABOUT_THE_TABLE, *ABOUT_THE_NIGHT)


class Member(NamedTuple):
    gm: GM
    phone: str | None = None
    """The digest of their phone's credentials."""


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

    @classmethod
    def from_note(cls, note: Mapping[str, Any]) -> "Lobby":
        members = tuple(
            Member(GM(name, Level(bot) if bot else None, team), phone)
            for name, bot, team, phone in note["members"]
        )
        lobby = cls(
            members,
            Mode(note["mode"]),
            note["answers"],
            note["rules"],
            note.get("components", {}),
            note["key"],
        )
        try:
            lobby.plan()
        except BadInput:  # Another release's rules: the people matter more.
            return replace(lobby, answers={}, rules={}, components={})
        return lobby

    def as_note(self) -> dict[str, Any]:
        members = [[gm.name, gm.bot, gm.team, phone] for gm, phone in self.members]
        return vars(self) | {"members": members}

    # Who is here

    @property
    def gms(self) -> list[GM]:
        return [member.gm for member in self.members]

    def named(self, name: str) -> Member | None:
        return next((it for it in self.members if name_key(it.gm.name) == name_key(name)), None)

    def on(self, phones: Collection[str]) -> Member | None:
        return next((it for it in self.members if it.phone in phones), None)

    def with_person(self, name: str, team: str = "", phone: str | None = None) -> "Lobby":
        """A phone that is here already changes its name and team; one may also take a name that has none."""
        name = valid_name(name)
        own, twin = self.on([phone] if phone else []), self.named(name)
        if twin and twin != own and (twin.phone or twin.gm.bot or not phone):
            raise BadInput("name-in-lobby", name=twin.gm.name)
        others = [it for it in self.members if it not in (own, twin)]
        check_new_names([name], taken=(it.gm.name for it in others))
        before = own or twin
        team = free_team(team, [it.gm for it in others]) if team else before.gm.team if before else ""
        place = self.members.index(before) if before else len(others)
        return self._seating([*others[:place], Member(GM(name, None, team), phone), *others[place:]])

    def with_bot(self, level: Level) -> "Lobby":
        if not self.plan().takes_bots:
            raise BadInput("box-has-no-bots")
        if len(self.members) == MAX_GMS:
            raise BadInput("lobby-full", limit=MAX_GMS)
        return self._seating([*self.members, Member(with_bots(self.gms, 1, level)[-1])])

    def emptied(self) -> "Lobby":
        """Once everyone has sat down to a night. The answers stay, for the next."""
        return replace(self, members=(), key=Lobby().key)

    def without(self, name: str) -> "Lobby":
        return self._seating(it for it in self.members if it != self.named(name))

    def joined_by(self, regulars: Iterable[Member]) -> "Lobby":
        """The regulars in their old order, then the newcomers. What was picked in this lobby wins."""
        picked = {gm.team for gm in self.gms}
        members = []
        for gm, phone in regulars:
            gm = gm._replace(team="") if gm.team in picked else gm
            here = self.named(gm.name) or Member(gm)
            phone = None if here.gm.bot or self.on([phone] if phone else []) else phone
            members.append(Member(here.gm._replace(team=here.gm.team or gm.team), here.phone or phone))
        old = Lobby(tuple(members))
        return self._seating([*members, *(it for it in self.members if not old.named(it.gm.name))])

    def _seating(self, members: Iterable[Member]) -> "Lobby":
        lobby = replace(self, members=tuple(members))
        if len(lobby.members) > MAX_GMS:
            raise BadInput("lobby-full", limit=MAX_GMS)
        return lobby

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

    def playing_with(self, ruleset: Ruleset) -> "Lobby":
        """Its cards and players, and not its rules."""
        theirs, ours = ruleset_table(ruleset), ruleset_table(ruleset_from({}))
        return replace(
            self, components={it: theirs[it] for it in ("deck", "players") if theirs[it] != ours[it]}
        )

    def questions(self) -> list[Answered]:
        return self._ask()[1]

    def plan(self) -> Plan:
        plan = self._ask()[0]
        plan.choose(**self.rules)
        return plan

    def _ask(self) -> tuple[Plan, list[Answered]]:
        plan, asked = Plan(self.mode, self.gms, ruleset_from(self.components)), []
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
