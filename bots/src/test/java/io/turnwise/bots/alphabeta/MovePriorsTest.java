package io.turnwise.bots.alphabeta;

import static io.turnwise.bots.Fixtures.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.bots.Fixtures;
import io.turnwise.bots.nnue.Network;
import io.turnwise.rules.Game;
import io.turnwise.rules.History;
import io.turnwise.rules.Position;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MovePriorsTest {
    @Test
    void aFileKeepsEachLogitAsFarAsAByteCan() {
        var logits = new double[MovePriors.SLOTS];
        logits[MovePriors.slot(7, 0)] = -1.5;
        logits[MovePriors.slot(7, 1)] = 100;

        MovePriors priors = MovePriors.fromBytes(MovePriors.rounded(logits).toBytes());

        assertThat(priors.of(7, 0)).isEqualTo(-30);
        assertThat(priors.of(7, 1)).isEqualTo(Byte.MAX_VALUE);
        assertThat(priors.of(8, 0)).isZero();
    }

    @Test
    void aFileThatIsCutOffOrOfAnotherKindIsRefused() {
        byte[] whole = MovePriors.UNIFORM.toBytes();

        assertThatThrownBy(() -> MovePriors.fromBytes(Arrays.copyOf(whole, 100)))
                .hasMessageContaining("move priors");
        assertThatThrownBy(() -> MovePriors.fromBytes(new byte[whole.length])).hasMessageContaining("move priors");
    }

    @Test
    void withoutAHistoryQuietMovesAreTriedByTheirPriors() {
        Game turnover = game("turnover");
        Network network = Network.trained(turnover).orElseThrow();
        Position start = turnover.start();
        var state = new SearchState(turnover, network);
        state.reset(start, new History(turnover.drawRules(), start), 0);
        long[] moves = Fixtures.legalMoves(start);
        var logits = new double[MovePriors.SLOTS];
        for (int i = 0; i < moves.length; i++) {
            logits[MovePriors.slot(moves[i], 0)] = -0.1 * i;
        }
        var picker = new MovePicker(network, MovePriors.rounded(logits), new MoveHistory());

        picker.startAll(state, Position.NO_MOVE);

        assertThat(Arrays.stream(moves).map(unused -> picker.next(start)).toArray())
                .containsExactly(moves);
    }
}
