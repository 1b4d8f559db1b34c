package io.turnwise.bots.army;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    private static final long KEY = SearchBoard.mix(1);
    private static final int MOVE = MoveGenerator.of(98, 99);

    private final TranspositionTable table = new TranspositionTable(4);

    @Test
    void aValueHoldsInItsOwnContextAndUpToItsDepth() {
        table.store(KEY, 7, 5, MOVE, -0.5f, -1, 1);

        assertThat(table.probe(KEY, 7, 4, -1, 1)).isEqualTo(-0.5f);
        assertThat(table.probe(KEY, 7, 6, -1, 1)).isNaN();
        assertThat(table.probe(KEY, 8, 4, -1, 1)).isNaN();
        assertThat(table.move(KEY)).isEqualTo(MOVE);
        assertThat(table.move(KEY + 1)).isEqualTo(MoveGenerator.PASS);
    }

    @Test
    void aBoundSettlesOnlyWindowsThatItLiesBeyond() {
        table.store(KEY, 0, 1, MOVE, 2, 0, 1);
        assertThat(table.probe(KEY, 0, 1, 0, 2)).isEqualTo(2);
        assertThat(table.probe(KEY, 0, 1, 2.5f, 3)).isNaN();

        table.store(KEY, 0, 1, MOVE, -1, 0, 1);
        assertThat(table.probe(KEY, 0, 1, -1, 1)).isEqualTo(-1);
        assertThat(table.probe(KEY, 0, 1, -3, -2)).isNaN();
    }
}
