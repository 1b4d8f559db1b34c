package io.turnwise.match;

import io.turnwise.auth.PlayerRef;
import io.turnwise.platform.Json;
import io.turnwise.rules.Seat;
import io.turnwise.store.Index;
import io.turnwise.store.Listing;
import io.turnwise.store.Shelf;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists that matches are on. Each is split by what callers most often ask for, so that they read no more. */
public final class MatchShelves {
    /** Where a match stands for one of its players. */
    enum Stage {
        TURN,
        WAITING,
        OVER
    }

    private MatchShelves() {}

    static List<Listing> listings(MatchHead match) {
        boolean live = match.status() == Status.ACTIVE;
        var shelves = new ArrayList<Shelf>();
        shelves.add(ofSite(match.terms().site(), live).shardOf(match.id()));
        for (Seat seat : Seat.values()) {
            PlayerRef player = match.side(seat).occupant().player();
            if (player != null) {
                Stage stage = match.progress().toMove().contains(seat) ? Stage.TURN : live ? Stage.WAITING : Stage.OVER;
                shelves.add(ofPlayer(player.handle(), seat, stage));
            }
        }
        var listings = new ArrayList<Listing>();
        shelves.forEach(shelf -> listings.add(shelf.at(match.progress().updatedAt(), match.id())));
        match.timeOutAt().ifPresent(time -> listings.add(Listing.due(time, match.id())));
        return listings;
    }

    /** The shelves that hold a site's matches of a status, or of any. */
    static List<Shelf> ofSite(String site, @Nullable Status status) {
        return Stream.of(true, false)
                .filter(live -> status == null || live == (status == Status.ACTIVE))
                .flatMap(live -> ofSite(site, live).shards().stream())
                .toList();
    }

    /** The shelves that hold all of a player's matches. */
    public static List<Shelf> ofPlayer(String handle) {
        return ofPlayer(handle, EnumSet.allOf(Stage.class));
    }

    static List<Shelf> ofPlayer(String handle, Set<Stage> stages) {
        return stages.stream()
                .flatMap(stage -> Stream.of(Seat.values()).map(seat -> ofPlayer(handle, seat, stage)))
                .toList();
    }

    private static Shelf ofSite(String site, boolean live) {
        return new Shelf(Index.OWNER, "matches/" + site + (live ? "/live" : "/over"));
    }

    private static Shelf ofPlayer(String handle, Seat seat, Stage stage) {
        return new Shelf(seat == Seat.FIRST ? Index.FIRST : Index.SECOND, "matches/" + handle + "/" + Json.name(stage));
    }
}
