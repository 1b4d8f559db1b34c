package io.turnwise.bots.barrage;

import java.nio.ByteBuffer;

/**
 * A network of three rectified layers over sparse planes.
 *
 * <ol>
 *   <li>Each of the mover's pieces has neurons that sum the rows of its features: a convolution that is computed only
 *       where a piece stands.
 *   <li>The trunk is a dense layer over the sum of those, with the features of the situation. It gives the value.
 *   <li>Each move has a dense layer over the trunk and its own piece, with the features of the move. It gives the
 *       logit.
 * </ol>
 *
 * Its file is "TWP1" and then the rows, each weight in 4,096ths, in 16 big-endian bits.
 */
public final class PieceNetwork {
    public static final String EXTENSION = ".network";
    public static final int BARRAGE_WIDTH = 64;

    private static final int MAGIC = 0x54575031;
    private static final float UNIT = 4096;

    /** One for each feature, and then those of each layer. A dense layer has a row for each of its inputs. */
    public final float[][] rows;

    public final int width;
    public final int piecesToTrunk;
    public final int trunkToMove;
    public final int pieceToMove;
    public final int valueOutput;
    public final int logitOutput;

    /**
     * One whose weights are all 0.
     *
     * @param width a multiple of 4
     */
    public PieceNetwork(int features, int width) {
        this.width = width;
        piecesToTrunk = features;
        trunkToMove = piecesToTrunk + width;
        pieceToMove = trunkToMove + width;
        valueOutput = pieceToMove + width;
        logitOutput = valueOutput + 1;
        rows = new float[logitOutput + 1][width];
    }

    /**
     * Barrage's, from what {@link #toBytes()} wrote.
     *
     * @throws IllegalArgumentException if it is anything else
     */
    public static PieceNetwork fromBytes(byte[] bytes) {
        var network = new PieceNetwork(BarrageFeatures.COUNT, BARRAGE_WIDTH);
        ByteBuffer file = ByteBuffer.wrap(bytes);
        if (bytes.length != network.fileSize() || file.getInt() != MAGIC) {
            throw new IllegalArgumentException("this is not a whole file of Barrage's network");
        }
        for (float[] row : network.rows) {
            for (int i = 0; i < row.length; i++) {
                row[i] = file.getShort() / UNIT;
            }
        }
        return network;
    }

    public byte[] toBytes() {
        ByteBuffer file = ByteBuffer.allocate(fileSize()).putInt(MAGIC);
        for (float[] row : rows) {
            for (float weight : row) {
                file.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight * UNIT))));
            }
        }
        return file.array();
    }

    private int fileSize() {
        return Integer.BYTES + Short.BYTES * rows.length * width;
    }

    public Activations forward(Decision decision) {
        return new Activations(decision);
    }

    private float[] dense(float[] sum, int layer, float[] inputs) {
        for (int i = 0; i < width; i++) {
            if (inputs[i] > 0) {
                Rows.add(sum, inputs[i], rows[layer + i]);
            }
        }
        return sum;
    }

    /** Every neuron's output for one decision. */
    public final class Activations {
        public final float[][] pieces;
        public final float[] pool = new float[width];
        public final float[] trunk;
        public final float[][] moves;
        public final double[] logits;

        private Activations(Decision decision) {
            pieces = new float[decision.pieces().length][];
            for (int piece = 0; piece < pieces.length; piece++) {
                pieces[piece] = Rows.rectify(Rows.gather(new float[width], rows, decision.pieces()[piece]));
                Rows.add(pool, pieces[piece]);
            }
            trunk = Rows.rectify(dense(Rows.gather(new float[width], rows, decision.situation()), piecesToTrunk, pool));

            moves = new float[decision.moves().length][];
            logits = new double[moves.length];
            float[] common = dense(new float[width], trunkToMove, trunk);
            var byPiece = new float[pieces.length][];
            for (int move = 0; move < moves.length; move++) {
                int piece = decision.heads()[move];
                if (byPiece[piece] == null) {
                    byPiece[piece] = dense(common.clone(), pieceToMove, pieces[piece]);
                }
                moves[move] = Rows.rectify(Rows.gather(byPiece[piece].clone(), rows, decision.moves()[move]));
                logits[move] = Rows.dot(moves[move], rows[logitOutput]);
            }
        }

        /** The payoff that the mover can expect, from about -1 to 1. */
        public double value() {
            return Rows.dot(trunk, rows[valueOutput]);
        }
    }
}
