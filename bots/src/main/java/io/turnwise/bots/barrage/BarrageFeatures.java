package io.turnwise.bots.barrage;

import static io.turnwise.bots.barrage.BarrageBoard.CHANCES;
import static io.turnwise.bots.barrage.BarrageBoard.ENEMY_TYPES;
import static io.turnwise.bots.barrage.BarrageBoard.KINDS;
import static io.turnwise.bots.barrage.BarrageBoard.OWN_TYPES;
import static io.turnwise.bots.barrage.BarrageBoard.TYPES;
import static io.turnwise.bots.barrage.BarrageBoard.distance;

import io.turnwise.bots.army.SeatView;
import io.turnwise.bots.barrage.BarrageBoard.Piece;
import java.util.Arrays;
import java.util.List;

/**
 * The inputs of Barrage's network: a plane for each type of piece, over the whole board and in a window around each
 * piece and each move's end; and what no window holds, such as distances, open lines and the odds of a fight.
 */
public final class BarrageFeatures {
    private static final int ODDS = CHANCES * CHANCES;
    private static final int GAPS = 12;
    private static final int BEARINGS = 2 * 6;
    private static final int LEADS = 7;
    private static final int NOWHERE = -1;

    // Where each family begins, and what tells its features apart. First the situation's.
    private static final int ENEMY_PLANES = 0; // type, cell
    private static final int ENEMY_COUNT = ENEMY_PLANES + ENEMY_TYPES * 100; // kind, how many
    private static final int QUIET = ENEMY_COUNT + KINDS * 3; // plies, in tens

    // A piece's.
    private static final int OWN_PLANES = QUIET + 11; // kind, cell
    private static final int OWN_TYPE = OWN_PLANES + KINDS * 100; // type, repeats
    private static final int WINDOW = OWN_TYPE + OWN_TYPES * 4; // type, offset
    private static final int ENEMY_GAP = WINDOW + TYPES * 25; // own type, enemy type, gap
    private static final int ODDS_GAP = ENEMY_GAP + OWN_TYPES * ENEMY_TYPES * GAPS; // kind, odds, gap
    private static final int FLAG_GAP = ODDS_GAP + KINDS * ODDS * GAPS; // kind, chance of the Flag, gap
    private static final int FRIEND_GAP = FLAG_GAP + KINDS * CHANCES * GAPS; // kind, its kind, gap
    private static final int LINE = FRIEND_GAP + KINDS * KINDS * GAPS; // kind, enemy type
    private static final int RACE = LINE + KINDS * ENEMY_TYPES; // odds, lead in the race to our Flag
    private static final int LAST_MOVER = RACE + ODDS * LEADS; // its repeats, bearing

    // A move's.
    private static final int ARRIVAL = LAST_MOVER + 4 * BEARINGS; // kind, cell
    private static final int MANNER = ARRIVAL + KINDS * 100; // type, forward or back, is a run
    private static final int RETURN = MANNER + OWN_TYPES * 6; // repeats
    private static final int TO_WINDOW = RETURN + 4; // type, offset
    private static final int TO_ENEMY = TO_WINDOW + TYPES * 25; // own type, enemy type, bearing
    private static final int TO_ODDS = TO_ENEMY + OWN_TYPES * ENEMY_TYPES * BEARINGS; // kind, odds, bearing
    private static final int TO_FLAG = TO_ODDS + KINDS * ODDS * BEARINGS; // kind, chance of the Flag, bearing
    private static final int TO_FRIEND = TO_FLAG + KINDS * CHANCES * BEARINGS; // kind, its kind, bearing
    private static final int TO_LINE = TO_FRIEND + KINDS * KINDS * BEARINGS; // kind, enemy type, chance of the Flag
    private static final int TO_RACE = TO_LINE + KINDS * ENEMY_TYPES * CHANCES; // odds, lead, is homeward
    private static final int OPEN_FLAG = TO_RACE + ODDS * LEADS * 2; // type of the enemy that could run at it
    public static final int COUNT = OPEN_FLAG + ENEMY_TYPES;

    private final BarrageBoard board;
    private final int[] features = new int[16 * (OWN_TYPES + 1)];
    private int size;

    private BarrageFeatures(SeatView view) {
        board = new BarrageBoard(view);
    }

    public static Decision of(SeatView view, List<String> legalMoves) {
        var finder = new BarrageFeatures(view);
        Piece[] own = finder.board.own;
        var moves = new int[legalMoves.size()][];
        var movers = new int[moves.length];
        for (int i = 0; i < moves.length; i++) {
            int from = finder.board.from(legalMoves.get(i));
            while (own[movers[i]].cell != from) {
                movers[i]++;
            }
            moves[i] = finder.move(own[movers[i]], finder.board.to(legalMoves.get(i)));
        }
        int[][] pieces = Arrays.stream(own).map(finder::piece).toArray(int[][]::new);
        return new Decision(finder.situation(view.quietPlies()), pieces, moves, movers);
    }

    private int[] situation(int quietPlies) {
        var counts = new float[KINDS];
        for (Piece enemy : board.enemies) {
            add(ENEMY_PLANES + 100 * enemy.type + enemy.cell);
            Rows.add(counts, enemy.probabilities);
        }
        for (int kind = 0; kind < KINDS; kind++) {
            add(ENEMY_COUNT + 3 * kind + Math.min(Math.round(counts[kind]), 2));
        }
        add(QUIET + Math.min(quietPlies / 10, 10));
        return take();
    }

