package io.turnwise.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.turnwise.lobby.Challenge;
import io.turnwise.match.MatchHead;
import io.turnwise.match.Offer;
import io.turnwise.match.Side;
import io.turnwise.match.Status;
import io.turnwise.rules.Games;
import io.turnwise.rules.Line;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.store.Item;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks every write of a match as it lands, and every acknowledgement against what had landed. */
final class InvariantChecker {
    private static final Pattern GUEST = Pattern.compile("guest\\d+");

    /** The moves that each version of each live match held. */
    private final Map<String, Map<Long, List<String>>> versions = new HashMap<>();

    private final Map<String, Set<String>> appliedRequests = new HashMap<>();
    private final Set<String> erased = new HashSet<>();

    /** The guests that each item names. */
    private final Map<String, List<String>> guestsIn = new HashMap<>();

    private long standingRated;
    private double standingPoints;

    /** How many rated matches have finished and not been annulled. */
    long standingRated() {
        return standingRated;
    }

    /** The points that they gave, less those that they took. */
    double standingPoints() {
        return standingPoints;
    }

    void check(Item before, Item after) {
        if (after != null
                && Stream.of(MatchHead.TYPE, Challenge.TYPE)
                        .anyMatch(type -> type.idIn(after.key()).isPresent())) {
            List<String> guests = GUEST.matcher(after.head())
                    .results()
                    .map(MatchResult::group)
                    .toList();
            guestsIn.compute(after.key(), (key, earlier) -> guests.isEmpty() ? null : guests);
        }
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
        if (match.status() == Status.FINISHED) {
            assertThat(line.result())
                    .as("the record agrees with its result")
                    .isEqualTo(match.progress().result());
        }
        Map<Long, List<String>> known = versions.computeIfAbsent(match.id(), id -> new HashMap<>());
        if (before != null) {
            MatchHead previous = MatchHead.TYPE.decode(before.format(), before.head());
            assertThat(match.version()).as("versions only grow").isGreaterThan(previous.version());
            if (previous.status() == Status.ACTIVE) {
                checkMoves(previous, known.get(previous.version()), match, line.moves());
                checkPause(previous, match);
            } else {
                assertThat(Arrays.asList(match.status(), match.progress().result(), after.body()))
                        .as("an ended match stays ended")
                        .isEqualTo(Arrays.asList(
                                previous.status(), previous.progress().result(), before.body()));
            }
            tally(previous, -1);
        }
        known.put(match.version(), line.moves());
        tally(match, 1);
    }

    private void tally(MatchHead match, int sign) {
        if (match.status() == Status.FINISHED
                && match.settings().rated()
                && !match.progress().annulled()) {
            standingRated += sign;
            standingPoints += sign
                    * Stream.of(match.first().rating(), match.second().rating())
                            .filter(Objects::nonNull)
                            .mapToDouble(change -> change.after() - change.before())
                            .sum();
        }
    }

    private static void checkPause(MatchHead previous, MatchHead match) {
        Instant until = previous.progress().pausedUntil();
        if (until != null
                && match.progress().updatedAt().isBefore(until)
                && match.progress().movedInVersion() == previous.progress().movedInVersion()
                && Objects.equals(
                        match.progress().scoring(), previous.progress().scoring())
                && match.progress().toMove().size()
                        == previous.progress().toMove().size()
                && Objects.equals(match.first().addedTime(), previous.first().addedTime())) {
            assertThat(Arrays.asList(match.first().remainingMs(), match.second().remainingMs()))
                    .as("no clock runs in a pause")
                    .isEqualTo(Arrays.asList(
                            previous.first().remainingMs(), previous.second().remainingMs()));
        }
    }

    /** A client was told that its move had been made. */
    void acknowledged(String match, Seat seat, String move, long sentVersion, long answeredVersion) {
        assertThat(appliedRequests.get(match))
                .as("an acknowledged move was stored")
                .contains(request(seat, sentVersion, move));
        assertThat(versions.get(match)).as("the answer showed a stored version").containsKey(answeredVersion);
    }

    /** The site was told that its player has been erased. */
    void erased(String player) {
        erased.add(player);
    }

    void checkErased(Predicate<String> isGone) {
        assertThat(erased).as("an erased player stays erased").isNotEmpty().allMatch(isGone);
        assertThat(guestsIn.values().stream().flatMap(List::stream))
                .as("no item names an erased player")
                .noneMatch(erased::contains);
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
            if (latest != null && !isSameMove(latest, previous.side(seat).latest())) {
                boolean first = appliedRequests
                        .computeIfAbsent(match.id(), id -> new HashSet<>())
                        .add(request(seat, latest.version(), latest.move()));
                assertThat(first).as("no move is applied twice").isTrue();
            }
        }
    }

    /** Its reply may come in a later write: a bot answers a pass once play has been resumed. */
    private static boolean isSameMove(Side.LatestMove now, Side.LatestMove before) {
        return before != null
                && now.version() == before.version()
                && now.ply() == before.ply()
                && now.move().equals(before.move());
    }

    private static String request(Seat seat, long version, String move) {
        return seat + " " + version + " " + move;
    }
}
