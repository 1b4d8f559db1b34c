package io.turnwise.games.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.turnwise.rules.InvalidPositionException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FenTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 4k3/8/8/8/8/8/8/R3K2R     | w KQ -           | w KQ - 0 1
            false | 4k3/8/8/8/8/8/8/R3K2R     | b QK - 7 0       | b KQ - 7 1
            false | 4k3/8/8/8/8/8/8/R3K2R     | w HAha - 0 1     | w KQ - 0 1
            false | 4k3/8/8/8/8/8/8/R3K1R1    | w KQkq - 0 1     | w Q - 0 1
            false | 4k3/8/8/8/8/8/8/R2K3R     | w KQ - 0 1       | w - - 0 1
            true  | 4k3/8/8/8/8/8/8/R2K3R     | w KQ - 0 1       | w KQ - 0 1
            true  | 4k3/8/8/8/8/8/8/R2K1R1R   | w FA - 0 1       | w FQ - 0 1
            true  | 4k3/8/8/8/8/8/8/R2K1R1R   | w HF - 0 1       | w K - 0 1
            false | 4k3/8/8/3pP3/8/8/8/4K3    | w - d6 0 2       | w - d6 0 2
            false | 4k3/8/8/3p4/8/8/8/4K3     | w - d6 0 2       | w - - 0 2
            false | 4k3/8/8/3nP3/8/8/8/4K3    | w - d6 0 2       | w - - 0 2
            false | 4k3/8/8/3pP3/8/8/8/4K3    | w - h8 0 2       | w - - 0 2
            false | 4k3/8/8/K2pP2r/8/8/8/8    | w - d6 0 2       | w - - 0 2
            """)
    void whatCannotBeUsedIsDropped(boolean chess960, String board, String given, String kept) {
        assertThat(new Chess(chess960).parse(board + " " + given).text()).isEqualTo(board + " " + kept);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4k3/8/8/8/8/8/8/4K3 w               | a FEN is
            4k3/8/8/8/8/8/4K3 w - - 0 1         | 8 ranks
            4k3/8/8/8/8/8/8/4K3 x - - 0 1       | w or b
            4k3/8/8/8/8/8/8/4K3 w X - 0 1       | castling rights
            4k3/8/8/8/8/8/8/4K3 w - e9 0 1      | en passant
            4k3/8/8/8/8/8/8/4K3 w - - -1 1      | half-move clock
            4k3/8/8/8/8/8/8/4K3 w - - 0 one     | move number
            8/8/8/8/8/8/8/4K3 w - - 0 1         | Black must have one king, not 0
            4k3/8/8/8/8/8/8/K3K3 w - - 0 1      | White must have one king, not 2
            4k2P/8/8/8/8/8/8/4K3 w - - 0 1      | h8
            4k3/8/8/8/8/8/4R3/4K3 w - - 0 1     | Black is in check
            """)
    void aBadPositionIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> new Chess().parse(text))
                .isInstanceOf(InvalidPositionException.class)
                .hasMessageContaining(cause);
    }
}
