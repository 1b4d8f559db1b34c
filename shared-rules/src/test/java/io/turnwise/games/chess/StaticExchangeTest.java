package io.turnwise.games.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.rules.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticExchangeTest {
    private static final int[] VALUES = {0, 9, 5, 3, 3, 1};

    private final Chess chess = new Chess();

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "an undefended pawn,               4k3/8/8/3p4/8/8/3R4/4K3 w - - 0 1,      d2-d5,    1",
        "a defended pawn,                  4k3/8/4p3/3p4/8/8/3R4/4K3 w - - 0 1,    d2-d5,   -4",
        "a rook behind a rook,             3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1,    d2-d5,    1",
        "the least piece recaptures,       3qk3/8/5n2/3p4/8/8/3R4/3RK3 w - - 0 1,  d2-d5,   -4",
        "a king recaptures,                8/8/4k3/3p4/8/8/3R4/4K3 w - - 0 1,      d2-d5,   -4",
        "but not on a defended square,     8/8/4k3/3p4/8/8/3R4/3RK3 w - - 0 1,     d2-d5,    1",
        "a quiet move into an attack,      4k3/8/4p3/8/8/2N5/8/4K3 w - - 0 1,      c3-d5,   -3",
        "en passant opens the file,        3rk3/8/8/3pP3/8/8/8/3RK3 w - d6 0 1,    e5-d6,    1",
        "a promotion,                      7k/P7/8/8/8/8/8/4K3 w - - 0 1,          a7-a8=q,  8",
        "a promotion that is taken,        3r3k/P7/8/8/8/8/8/4K3 w - - 0 1,        a7-a8=q, -1",
        "castling does not take the rook,  4k3/8/8/8/8/8/8/4K2R w K - 0 1,         e1-g1,    0"
    })
    void anExchangeIsPlayedOut(String what, String fen, String move, int gain) {
        Position position = chess.parse(fen);

        assertThat(position.exchange(position.parseMove(move), VALUES)).as(what).isEqualTo(gain);
    }
}
