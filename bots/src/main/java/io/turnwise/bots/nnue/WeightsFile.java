package io.turnwise.bots.nnue;

import io.turnwise.rules.Game;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;

/**
 * A network's file, big-endian. In 32 bits each: {@code TWN2}, the rows, the width, the terms and the divisor. Then in
 * 16 bits each: the piece values, the {@link Weights} of the outputs, of the terms and of the rows, and the patterns'.
 *
 * <p>{@code TWN1} is a network of one view. It has only the rows and the width, and no weights for outputs or terms.
 */
final class WeightsFile {
    private static final int ONE_VIEW = 0x54574E31;
    private static final int TWO_VIEWS = 0x54574E32;
    private static final int HEADER_BYTES = 5 * Integer.BYTES;

    private WeightsFile() {}

    static Network read(Game game, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int format = bytes.length < HEADER_BYTES ? 0 : in.getInt();
        if (format != ONE_VIEW && format != TWO_VIEWS) {
            throw new IllegalArgumentException("this is not a file of weights");
        }
        int rows = in.getInt();
        int width = in.getInt();
        int terms = format == ONE_VIEW ? 0 : in.getInt();
        int divisor = format == ONE_VIEW ? 1 : in.getInt();
        var features = new Features(game);
        if (rows != features.rows() && features.isByRegion()) {
            features = Features.byCell(game);
        }
        if (rows != features.rows() || terms > features.terms()) {
            throw new IllegalArgumentException("these weights are not for " + game.id());
        }
        int patternCount = features.patterns().weights();
        long expected = features.kinds()
                + (rows + (format == ONE_VIEW ? 0L : 2L)) * width
                + (long) terms * Weights.TERM_NEURONS
                + patternCount;
        boolean wide = width >= (terms > 0 ? Weights.TERM_NEURONS : Network.LANES) && width % Network.LANES == 0;
        if (!wide || terms < 0 || divisor <= 0 || in.remaining() != Short.BYTES * expected) {
            throw new IllegalArgumentException("the file of weights is cut off or damaged");
        }
        ShortBuffer numbers = in.asShortBuffer();
        short[] pieceValues = take(numbers, features.kinds());
        if (format == ONE_VIEW) {
            short[] hidden = take(numbers, rows * width);
            return new Network(features, pieceValues, Weights.ofOneView(width, hidden, take(numbers, patternCount)));
        }
        short[] outputs = take(numbers, 2 * width);
        short[] termWeights = take(numbers, terms * Weights.TERM_NEURONS);
        short[] hidden = take(numbers, rows * width);
        var weights = new Weights(hidden, termWeights, outputs, divisor, take(numbers, patternCount));
        if (weights.canOverflow(features)) {
            throw new IllegalArgumentException("these weights are so large that a position could overflow them");
        }
        return new Network(features, pieceValues, weights);
    }

    private static short[] take(ShortBuffer numbers, int count) {
        var taken = new short[count];
        numbers.get(taken);
        return taken;
    }

    static byte[] write(Features features, short[] pieceValues, Weights weights) {
        int numbers = pieceValues.length
                + weights.outputs.length
                + weights.terms.length
                + weights.hidden.length
                + features.patterns().weights();
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + Short.BYTES * numbers);
        out.putInt(TWO_VIEWS).putInt(features.rows()).putInt(weights.width());
        out.putInt(weights.terms.length / Weights.TERM_NEURONS).putInt(weights.divisor);
        ShortBuffer rest = out.asShortBuffer();
        rest.put(pieceValues)
                .put(weights.outputs)
                .put(weights.terms)
                .put(weights.hidden)
                .put(weights.patterns);
        return out.array();
    }
}
