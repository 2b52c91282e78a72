"""The same bad input gets the same code, and the same type or status."""

import json
from fractions import Fraction
from importlib.util import find_spec

import pytest
from websockets.exceptions import ConnectionClosed

import baccarat as b
from tests.released.playing import Party, act, serving, table_for
from tests.released.recording import FOLDER
from tests.released.scripts import moves

# Every code in the release, including those that cannot be provoked from here.
CODES = json.loads((FOLDER.parent / "codes.json").read_text())
TYPES = (b.InputError, b.RulesError, b.IllegalActionError, b.UnknowableError)

RULES = b.load_rules()
CARDS = "Player 1,Player 2,Player 3,Banker 1,Banker 2,Banker 3\n"


def read(content, **options):
    return b.read_shoes(b.Upload("given", content), **options)


def deal_too_many():
    shoe = b.Shoe.shuffled(RULES, seed=1)
    for _ in range(200):
        _, shoe = shoe.deal()


CALLS = {
    "ambiguous_codes": lambda: read("0 1 1 2 0 1 0 0 1"),
    "ambiguous_columns": lambda: read("Winner,Result\nB,P\nP,P\nB,B\nP,B\nT,P\n"),
    "ambiguous_layout": lambda: read(
        "Coup,Hand\n" + "".join(f"{n},Player\n{n},Banker\n" for n in range(1, 30))
    ),
    "ambiguous_zero": lambda: read(CARDS + "4,4,0,2,3,0\n1,2,3,7,0,0\n9,0,0,1,1,0\n" * 9),
    "bad_amount": lambda: b.parse_money("1.234"),
    "bad_card": lambda: b.parse_cards("XZ"),
    "bad_cut": lambda: b.solve_chemin_de_fer(cut=Fraction(9, 10)),
    "bad_decks": lambda: b.solve_chemin_de_fer(13),
    "bad_encoding": lambda: read(b"BPB", encoding="nonsense"),
    "bad_json": lambda: read('{"shoes": [{"coups": [{"winner": "B"},, }'),
    "bad_name": lambda: b.Table(RULES).act("", "sit"),
    "bad_option": lambda: read("BPB", shoe_per="nonsense"),
    "bad_result": lambda: b.draw_roads("BX"),
    "bad_row": lambda: read("Hand,Winner\n" + "1,B\n2,P\n" * 9 + "3,Bonker\n4,P\n"),
    "bad_rules": lambda: b.load_rules(decks=99),
    "bad_sees": lambda: b.solve_chemin_de_fer(sees="nonsense"),
    "bad_share": lambda: b.solve_banque(2),
    "bad_shoes": lambda: b.batch_ev(RULES, [[1, 2, 3]]),
    "bad_style": lambda: b.solve_chemin_de_fer(style="nonsense"),
    "bad_system": lambda: b.make_system({"steps": []}),
    "bank_game": lambda: b.load_rules("banque"),
    "impossible_cards": lambda: b.exact_odds(RULES, seen="AS " * 9),
    "no_results": lambda: read("nothing to see here"),
    "not_punto_banco": lambda: read(
        '{"format": "baccarat-shoe-record", "version": 1, "rules": {"game": "banque"}, "coups": []}'
    ),
    "not_text": lambda: read(bytes(range(32)) * 9),
    "seen_and_left": lambda: b.exact_odds(RULES, seen="A", left="A 2 3 4 5 6 7"),
    "shoe_finished": deal_too_many,
    "too_deep": lambda: read('{"a":' * 40 + "1" + "}" * 40),
    "too_few_cards": lambda: b.deal_coup(b.parse_cards("2 2 3")),
    "too_many_cards": lambda: b.exact_odds(RULES, showing="9 9 K K 5"),
    "unknown_bet": lambda: b.exact_odds(RULES, bets=["nonsense"]),
    "unknown_column": lambda: read("Hand,Winner\n1,B\n2,P\n", columns="winner=Nonsense"),
    "unknown_format": lambda: read(bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)),
    "unknown_preset": lambda: b.load_rules("nonsense"),
    "unknown_result": lambda: b.replay_system(b.load_rules("super-6"), "flat", ["B"], sessions=0),
    "unknown_selection": lambda: b.replay_system(RULES, {"on": "nonsense"}, ["B"], sessions=0),
    "unknown_system": lambda: b.make_system("nonsense"),
    "unknown_version": lambda: read('{"format": "baccarat-shoes", "version": 999, "shoes": []}'),
    "unreadable_file": lambda: b.read_shoes("no-such-file.csv"),
}
SIMULATIONS = {
    "above_maximum": lambda: b.run_system(RULES, "flat", b.Session(unit_cents=10**7)),
    "bad_number": lambda: b.simulate(RULES, 0),
    "bad_seed": lambda: b.simulate(RULES, 1, seed="x"),
    "bad_tags": lambda: b.count_cards(RULES, "tie", 1, tags=[1, 2]),
    "below_minimum": lambda: b.run_system(RULES, "flat", b.Session(bankroll_cents=1)),
    "cancelled": lambda: b.simulate(RULES, 10**7, workers=1, cancel=lambda: True),
}

