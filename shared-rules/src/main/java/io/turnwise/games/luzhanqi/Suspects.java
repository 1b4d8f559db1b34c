package io.turnwise.games.luzhanqi;

import static io.turnwise.games.luzhanqi.Terrain.GRID;
import static java.util.Objects.requireNonNull;

import io.turnwise.rules.Board;
import io.turnwise.rules.Combat;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Observation;
import io.turnwise.rules.Seat;
import io.turnwise.rules.Turn;
import java.util.Arrays;
import java.util.List;

/**
 * What a seat's history proves about each of the enemy's 25 pieces: those on the board, those that have fallen, and
 * those that a starting position left out.
 */
final class Suspects {
    static final int COUNT = Kinds.ARMY.length();
    static final int NOBODY = -1;

    private static final int ANY = (1 << Kinds.COUNT) - 1;
    private static final int MARSHAL = 1 << Kinds.MARSHAL;
    private static final int MINE = 1 << Kinds.MINE;
    private static final int FLAG = 1 << Kinds.FLAG;

    private final Seat enemy;

    /** For each piece, a bit for each kind that it may be. */
    private final int[] kinds = new int[COUNT];

    private final int[] suspectAt = new int[GRID.size()];
    private long occupied;
    private boolean flagShown;

    Suspects(Observation observation) {
        enemy = observation.seat().other();
        List<Turn> turns = observation.boardTurns();
        begin(observation.boards().get(0), observation.view().ply() > turns.size());
        for (int i = 0; i < turns.size(); i++) {
            follow(turns.get(i), observation.boards().get(i + 1));
        }
    }

    /** The enemy piece on a point, or {@link #NOBODY}. */
    int at(int point) {
        return suspectAt[point];
    }

    boolean mayBe(int suspect, int kind) {
        return (kinds[suspect] >> kind & 1) != 0;
    }

    private void begin(Board board, boolean afterSetups) {
        Arrays.fill(suspectAt, NOBODY);
        int count = 0;
        for (Board.Piece piece : board.pieces()) {
            occupied |= 1L << piece.cell();
            if (piece.seat() == enemy) {
                kinds[count] = mayStandAt(Setup.point(enemy, piece.cell()), afterSetups);
                suspectAt[piece.cell()] = count++;
            }
        }
        flagShown = noteFlag(board);
        Arrays.fill(kinds, count, COUNT, ANY & ~FLAG & ~MARSHAL);
        if (flagShown) {
            kinds[count] = MARSHAL;
        }
    }

    private static int mayStandAt(int index, boolean afterSetups) {
        int kinds = ANY;
        if (index >= 10) {
            kinds &= ~MINE;
        }
        if (index >= 5 || !Terrain.holds(Terrain.HEADQUARTERS, index)) {
            kinds &= ~FLAG;
        }
        return afterSetups && index >= 25 ? kinds & ~(1 << Kinds.BOMB) : kinds;
    }

    private void follow(Turn turn, Board after) {
        int from = GRID.from(requireNonNull(turn.move()));
        int to = GRID.to(turn.move());
        boolean enemyMoves = turn.seat() == enemy;
        int suspect = suspectAt[enemyMoves ? from : to];
        if (enemyMoves) {
            boolean turnsCorner = !Terrain.holds(Terrain.reach(from, occupied, false), to);
            kinds[suspect] &= turnsCorner ? 1 << Kinds.ENGINEER : ~(MINE | FLAG);
        }
        Combat combat = turn.combat();
        Outcome outcome = combat == null ? Outcome.WON : combat.outcome();
        if (combat != null) {
            noteCombat(suspect, combat, enemyMoves);
            if (outcome != (enemyMoves ? Outcome.WON : Outcome.LOST)) {
                noteFall(suspect, after);
            }
        }
        if (outcome != Outcome.LOST) {
            suspectAt[to] = outcome == Outcome.WON ? suspectAt[from] : NOBODY;
            occupied = outcome == Outcome.WON ? occupied | 1L << to : occupied & ~(1L << to);
        }
        suspectAt[from] = NOBODY;
        occupied &= ~(1L << from);
    }

    private void noteCombat(int suspect, Combat combat, boolean attacked) {
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            Outcome outcome = attacked ? Kinds.fight(kind, combat.defender()) : Kinds.fight(combat.attacker(), kind);
            if (outcome != combat.outcome()) {
                kinds[suspect] &= ~(1 << kind);
            }
        }
    }

    /** A fallen piece was the marshal exactly if its fall showed the flag, and was not the flag, as play goes on. */
    private void noteFall(int suspect, Board after) {
        boolean showsFlag = !flagShown && noteFlag(after);
        kinds[suspect] &= showsFlag ? MARSHAL : ~(MARSHAL | FLAG);
        flagShown |= showsFlag;
    }

    private boolean noteFlag(Board board) {
        for (Board.Piece piece : board.pieces()) {
            if (piece.seat() == enemy && piece.kind() == Kinds.FLAG) {
                kinds[suspectAt[piece.cell()]] = FLAG;
                return true;
            }
        }
        return false;
    }
}
