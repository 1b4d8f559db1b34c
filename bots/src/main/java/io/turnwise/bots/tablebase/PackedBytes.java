package io.turnwise.bots.tablebase;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * A large array of bytes that stays compressed in memory. Blocks are inflated as they are asked for, and 16 MB of them
 * are kept. It is thread-safe.
 *
 * <p>The packed form is the count of blocks, where each begins and the last ends, and then the deflated blocks.
 */
public final class PackedBytes {
    private static final int BLOCK_BYTES = 4096;
    private static final int KEPT_BLOCKS = 4096;

    private final ByteBuffer packed;
    private final AtomicReferenceArray<@Nullable Block> kept = new AtomicReferenceArray<>(KEPT_BLOCKS);

    private static final class Block {
        final int number;
        final byte[] bytes = new byte[BLOCK_BYTES];

        Block(int number) {
            this.number = number;
        }
    }

    public PackedBytes(byte[] packed) {
        this.packed = ByteBuffer.wrap(packed);
    }

    public static byte[] pack(byte[] bytes) {
        int blocks = (bytes.length + BLOCK_BYTES - 1) / BLOCK_BYTES;
        ByteBuffer out = ByteBuffer.allocate(Integer.BYTES * (blocks + 2) + 2 * blocks * BLOCK_BYTES);
        out.putInt(blocks).position(Integer.BYTES * (blocks + 2));
        var deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
        for (int block = 0; block < blocks; block++) {
            out.putInt(Integer.BYTES * (block + 1), out.position());
            deflater.reset();
            deflater.setInput(bytes, block * BLOCK_BYTES, Math.min(BLOCK_BYTES, bytes.length - block * BLOCK_BYTES));
            deflater.finish();
            while (!deflater.finished()) {
                deflater.deflate(out);
            }
        }
        deflater.end();
        out.putInt(Integer.BYTES * (blocks + 1), out.position());
        return Arrays.copyOf(out.array(), out.position());
    }

    /** The byte at an index, from 0 to 255. */
    public int get(int index) {
        int number = index / BLOCK_BYTES;
        Block block = kept.get(number % KEPT_BLOCKS);
        if (block == null || block.number != number) {
            block = inflate(number);
            kept.set(number % KEPT_BLOCKS, block);
        }
        return Byte.toUnsignedInt(block.bytes[index % BLOCK_BYTES]);
    }

    private Block inflate(int number) {
        int start = packed.getInt(Integer.BYTES * (number + 1));
        int end = packed.getInt(Integer.BYTES * (number + 2));
        var block = new Block(number);
        var inflater = new Inflater(true);
        try {
            inflater.setInput(packed.array(), start, end - start);
            inflater.inflate(block.bytes);
            return block;
        } catch (DataFormatException damage) {
            throw new IllegalStateException("an endgame table is damaged", damage);
        } finally {
            inflater.end();
        }
    }
}
