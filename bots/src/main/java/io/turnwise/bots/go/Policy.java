package io.turnwise.bots.go;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.SortedMap;

/**
 * The weights of both policies, by the keys of {@link MoveFeatures}. It is immutable.
 *
 * <p>Format 1 of its file is big-endian: {@code TWGO}, the format as four bytes, and then for each feature its key in
 * four bytes and its weight in one, in sixteenths.
 */
public final class Policy {
    public static final String EXTENSION = ".policy";

    private static final int MAGIC = 0x5457474F;
    private static final int FORMAT = 1;
    private static final int HEADER_BYTES = 8;
    private static final int FEATURE_BYTES = 5;
    private static final float SCALE = 16;

    /** Open addressing. A slot has a key in its upper half and a weight in its lowest byte, or is 0. */
    private final long[] slots;

    /** Adds up the weights of a move. */
    public final class Sum implements MoveFeatures.Sink {
        private int total;

        @Override
        public boolean add(int key) {
            long slot = slots[find(key)];
            total += (byte) slot;
            return slot != 0;
        }

        /** The sum since the last call. */
        public float take() {
            float sum = total / SCALE;
            total = 0;
            return sum;
        }
    }

    /** @throws IllegalArgumentException if the bytes are not a policy's file */
    public Policy(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        if (file.length % FEATURE_BYTES != HEADER_BYTES % FEATURE_BYTES
                || file.length < HEADER_BYTES
                || in.getInt() != MAGIC
                || in.getInt() != FORMAT) {
            throw new IllegalArgumentException("this is not a whole Go policy of format " + FORMAT);
        }
        slots = new long[4 * Integer.highestOneBit(in.remaining() / FEATURE_BYTES + 1)];
        while (in.hasRemaining()) {
            int key = in.getInt();
            slots[find(key)] = (long) key << 32 | Byte.toUnsignedInt(in.get());
        }
    }

    /** The file of these weights. */
    public static byte[] write(SortedMap<Integer, Float> weights) {
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + FEATURE_BYTES * weights.size());
        out.putInt(MAGIC).putInt(FORMAT);
        for (Map.Entry<Integer, Float> feature : weights.entrySet()) {
            int weight = Math.round(feature.getValue() * SCALE);
            out.putInt(feature.getKey()).put((byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, weight)));
        }
        return out.array();
    }

    public Sum newSum() {
        return new Sum();
    }

    private int find(int key) {
        int mask = slots.length - 1;
        int index = key & mask;
        while (slots[index] != 0 && (int) (slots[index] >> 32) != key) {
            index = (index + 1) & mask;
        }
        return index;
    }
}
