package io.turnwise.match.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.turnwise.http.Field;
import io.turnwise.http.Request;
import io.turnwise.platform.Json;
import io.turnwise.rules.Game;
import io.turnwise.rules.GameOption;
import io.turnwise.rules.Games;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A game's options in requests and answers. */
public final class OptionsJson {
    private OptionsJson() {}

    /** The game under the options that a field sets, if it is given. */
    public static Game read(Game game, Field options) {
        if (!options.isPresent()) {
            return game;
        }
        options.object(game.options().stream().map(GameOption::name).toArray(String[]::new));
        return with(game, options::get);
    }

    /** The game under the options that a query sets. */
    public static Game read(Game game, Request request) {
        return with(game, request::query);
    }

    /** Every option of a game, from those that are not at their default. */
    public static JsonNode show(String game, Map<String, Object> changed) {
        ObjectNode shown = Json.object();
        Games.find(game)
                .map(found -> found.settings().with(changed).values())
                .orElse(Map.of())
                .forEach(shown::putPOJO);
        changed.forEach(shown::putPOJO);
        return shown;
    }

    /** What may be set. */
    public static ArrayNode describe(Game game) {
        ArrayNode options = Json.array();
        for (GameOption<?> option : game.options()) {
            ObjectNode shown = options.addObject()
                    .put("name", option.name())
                    .put("type", Json.name(option.type()))
                    .putPOJO("default", option.defaultValue());
            option.min().ifPresentOrElse(min -> shown.put("min", min), () -> shown.putPOJO("values", option.values()));
            option.max().ifPresent(max -> shown.put("max", max));
        }
        return options;
    }

    private static Game with(Game game, Function<String, Field> fields) {
        var values = new HashMap<String, Object>();
        for (GameOption<?> option : game.options()) {
            fields.apply(option.name())
                    .optional(field -> value(option, field))
                    .ifPresent(value -> values.put(option.name(), value));
        }
        return game.with(values);
    }

    private static Object value(GameOption<?> option, Field field) {
        return switch (option.type()) {
            case BOOLEAN -> field.flag();
            case INTEGER ->
                field.number(
                        option.min().orElse(Integer.MIN_VALUE), option.max().orElse(Integer.MAX_VALUE));
            case NUMBER ->
                field.decimal(option.min().orElseThrow(), option.max().orElseThrow());
            case STRING -> field.choice(option.values().toArray(String[]::new));
        };
    }
}
