package io.turnwise.bots.army;

import static io.turnwise.bots.army.ArmyRules.FLAG;

/**
 * The cells from which a Scout could run at a likely Flag, were the movable pieces out of its way. Of a Scout's many
 * quiet runs, the search tries only those that end on one.
 */
final class FlagLines {
    private static final float LIKELY = 0.25f;

    /** By the attacking side and cell. */
    private final boolean[][] cells;

    private final boolean[] any = new boolean[2];

    FlagLines(ArmyRules rules, SearchBoard board, Beliefs beliefs) {
        cells = new boolean[2][rules.geometry.size()];
        for (int cell = 0; cell < rules.geometry.size() && !rules.allRun(); cell++) {
            int piece = board.at(cell);
            if (ArmyRules.has(piece, FLAG)
                    && (!PackedPiece.is(piece, PackedPiece.ENEMY) || beliefs.at(cell)[FLAG] >= LIKELY)) {
                for (int[] line : rules.geometry.lines[cell]) {
                    mark(PackedPiece.side(piece) ^ 1, line, board);
                }
            }
        }
    }

    private void mark(int side, int[] line, SearchBoard board) {
        for (int cell : line) {
            if (board.at(cell) != PackedPiece.NONE && !PackedPiece.is(board.at(cell), PackedPiece.WALKS)) {
                return;
            }
            cells[side][cell] = true;
            any[side] = true;
        }
    }

    boolean existFor(int side) {
        return any[side];
    }

    boolean include(int side, int cell) {
        return cells[side][cell];
    }
}
