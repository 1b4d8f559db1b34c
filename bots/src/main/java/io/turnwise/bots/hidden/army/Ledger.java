package io.turnwise.bots.hidden.army;

import static io.turnwise.bots.hidden.army.Theatre.ANY;
import static io.turnwise.bots.hidden.army.Theatre.FLAG;
import static io.turnwise.bots.hidden.army.Theatre.KINDS;
import static io.turnwise.bots.hidden.army.Theatre.MARSHAL;
import static io.turnwise.bots.hidden.army.Theatre.MOBILE;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows every piece through the moves that one seat witnesses. */
final class Ledger {
    final Theatre theatre;
    final Seat seat;
    final List<Unit> own = new ArrayList<>();

    /** The fallen too, and as many absent ones as make up the army. */
    final List<Unit> enemies = new ArrayList<>();

    private final Ground ground;
    private final @Nullable Unit[] board;
    private final @Nullable Unit[] homes;

    /** By kind and cell, our arrivals since the last attack. */
    private final int[][] visits;

    /** By cell, the ply at which a piece first left it; 0 if it began empty. */
    private final int[] emptiedAt;

    private int ownShuttle = Shuttle.NONE;
    private int enemyShuttle = Shuttle.NONE;
    private boolean twoSquares;
    private int plies;
    private int quietPlies;
    private @Nullable Unit lastFallen;

    Ledger(Theatre theatre, Seat seat, Board start) {
        this.theatre = theatre;
        this.seat = seat;
        ground = theatre.ground;
        board = new Unit[ground.size()];
        visits = new int[KINDS][ground.size()];
        twoSquares = theatre.showsCombat();
        for (Board.Piece piece : start.pieces()) {
            var unit = new Unit(piece.seat() == seat, piece.cell(), piece.kind() < 0 ? ANY : 1 << piece.kind());
            board[piece.cell()] = unit;
            (unit.own ? own : enemies).add(unit);
        }
        homes = board.clone();
        emptiedAt = Arrays.stream(board)
                .mapToInt(unit -> unit == null ? 0 : Integer.MAX_VALUE)
                .toArray();
        for (int absent = Arrays.stream(theatre.army).sum() - enemies.size(); absent > 0; absent--) {
            lastFallen = new Unit(false, Unit.GONE, ANY & ~(1 << FLAG));
            enemies.add(lastFallen);
        }
        noteFlag(start);
    }

    @Nullable
    Unit at(int cell) {
        return board[cell];
    }

    @Nullable
    Unit startedAt(int cell) {
        return homes[cell];
    }

    int quietPlies() {
        return quietPlies;
    }

    /** For how many plies a piece that has never left this cell has had room to. */
    int idlePlies(int cell) {
        int idle = 0;
        for (int neighbour : ground.neighbours[cell]) {
            idle = Math.max(idle, plies - emptiedAt[neighbour]);
        }
        return idle;
    }

    int visits(int kind, int cell) {
        return visits[kind][cell];
    }

    /** Whether the two-squares rule holds. A referee without it shows itself when the enemy breaks it. */
    boolean keepsTwoSquares() {
        return twoSquares;
    }

    int shuttle(boolean ours) {
        return ours ? ownShuttle : enemyShuttle;
    }

    void follow(int from, int to, @Nullable Combat combat) {
        Unit mover = requireNonNull(board[from]);
        noteGait(mover, from, to);
        if (mover.own) {
            ownShuttle = Shuttle.after(ownShuttle, from, to);
            visits[mover.kind()][to]++;
        } else {
            twoSquares &= !Shuttle.bans(enemyShuttle, from, to);
            enemyShuttle = Shuttle.after(enemyShuttle, from, to);
        }
        board[from] = null;
        quietPlies++;
        emptiedAt[from] = Math.min(emptiedAt[from], ++plies);
        if (combat == null || fight(mover, requireNonNull(board[to]), combat)) {
            board[to] = mover;
            mover.cell = to;
        }
        if (combat == null && !mover.own) {
            Manners.note(this, mover, from);
        }
    }

    /** Learns from the board after an attack: a Luzhanqi flag is shown exactly when its marshal has fallen. */
    void noteFlag(Board seen) {
        if (theatre.showsCombat() || lastFallen == null) {
            return;
        }
        for (Board.Piece piece : seen.pieces()) {
            if (piece.seat() != seat && piece.kind() == FLAG) {
                requireNonNull(board[piece.cell()]).kinds = 1 << FLAG;
                if (enemies.stream()
                        .noneMatch(
                                unit -> unit.cell == Unit.GONE && Theatre.has(unit.kinds, MARSHAL) && unit.isKnown())) {
                    lastFallen.kinds = 1 << MARSHAL;
                }
                return;
            }
        }
        enemies.stream().filter(unit -> unit.cell == Unit.GONE).forEach(unit -> unit.narrow(~(1 << MARSHAL)));
    }

    private void noteGait(Unit mover, int from, int to) {
        int able = 1 << theatre.sapper;
        for (int[] line : ground.lines[from]) {
            for (int i = 0; i < line.length && (i == 0 || board[line[i - 1]] == null); i++) {
                if (line[i] == to) {
                    able = i == 0 ? MOBILE : theatre.runners;
                }
            }
        }
        mover.narrow(able);
        mover.moved = true;
        mover.exposed |= able != MOBILE;
        mover.steps++;
    }

    /** Settles a combat, and tells whether the attacker moves in. */
    private boolean fight(Unit attacker, Unit defender, Combat combat) {
        Unit enemy = attacker.own ? defender : attacker;
        int shown = attacker.own ? combat.defender() : combat.attacker();
        if (shown != Board.UNKNOWN) {
            enemy.kinds = 1 << shown;
        }
        int fitting = 0;
        for (int kind = 0; kind < FLAG; kind++) {
            Outcome outcome =
                    attacker.own ? theatre.fight(attacker.kind(), kind) : theatre.fight(kind, defender.kind());
            fitting |= outcome == combat.outcome() ? 1 << kind : 0;
        }
        enemy.narrow(fitting);
        attacker.exposed = true;
        defender.exposed = true;
        if (combat.outcome() != Outcome.LOST) {
            board[defender.cell] = null;
            defender.cell = Unit.GONE;
        }
        if (combat.outcome() != Outcome.WON) {
            attacker.cell = Unit.GONE;
        }
        lastFallen = enemy.cell == Unit.GONE ? enemy : lastFallen;
        quietPlies = 0;
        Arrays.stream(visits).forEach(cells -> Arrays.fill(cells, 0));
        enemies.forEach(unit -> unit.evasions *= 0.7f);
        return combat.outcome() == Outcome.WON;
    }
}
