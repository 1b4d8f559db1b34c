package io.turnwise.bots.go;

import static io.turnwise.bots.go.Board.EMPTY;
import static io.turnwise.bots.go.Board.opponent;
import static io.turnwise.bots.go.Points.ADJACENT;
import static io.turnwise.bots.go.Points.PASS;
import static io.turnwise.bots.go.Points.step;

/**
 * Finds the tactical answers to the last move. Each is a point with a set of bits, one for each {@link Kind} and size
 * of the chain at stake. It is not thread-safe.
 */
final class Replies {
    /** Their order is part of the format of trained policies. */
    private enum Kind {
        CAPTURE_LAST_MOVE,
        CAPTURE_IGNORED_ATARI,
        CAPTURE_WITH_ONE_LIBERTY,
        CAPTURE_WITH_TWO_LIBERTIES,
        CAPTURE_WITH_THREE_LIBERTIES,
        ESCAPE_TO_TWO_LIBERTIES,
        ESCAPE_TO_MANY_LIBERTIES,
        EXTEND_TO_TWO_LIBERTIES,
        EXTEND_TO_MANY_LIBERTIES,
        // Each atari comes thrice: its victim can extend to one liberty, to two, or to many.
        TRAP_LAST_MOVE,
        CHASE_LAST_MOVE,
        ATARI_LAST_MOVE,
        TRAP_WITH_TWO_LIBERTIES,
        CHASE_WITH_TWO_LIBERTIES,
        ATARI_WITH_TWO_LIBERTIES,
        TRAP_WITH_THREE_LIBERTIES,
        CHASE_WITH_THREE_LIBERTIES,
        ATARI_WITH_THREE_LIBERTIES,
        RACE_WITH_THREE_LIBERTIES,
        VITAL_POINT
    }

    private static final int SIZE_CLASSES = 3;

    private final Tactics tactics;
    private final PointSet points = new PointSet();
    private final long[] bits = new long[Points.LIMIT];

    Replies(Tactics tactics) {
        this.tactics = tactics;
    }

    /** 0 for one stone, 1 for two or three, and 2 for more. */
    static int sizeClass(int stones) {
        return stones == 1 ? 0 : stones <= 3 ? 1 : 2;
    }

    /** The points of the answers. Some may be illegal. */
    PointSet find(Board board) {
        points.clear();
        if (board.lastMove() != PASS) {
            answer(board, board.lastMove());
        }
        if (board.color(board.moveBeforeLast()) == board.toMove()) {
            followUp(board, board.moveBeforeLast());
        }
        return points;
    }

    long bits(int point) {
        return points.contains(point) ? bits[point] : 0;
    }

    private void answer(Board board, int last) {
        int played = board.chain(last);
        if (board.libertyCount(played) == 1) {
            addCapture(board, played, Kind.CAPTURE_LAST_MOVE, board.stoneCount(played));
        } else if (board.libertyCount(played) == 2) {
            addAtaris(board, played, Kind.TRAP_LAST_MOVE, board.stoneCount(played));
        }
        for (int direction = 0; direction < ADJACENT; direction++) {
            int neighbour = last + step(direction);
            if (board.color(neighbour) == EMPTY) {
                int vital = tactics.vitalPoint(board, neighbour, board.color(last));
                if (vital != PASS) {
                    add(vital, Kind.VITAL_POINT.ordinal(), 1);
                }
            } else if (board.color(neighbour) == board.toMove()
                    && board.libertyCount(board.chain(neighbour)) <= Tactics.MANY
                    && board.isNewChain(last, direction)) {
                defend(board, board.chain(neighbour));
            }
        }
    }

    private void followUp(Board board, int own) {
        for (int direction = 0; direction < ADJACENT; direction++) {
            int chain = board.chain(own + step(direction));
            if (board.libertyCount(chain) == 1 && board.color(chain) == opponent(board.toMove())) {
                addCapture(board, chain, Kind.CAPTURE_IGNORED_ATARI, board.stoneCount(chain));
            }
        }
    }

    private void defend(Board board, int chain) {
        long liberties = board.liberties(chain);
        int count = Liberties.count(liberties);
        int stones = board.stoneCount(chain);
        if (count == 1) {
            addExtension(board, Liberties.sum(liberties), Kind.ESCAPE_TO_TWO_LIBERTIES, stones);
        } else if (count == 2) {
            int higher = Liberties.higher(liberties);
            addExtension(board, higher, Kind.EXTEND_TO_TWO_LIBERTIES, stones);
            addExtension(board, Liberties.sum(liberties) - higher, Kind.EXTEND_TO_TWO_LIBERTIES, stones);
        } else if (stones == 1) {
            return;
        }
        PointSet enemies = tactics.weakNeighbours(board, chain, count);
        for (int i = 0; i < enemies.size(); i++) {
            counterattack(board, enemies.get(i), count, stones);
        }
    }

    private void counterattack(Board board, int enemy, int ownLiberties, int ownStones) {
        switch (board.libertyCount(enemy)) {
            case 1 -> {
                int kind = Kind.CAPTURE_WITH_ONE_LIBERTY.ordinal() + ownLiberties - 1;
                add(Liberties.sum(board.liberties(enemy)), kind, ownStones);
            }
            case 2 -> {
                Kind trap = ownLiberties == 2 ? Kind.TRAP_WITH_TWO_LIBERTIES : Kind.TRAP_WITH_THREE_LIBERTIES;
                addAtaris(board, enemy, trap, ownStones);
            }
            default -> {
                int first = Tactics.anyLiberty(board, enemy);
                long others = board.liberties(enemy) - Liberties.of(first);
                int second = Liberties.higher(others);
                int kind = Kind.RACE_WITH_THREE_LIBERTIES.ordinal();
                int stones = Math.min(ownStones, board.stoneCount(enemy));
                add(first, kind, stones);
                add(second, kind, stones);
                add(Liberties.sum(others) - second, kind, stones);
            }
        }
    }

    private void addCapture(Board board, int victim, Kind kind, int stones) {
        add(Liberties.sum(board.liberties(victim)), kind.ordinal(), stones);
    }

    private void addExtension(Board board, int point, Kind toTwo, int stones) {
        int liberties = Tactics.libertiesAfter(board, point, board.toMove(), PASS);
        if (liberties >= 2) {
            add(point, toTwo.ordinal() + liberties - 2, stones);
        }
    }

    private void addAtaris(Board board, int victim, Kind trap, int stones) {
        int higher = Liberties.higher(board.liberties(victim));
        int lower = Liberties.sum(board.liberties(victim)) - higher;
        int color = board.color(victim);
        add(higher, trap.ordinal() + Math.max(0, Tactics.libertiesAfter(board, lower, color, higher) - 1), stones);
        add(lower, trap.ordinal() + Math.max(0, Tactics.libertiesAfter(board, higher, color, lower) - 1), stones);
    }

    private void add(int point, int kind, int stones) {
        bits[point] = bits(point) | 1L << (kind * SIZE_CLASSES + sizeClass(stones));
        points.add(point);
    }
}