# The last move of each is refused. The decks are chosen so that the first hand's play is forced.
SEATED = "Ann sit; Bob sit; Cy sit"
BANK = f"{SEATED}; Ann take_bank amount=100"
PUNTO_BANCO = {
    "above_maximum": "Ann sit; Ann bet bet=tie amount=501",
    "already_seated": "Ann sit; Ann sit",
    "below_minimum": "Ann sit; Ann bet bet=banker amount=9.99",
    "insufficient_funds": "Ann sit; Ann change stakes=player:5000,tie:1",
    "limit_fixed": "Ann sit loss_limit=50; Ann limit loss_limit=60",
    "loss_limit": "Ann sit loss_limit=50; Ann bet bet=player amount=51",
    "missing_field": "Ann sit; Ann bet bet=player",
    "not_seated": "Ann ready",
    "nothing_staked": "Ann sit; Ann double",
    "nothing_to_undo": "Ann sit; Ann undo",
    "rebuy_too_large": "Ann sit; Ann rebuy amount=1000001",
    "seat_taken": "Ann sit seat=2; Bob sit seat=2",
    "table_full": SEATED,
    "unknown_action": "Ann sit; Ann dance",
    "unknown_bet": "Ann sit; Ann bet bet=dragon7 amount=5",
}
CHEMIN_DE_FER = {
    "already_leaving": f"{BANK}; Bob banco; Ann leave; Ann leave",
    "bank_covered": f"{BANK}; Bob stake amount=100; Cy stake amount=10",
    "below_minimum": f"{SEATED}; Ann take_bank amount=5",
    "call_taken": f"{BANK}; Bob avec_la_table; Cy avec_la_table",
    "must_draw": f"{BANK}; Bob banco; Bob stand",
    "not_now": f"{SEATED}; Ann draw",
    "not_your_turn": f"{SEATED}; Bob pass",
    "too_few_bettors": "Ann sit; Ann start",
}
BANQUE = {
    "must_stand": "Ann sit; Bob sit; Ann bid amount=50; Bob pass; Bob banco bet=side1; Bob draw",
    "unknown_bet": f"{SEATED}; Ann bid amount=50; Bob pass; Cy pass; Bob banco bet=tie",
}
AT_TABLE = {
    f"{rules['base']} {code}": (rules, code, moves(script))
    for rules, scripts in [
        ({"base": "punto-banco", "seats": 2}, PUNTO_BANCO),
        ({"base": "chemin-de-fer", "decks": 2}, CHEMIN_DE_FER),
        ({"base": "banque", "decks": 11}, BANQUE),
    ]
    for code, script in scripts.items()
}

