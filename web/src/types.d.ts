// The parts of the API that the browser code reads. openapi.yaml is the reference.

export type Seat = "first" | "second";
export type BySeat<T> = Record<Seat, T>;

export interface Cell {
  id: string;
  x: number;
  y: number;
}

export interface Piece {
  seat: Seat;
  piece: string | null;
  moved?: boolean;
  revealed?: boolean;
}

export type Board = Record<string, Piece>;

export interface Figure {
  svg: string;
  note: string | null;
  leaves: Record<string, string>;
  becomes: Record<string, string>;
}

export interface SetupFormat {
  rows: BySeat<string[][]>;
  letters: Record<string, string>;
  zones: Record<string, string[]>;
}

export interface Artwork {
  layout: {
    width: number;
    height: number;
    cellWidth: number;
    cellHeight: number;
    cellRadius: number;
    columns: number[];
    rows: number[];
  };
  boards: BySeat<string>;
  colours: BySeat<string>;
  pieces: Record<string, Figure>;
  marks: Record<"fog" | "moved" | "revealed", string>;
  /** Whether it is played as Go is, by placing stones on points. */
  stones: boolean;
  setup: SetupFormat | null;
  sample: { board: Board; visible: string[] | null };
}

export interface Game {
  id: string;
  name: string;
  hiddenInformation: boolean;
  setup: boolean;
  cells: Cell[];
  pieces: string[];
  seats: BySeat<string>;
  rules: string[];
  turnsBoard: boolean;
  recordFormat: string;
  guide?: Record<string, { name: string; text: string; becomes: string | null }> | null;
  levels: { level: number; rating: number | null }[];
  artwork: Artwork;
}

export interface Result {
  winner: Seat | null;
  reason: string;
  detail?: string | null;
  score?: number;
}

/** One click of a move, and what the board then shows. A hidden game's steps have no changes. */
export interface Step {
  kind: "origin" | "placement" | "leg" | "removal";
  cell: string;
  changes: Record<string, Piece | null>;
}

export interface PieceEvent {
  what: string;
  cell: string;
  piece: Piece;
  becomes: Piece | null;
}

export interface Move {
  move: string;
  steps: Step[];
  otherRoutes: Step[][];
  choice: string | null;
  captured: Piece[] | null;
  /** What befalls pieces, in a game that says. */
  events?: PieceEvent[];
}

/** The legal moves of a position. `moves` is null where they have to be asked for, one origin at a time. */
export interface Choices {
  moves?: Move[] | null;
  origins?: string[];
}

/** A count of a Go board. */
export interface Scoring {
  dead: string[];
  territory: BySeat<string[]>;
  score: number;
  points: BySeat<number>;
  changesLeft?: BySeat<number>;
}

export interface State extends Choices {
  ply: number;
  phase: string;
  toMove: Seat[];
  board: Board;
  visible: string[] | null;
  inHand: BySeat<Record<string, number>> | null;
  captured: BySeat<Record<string, number>> | null;
  legalMoves: string[];
  result: Result | null;
  check: boolean;
  checkedCell: string | null;
  lastMove?: Move | null;
  scoring?: Scoring | null;
  resumptionsLeft?: number;
}

export interface Combat {
  attacker: string | null;
  defender: string | null;
  outcome: string;
}

export interface Turn {
  seat: Seat;
  move: string | null;
  label: string | null;
  combat?: Combat | null;
}

export interface Offer {
  id: string;
  type: "draw" | "takeback";
  seat: Seat;
}

export interface Clock {
  remainingMs: BySeat<number | null>;
  deadline: BySeat<string | null>;
  firstMoveBy?: BySeat<string | null>;
  pausedUntil: string | null;
  periods?: number;
  periodSeconds?: number;
}

export interface Occupant {
  player?: string | null;
  name?: string | null;
  bot?: { level?: number } | null;
  rating?: { before: number; after: number };
}

export interface Match {
  id: string;
  game: string;
  status: string;
  version: number;
  viewer: Seat | "spectator";
  seats: BySeat<Occupant>;
  history: Turn[];
  state: State;
  clock: Clock | null;
  offers: Offer[];
  rated: boolean;
  hints: boolean;
  options: Record<string, string | number | boolean>;
  abortable: boolean;
  abortedBy: Seat | null;
  abortReason: string | null;
  annulled: boolean;
  rematch: { askedBy: Seat; matchId: string | null } | null;
  startsAt: string | null;
  updatedAt: string;
}

/** One finished HTTP exchange. `status` is 0 if no answer came. */
export interface Call {
  method: string;
  url: string;
  body: unknown;
  authorized: boolean;
  status: number;
  answer: unknown;
  ms: number;
}

/** Something that a button does. */
export interface Action {
  label: string;
  run: () => void;
  primary?: boolean;
  isDisabled?: boolean;
}

/** The element's attributes that change how a match is played. */
export interface Settings {
  confirms: boolean;
  isShared: boolean;
}

/** A move, as it was clicked. */
export interface Route {
  move: Move;
  steps: Step[];
}

export type Mark =
  "fog" | "last" | "clash" | "check" | "hint" | "movable" | "selected" | "stop" | "target" | "removable" | StoneMark;

type StoneMark = "banned" | "aimed" | "dead" | "disputed" | "firstTerritory" | "secondTerritory";

/** The cells that have each mark. */
export type Marks = Partial<Record<Mark, string[]>>;

export interface Arrow {
  steps: Step[];
  /** Its class in cells.css, such as `hint`. */
  kind: string;
}

/** What a `BoardView` shows. */
export interface Scene {
  state: State;
  bottom: Seat;
  /** Null where nothing can be moved; a described state will do. Another object puts down the piece in hand. */
  choices: Choices | null;
  /** Whose clicks are answered with a reason when they do nothing. */
  seat?: Seat | null;
  /** A move that is shown as made, though `state` is from before it. */
  pending?: Route | null;
  /** Whether a move is confirmed before it is played. */
  confirm?: boolean;
  isArranging?: boolean;
  /** Whether a click marks a chain dead or alive. */
  isMarking?: boolean;
  marks?: Marks;
  arrows?: Arrow[];
}

/** What a `BoardView` needs of its owner. */
export interface BoardHost {
  play(route: Route): void;
  /** Asked only where `Choices.moves` is null. */
  movesFrom(cell: string): Promise<Move[]>;
  /** The rule against a move that is not legal; empty if it is not known. */
  explain?(cells: string[]): Promise<string>;
  toggleDead(stone: string): void;
}
