package io.turnwise.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.turnwise.platform.ErrorCode;
import io.turnwise.platform.Json;
import io.turnwise.platform.Refusal;
import io.turnwise.rules.TypedText;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One value of a body or a query, which knows its own name, so that every refusal can give it. The readers demand a
 * value; wrap one in {@link #optional} where it may be left out. Null counts as left out.
 */
public final class Field {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,18}");
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,18}(\\.\\d{1,18})?");

    private final String name;
    private final JsonNode value;
    private final boolean inQuery;

    private Field(String name, JsonNode value, boolean inQuery) {
        this.name = name;
        this.value = value;
        this.inQuery = inQuery;
    }

    static Field ofBody(JsonNode body) {
        return new Field("", body, false);
    }

    static Field ofQuery(String name, @Nullable String value) {
        return new Field("?" + name, value == null ? MissingNode.getInstance() : TextNode.valueOf(value), true);
    }

    /** A value from elsewhere, such as a part of the path. */
    public static Field of(String name, JsonNode value) {
        return new Field(name, value, false);
    }

    public boolean isPresent() {
        return !value.isMissingNode() && !value.isNull();
    }

    /** Whether it is present and no empty array or object, which generated clients send for what was never set. */
    public boolean hasContent() {
        return isPresent() && !(value.isContainerNode() && value.isEmpty());
    }

    public <T> Optional<T> optional(Function<Field, T> reader) {
        return isPresent() ? Optional.of(reader.apply(this)) : Optional.empty();
    }

    public Field get(String child) {
        return new Field(name.isEmpty() ? child : name + "." + child, value.path(child), false);
    }

    /** Checks that this is an object with no field but these. */
    public Field object(String... known) {
        expect(value.isObject(), "a JSON object");
        for (Map.Entry<String, JsonNode> child : value.properties()) {
            if (!child.getValue().isNull() && !List.of(known).contains(child.getKey())) {
                throw ErrorCode.INVALID_REQUEST.because(
                        "unknown field " + TypedText.quote(get(child.getKey()).name) + "; "
                                + (known.length == 0
                                        ? "none is taken here"
                                        : "the fields here are " + String.join(", ", known)));
            }
        }
        return this;
    }

    /** An object of any fields, as compact text of at most so many bytes. */
    public String rawObject(int maxBytes) {
        expect(value.isObject(), "a JSON object");
        String text = wholeCharacters(Json.write(value));
        if (text.getBytes(UTF_8).length > maxBytes) {
            throw ErrorCode.TOO_LARGE.because(name + " may take at most " + maxBytes + " bytes");
        }
        return text;
    }

    public <T> List<T> list(Function<Field, T> reader) {
        expect(value.isArray(), "an array");
        return IntStream.range(0, value.size())
                .mapToObj(i -> reader.apply(new Field(name + "[" + i + "]", value.get(i), false)))
                .toList();
    }

    public String text() {
        expect(value.isTextual(), "a string");
        return wholeCharacters(value.textValue());
    }

    public String text(int maxCharacters) {
        String text = text();
        expect(text.codePointCount(0, text.length()) <= maxCharacters, "at most " + maxCharacters + " characters long");
        return text;
    }

    public long number() {
        if (inQuery && WHOLE_NUMBER.matcher(value.asText()).matches()) {
            return Long.parseLong(value.asText());
        }
        expect(value.isNumber() && value.canConvertToLong() && value.canConvertToExactIntegral(), "a whole number");
        return value.longValue();
    }

    public int number(int least, int most) {
        long number = number();
        expect(number >= least && number <= most, "from " + least + " to " + most);
        return (int) number;
    }

    public double decimal(int least, int most) {
        boolean typed = inQuery && DECIMAL.matcher(value.asText()).matches();
        double number = value.asDouble();
        expect(
                (typed || value.isNumber()) && number >= least && number <= most,
                "a number from " + least + " to " + most);
        return number;
    }

    /** A time in RFC 3339, to the millisecond. In a query an unescaped {@code +} has become a space. */
    public Instant time() {
        String form = "a time such as 2027-01-31T18:00:00Z, between the years 1 and 4999";
        try {
            OffsetDateTime time = OffsetDateTime.parse(inQuery ? text().replace(' ', '+') : text());
            expect(time.getYear() >= 1 && time.getYear() < 5000, form);
            return time.toInstant().truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException malformed) {
            throw invalid("must be " + form);
        }
    }

    public boolean flag() {
        if (inQuery) {
            return choice("true", "false").equals("true");
        }
        expect(value.isBoolean(), "true or false");
        return value.booleanValue();
    }

    /** A flag that is off unless given. */
    public boolean isSet() {
        return isPresent() && flag();
    }

    public String choice(String... choices) {
        expect(
                value.isTextual() && List.of(choices).contains(value.textValue()),
                "one of " + String.join(", ", choices));
        return value.textValue();
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        E[] constants = type.getEnumConstants();
        String[] names = Arrays.stream(constants).map(Json::name).toArray(String[]::new);
        return constants[List.of(names).indexOf(choice(names))];
    }

    /** A refusal that names this field and goes on to say what is wrong with it. */
    public Refusal invalid(String complaint) {
        return ErrorCode.INVALID_REQUEST.because((name.isEmpty() ? "the body" : name) + " " + complaint);
    }

    private void expect(boolean holds, String what) {
        if (!holds) {
            throw invalid(isPresent() || name.isEmpty() ? "must be " + what : "is required, and must be " + what);
        }
    }

    /** Half a surrogate pair could not be stored as UTF-8. */
    private String wholeCharacters(String text) {
        expect(text.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE), "valid Unicode");
        return text;
    }
}
