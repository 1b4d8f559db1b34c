package io.turnwise.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.match.MatchHead;
import io.turnwise.match.Offer;
import io.turnwise.match.Side;
import io.turnwise.match.Status;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.store.Item;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks every write of a match as it lands, and every acknowledgement against what had landed. */
final class InvariantChecker {
    /** The moves that each version of each live match held. */
    private final Map<String, Map<Long, List<String>>> versions = new HashMap<>();

    private final Map<String, Set<String>> appliedRequests = new HashMap<>();
    private long finishedRated;

    long finishedRated() {
        return finishedRated;
    }

    void check(Item before, Item after) {
        if (after == null || MatchHead.TYPE.idIn(after.key()).isEmpty()) {
            return;
        }
        MatchHead match = MatchHead.TYPE.decode(after.format(), after.head());
        Line line = GameRecord.read(
                        after.body(), Games.find(match.settings().game()).orElseThrow())
                .line();
        assertThat(line.ply())
                .as("the record agrees with its summary")
                .isEqualTo(match.progress().ply());
        Map<Long, List<String>> known = versions.computeIfAbsent(match.id(), id -> new HashMap<>());
        if (before != null) {
            MatchHead previous = MatchHead.TYPE.decode(before.format(), before.head());
            assertThat(match.version()).as("versions only grow").isGreaterThan(previous.version());
            assertThat(previous.status()).as("an ended match stays ended").isEqualTo(Status.ACTIVE);
            checkMoves(previous, known.get(previous.version()), match, line.moves());
        }
        known.put(match.version(), line.moves());
        finishedRated += match.status() == Status.FINISHED && match.settings().rated() ? 1 : 0;
    }

    /** A client was told that its move had been made. */
    void acknowledged(String match, Seat seat, String move, long sentVersion, long answeredVersion) {
        assertThat(appliedRequests.get(match))
                .as("an acknowledged move was stored")
                .contains(request(seat, sentVersion, move));
        assertThat(versions.get(match)).as("the answer showed a stored version").containsKey(answeredVersion);
    }

    void forget(String match) {
        versions.remove(match);
        appliedRequests.remove(match);
    }

    private void checkMoves(MatchHead previous, List<String> earlier, MatchHead match, List<String> moves) {
        int kept = match.offers().stream()
                .filter(offer -> offer.state() == Offer.State.ACCEPTED
                        && offer.toPly() != null
                        && !previous.offers().contains(offer))
                .map(Offer::toPly)
                .findFirst()
                .orElse(earlier.size());
        assertThat(moves.stream().limit(kept).toList())
                .as("only a take-back removes a move")
                .isEqualTo(earlier.subList(0, kept));
        for (Seat seat : Seat.values()) {
            Side.LatestMove latest = match.side(seat).latest();
            if (latest != null && !latest.equals(previous.side(seat).latest())) {
                boolean first = appliedRequests
                        .computeIfAbsent(match.id(), id -> new HashSet<>())
                        .add(request(seat, latest.version(), latest.move()));
                assertThat(first).as("no move is applied twice").isTrue();
            }
        }
    }

    private static String request(Seat seat, long version, String move) {
        return seat + " " + version + " " + move;
    }
}
