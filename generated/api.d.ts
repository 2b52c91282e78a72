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
  type Cell = {
    column: number;
    row: number;
    mark: string | null;
    ties: number;
    leading_ties?: number;
    player_pair?: boolean;
    banker_pair?: boolean;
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
  type LineInWords = {
    when: string;
    odds: string;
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
  type PlayerCell = {
    player_total: number;
  };
  type QuotedSitting = {
    stake: string;
    coups: number;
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
  type Roads = {
    bead_plate: Array<Cell>;
    big_road: Array<Cell>;
    big_eye_boy: Array<Cell>;
    small_road: Array<Cell>;
    cockroach_pig: Array<Cell>;
    ask: Record<string, Array<string | null>>;
  };
  type SampleShoe = {
    run: number;
    roads: Roads;
    moments: Array<AfterRun>;
  };
  type Syllabus = {
    drills: Record<string, Array<Topic>>;
    drawing_table: DrawingTable;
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
      answer: Record<string, unknown>;
    };
    "GET /api/lab/catalogue": {
      given: {
      };
      answer: unknown;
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
      answer: Record<string, unknown>;
    };
    "GET /api/lab/jobs/{job_id}": {
      given: {
        job_id: string;
      };
      answer: unknown;
    };
    "DELETE /api/lab/jobs/{job_id}": {
      given: {
        job_id: string;
      };
      answer: Record<string, unknown>;
    };
    "POST /api/lab/odds": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          seen?: Array<string>;
        };
      };
      answer: unknown;
    };
    "POST /api/lab/replay": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          unit?: unknown;
          bankroll?: unknown;
          goal?: unknown;
          loss_limit?: unknown;
          coups?: unknown;
          sessions?: unknown;
          seed?: number | null;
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
      answer: Record<string, unknown>;
    };
    "POST /api/lab/rules-file": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
        };
      };
      answer: unknown;
    };
    "POST /api/lab/scorecard": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          entries?: Array<string | {
            winner: "player" | "banker" | "tie";
            player_pair?: boolean;
            banker_pair?: boolean;
          }>;
        };
      };
      answer: unknown;
    };
    "POST /api/lab/scorecard-file": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          entries?: Array<string | {
            winner: "player" | "banker" | "tie";
            player_pair?: boolean;
            banker_pair?: boolean;
          }>;
        };
      };
      answer: unknown;
    };
    "POST /api/lab/systems": {
      given: {
        body: {
          rules?: string | Record<string, unknown>;
          unit?: unknown;
          bankroll?: unknown;
          goal?: unknown;
          loss_limit?: unknown;
          coups?: unknown;
          sessions?: unknown;
          seed?: number | null;
          systems: Array<string | Record<string, unknown>>;
        };
      };
      answer: Record<string, unknown>;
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
