package io.turnwise.bots.barrage;

import io.turnwise.bots.army.SeatView;
import io.turnwise.games.stratego.Field;
import io.turnwise.games.stratego.Kinds;
import io.turnwise.games.stratego.Variant;
import io.turnwise.rules.Combat.Outcome;
import io.turnwise.rules.Grid;
import io.turnwise.rules.Seat;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A seat's view of Barrage, turned so that the seat is at the bottom with its Flag on the left, in small numbers. */
final class BarrageBoard {
    static final int KINDS = 7;
    static final int FLAG = 6;

    /** A kind that is unmoved, moved or exposed. */
    static final int OWN_TYPES = 3 * KINDS;

    /** A known kind, or an unknown piece that has or has not moved. */
    static final int ENEMY_TYPES = KINDS + 2;

    static final int TYPES = OWN_TYPES + ENEMY_TYPES;

    /** How many steps {@link #chance} has. */
    static final int CHANCES = 5;

    /** The game's number for each of our kinds. */
    private static final int[] GAME_KINDS =
            "MGNSYBF".chars().map(Kinds.LETTERS::indexOf).toArray();

    private static final int SCOUT = 3;
    private static final int MOBILE_KINDS = 5;
    private static final Field FIELD = Variant.BARRAGE.field();
    private static final int[][] DISTANCES =
            IntStream.range(0, 100).mapToObj(BarrageBoard::distancesFrom).toArray(int[][]::new);

    final Piece[] own;
    final Piece[] enemies;
    final int flag;

    private final boolean flipsRanks;
    private final boolean flipsFiles;
    private final boolean[] occupied = new boolean[100];

    final class Piece {
        final int cell;
        final int cameFrom;
        final int repeats;
        final boolean moved;

        /** Its kind, or {@link #KINDS} if that is not known. */
        final int kind;

        /** One of {@link #OWN_TYPES} or of {@link #ENEMY_TYPES}. */
        final int type;

        final float[] probabilities = new float[KINDS];

        /** Of an enemy, by our kind: the chance that ours wins by attacking, and that it loses by being attacked. */
        final int[] odds = new int[KINDS];

        private Piece(SeatView.Piece piece, boolean isOwn) {
            cell = turn(piece.cell());
            cameFrom = piece.cameFrom() < 0 ? -1 : turn(piece.cameFrom());
            repeats = Math.min(piece.repeats(), 3);
            moved = piece.moved();
            int known = KINDS;
            for (int other = 0; other < KINDS; other++) {
                probabilities[other] = piece.kinds()[GAME_KINDS[other]];
                known = probabilities[other] > 0.999f ? other : known;
            }
            kind = known;
            if (isOwn) {
                type = 3 * kind + (piece.exposed() ? 2 : moved ? 1 : 0);
            } else {
                type = kind == KINDS && moved ? KINDS + 1 : kind;
                Arrays.setAll(odds, this::oddsFor);
            }
            occupied[cell] = true;
        }

        private int oddsFor(int ownKind) {
            float wins = 0;
            float loses = 0;
            for (int other = 0; other < KINDS; other++) {
                wins += beats(ownKind, other) ? probabilities[other] : 0;
                loses += beats(other, ownKind) ? probabilities[other] : 0;
            }
            return CHANCES * chance(wins) + chance(loses);
        }

        int flagChance() {
            return chance(probabilities[FLAG]);
        }

        boolean mayRun() {
            return probabilities[SCOUT] > 0;
        }
    }

    BarrageBoard(SeatView view) {
        flipsRanks = view.seat() == Seat.SECOND;
        flipsFiles =
                view.own().stream().anyMatch(piece -> piece.kinds()[GAME_KINDS[FLAG]] == 1 && piece.cell() % 10 > 4);
        own = pieces(view.own(), true);
        enemies = pieces(view.enemies(), false);
        flag = Arrays.stream(own)
                .filter(piece -> piece.kind == FLAG)
                .findFirst()
                .orElseThrow()
                .cell;
    }

    private Piece[] pieces(List<SeatView.Piece> pieces, boolean areOwn) {
        return pieces.stream().map(piece -> new Piece(piece, areOwn)).toArray(Piece[]::new);
    }

    int from(String move) {
        return turn(FIELD.grid.from(move));
    }

    int to(String move) {
        return turn(FIELD.grid.to(move));
    }

    private int turn(int cell) {
        return 10 * (flipsRanks ? 9 - cell / 10 : cell / 10) + (flipsFiles ? 9 - cell % 10 : cell % 10);
    }

    /** The steps around the lakes. */
    static int distance(int one, int other) {
        return DISTANCES[one][other];
    }

    /** Whether a Scout could run between two cells, once {@code emptied} is empty and {@code filled} is not. */
    boolean isOpen(int one, int other, int emptied, int filled) {
        if (one == other || (one / 10 != other / 10 && one % 10 != other % 10)) {
            return false;
        }
        int step = Integer.signum(other - one) * (one % 10 == other % 10 ? 10 : 1);
        for (int cell = one + step; cell != other; cell += step) {
            if (cell == filled || (occupied[cell] && cell != emptied) || FIELD.isLake(cell)) {
                return false;
            }
        }
        return true;
    }

    /** From 0 for never to 4 for surely. */
    static int chance(float probability) {
        return probability < 0.001f
                ? 0
                : probability < 0.2f ? 1 : probability < 0.55f ? 2 : probability < 0.999f ? 3 : 4;
    }

    private static boolean beats(int attacker, int defender) {
        return attacker < MOBILE_KINDS && Kinds.fight(GAME_KINDS[attacker], GAME_KINDS[defender]) == Outcome.WON;
    }

    private static int[] distancesFrom(int origin) {
        var distances = new int[100];
        var queue = new ArrayDeque<>(List.of(origin));
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int direction = 0; direction < 4; direction++) {
                int next = FIELD.step(cell, direction);
                if (next != Grid.NO_SQUARE && next != origin && distances[next] == 0) {
                    distances[next] = distances[cell] + 1;
                    queue.add(next);
                }
            }
        }
        return distances;
    }
}
