package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Network;

/**
 * What a user may choose of a training.
 *
 * @param width how many neurons the network has in each view
 * @param nodes how many nodes a move of self-play searches by the end; it starts with half as many
 * @param replay how many positions are remembered at most
 * @param teacherPercent for how much of the training the game's present weights play in the new network's place
 */
record LearnerSettings(int width, int nodes, int replay, int teacherPercent) {
    LearnerSettings {
        if (width < Network.LANES || width > 1024 || width % Network.LANES != 0) {
            throw new IllegalArgumentException("a width is a multiple of 4 from 4 to 1024, not " + width);
        }
        if (nodes < 1) {
            throw new IllegalArgumentException("self-play needs at least one node a move, not " + nodes);
        }
        if (teacherPercent > 100) {
            throw new IllegalArgumentException("the teacher plays 0 to 100 per cent, not " + teacherPercent);
        }
    }
}
