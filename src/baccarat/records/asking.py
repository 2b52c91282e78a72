"""Detect, read, doubt. What is left in doubt becomes one refusal, whose advice has been tried."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from baccarat.core.errors import InputError, settings_in
from baccarat.core.messages import Message, msg, sentences
from baccarat.records.detection.propose import propose
from baccarat.records.doubts import doubts_about
from baccarat.records.following.follow import follow
from baccarat.records.following.report import Report
from baccarat.records.formats.sheet import Sheet
from baccarat.records.options import Options
from baccarat.records.plan import Plan
from baccarat.records.questions import Question
from baccarat.records.recorded import RecordedShoe

_MOST_TRIALS = 30
_MOST_QUESTIONS = 5


class Attempt(NamedTuple):
    """One reading of a sheet. It can be trusted if it leaves no `questions`."""

    plan: Plan | None
    shoes: list[RecordedShoe]
    report: Report
    questions: list[Question]


def attempt(sheet: Sheet, options: Options) -> Attempt:
    plan, report = None, Report()
    options = replace(options, as_is=True) if sheet.is_ours else options
    try:
        plan, sample = propose(sheet, options)
        if plan is None:
            return Attempt(None, [], report, [])
        shoes = follow(sheet, plan, report)
        return Attempt(
            plan, shoes, report, list(doubts_about(options, plan, sample, shoes, report))
        )
    except Question as question:
        return Attempt(plan, [], report, [question])


def refusal(sheet: Sheet, options: Options, questions: list[Question]) -> InputError:
    """Every open question, with those that its answers lead to."""
    first, *others = questions
    said, settled = _Trials(sheet.beginning()).ask(first, options, ())
    if not settled:
        said += [part for each in others for part in (each.why, each.otherwise) if part]
    return InputError(first.code, sentences(*said))


@dataclass
class _Trials:
    sheet: Sheet
    left: int = _MOST_TRIALS

    def ask(
        self, question: Question, options: Options, asked: tuple[Message, ...]
    ) -> tuple[list[Message], bool]:
        """What to say, and whether any answer leads to a reading that can be trusted."""
        tried = [
            (answer, further)
            for answer in question.answers
            if (further := self._after(answer, options, (*asked, question.why))) is not None
        ]
        said = [question.why, *(answer for answer, _ in tried)]
        if question.otherwise and (not tried or question.code == "ambiguous_codes"):
            said.append(question.otherwise)
        if tried and tried[0][1]:
            said += [msg("That leaves another doubt."), *tried[0][1]]
        return said, bool(tried)

    def _after(
        self, answer: Message, options: Options, asked: tuple[Message, ...]
    ) -> list[Message] | None:
        """What is still to be asked after an answer. None if it leads nowhere."""
        self.left -= 1
        if self.left < 0 or len(asked) > _MOST_QUESTIONS:
            return None
        try:
            options = options.edited(settings_in(answer))
            _, shoes, _, questions = attempt(self.sheet, replace(options, is_trial=True))
        except InputError:
            return None
        if not questions:
            return [] if shoes else None
        if questions[0].why in asked or not questions[0].answers:
            return None
        said, settled = self.ask(questions[0], options, asked)
        return said if settled else None
