package io.turnwise.match.web;

import io.turnwise.http.Request;
import io.turnwise.platform.ErrorCode;
import io.turnwise.record.RecordFormat;
import io.turnwise.record.RecordFormats;
import io.turnwise.rules.Game;
import io.turnwise.rules.TypedText;
import io.turnwise.sgf.GameRecord;
import io.turnwise.sgf.RecordText;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Game records as they come in and go out, in whichever format. */
public final class Records {
    private static final Pattern CHARSET = Pattern.compile("(?i);\\s*charset\\s*=\\s*\"?([^\\s\";]+)");

    private Records() {}

    /** The record that is a request's whole body, if its {@code Content-Type} says that it is one. */
    public static Optional<GameRecord> uploaded(Request request, Game game) {
        String type = request.header("content-type").orElse("");
        return RecordFormats.ofMediaType(type.split(";", 2)[0].strip()).map(format -> {
            if (!format.fits(game)) {
                throw ErrorCode.INVALID_REQUEST.because(
                        "a record of " + game.id() + " cannot be " + format.mediaType());
            }
            Matcher stated = CHARSET.matcher(type);
            String text = GameRecord.decode(request.body(), stated.find() ? charset(stated.group(1)) : null);
            return format.read(oneGame(format, text, request), game);
        });
    }

    /**
     * The record in a field of a body.
     *
     * @param exactRules whether the game's rules version overrules the one that the record declares
     */
    static GameRecord read(String text, Game game, boolean exactRules, Request request) {
        RecordFormat format = RecordFormats.recognize(text, game);
        RecordText chosen = oneGame(format, text, request);
        return exactRules && format.equals(RecordFormats.SGF)
                ? GameRecord.readUnder(chosen.text(), game)
                : format.read(chosen, game);
    }

    /** The format that {@code ?format=} asks for. */
    public static RecordFormat wanted(Request request) {
        String[] ids = RecordFormats.all().stream().map(RecordFormat::id).toArray(String[]::new);
        return request.query("format")
                .optional(format -> format.choice(ids))
                .flatMap(RecordFormats::find)
                .orElse(RecordFormats.SGF);
    }

    /** The format that a game's players use: the one of its own, if it has one, and else SGF. */
    public static RecordFormat customary(Game game) {
        return RecordFormats.all().stream()
                .filter(format -> format.fits(game) && !format.mediaType().equals(RecordFormats.SGF.mediaType()))
                .findFirst()
                .orElse(RecordFormats.SGF);
    }

    public static String write(GameRecord record, RecordFormat format) {
        Game game = record.line().game();
        return format.write(record)
                .orElseThrow(() -> ErrorCode.INVALID_REQUEST.because("?format=" + format.id() + " cannot hold "
                        + (format.fits(game)
                                ? "a game that did not begin from its usual start"
                                : "a game of " + game.id())));
    }

    private static RecordText oneGame(RecordFormat format, String text, Request request) {
        var games = new ArrayList<RecordText>();
        format.split(new StringReader(text)).forEachRemaining(games::add);
        Optional<Integer> index =
                request.query("index").optional(field -> field.number(0, Math.max(0, games.size() - 1)));
        if (games.size() <= 1) {
            return new RecordText(text);
        }
        return index.map(games::get).orElseThrow(() -> {
            RecordText.Place second = games.get(1).start();
            return (format.equals(RecordFormats.SGF) ? ErrorCode.INVALID_SGF : ErrorCode.INVALID_RECORD)
                    .because("the file holds " + games.size() + " games; send one, or choose it with ?index=, from 0")
                    .with("games", games.size())
                    .with("line", second.line())
                    .with("column", second.column());
        });
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw ErrorCode.INVALID_REQUEST.because(
                    "the Content-Type's charset " + TypedText.quote(name) + " is not known");
        }
    }
}
