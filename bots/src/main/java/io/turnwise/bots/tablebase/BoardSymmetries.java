package io.turnwise.bots.tablebase;

import io.turnwise.bots.nnue.Features;
import io.turnwise.games.morris.Points;
import io.turnwise.rules.Game;

/** The symmetries of the Morris board, applied to sets of points. A set has a bit for each cell. */
final class BoardSymmetries {
    /** By symmetry, byte of a set and the value of that byte. */
    private final int[][] images;

    BoardSymmetries(Game game) {
        var features = new Features(game);
        images = new int[features.symmetries()][3 * 256];
        for (int symmetry = 0; symmetry < images.length; symmetry++) {
            for (int point = 0; point < Points.COUNT; point++) {
                int image = features.imageOfCell(symmetry, point);
                for (int bits = 0; bits < 256; bits++) {
                    images[symmetry][point / 8 * 256 + bits] |= (bits >> (point % 8) & 1) << image;
                }
            }
        }
    }

    int symmetries() {
        return images.length;
    }

    int image(int symmetry, int points) {
        int[] table = images[symmetry];
        return table[points & 255] | table[256 + (points >> 8 & 255)] | table[512 + (points >> 16)];
    }
}
