package io.turnwise.record;

import static java.util.Map.entry;

import io.turnwise.rules.Seat;
import io.turnwise.sgf.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where tags live in a record's root. One that SGF has a property for becomes that property. Every other is kept in
 * {@code XT}, and so are the date and the time control, since SGF cannot say all that they can.
 */
final class TagProperties {
    private static final String KEPT = "XT";

    private TagProperties() {}

    /** Each tag whose text a property holds as it is. In SGF, {@code W} is the first seat in every game. */
    static Map<String, String> twins(Dialect dialect) {
        String first = dialect.colour(Seat.FIRST);
        String second = dialect.colour(Seat.SECOND);
        return Map.ofEntries(
                entry("Event", "EV"),
                entry("Site", "PC"),
                entry("Round", "RO"),
                entry(first, "PW"),
                entry(second, "PB"),
                entry("GameId", "GN"),
                entry(first + "Elo", "WR"),
                entry(second + "Elo", "BR"),
                entry(first + "Team", "WT"),
                entry(second + "Team", "BT"),
                entry("Opening", "ON"),
                entry("Annotator", "AN"),
                entry("Source", "SO"),
                entry("Remark", "GC"));
    }

    /** Of a repeated tag the first counts, and the others are only kept. */
    static void keep(List<Tag> tags, Node root, Dialect dialect) {
        var unfilled = new HashMap<>(twins(dialect));
        for (Tag tag : tags) {
            String property = tag.isUnknown() ? null : unfilled.remove(tag.name());
            if (property != null) {
                root.addText(property, tag.value());
            } else if (!tag.is("FEN")) {
                root.addText(KEPT, tag.name() + " " + tag.value());
            }
        }
        first(tags, "Date").ifPresent(date -> root.set("DT", Dates.toSgf(date)));
        first(tags, "TimeControl").ifPresent(control -> TimeControls.toSgf(control, root));
        first(tags, TimeControls.OVERTIME).ifPresent(overtime -> root.set("OT", overtime));
    }

    /** The tags that have no property of their own. A record in SGF may hold anything in their place. */
    static List<Tag> kept(Node root) {
        var tags = new ArrayList<Tag>();
        for (String text : root.texts(KEPT)) {
            String[] parts = text.split(" ", 2);
            var tag = new Tag(parts[0], parts.length > 1 ? parts[1] : "");
            if (tag.hasValidName()) {
                tags.add(tag);
            }
        }
        return tags;
    }

    static Optional<String> first(List<Tag> tags, String name) {
        return tags.stream().filter(tag -> tag.is(name)).map(Tag::value).findFirst();
    }
}
