"""A file of shoes that was pasted or dropped: read, audited, and written out clean."""

from io import StringIO

from baccarat.core.errors import InputError
from baccarat.records.audit import audit_shoes
from baccarat.records.reader import Upload, read_shoes
from baccarat.records.recorded import Records
from baccarat.records.writer import write_csv, write_json
from baccarat.web.lab import limits
from baccarat.web.lab.forms import ExportForm, FileForm
from baccarat.web.lab.odds import rules_of
from baccarat.web.lab.scorecard import entries_of
from baccarat.wire.encoder import Json

_FAULTS_LISTED = 500
_SHOES_OFFERED = 100
_SETTINGS = set(FileForm.model_fields) - {"rules", "name", "content"}


def records_of(form: FileForm) -> Records:
    records = read_shoes(Upload(form.name, form.content), **form.model_dump(include=_SETTINGS))
    coups = sum(len(shoe.coups) for shoe in records.shoes)
    if coups > limits.FILE_COUPS:
        raise InputError(
            "too_large",
            f"This holds {coups:,} coups, and the Lab takes {limits.FILE_COUPS:,}. Split it.",
        )
    return records


def audit(form: FileForm) -> Json:
    """As `baccarat audit` gives it, and the first shoes as `scorecards`: null if too long."""
    rules, records = rules_of(form), records_of(form)
    found = audit_shoes(records, rules).to_json()
    cards = (entries_of(s.coups[: limits.ENTRIES + 1]) for s in records.shoes[:_SHOES_OFFERED])
    return found | {
        "faults": found["faults"][:_FAULTS_LISTED],
        "fault_count": len(found["faults"]),
        "scorecards": [entries if len(entries) <= limits.ENTRIES else None for entries in cards],
    }


def export(form: ExportForm) -> Json:
    file = StringIO(newline="")
    (write_csv if form.to == "csv" else write_json)(records_of(form), file)
    return {"text": file.getvalue()}
