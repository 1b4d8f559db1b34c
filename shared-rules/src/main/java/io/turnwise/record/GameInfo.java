package io.turnwise.record;

import io.turnwise.rules.Seat;
import io.turnwise.rules.TypedText;
import io.turnwise.sgf.GameRecord;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Who played a record's game, where and when, whichever format it was read from. Times are taken to be UTC. */
public final class GameInfo {
    private static final Pattern TIME = Pattern.compile("\\s*([01]?\\d|2[0-3]):([0-5]\\d)(?::([0-5]\\d))?");
    private static final Pattern PLACEHOLDER = Pattern.compile("[-?. ]*");
    private static final Pattern NO_DATE = Pattern.compile("[^1-9]*|\\?.*");

    private final GameRecord record;
    private final List<Tag> tags;

    public GameInfo(GameRecord record) {
        this.record = record;
        tags = TagProperties.kept(record.root());
    }

    public Optional<String> name(Seat seat) {
        return property(GameRecord.playerProperty(record.line().game(), seat));
    }

    public Optional<String> event() {
        return property("EV");
    }

    public Optional<String> place() {
        return property("PC");
    }

    public Optional<String> round() {
        return property("RO");
    }

    /** Its id or title where it was played. */
    public Optional<String> id() {
        return property("GN").or(() -> tag("Link"));
    }

    /** The date as it was written, unless that only says that it is unknown. */
    public Optional<String> writtenDate() {
        return date("UTCDate").or(() -> property("DT").filter(GameInfo::isDate)).or(() -> date("Date"));
    }

    /** When it began: at the start of its year, month or day if no more is known. Empty if the date cannot be read. */
    public Optional<Instant> start() {
        return writtenDate()
                .flatMap(date ->
                        instant(date, tag("UTCTime").or(() -> tag("StartTime")).or(() -> tag("Time"))));
    }

    /** When it ended, if the record says so. */
    public Optional<Instant> end() {
        Optional<String> time = tag("EndTime");
        return date("EndDate").or(() -> time.flatMap(any -> writtenDate())).flatMap(date -> instant(date, time));
    }

    private static Optional<Instant> instant(String date, Optional<String> time) {
        String known = Dates.toSgf(date);
        if (known == null) {
            return Optional.empty();
        }
        try {
            LocalDate day = LocalDate.parse(known + "0000-01-01".substring(known.length()));
            return Optional.of(day.atTime(time.map(GameInfo::timeOfDay).orElse(LocalTime.MIDNIGHT))
                    .toInstant(ZoneOffset.UTC));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    private static LocalTime timeOfDay(String text) {
        Matcher time = TIME.matcher(text);
        if (!time.lookingAt()) {
            return LocalTime.MIDNIGHT;
        }
        int second = time.group(3) == null ? 0 : Integer.parseInt(time.group(3));
        return LocalTime.of(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2)), second);
    }

    private Optional<String> date(String name) {
        return tag(name).filter(GameInfo::isDate);
    }

    private static boolean isDate(String text) {
        return !NO_DATE.matcher(text).matches();
    }

    private Optional<String> tag(String name) {
        return TagProperties.first(tags, name).flatMap(GameInfo::known);
    }

    private Optional<String> property(String name) {
        return Optional.ofNullable(record.root().text(name)).flatMap(GameInfo::known);
    }

    private static Optional<String> known(String text) {
        return PLACEHOLDER.matcher(TypedText.tidy(text)).matches() ? Optional.empty() : Optional.of(text.strip());
    }
}
