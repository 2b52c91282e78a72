"""A file of shoes that was pasted or dropped: read, audited, and written out clean."""

from base64 import b64decode
from dataclasses import dataclass, field, replace
from io import StringIO
from typing import Literal

from baccarat.app.lab import limits
from baccarat.app.lab.odds import FileText, RulesRequest
from baccarat.app.lab.scorecard_file import ShoeLabel, scorecards_of
from baccarat.core.cards import Card
from baccarat.core.errors import InputError
from baccarat.core.messages import msg
from baccarat.core.roads import Result
from baccarat.core.shown import Inline
from baccarat.records.audit import Audit, audit_shoes
from baccarat.records.reader import Upload, read_shoes
from baccarat.records.recorded import Records
from baccarat.records.writer import write_csv, write_json

_FAULTS_LISTED = 500


@dataclass(frozen=True, kw_only=True)
class FileRequest(RulesRequest):
    """A file's `content` in Base64, and the settings of `baccarat audit`. `name` is a label."""

    name: str = field(default="Your shoes", metadata={"max_length": 255})
    content: str
    codes: dict[str, str] | None = None
    columns: dict[str, str] | None = None
    shoe_per: str | None = None
    third_zero: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    skip_bad_rows: bool = False

    def read_upload(self) -> Upload:
        try:
            return Upload(self.name, b64decode(self.content))
        except ValueError:
            raise InputError("bad_request", msg("Send the file in Base64."), "content") from None

    def read_records(self) -> Records:
        records = read_shoes(
            self.read_upload(),
            self.codes,
            columns=self.columns,
            shoe_per=self.shoe_per,
            third_zero=self.third_zero,
            sheet=self.sheet,
            encoding=self.encoding,
            skip_bad_rows=self.skip_bad_rows,
        )
        coups, most = sum(len(shoe.coups) for shoe in records.shoes), limits.FILE_COUPS
        if coups > most:
            why = msg(
                "This holds {coups:,} coups, and the Lab takes {most:,}. Split it.",
                coups=coups,
                most=most,
            )
            raise InputError("too_large", why, "content")
        return records


@dataclass(frozen=True, kw_only=True)
class ExportRequest(FileRequest):
    to: Literal["csv", "json"] = "csv"


@dataclass(frozen=True)
class FileAudit:
    """An audit with its first faults, and the first shoes as `scorecards`: null if too long."""

    audit: Inline[Audit]
    fault_count: int
    scorecards: list[list[Card | Result] | None]
    scorecard_labels: list[ShoeLabel]


def audit_file(request: FileRequest) -> FileAudit:
    """Check a file of shoes, as `baccarat audit` does."""
    rules, records = request.read_rules(), request.read_records()
    audit = audit_shoes(records, rules)
    offered = scorecards_of(records, [request.read_upload()])
    return FileAudit(
        replace(audit, faults=audit.faults[:_FAULTS_LISTED]),
        len(audit.faults),
        [shoe.entries for shoe in offered],
        [shoe.label for shoe in offered],
    )


def export_file(request: ExportRequest) -> FileText:
    """A file of shoes in a clean form, as `baccarat convert` writes it."""
    file = StringIO(newline="")
    (write_csv if request.to == "csv" else write_json)(request.read_records(), file)
    return FileText(file.getvalue())
