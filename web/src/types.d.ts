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
  levels: { level: number; rating: number | null }[];
  artwork: Artwork;
}

export interface Result {
  winner: Seat | null;
  reason: string;
}

export interface State {
  ply: number;
  phase: string;
  toMove: Seat[];
  board: Board;
  visible: string[] | null;
  inHand: BySeat<Record<string, number>> | null;
  captured: BySeat<Record<string, number>> | null;
  legalMoves: string[];
  result: Result | null;
}

export interface Combat {
  attacker: string | null;
  defender: string | null;
  outcome: string;
}

export interface Turn {
  seat: Seat;
  move: string | null;
  combat?: Combat | null;
}

export interface Offer {
  id: string;
  type: string;
  seat: Seat;
}

export interface Match {
  id: string;
  game: string;
  status: string;
  version: number;
  viewer: Seat | "spectator";
  seats: BySeat<{ player?: string | null; name?: string | null; bot?: { level?: number } | null }>;
  history: Turn[];
  state: State;
  clock: { remainingMs: BySeat<number | null>; deadline: BySeat<string | null> } | null;
  offers: Offer[];
  rated: boolean;
  hints: boolean;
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
}
