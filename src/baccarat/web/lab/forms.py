"""What the Lab's routes are sent. A worker checks it, as a large body takes time to read."""

from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, BaseModel, Field, StrictInt

from baccarat.core.coup import Winner
from baccarat.rulebook.rules_file import DEFAULT_PRESET
from baccarat.web.lab import limits
from baccarat.wire.encoder import Json

SystemGiven = Annotated[str | Json, Field(description="A system file's text, or its keys.")]


class Form(BaseModel, extra="forbid"):
    pass


class RulesForm(Form):
    rules: str | Json = Field(DEFAULT_PRESET, description="A preset, or a rules file's keys.")


class OddsForm(RulesForm):
    seen: list[str] = Field([], max_length=limits.ENTRIES)


class Tapped(Form):
    """A coup that is known only by its result."""

    winner: Winner
    player_pair: bool = False
    banker_pair: bool = False


class ScorecardForm(RulesForm):
    entries: list[str | Tapped] = Field(
        [], max_length=limits.ENTRIES, description="Cards in the order dealt, and results."
    )


class SessionForm(RulesForm):
    unit: Any = None
    bankroll: Any = None
    goal: Any = None
    loss_limit: Any = None
    coups: Any = None
    sessions: Any = None
    seed: StrictInt | None = None


class SystemsForm(SessionForm):
    systems: list[SystemGiven] = Field(min_length=1, max_length=limits.SYSTEMS)


class FileForm(RulesForm):
    """A file of shoes, and the settings of `baccarat audit`. The name is only a label."""

    name: str = Field("Your shoes", max_length=255)
    content: Base64Bytes
    codes: dict[str, str] | None = None
    columns: dict[str, str] | None = None
    shoe_per: str | None = None
    third_zero: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    skip_bad_rows: bool = False


class ReplayForm(FileForm, SessionForm):
    system: SystemGiven


class ExportForm(FileForm):
    to: Literal["csv", "json"] = "csv"


QUESTIONS: dict[str, type[Form]] = {
    "odds": OddsForm,
    "rules-file": RulesForm,
    "scorecard": ScorecardForm,
    "scorecard-file": ScorecardForm,
}
JOBS: dict[str, type[Form]] = {
    "systems": SystemsForm,
    "audit": FileForm,
    "replay": ReplayForm,
    "export": ExportForm,
}
