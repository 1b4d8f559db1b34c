package io.turnwise.http;

import io.turnwise.platform.ErrorCode;
import io.turnwise.rules.Game;
import io.turnwise.rules.Games;
import io.turnwise.rules.TypedText;
import java.util.stream.Collectors;

/** Finds the game that a request names. */
public final class GameNames {
    private GameNames() {}

    public static Game find(String id) {
        return Games.find(id)
                .orElseThrow(() ->
                        ErrorCode.UNKNOWN_GAME.because("there is no game " + TypedText.quote(id) + "; the games are "
                                + Games.all().stream().map(Game::id).collect(Collectors.joining(", "))));
    }

    /** The version of a game that a {@code rulesVersion} field asks for. */
    public static Game version(Game game, Field rulesVersion) {
        return Games.find(game.id(), rulesVersion.number(1, Integer.MAX_VALUE))
                .orElseThrow(() -> rulesVersion.invalid(
                        "is not a version of " + game.id() + "; the newest is " + game.rulesVersion()));
    }
}
