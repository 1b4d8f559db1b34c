package io.turnwise.bots.army;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The weights of a softmax regression, each as the factor by which its feature multiplies some odds. Their file is
 * "TWF1" and then each one's logarithm in 1,024ths, in 16 big-endian bits.
 */
public final class Factors {
    private static final int MAGIC = 0x54574631;
    private static final double UNIT = 1024;

    private final float[] factors;

    /** So many that change nothing. */
    public Factors(int size) {
        factors = new float[size];
        Arrays.fill(factors, 1);
    }

    /**
     * Reads what {@link #toBytes()} wrote.
     *
     * @throws IllegalArgumentException if it is anything else, or has another size
     */
    public static Factors fromBytes(byte[] bytes, int size) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (bytes.length != Integer.BYTES + Short.BYTES * size || file.getInt() != MAGIC) {
            throw new IllegalArgumentException("this is not a whole file of " + size + " fitted factors");
        }
        var factors = new Factors(size);
        for (int i = 0; i < size; i++) {
            factors.shift(i, file.getShort() / UNIT);
        }
        return factors;
    }

    public byte[] toBytes() {
        ByteBuffer file = ByteBuffer.allocate(Integer.BYTES + Short.BYTES * factors.length)
                .putInt(MAGIC);
        for (float factor : factors) {
            file.putShort((short) Math.round(UNIT * StrictMath.log(factor)));
        }
        return file.array();
    }

    /** Adds to a factor's logarithm. */
    public void shift(int index, double step) {
        factors[index] *= (float) StrictMath.exp(step);
    }

    float get(int index) {
        return factors[index];
    }
}
