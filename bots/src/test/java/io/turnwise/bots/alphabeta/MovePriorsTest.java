package io.turnwise.bots.alphabeta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
}
