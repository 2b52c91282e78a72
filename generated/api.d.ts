// Written by scripts/generate.py. Do not edit.
declare namespace Api {
  type ActionRequest = {
    request_id: string;
    action: string;
    bet?: string | null;
    amount?: string | number;
    stakes?: Record<string, string | number> | null;
    seat?: number | null;
    loss_limit?: string | number;
    cut?: string | null;
  };
  type AfterRun = {
    hand: Winner | null;
    run: number;
    chances: Record<string, number>;
  };
  type BankLosses = {
    banker: number;
    punters: number;
  };
  type BankerCell = {
    banker_total: number;
    player_third: number | null;
  };
  type BankerRow = {
    stood: boolean;
    against: Array<boolean>;
  };
  type BankerWin = {
    cards: Array<string>;
    values: Array<number>;
    sum: number;
    total: number;
    natural: boolean;
    gains: Array<string>;
  };
  type BankerWins = {
    stake: string;
    coups: Array<BankerWin>;
  };
  type BetCost = {
    name: string;
    title: string;
    side_bet: boolean;
    pays: Array<LineInWords>;
    odds: Array<string>;
    wins: number;
    house_edge: number;
    times_best: number;
    cost: string;
    swing: string;
  };
  type BetKeys = {
    title: string;
    pays: Array<PayLineKeys>;
  };
  type BetOdds = {
    title: string;
    pays: Array<LineOdds>;
    needs: null;
    removal?: Record<string, number | null>;
    ev: number;
    ev_exact: string;
    house_edge: number;
    house_edge_decided: number | null;
    sd: number;
    hit_rate: number;
    push_rate: number;
  };
  type Cell = {
    column: number;
    row: number;
    mark: string | null;
    ties: number;
    leading_ties?: number;
    player_pair?: boolean;
    banker_pair?: boolean;
  };
  type Chart = {
    title?: string;
    summary?: string;
    x_title?: string;
    categories?: Array<string>;
    y_is_share?: boolean;
    bands?: Array<ChartBand>;
    bars?: Array<ChartBars>;
    lines?: Array<ChartLine>;
    marks?: Array<ChartMark>;
  };
  type ChartBand = {
    label?: string;
    look: "inner" | "outer";
    xs: Array<number>;
    lows: Array<number>;
    highs: Array<number>;
  };
  type ChartBars = {
    label?: string;
    look: "gain" | "loss";
    width: number;
    xs: Array<number>;
    ys: Array<number>;
    margins?: Array<number>;
  };
  type ChartLine = {
    label: string;
    look: "main" | "mean" | "yours" | "faint";
    xs: Array<number>;
    ys: Array<number>;
  };
  type ChartMark = {
    label: string;
    look: "mean" | "yours";
    x: number;
  };
  type ChartedComparison = {
    systems: Array<ChartedResult>;
  };
  type ChartedReplay = {
    system: string;
    seed: number;
    net: string;
    staked: string;
    largest_stake: string;
    drawdown: string;
    expected_net: number;
    ending: string;
    simulated: SystemResult | null;
    coups: number;
    bets: Array<string | null>;
    stakes: Array<string>;
    nets: Array<string>;
    standing: Standing | null;
    verdict: string;
    totals: Array<string>;
    charts: Array<Chart>;
  };
  type ChartedResult = {
    system: string;
    seed: number;
    sessions: number;
    coups: number;
    seconds: number;
    complete: boolean;
    unit: number;
    most_coups: number;
    mean_net: number;
    stderr: number;
    mean_staked: number;
    mean_bets: number;
    expected_net: number;
    ruin: number;
    ahead: number;
    behind: number;
    endings: Record<string, number>;
    net: Percentiles;
    drawdown: Percentiles;
    largest_stake: Percentiles;
    length: Percentiles;
    lead: Estimate;
    interval: [number, number];
    verdict: string;
    margin: number;
    fan: Fan;
    spread: SpreadBars;
    charts: Array<Chart>;
  };
  type ChoiceQuestion = {
    player: Array<string>;
    banker: Array<string>;
    choices: Array<string>;
  };
  type CountedHand = {
    cards: Array<string>;
    values: Array<number>;
    sum: number;
    total: number;
    natural: boolean;
  };
  type Coup = {
    player: Array<string>;
    banker: Array<string>;
    player_total: number;
    banker_total: number;
    winner: Winner;
  };
  type DecidingCell = {
    player_total: number;
    banker_total: number;
    player_third: number | null;
  };
  type DrawingTable = {
    player: Array<boolean>;
    banker: Array<BankerRow>;
  };
  type DrillAnswer = {
    topic: string;
    seed: number;
    answer: string | null;
  };
  type Estimate = {
    mean: number;
    stderr: number;
  };
  type Fan = {
    coups: Array<number>;
    percentiles: Record<string, Array<number>>;
    examples: Array<Array<number>>;
  };
  type Fault = {
    source: string;
    shoe: number | null;
    coup: number | null;
    row: number;
    kind: "wrong_draw" | "wrong_total" | "wrong_winner" | "wrong_pair" | "too_many_cards" | "repeated_shoe" | "unshuffled" | "unreadable";
    message: string;
  };
  type FileAudit = {
    shoes: number;
    coups: number;
    coups_with_cards: number;
    outcomes: Record<string, number>;
    faults: Array<Fault>;
    findings: Array<Finding>;
    notes: Array<string>;
    readings: Array<Reading>;
    fault_count: number;
    scorecards: Array<Array<string | Result> | null>;
  };
  type FileText = {
    text: string;
  };
  type Finding = {
    name: "results" | "streaks" | "memory";
    counts: Array<Frequency>;
    p_value: number | null;
    unusual: boolean;
    message: string;
  };
  type Frequency = {
    name: string;
    observed: number;
    expected: number;
  };
  type Guide = {
    values: CountedHand;
    sums: Array<CountedHand>;
    naturals: Array<CountedHand>;
    player_rule: Array<"draws" | "stands" | "natural">;
    drawing_table: DrawingTable;
    walks: Record<string, Array<WalkStep>>;
    sitting: QuotedSitting;
    tables: Array<TableCosts>;
    banker_wins: BankerWins;
    chemin_de_fer: BankLosses;
    shoe: SampleShoe;
    how_to_play: Record<string, Array<string>>;
    glossary: Record<string, string>;
  };
  type HTTPValidationError = {
    detail?: Array<ValidationError>;
  };
  type Hand = "player" | "banker";
  type JobId = {
    id: string;
  };
  type JobStatus = {
    done: number;
    total: number;
    state: "running" | "done" | "failed";
    result?: ChartedComparison | FileAudit | ChartedReplay | FileText;
    refusal?: Refusal;
  };
  type LabCatalogue = {
    presets: Record<string, PuntoBancoKeys>;
    bets: Record<string, BetKeys>;
    standing_bets: Array<string>;
    conditions: Record<string, Array<boolean | number | string>>;
    choices: Record<string, Array<string>>;
    labels: Record<string, string>;
    options: Record<string, Record<string, string>>;
    limits: LabLimits;
    can_simulate: boolean;
  };
  type LabLimits = {
    decks: number;
    systems: number;
    entries: number;
    file_bytes: number;
  };
  type LineInWords = {
    when: string;
    odds: string;
  };
  type LineOdds = {
    combinations: number;
    when: string;
    odds: string;
    probability: number;
    probability_exact: string;
    contribution: number;
    contribution_exact: string;
  };
  type MarkedAmount = {
    right: boolean;
    given: string | null;
    answer: string;
    reason: string;
    explanation: Array<string>;
    cell: PlayerCell | DecidingCell | null;
  };
  type MarkedChoice = {
    right: boolean;
    given: string | null;
    answer: string;
    reason: string;
    explanation: Array<string>;
    cell: PlayerCell | DecidingCell | null;
  };
  type Me = {
    name: string;
    balance: string;
    staked: string;
    tables: Array<OpenTable>;
  };
  type Name = {
    name: string;
  };
  type NewTable = {
    rules?: string | Record<string, unknown>;
    clock?: number | null;
  };
  type Newcomer = {
    name?: string | null;
  };
  type OpenTable = {
    id: string;
    title: string;
    game: string;
  };
  type OutcomeOdds = {
    combinations: number;
    probability: number;
    probability_exact: string;
  };
  type ParSheets = {
    cards: number;
    combinations: number;
    outcomes: Record<string, OutcomeOdds>;
    bets: Record<string, BetOdds | UnpricedBet>;
    best_bet: string | null;
    cost_per_100_coups: number | null;
  };
  type PayLineKeys = {
    when: Record<string, boolean | number | string | Array<boolean | number | string>>;
    odds: string;
  };
  type PayQuestion = {
    player: Array<string>;
    banker: Array<string>;
    player_total: number;
    banker_total: number;
    winner: Winner;
    table: string;
    bet: string;
    stake: string;
    choices: Array<string>;
  };
  type PayTable = {
    lines: Array<string>;
    winning_odds: Array<string>;
    fresh_house_edge: number;
  };
  type Percentiles = {
    min: number;
    p1: number;
    p5: number;
    p25: number;
    p50: number;
    p75: number;
    p95: number;
    p99: number;
    max: number;
  };
  type PlayerCell = {
    player_total: number;
  };
  type PricedRules = {
    cards: number;
    combinations: number;
    outcomes: Record<string, OutcomeOdds>;
    bets: Record<string, BetOdds | UnpricedBet>;
    best_bet: string | null;
    cost_per_100_coups: number | null;
    pay_tables: Record<string, PayTable>;
  };
  type PuntoBancoKeys = {
    format: number;
    title: string;
    decks: number;
    cut_card: number;
    last_coup: string;
    seats: number;
    clock: number;
    min_bet: string;
    round_wins_down_to: string;
    game: "punto-banco";
    max_bet: string;
    min_side_bet: string;
    max_side_bet: string;
    side_bets: Array<string>;
    bets: Record<string, BetKeys>;
  };
  type QuotedSitting = {
    stake: string;
    coups: number;
  };
  type Reading = {
    source: string;
    shoes: number;
    coups: number;
    notes: Array<string>;
  };
  type Refusal = {
    code: "bad_amount" | "bad_bet" | "bad_card" | "bad_cut" | "bad_decks" | "bad_name" | "bad_number" | "bad_result" | "bad_seed" | "impossible_cards" | "seen_and_left" | "too_few_cards" | "too_large" | "too_long" | "too_many_cards" | "unknown_bet" | "unknown_result" | "bad_file" | "bad_rules" | "bank_game" | "unknown_preset" | "above_maximum" | "already_seated" | "below_minimum" | "cuts_closed" | "insufficient_funds" | "limit_fixed" | "loss_limit" | "missing_field" | "not_now" | "not_seated" | "nothing_staked" | "nothing_to_undo" | "rebuy_too_large" | "seat_taken" | "shoe_finished" | "shoe_in_play" | "table_full" | "unknown_action" | "already_leaving" | "banco_taken" | "bank_covered" | "call_taken" | "coup_over" | "must_draw" | "must_stand" | "not_your_turn" | "too_few_bettors" | "bad_data_folder" | "damaged_database" | "data_in_use" | "disk_full" | "newer_database" | "no_data" | "not_booked" | "request_id_reused" | "too_many_bettors" | "too_many_tables" | "unknown_coup" | "unknown_shoe" | "unknown_table" | "unknown_token" | "bad_host" | "bad_origin" | "bad_request" | "cannot_listen" | "crashed" | "lab_busy" | "method_not_allowed" | "no_token" | "not_found" | "too_many_connections" | "too_many_requests" | "unknown_job" | "bad_move" | "bad_option" | "bad_options" | "cannot_write" | "file_exists" | "no_amount" | "unknown_format" | "unknown_move" | "which_shoe" | "bad_plays" | "bad_sees" | "bad_share" | "bad_shoes" | "bad_style" | "no_choices" | "no_game" | "not_in_batch" | "unknown_game" | "wrong_game" | "bad_system" | "bad_tags" | "cancelled" | "cluster_failed" | "no_cluster" | "no_dask" | "no_numba" | "unknown_selection" | "unknown_system" | "ambiguous_codes" | "ambiguous_columns" | "ambiguous_layout" | "ambiguous_zero" | "bad_choice" | "bad_csv" | "bad_encoding" | "bad_json" | "bad_record" | "bad_row" | "bad_workbook" | "no_results" | "not_punto_banco" | "not_text" | "too_deep" | "unknown_column" | "unknown_sheet" | "unknown_version" | "unreadable_file" | "bad_answer" | "unknown_drill" | "unknown_topic";
    message: string;
    reason: string;
    field?: string;
    remedy: Array<Remedy>;
  };
  type Remedy = {
    setting: string;
    value: string | null;
  };
  type Result = {
    winner: Winner;
    player_pair: boolean;
    banker_pair: boolean;
  };
  type Roads = {
    bead_plate: Array<Cell>;
    big_road: Array<Cell>;
    big_eye_boy: Array<Cell>;
    small_road: Array<Cell>;
    cockroach_pig: Array<Cell>;
    ask: Record<string, Array<string | null>>;
  };
  type RoadsAhead = {
    bead_plate: Array<Cell>;
    big_road: Array<Cell>;
    big_eye_boy: Array<Cell>;
    small_road: Array<Cell>;
    cockroach_pig: Array<Cell>;
    ask: Record<string, Array<string | null>>;
    preview: Record<string, Record<string, Cell | null>>;
  };
  type SampleShoe = {
    run: number;
    roads: Roads;
    moments: Array<AfterRun>;
  };
  type Scorecard = {
    roads: RoadsAhead;
    coups: number;
    coups_without_cards: number;
    last: Coup | null;
    showing: UnfinishedCoup | null;
    next_card: Hand | null;
    odds: ParSheets | null;
    problem: string | null;
  };
  type SentResult = {
    winner: SentWinner;
    player_pair?: boolean;
    banker_pair?: boolean;
  };
  type SentWinner = "player" | "banker" | "tie";
  type SpreadBars = {
    nets: Array<number>;
    percents: Array<number>;
    width: number;
  };
  type Standing = {
    better: number;
    same: number;
    worse: number;
  };
  type Syllabus = {
    drills: Record<string, Array<Topic>>;
    drawing_table: DrawingTable;
  };
  type SystemResult = {
    system: string;
    seed: number;
    sessions: number;
    coups: number;
    seconds: number;
    complete: boolean;
    unit: number;
    most_coups: number;
    mean_net: number;
    stderr: number;
    mean_staked: number;
    mean_bets: number;
    expected_net: number;
    ruin: number;
    ahead: number;
    behind: number;
    endings: Record<string, number>;
    net: Percentiles;
    drawdown: Percentiles;
    largest_stake: Percentiles;
    length: Percentiles;
    lead: Estimate;
    interval: [number, number];
    verdict: string;
  };
  type TableCosts = {
    preset: string;
    title: string;
    decks: number;
    chances: Record<string, number>;
    bets: Array<BetCost>;
  };
  type TableId = {
    id: string;
  };
  type Topic = {
    name: string;
    title: string;
    weight: number;
    cell?: PlayerCell | BankerCell;
    table?: string;
  };
  type UnfinishedCoup = {
    player: Array<string>;
    banker: Array<string>;
    player_total: number;
    banker_total: number;
    winner: null;
  };
  type UnpricedBet = {
    title: string;
    needs: string;
    removal?: Record<string, number | null>;
    pays: null;
    ev: null;
    ev_exact: null;
    house_edge: null;
    house_edge_decided: null;
    sd: null;
    hit_rate: null;
    push_rate: null;
  };
  type ValidationError = {
    loc: Array<string | number>;
    msg: string;
    type: string;
    input?: unknown;
    ctx?: Record<string, unknown>;
  };
  type View = {
    id: string;
    game: string;
    seats: Array<Record<string, unknown>>;
    legal_actions: Array<string>;
    commitment: string;
    coups: Array<Record<string, unknown>>;
    last_event: number;
  };
  type Walk = {
    steps: Array<WalkStep>;
  };
  type WalkStep = {
    text: string;
    player: CountedHand;
    banker: CountedHand | null;
    cell: PlayerCell | DecidingCell | null;
    winner: Winner | null;
  };
  type Welcome = {
    name: string;
    balance: string;
    staked: string;
    tables: Array<OpenTable>;
    token: string;
  };
  type Winner = "player" | "banker" | "tie";
  type Words = {
    language: string;
    messages: Record<string, Array<string>>;
    plural_forms: Array<number>;
  };
  interface Routes {
    "POST /api/bettors": {
      given: {
        body: Newcomer;
      };
      answer: Welcome;
    };
    "GET /api/drawing-table": {
      given: {
      };
      answer: Record<string, unknown>;
    };
    "POST /api/lab/audit": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          name?: string;
          content: string;
          codes?: Record<string, string> | null;
          columns?: Record<string, string> | null;
          shoe_per?: string | null;
          third_zero?: string | null;
          sheet?: string | null;
          encoding?: string | null;
          skip_bad_rows?: boolean;
        };
      };
      answer: JobId;
    };
    "GET /api/lab/catalogue": {
      given: {
      };
      answer: LabCatalogue;
    };
    "POST /api/lab/export": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          name?: string;
          content: string;
          codes?: Record<string, string> | null;
          columns?: Record<string, string> | null;
          shoe_per?: string | null;
          third_zero?: string | null;
          sheet?: string | null;
          encoding?: string | null;
          skip_bad_rows?: boolean;
          to?: "csv" | "json";
        };
      };
      answer: JobId;
    };
    "GET /api/lab/jobs/{job_id}": {
      given: {
        job_id: string;
      };
      answer: JobStatus;
    };
    "DELETE /api/lab/jobs/{job_id}": {
      given: {
        job_id: string;
      };
      answer: JobId;
    };
    "POST /api/lab/odds": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          seen?: Array<string>;
        };
      };
      answer: PricedRules;
    };
    "POST /api/lab/replay": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          unit?: string | number | null;
          bankroll?: string | number | null;
          goal?: string | number | null;
          loss_limit?: string | number | null;
          coups?: number | string | null;
          sessions?: number | string | null;
          seed?: number | string | null;
          name?: string;
          content: string;
          codes?: Record<string, string> | null;
          columns?: Record<string, string> | null;
          shoe_per?: string | null;
          third_zero?: string | null;
          sheet?: string | null;
          encoding?: string | null;
          skip_bad_rows?: boolean;
          system: string | Record<string, unknown>;
        };
      };
      answer: JobId;
    };
    "POST /api/lab/rules-file": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
        };
      };
      answer: FileText;
    };
    "POST /api/lab/scorecard": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          entries?: Array<string | SentResult>;
        };
      };
      answer: Scorecard;
    };
    "POST /api/lab/scorecard-file": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          entries?: Array<string | SentResult>;
        };
      };
      answer: FileText;
    };
    "POST /api/lab/systems": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          unit?: string | number | null;
          bankroll?: string | number | null;
          goal?: string | number | null;
          loss_limit?: string | number | null;
          coups?: number | string | null;
          sessions?: number | string | null;
          seed?: number | string | null;
          systems: Array<string | Record<string, unknown>>;
        };
      };
      answer: JobId;
    };
    "GET /api/lobby": {
      given: {
      };
      answer: Record<string, unknown>;
    };
    "POST /api/lobby/rules": {
      given: {
      };
      answer: Record<string, unknown>;
    };
    "GET /api/me": {
      given: {
      };
      answer: Me;
    };
    "PATCH /api/me": {
      given: {
        body: Name;
      };
      answer: Me;
    };
    "GET /api/me/history": {
      given: {
        before?: number | null;
        limit?: number;
        table?: string | null;
      };
      answer: Record<string, unknown>;
    };
    "GET /api/me/history.csv": {
      given: {
      };
      answer: Blob;
    };
    "GET /api/school/coup": {
      given: {
        seed: number;
      };
      answer: Walk;
    };
    "GET /api/school/drills": {
      given: {
      };
      answer: Syllabus;
    };
    "POST /api/school/drills/{drill}/answer": {
      given: {
        drill: string;
        body: DrillAnswer;
      };
      answer: MarkedChoice | MarkedAmount;
    };
    "GET /api/school/drills/{drill}/question": {
      given: {
        drill: string;
        topic: string;
        seed: number;
      };
      answer: ChoiceQuestion | PayQuestion;
    };
    "GET /api/school/guide": {
      given: {
      };
      answer: Guide;
    };
    "POST /api/tables": {
      given: {
        body: NewTable;
      };
      answer: TableId;
    };
    "GET /api/tables/{table_id}": {
      given: {
        table_id: string;
      };
      answer: View;
    };
    "POST /api/tables/{table_id}/actions": {
      given: {
        table_id: string;
        body: ActionRequest;
      };
      answer: View;
    };
    "GET /api/tables/{table_id}/bankroll": {
      given: {
        table_id: string;
      };
      answer: Record<string, unknown>;
    };
    "GET /api/tables/{table_id}/hint": {
      given: {
        table_id: string;
      };
      answer: Record<string, unknown>;
    };
    "GET /api/tables/{table_id}/shoes/{number}": {
      given: {
        table_id: string;
        number: number;
      };
      answer: unknown;
    };
    "GET /api/tables/{table_id}/shoes/{number}/coups/{coup_number}": {
      given: {
        table_id: string;
        number: number;
        coup_number: number;
      };
      answer: Record<string, unknown>;
    };
    "GET /api/tables/{table_id}/shoes/{number}/odds": {
      given: {
        table_id: string;
        number: number;
        coups?: number | null;
      };
      answer: Record<string, unknown>;
    };
    "GET /api/tables/{table_id}/shoes/{number}/roads": {
      given: {
        table_id: string;
        number: number;
        coups?: number | null;
      };
      answer: Record<string, unknown>;
    };
    "GET /api/tables/{table_id}/spots": {
      given: {
        table_id: string;
      };
      answer: Record<string, unknown>;
    };
    "GET /api/words": {
      given: {
      };
      answer: Words;
    };
  }
}