ACT = "POST /api/tables/TABLE/actions"
REQUESTS = [
    (400, "bad_amount", ACT, {"request_id": "a", "action": "rebuy", "amount": "x"}),
    (400, "bad_name", "POST /api/bettors", {"name": "x" * 41}),
    (400, "bad_name", "PATCH /api/me", {"name": ""}),
    (400, "bad_rules", "POST /api/tables", {"rules": "nonsense"}),
    (400, "bad_rules", "POST /api/tables", {"rules": {"base": "ez", "decks": 99}}),
    (400, "missing_field", ACT, {"request_id": "b", "action": "cut"}),
    (404, "not_found", "GET /api/nonsense", None),
    (404, "unknown_shoe", "GET /api/tables/TABLE/shoes/2", None),
    (404, "unknown_table", "GET /api/tables/nonsense", None),
    (405, "method_not_allowed", "DELETE /api/me", None),
    (409, "cuts_closed", ACT, {"request_id": "c", "action": "cut", "cut": "late"}),
    (409, "not_now", ACT, {"request_id": "d", "action": "add_opponent"}),
    (409, "request_id_reused", ACT, {"request_id": "first-0", "action": "leave"}),
    (409, "shoe_in_play", "GET /api/tables/TABLE/shoes/1", None),
    (413, "too_large", "POST /api/bettors", {"name": "x" * 270_000}),
    (422, "bad_request", ACT, {"action": "ready"}),
    (422, "bad_request", "POST /api/tables", {"clock": 601}),
    (422, "bad_request", "GET /api/me/history?limit=x", None),
]
HEADERS = [
    (400, "bad_host", {"Host": "elsewhere.invalid"}),
    (401, "no_token", {}),
    (401, "unknown_token", {"Authorization": "Bearer nonsense"}),
    (403, "bad_origin", {"Origin": "http://elsewhere.invalid"}),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("house")) as http:
        yield http


def types_of_refusal(code, call):
    with pytest.raises(b.BaccaratError) as caught:
        call()
    check(code, {"code": caught.value.code, "message": caught.value.message})
    return [kind.__name__ for kind in TYPES if isinstance(caught.value, kind)]


def check(code, refusal):
    assert refusal["code"] == code
    assert code in CODES
    assert isinstance(refusal["message"], str)
    assert refusal["message"]


@pytest.mark.parametrize("code", CALLS)
def test_call(code, pin):
    pin(types_of_refusal(code, CALLS[code]))


@pytest.mark.skipif(not find_spec("numba"), reason="Simulation needs Numba.")
@pytest.mark.parametrize("code", SIMULATIONS)
def test_simulation(code, pin):
    pin(types_of_refusal(code, SIMULATIONS[code]))


@pytest.mark.parametrize("case", AT_TABLE)
def test_move(case, server, pin, tmp_path):
    rules, code, (*allowed, refused) = AT_TABLE[case]
    table = table_for(rules, tmp_path)
    for move in allowed:
        act(table, move)
    before = table.view(refused.name)
    types = types_of_refusal(code, lambda: act(table, refused))
    assert table.view(refused.name) == before

    party = Party(server)
    table = party.open(rules)
    party.play(table, allowed)
    answer = party.attempt(table, refused)
    check(code, answer.json())
    pin([types, answer.status_code])


@pytest.mark.parametrize(("status", "code", "route", "body"), REQUESTS)
def test_request(status, code, route, body, server):
    party = Party(server)
    table = party.open("punto-banco")
    party.play(table, "Ann sit; Ann ready")
    answer = party.call("Ann", *route.replace("TABLE", table).split(), body)
    assert answer.status_code == status
    check(code, answer.json())


@pytest.mark.parametrize(("status", "code", "headers"), HEADERS)
def test_headers(status, code, headers, server):
    answer = server.get("/api/me", headers=headers)
    assert answer.status_code == status
    check(code, answer.json())


def test_sockets(server):
    def closed_with(*arguments):
        with party.socket(*arguments) as socket, pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
        return closed.value.rcvd.code, closed.value.rcvd.reason

    party = Party(server)
    table = party.open("ez")
    party.tokens["Bob"] = "nonsense"
    assert closed_with("nonsense") == (4404, "unknown_table")
    assert closed_with(table, "Bob") == (4401, "unknown_token")
    assert closed_with(table, None, "x") == (4400, "bad_request")