    private int[] piece(Piece piece) {
        add(OWN_PLANES + 100 * piece.kind + piece.cell);
        add(OWN_TYPE + 4 * piece.type + piece.repeats);
        for (Piece friend : board.own) {
            if (friend != piece) {
                addWindow(WINDOW, piece.cell, friend.cell, friend.type);
                add(FRIEND_GAP + GAPS * (KINDS * piece.kind + friend.kind) + gap(piece.cell, friend.cell));
            }
        }
        for (Piece enemy : board.enemies) {
            int gap = gap(piece.cell, enemy.cell);
            addWindow(WINDOW, piece.cell, enemy.cell, OWN_TYPES + enemy.type);
            add(ENEMY_GAP + GAPS * (ENEMY_TYPES * piece.type + enemy.type) + gap);
            add(ODDS_GAP + GAPS * (ODDS * piece.kind + enemy.odds[piece.kind]) + gap);
            if (!enemy.moved) {
                add(FLAG_GAP + GAPS * (CHANCES * piece.kind + enemy.flagChance()) + gap);
            } else {
                add(RACE + race(piece, piece.cell, enemy));
            }
            if (board.isOpen(piece.cell, enemy.cell, NOWHERE, NOWHERE)) {
                add(LINE + ENEMY_TYPES * piece.kind + enemy.type);
            }
            if (enemy.cameFrom >= 0) {
                add(LAST_MOVER + BEARINGS * enemy.repeats + bearing(enemy.cameFrom, enemy.cell, piece.cell));
            }
        }
        return take();
    }

    private int[] move(Piece piece, int to) {
        int from = piece.cell;
        add(ARRIVAL + 100 * piece.kind + to);
        add(MANNER + 6 * piece.type + 2 * (Integer.signum(to / 10 - from / 10) + 1) + (distance(from, to) > 1 ? 1 : 0));
        if (to == piece.cameFrom) {
            add(RETURN + piece.repeats);
        }
        for (Piece friend : board.own) {
            if (friend != piece && (friend.cell == board.flag || distance(to, friend.cell) <= 4)) {
                addWindow(TO_WINDOW, to, friend.cell, friend.type);
                add(TO_FRIEND + BEARINGS * (KINDS * piece.kind + friend.kind) + bearing(from, to, friend.cell));
            }
        }
        for (Piece enemy : board.enemies) {
            addEnemy(piece, to, enemy);
        }
        return take();
    }

    private void addEnemy(Piece piece, int to, Piece enemy) {
        int bearing = bearing(piece.cell, to, enemy.cell);
        add(TO_ODDS + BEARINGS * (ODDS * piece.kind + enemy.odds[piece.kind]) + bearing);
        if (enemy.moved || distance(to, enemy.cell) <= 2) {
            addWindow(TO_WINDOW, to, enemy.cell, OWN_TYPES + enemy.type);
            add(TO_ENEMY + BEARINGS * (ENEMY_TYPES * piece.type + enemy.type) + bearing);
        }
        if (enemy.flagChance() > (distance(to, enemy.cell) <= 2 ? 0 : 1)) {
            add(TO_FLAG + BEARINGS * (CHANCES * piece.kind + enemy.flagChance()) + bearing);
        }
        if (enemy.moved) {
            boolean homeward = distance(to, board.flag) < distance(piece.cell, board.flag);
            add(TO_RACE + 2 * race(piece, to, enemy) + (homeward ? 1 : 0));
        }
        if (board.isOpen(to, enemy.cell, piece.cell, NOWHERE)) {
            add(TO_LINE + CHANCES * (ENEMY_TYPES * piece.kind + enemy.type) + enemy.flagChance());
        }
        if (enemy.mayRun() && enemy.cell != to && board.isOpen(enemy.cell, board.flag, piece.cell, to)) {
            add(OPEN_FLAG + enemy.type);
        }
    }

    /** The odds against an enemy, and by how many steps a piece on a cell is nearer to our Flag than it. */
    private int race(Piece piece, int cell, Piece enemy) {
        int lead = distance(enemy.cell, board.flag) - distance(cell, board.flag);
        return LEADS * enemy.odds[piece.kind] + Math.max(-3, Math.min(3, lead)) + 3;
    }

    private void addWindow(int family, int centre, int cell, int type) {
        int right = cell % 10 - centre % 10;
        int up = cell / 10 - centre / 10;
        if (Math.abs(right) <= 2 && Math.abs(up) <= 2) {
            add(family + 25 * type + 5 * (up + 2) + right + 2);
        }
    }

    /** A distance, of which only the parity is kept when it is long. That decides who can catch whom. */
    private static int gap(int one, int other) {
        int distance = distance(one, other);
        return distance <= GAPS - 2 ? distance - 1 : GAPS - 2 + distance % 2;
    }

    /** How far from a cell a move ends, and whether that is nearer than before. */
    private static int bearing(int from, int to, int cell) {
        int after = distance(to, cell);
        return 2 * (after <= 3 ? after : after <= 6 ? 4 : 5) + (after < distance(from, cell) ? 1 : 0);
    }

    private void add(int feature) {
        features[size++] = feature;
    }

    private int[] take() {
        int[] taken = Arrays.copyOf(features, size);
        size = 0;
        return taken;
    }
}
