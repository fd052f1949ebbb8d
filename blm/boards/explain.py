"""A problem in words: where it lies, its cause, and the way out in each screen's own terms."""

from collections.abc import Iterable
from difflib import get_close_matches

from blm.boards.typed_moves import EXAMPLES, words_text
from blm.core.names import loose_key
from blm.core.phrases import N_
from blm.core.problems import Problem
from blm.core.seats import LEVELS, Level
from blm.core.voice import Voice, printable
from blm.files.checking import Mistakes, mistakes_in

_DID_YOU_MEAN = N_("Did you mean “{word}”?")
_CHOICES = N_("Try {choices}.")
_AT = N_("{place}: {message}")
_QUOTED_AT_MOST = 80
_LISTED_AT_MOST = 16


def explain_on_a_page(problem: Problem, voice: Voice) -> str:
    """With no command to type, and no path: where the host keeps their files is no phone's business."""
    if isinstance(problem, Mistakes):
        return explain(Mistakes(problem.mistakes), voice)
    reworded = problem.as_a(Problem)
    reworded.sentence = problem.on_a_page
    return _with_its_way_out(reworded, voice)


def explain(problem: Problem, voice: Voice) -> str:
    """For a terminal, where the way out is something to type."""
    message = _with_its_way_out(problem, voice)
    for at, step in enumerate(problem.way_out):
        phrase = N_("{message}, then: {line}") if at else N_("{message} Type: {line}")
        message = voice(phrase, message=message, line=words_text(step.example, voice))
    return message


def _with_its_way_out(problem: Problem, voice: Voice) -> str:
    notes = (voice(step.note) for step in problem.way_out if step.note)
    return " ".join([explain_the_cause(problem, voice), *notes])


def explain_the_cause(problem: Problem, voice: Voice) -> str:
    """Where, what is wrong and, for a mistyped word, what was probably meant."""
    if isinstance(problem, Mistakes):
        return "\n".join(explain(it, voice) for it in mistakes_in(problem))
    facts = {key: _fact(key, value, voice) for key, value in problem.facts.items()}
    if verb := facts.get("verb"):
        facts["example"] = voice(EXAMPLES[str(verb)])
    message = voice(problem.sentence, **facts)
    suggestion = ""
    if isinstance(known := facts.get("known"), tuple | list):
        # A list of all that is known would bury the way out.
        suggestion = _suggestion(str(facts["word"]), known, 0 if problem.way_out else _LISTED_AT_MOST, voice)
    message = " ".join(filter(None, [message.rstrip(), suggestion]))
    for place in reversed(problem.places):
        message = voice(_AT, place=printable(place)[-4 * _QUOTED_AT_MOST :], message=message)
    return message


def _fact(key: str, value: object, voice: Voice) -> object:
    if isinstance(value, Problem):
        return explain(value, voice)
    if key == "choices" and isinstance(value, tuple | list):
        return [voice(LEVELS[it]) if isinstance(it, Level) else it for it in value]
    if key in ("word", "name", "value", "line", "expected", "actual") and not isinstance(value, int):
        text = str(value)
        return text if len(text) <= _QUOTED_AT_MOST else f"{text[:_QUOTED_AT_MOST]}…"
    return value


def _suggestion(word: str, known: Iterable[str], most: int, voice: Voice) -> str:
    by_key = {loose_key(option): option for option in known}
    if close := get_close_matches(loose_key(word), by_key, n=1):
        return voice(_DID_YOU_MEAN, word=by_key[close[0]])
    return voice(_CHOICES, choices=list(by_key.values())) if 0 < len(by_key) <= most else ""
