package io.turnwise.games.chess;

import java.util.Locale;

/** The 960 starts of Chess960, by Scharnagl's numbers. */
final class StartingArrays {
    static final int COUNT = 960;
    static final int USUAL = 518;

    /** The ten orders of the five pieces that are left once the bishops and the queen stand. */
    private static final String[] REST = {
        "NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"
    };

    private StartingArrays() {}

    static String fen(int number) {
        int lightBishop = 2 * (number % 4) + 1;
        int darkBishop = 2 * (number / 4 % 4);
        String white = new StringBuilder(REST[number / 96])
                .insert(number / 16 % 6, 'Q')
                .insert(Math.min(lightBishop, darkBishop), 'B')
                .insert(Math.max(lightBishop, darkBishop), 'B')
                .toString();
        return white.toLowerCase(Locale.ROOT) + "/pppppppp/8/8/8/8/PPPPPPPP/" + white + " w KQkq - 0 1";
    }
}
