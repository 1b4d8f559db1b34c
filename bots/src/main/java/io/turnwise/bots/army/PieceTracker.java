package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.ANY;
import static io.turnwise.bots.army.ArmyRules.FLAG;
import static io.turnwise.bots.army.ArmyRules.KINDS;
import static io.turnwise.bots.army.ArmyRules.MARSHAL;
import static io.turnwise.bots.army.ArmyRules.MOBILE;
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
final class PieceTracker {
    final ArmyRules rules;
    final Seat seat;
    final List<TrackedPiece> own = new ArrayList<>();

    /** The fallen too, and as many absent ones as make up the army. */
    final List<TrackedPiece> enemies = new ArrayList<>();

    private final BoardGeometry geometry;
    private final @Nullable TrackedPiece[] board;
    private final @Nullable TrackedPiece[] homes;

    /** By kind and cell, our arrivals since the last attack. */
    private final int[][] visits;

    /** By cell, the ply at which a piece first left it; 0 if it began empty. */
    private final int[] emptiedAt;

    private int ownRepetition = TwoSquaresRule.NONE;
    private int enemyRepetition = TwoSquaresRule.NONE;
    private boolean twoSquares;
    private int plies;
    private int quietPlies;
    private @Nullable TrackedPiece lastFallen;

    PieceTracker(ArmyRules rules, Seat seat, Board start) {
        this.rules = rules;
        this.seat = seat;
        geometry = rules.geometry;
        board = new TrackedPiece[geometry.size()];
        visits = new int[KINDS][geometry.size()];
        twoSquares = rules.showsCombat();
        for (Board.Piece shownPiece : start.pieces()) {
            var piece = new TrackedPiece(
                    shownPiece.seat() == seat, shownPiece.cell(), shownPiece.kind() < 0 ? ANY : 1 << shownPiece.kind());
            board[shownPiece.cell()] = piece;
            (piece.own ? own : enemies).add(piece);
        }
        homes = board.clone();
        emptiedAt = Arrays.stream(board)
                .mapToInt(piece -> piece == null ? 0 : Integer.MAX_VALUE)
                .toArray();
        for (int absent = Arrays.stream(rules.army).sum() - enemies.size(); absent > 0; absent--) {
            lastFallen = new TrackedPiece(false, TrackedPiece.GONE, ANY & ~(1 << FLAG));
            enemies.add(lastFallen);
        }
        noteFlag(start);
    }

    /** A copy for Stratego's beliefs. It forgets the {@link #visits}, which only the search needs. */
    PieceTracker(PieceTracker other) {
        rules = other.rules;
        seat = other.seat;
        geometry = other.geometry;
        board = new TrackedPiece[geometry.size()];
        homes = new TrackedPiece[geometry.size()];
        other.own.forEach(piece -> own.add(place(new TrackedPiece(piece))));
        other.enemies.forEach(piece -> enemies.add(place(new TrackedPiece(piece))));
        visits = new int[KINDS][geometry.size()];
        emptiedAt = other.emptiedAt.clone();
        ownRepetition = other.ownRepetition;
        enemyRepetition = other.enemyRepetition;
        twoSquares = other.twoSquares;
        plies = other.plies;
        quietPlies = other.quietPlies;
    }

    private TrackedPiece place(TrackedPiece piece) {
        homes[piece.home] = piece;
        if (piece.cell != TrackedPiece.GONE) {
            board[piece.cell] = piece;
        }
        return piece;
    }

    @Nullable
    TrackedPiece at(int cell) {
        return board[cell];
    }

    @Nullable
    TrackedPiece startedAt(int cell) {
        return homes[cell];
    }

    /** The enemies whose kinds are not known, on the board or off it. */
    List<TrackedPiece> unknown() {
        return enemies.stream().filter(piece -> !piece.isKnown()).toList();
    }

    /** How many of those are of each kind. */
    int[] unknownCounts() {
        int[] counts = rules.army.clone();
        for (TrackedPiece piece : enemies) {
            if (piece.isKnown()) {
                counts[piece.kind()]--;
            }
        }
        return counts;
    }

    int ownFlag() {
        return own.stream().filter(piece -> piece.kind() == FLAG).findFirst().orElseThrow().home;
    }

    boolean isOwnBarrier(int cell) {
        TrackedPiece piece = board[cell];
        return piece != null && piece.own && piece.kind() == ArmyRules.BARRIER;
    }

