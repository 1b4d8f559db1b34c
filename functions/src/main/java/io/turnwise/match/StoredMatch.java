package io.turnwise.match;

import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.IllegalMoveException;
import io.turnwise.rules.InvalidPositionException;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.SgfException;
import io.turnwise.store.StoreUnavailable;
import io.turnwise.store.Versioned;
import io.turnwise.store.Write;

/** A match as it was read, with the record that it was replayed from. */
record StoredMatch(Match match, GameRecord record, Versioned<MatchHead> item) {
    /**
     * Old variations are dropped to keep the SGF within this. The longest main line fits, and the record stays far
     * inside DynamoDB's item limit and inside the limits on importing it again.
     */
    private static final int MAX_SGF_LENGTH = 112 * 1024;

    static StoredMatch replay(Versioned<MatchHead> item) {
        MatchHead head = item.document().orElseThrow();
        MatchSettings settings = head.settings();
        Game game = Games.find(settings.game(), settings.rulesVersion())
                .orElseThrow(() -> new StoreUnavailable(
                        "this server lacks the rules " + settings.game() + "/" + settings.rulesVersion()));
        int sgfStart = Math.max(0, item.body().indexOf('('));
        MoveTimes times = MoveTimes.parse(item.body().substring(0, sgfStart), settings.createdAt());
        try {
            GameRecord record = GameRecord.readOwn(item.body().substring(sgfStart), game);
            // An earlier release may have stored more nodes than an export may have.
            fitNodes(record);
            if (head.progress().openScoring() != null) {
                record.follow(record.line().beginScoring());
            }
            Progress.PendingSetup pending = head.progress().pendingSetup();
            Line line = pending == null ? record.line() : record.line().play(pending.seat(), pending.move());
            return new StoredMatch(new Match(head, line, times), record, item);
        } catch (SgfException | IllegalMoveException | InvalidPositionException corrupt) {
            // Not the caller's fault, and its message may quote a secret move.
            throw new IllegalStateException(
                    "the stored record does not replay: " + corrupt.getClass().getSimpleName());
        }
    }

    /** The moves' times stand before the SGF, where any reader of SGF passes over them. */
    static String body(Match match, String sgf) {
        return match.times().text(match.head().settings().createdAt()) + sgf;
    }

    MatchHead head() {
        return match.head();
    }

    /** The write that puts the next version in this one's place, on condition that nobody else has. */
    Write replaceWith(Match next) {
        record.follow(next.recorded());
        for (Seat seat : Seat.values()) {
            Side side = next.head().side(seat);
            Side.LatestMove latest = side.latest();
            if (latest == null || latest.equals(head().side(seat).latest())) {
                continue;
            }
            if (side.remainingMs() != null
                    && head().side(seat).firstMoveMs() == null
                    && latest.ply() >= next.line().setups()) {
                record.noteTimeLeft(latest.ply(), side.remainingMs() / 1000);
            }
        }
        fitNodes(record);
        String sgf = record.write();
        while (sgf.length() > MAX_SGF_LENGTH && record.dropOldestVariation()) {
            sgf = record.write();
        }
        return item.put(next.head(), body(next, sgf));
    }

    private static void fitNodes(GameRecord record) {
        while (record.hasTooManyNodes() && record.dropOldestVariation()) {}
    }
}
