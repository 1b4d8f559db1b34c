package io.turnwise.record;

import static java.util.Objects.requireNonNullElse;

import io.turnwise.rules.Game;
import io.turnwise.rules.Line;
import io.turnwise.rules.Result;
import io.turnwise.rules.Seat;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes a record's tags: the seven-tag roster, then the others by name. A tag that was kept stays as it was written for
 * as long as it agrees with the record.
 */
final class TagWriter {
    private final GameRecord record;
    private final Node root;
    private final Dialect dialect;
    private final List<Tag> tags;

    private TagWriter(GameRecord record, Dialect dialect) {
        this.record = record;
        this.dialect = dialect;
        root = record.root();
        tags = TagProperties.kept(root);
    }

    static String write(GameRecord record, Dialect dialect) {
        return new TagWriter(record, dialect).write();
    }

    /** The result to write: the recorded one, even where the moves contradict it, and failing one the moves' own. */
    static @Nullable Result result(GameRecord record) {
        boolean leftOpen =
                TagProperties.first(TagProperties.kept(record.root()), "Result").equals(Optional.of(Outcomes.UNKNOWN));
        Result declared = record.declaredResult();
        return declared != null || leftOpen ? declared : record.line().result();
    }

    private String write() {
        List<String> roster = List.of(
                "Event", "Site", "Date", "Round", dialect.colour(Seat.FIRST), dialect.colour(Seat.SECOND), "Result");
        addTwins();
        addDateAndClock();
        addEnding();
        addStart();
        roster.stream()
                .filter(name -> tags.stream().noneMatch(tag -> tag.name().equals(name)))
                .forEach(name -> tags.add(new Tag(name, "?")));
        return tags.stream()
                .sorted(Comparator.comparingInt(
                                (Tag tag) -> roster.contains(tag.name()) ? roster.indexOf(tag.name()) : roster.size())
                        .thenComparing(Tag::name))
                .map(Tag::line)
                .collect(Collectors.joining());
    }

    private void addTwins() {
        TagProperties.twins(dialect).forEach((name, property) -> {
            String value = root.text(property);
            if (value != null) {
                tags.removeIf(tag -> tag.name().equals(name) && tag.isUnknown());
                tags.add(0, new Tag(name, value));
            }
        });
    }

    private void addDateAndClock() {
        String date = requireNonNullElse(root.text("DT"), "");
        tags.replaceAll(tag -> tag.is("Date") ? new Tag("Date", tag.value()) : tag);
        keepOrSet("Date", kept -> Objects.equals(Dates.toSgf(kept), Dates.toSgf(date)), Dates.toPgn(date));
        var kept = new Node(0);
        first("TimeControl").ifPresent(control -> TimeControls.toSgf(control, kept));
        first(TimeControls.OVERTIME).ifPresent(overtime -> kept.set("OT", overtime));
        List<Tag> present = TimeControls.toPgn(root);
        if (!present.equals(TimeControls.toPgn(kept))) {
            tags.removeIf(tag -> tag.is("TimeControl") || tag.is(TimeControls.OVERTIME));
            tags.addAll(present);
        }
    }

    private void addEnding() {
        Result result = result(record);
        String marker = Outcomes.marker(result);
        Optional<String> recorded = first("Result");
        String termination = result != null
                ? Outcomes.termination(result)
                : "Void".equals(root.text("RE")) ? "abandoned" : "unterminated";
        boolean unchanged = recorded.map(this::meaning).orElse(marker).equals(marker)
                && (result == null || termination.equals(keptTermination(marker)));
        // Where the record was read without this tag, it is added only to say something that the result does not.
        boolean wanted = first("Termination").isPresent()
                ? !unchanged
                : recorded.isEmpty() || (result != null && !termination.equals("normal"));
        if (wanted) {
            set("Termination", termination);
        }
        // A result that we cannot read, such as "+/-", is still the recorded one.
        set(
                "Result",
                recorded.filter(kept -> result == null && isForeignResult(kept)).orElse(marker));
        if (first("PlyCount").isPresent()) {
            set("PlyCount", Integer.toString(record.line().ply()));
        }
    }

    private String keptTermination(String marker) {
        return Outcomes.termination(Objects.requireNonNull(
                Outcomes.result(marker, first("Termination").orElse(""))));
    }

    private String meaning(String result) {
        return requireNonNullElse(Outcomes.marker(Words.plain(result), dialect), Outcomes.UNKNOWN);
    }

    private boolean isForeignResult(String result) {
        return !new Tag("Result", result).isUnknown() && meaning(result).equals(Outcomes.UNKNOWN);
    }

    private void addStart() {
        Line line = record.line();
        Game game = line.game();
        String variant = dialect.variantTag();
        Predicate<String> agrees =
                kept -> dialect.variant(game, kept).map(Game::settings).equals(Optional.of(game.settings()));
        if (first(variant).filter(kept -> !kept.isBlank()).filter(agrees).isEmpty()) {
            tags.removeIf(tag -> tag.is(variant));
            dialect.variantTags(game).forEach(this::set);
        }
        tags.removeIf(tag -> tag.is("FEN"));
        if (line.startPosition() != null
                || !game.settings().changed().isEmpty()
                || first("SetUp").equals(Optional.of("1"))) {
            keepOrSet("SetUp", "1"::equals, "1");
            set("FEN", line.upTo(0).position().text());
        }
    }

    private Optional<String> first(String name) {
        return TagProperties.first(tags, name);
    }

    private void keepOrSet(String name, Predicate<String> agrees, String value) {
        if (first(name).filter(agrees).isEmpty()) {
            set(name, value);
        }
    }

    private void set(String name, String value) {
        tags.removeIf(tag -> tag.is(name));
        tags.add(new Tag(name, value));
    }
}
