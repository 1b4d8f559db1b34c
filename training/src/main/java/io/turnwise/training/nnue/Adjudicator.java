package io.turnwise.training.nnue;

import io.turnwise.bots.nnue.Network;

/** Says when a game of self-play has nothing more to teach: it has long looked won, or looked level without progress. */
final class Adjudicator {
    private static final int WON = 4 * Network.SCORE_SCALE;
    private static final int WON_PLIES = 4;
    private static final int LEVEL = Network.SCORE_SCALE / 10;
    private static final int LEVEL_PLIES = 10;
    private static final int STALLED_PLIES = 16;

    private final boolean endsLevelGames;
    private int won;
    private int level;

    /** @param endsLevelGames false where long, level manoeuvring is how games are won, and so has to be learnt */
    Adjudicator(boolean endsLevelGames) {
        this.endsLevelGames = endsLevelGames;
    }

    /** Takes each ply's score in turn, with the plies that have gone by without progress. */
    boolean isSettled(int score, int quietPlies) {
        won = Math.abs(score) > WON ? won + 1 : 0;
        level = Math.abs(score) < LEVEL && quietPlies > STALLED_PLIES ? level + 1 : 0;
        return won >= WON_PLIES || (endsLevelGames && level >= LEVEL_PLIES);
    }
}
