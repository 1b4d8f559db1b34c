package io.turnwise.match;

import io.turnwise.auth.PlayerRef;
import io.turnwise.platform.Json;
import io.turnwise.rules.Seat;
import io.turnwise.store.Index;
import io.turnwise.store.IndexEntry;
import io.turnwise.store.IndexPartition;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists that matches are on. Each is split by what callers most often ask for, so that they read no more. */
public final class MatchIndexes {
    /** Where a match stands for one of its players. */
    public enum Stage {
        TURN,
        WAITING,
        OVER
    }

    private MatchIndexes() {}

    static List<IndexEntry> indexEntries(MatchHead match) {
        boolean live = match.status() == Status.ACTIVE;
        var partitions = new ArrayList<IndexPartition>();
        partitions.add(ofSite(match.settings().site(), live).shardOf(match.id()));
        if (match.settings().tag() != null) {
            partitions.add(
                    tagged(match.settings().site(), match.settings().tag()).shardOf(match.id()));
        }
        for (Seat seat : Seat.values()) {
            PlayerRef player = match.side(seat).occupant().player();
            if (player != null) {
                Stage stage = match.progress().toMove().contains(seat) ? Stage.TURN : live ? Stage.WAITING : Stage.OVER;
                partitions.add(ofPlayer(player.handle(), seat, stage));
            }
        }
        var indexEntries = new ArrayList<IndexEntry>();
        partitions.forEach(
                partition -> indexEntries.add(partition.at(match.progress().updatedAt(), match.id())));
        match.timeOutAt().ifPresent(time -> indexEntries.add(IndexEntry.due(time, match.id())));
        return indexEntries;
    }

    /** The partitions that hold a site's matches of a status, or of any. */
    public static List<IndexPartition> ofSite(String site, @Nullable Status status) {
        return Stream.of(true, false)
                .filter(live -> status == null || live == (status == Status.ACTIVE))
                .flatMap(live -> ofSite(site, live).shards().stream())
                .toList();
    }

    /** The partitions that hold all of a player's matches. */
    public static List<IndexPartition> ofPlayer(String handle) {
        return ofPlayer(handle, EnumSet.allOf(Stage.class));
    }

    public static List<IndexPartition> ofPlayer(String handle, Set<Stage> stages) {
        return stages.stream()
                .flatMap(stage -> Stream.of(Seat.values()).map(seat -> ofPlayer(handle, seat, stage)))
                .toList();
    }

    public static List<IndexPartition> ofTag(String site, String tag) {
        return tagged(site, tag).shards();
    }

    private static IndexPartition tagged(String site, String tag) {
        return new IndexPartition(Index.TAG, "matches/" + site + "/" + tag);
    }

    private static IndexPartition ofSite(String site, boolean live) {
        return new IndexPartition(Index.OWNER, "matches/" + site + (live ? "/live" : "/over"));
    }

    private static IndexPartition ofPlayer(String handle, Seat seat, Stage stage) {
        return new IndexPartition(
                seat == Seat.FIRST ? Index.FIRST : Index.SECOND, "matches/" + handle + "/" + Json.name(stage));
    }
}