    /** Whether a piece is on the board and may be able to move, now or later. */
    boolean canMove(TrackedPiece piece) {
        return piece.cell != TrackedPiece.GONE && (piece.kinds & MOBILE) != 0 && !geometry.headquarters[piece.cell];
    }

    int plies() {
        return plies;
    }

    int quietPlies() {
        return quietPlies;
    }

    /** For how many plies a piece that has never left this cell has had room to. */
    int idlePlies(int cell) {
        int idle = 0;
        for (int neighbour : geometry.neighbours[cell]) {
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

    int repetition(boolean ours) {
        return ours ? ownRepetition : enemyRepetition;
    }

    void follow(int from, int to, @Nullable Combat combat) {
        TrackedPiece mover = requireNonNull(board[from]);
        noteMovement(mover, from, to);
        if (mover.own) {
            ownRepetition = TwoSquaresRule.after(ownRepetition, from, to);
            visits[mover.kind()][to]++;
        } else {
            twoSquares &= !TwoSquaresRule.bans(enemyRepetition, from, to);
            enemyRepetition = TwoSquaresRule.after(enemyRepetition, from, to);
        }
        board[from] = null;
        quietPlies++;
        emptiedAt[from] = Math.min(emptiedAt[from], ++plies);
        if (combat == null || fight(mover, requireNonNull(board[to]), combat)) {
            board[to] = mover;
            mover.cell = to;
        }
        if (combat == null && !mover.own) {
            BehaviourEvidence.note(this, mover, from);
        }
    }

    /** Learns from the board after an attack: a Luzhanqi flag is shown exactly when its marshal has fallen. */
    void noteFlag(Board seen) {
        if (rules.showsCombat() || lastFallen == null) {
            return;
        }
        for (Board.Piece shownPiece : seen.pieces()) {
            if (shownPiece.seat() != seat && shownPiece.kind() == FLAG) {
                requireNonNull(board[shownPiece.cell()]).kinds = 1 << FLAG;
                if (enemies.stream()
                        .noneMatch(piece -> piece.cell == TrackedPiece.GONE
                                && ArmyRules.has(piece.kinds, MARSHAL)
                                && piece.isKnown())) {
                    lastFallen.kinds = 1 << MARSHAL;
                }
                return;
            }
        }
        enemies.stream()
                .filter(piece -> piece.cell == TrackedPiece.GONE)
                .forEach(piece -> piece.narrow(~(1 << MARSHAL)));
    }

    private void noteMovement(TrackedPiece mover, int from, int to) {
        int able = 1 << rules.sapper;
        for (int[] line : geometry.lines[from]) {
            for (int i = 0; i < line.length && (i == 0 || board[line[i - 1]] == null); i++) {
                if (line[i] == to) {
                    able = i == 0 ? MOBILE : rules.runners;
                }
            }
        }
        mover.narrow(able);
        mover.firstMovedAt = mover.moved ? mover.firstMovedAt : plies;
        mover.lastMovedAt = plies;
        mover.moved = true;
        mover.exposed |= able != MOBILE;
        mover.steps++;
    }

    /** Settles a combat, and tells whether the attacker moves in. */
    private boolean fight(TrackedPiece attacker, TrackedPiece defender, Combat combat) {
        TrackedPiece enemy = attacker.own ? defender : attacker;
        attacker.kinds = combat.attacker() == Board.UNKNOWN ? attacker.kinds : 1 << combat.attacker();
        defender.kinds = combat.defender() == Board.UNKNOWN ? defender.kinds : 1 << combat.defender();
        int fitting = 0;
        for (int kind = 0; kind < FLAG; kind++) {
            Outcome outcome = attacker.own ? rules.fight(attacker.kind(), kind) : rules.fight(kind, defender.kind());
            fitting |= outcome == combat.outcome() ? 1 << kind : 0;
        }
        enemy.narrow(fitting);
        attacker.exposed = true;
        defender.exposed = true;
        if (combat.outcome() != Outcome.LOST) {
            board[defender.cell] = null;
            defender.cell = TrackedPiece.GONE;
        }
        if (combat.outcome() != Outcome.WON) {
            attacker.cell = TrackedPiece.GONE;
        }
        lastFallen = enemy.cell == TrackedPiece.GONE ? enemy : lastFallen;
        quietPlies = 0;
        Arrays.stream(visits).forEach(cells -> Arrays.fill(cells, 0));
        enemies.forEach(piece -> piece.evasions *= 0.7f);
        return combat.outcome() == Outcome.WON;
    }
}
