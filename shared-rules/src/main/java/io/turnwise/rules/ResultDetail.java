package io.turnwise.rules;

import java.math.BigDecimal;
import java.util.OptionalDouble;

/** Says why a game ended: in the game's own words where it has them, else in words that fit any game. */
final class ResultDetail {
    private ResultDetail() {}

    static String of(Game game, Position position, Result result, OptionalDouble score) {
        String own = result.equals(position.result()) ? position.resultDetail() : null;
        if (own != null) {
            return own;
        }
        Seat winner = result.winner();
        if (winner != null && score.isPresent()) {
            String margin = BigDecimal.valueOf(Math.abs(score.getAsDouble()))
                    .stripTrailingZeros()
                    .toPlainString();
            return name(game, winner) + " wins by " + margin + (margin.equals("1") ? " point" : " points");
        }
        return winner == null
                ? draw(game, result.reason())
                : win(name(game, winner), name(game, winner.other()), result.reason());
    }

    private static String win(String winner, String loser, Result.Reason reason) {
        return switch (reason) {
            case NO_MOVES -> winner + " wins, as no legal move is left";
            case RESIGNATION -> loser + " resigned";
            case TIMEOUT -> loser + " ran out of time";
            case ADJUDICATION -> "The game was awarded to " + winner;
            case FORFEIT -> loser + " forfeited";
            case SCORE -> winner + " wins on points";
            default -> winner + " won";
        };
    }

    private static String draw(Game game, Result.Reason reason) {
        return switch (reason) {
            case NO_MOVES -> "No legal move is left";
            case REPETITION -> "The same position occurred three times";
            case NO_PROGRESS -> withoutProgress(game.drawRules().quietLimit());
            case MOVE_LIMIT -> "The game reached the limit of " + DrawRules.MOVE_LIMIT + " moves";
            case TIMEOUT -> "Time ran out, but the other side has too little left to win";
            case AGREEMENT -> "The players agreed to a draw";
            case INSUFFICIENT_MATERIAL -> "Neither side has enough left to win";
            case ADJUDICATION -> "The game was ruled a draw";
            case FORFEIT -> "Both sides forfeited";
            case SCORE -> "The count is even";
            default -> "The game is drawn";
        };
    }

    private static String withoutProgress(int plies) {
        return (plies % 2 == 0 ? plies / 2 + " moves by each side" : plies + " moves") + " made no progress";
    }

    private static String name(Game game, Seat seat) {
        return game.description().seatNames().get(seat.ordinal());
    }
}
