package io.turnwise.training.rnad;

import io.turnwise.bots.barrage.Decision;
import io.turnwise.bots.barrage.PieceNetwork;
import io.turnwise.bots.barrage.Rows;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** A {@link PieceNetwork} with its backward pass. */
record TrainablePieceNetwork(PieceNetwork network) implements Network {
    static TrainablePieceNetwork random(int features, int width, RandomGenerator random) {
        var network = new PieceNetwork(features, width);
        for (int row = 0; row < network.rows.length; row++) {
            float spread = row < features ? 0.03f : 0.1f;
            for (int i = 0; i < width; i++) {
                network.rows[row][i] = random.nextFloat(-spread, spread);
            }
        }
        return new TrainablePieceNetwork(network);
    }

    @Override
    public float[][] parameters() {
        return network.rows;
    }

    @Override
    public Network copy() {
        var copy = new PieceNetwork(network.piecesToTrunk, network.width);
        Arrays.setAll(copy.rows, row -> network.rows[row].clone());
        return new TrainablePieceNetwork(copy);
    }

    @Override
    public Pass forward(Decision decision) {
        return new Backpropagation(network, decision, network.forward(decision));
    }

    @Override
    public double value(Decision decision) {
        return network.forward(new Decision(decision.situation(), decision.pieces(), new int[0][], new int[0]))
                .value();
    }

    private record Backpropagation(PieceNetwork network, Decision decision, PieceNetwork.Activations neurons)
            implements Pass {
        @Override
        public double[] logits() {
            return neurons.logits;
        }

        @Override
        public double value() {
            return neurons.value();
        }

        @Override
        public void backward(double[] logitGradients, double valueGradient, float[][] gradient) {
            var moveErrors = new float[neurons.pieces.length][network.width];
            var errors = new float[network.width];
            for (int move = 0; move < neurons.moves.length; move++) {
                output(network.logitOutput, neurons.moves[move], (float) logitGradients[move], errors, gradient);
                features(decision.moves()[move], neurons.moves[move], errors, gradient);
                Rows.add(moveErrors[decision.heads()[move]], errors);
            }
            var commonErrors = new float[network.width];
            Arrays.stream(moveErrors).forEach(row -> Rows.add(commonErrors, row));

            output(network.valueOutput, neurons.trunk, (float) valueGradient, errors, gradient);
            dense(network.trunkToMove, neurons.trunk, commonErrors, errors, gradient);
            features(decision.situation(), neurons.trunk, errors, gradient);
            var poolErrors = new float[network.width];
            dense(network.piecesToTrunk, neurons.pool, errors, poolErrors, gradient);

            for (int piece = 0; piece < neurons.pieces.length; piece++) {
                float[] pieceErrors = poolErrors.clone();
                dense(network.pieceToMove, neurons.pieces[piece], moveErrors[piece], pieceErrors, gradient);
                features(decision.pieces()[piece], neurons.pieces[piece], pieceErrors, gradient);
            }
        }

        /** Adds an output row's gradient, and sets {@code errors} to that in its inputs. */
        private void output(int row, float[] inputs, float derivative, float[] errors, float[][] gradient) {
            Rows.add(gradient[row], derivative, inputs);
            Arrays.fill(errors, 0);
            Rows.add(errors, derivative, network.rows[row]);
        }

        /** Adds a dense layer's gradient, and that in its inputs. A silent input gets none. */
        private void dense(int layer, float[] inputs, float[] errors, float[] inputErrors, float[][] gradient) {
            for (int i = 0; i < inputs.length; i++) {
                if (inputs[i] > 0) {
                    Rows.add(gradient[layer + i], inputs[i], errors);
                    inputErrors[i] += Rows.dot(network.rows[layer + i], errors);
                }
            }
        }

        /** Takes the errors of some neurons back through their rectifiers, and adds them to the rows that fed them. */
        private static void features(int[] features, float[] outputs, float[] errors, float[][] gradient) {
            for (int i = 0; i < errors.length; i++) {
                errors[i] *= Math.signum(outputs[i]);
            }
            for (int feature : features) {
                Rows.add(gradient[feature], errors);
            }
        }
    }
}
