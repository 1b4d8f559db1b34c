package io.turnwise.match;

import io.turnwise.auth.PlayerRef;
import io.turnwise.bot.BotSettings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who sits in a seat: a bot, a named player, or with neither an anonymous human. Any of them may have a name. */
public record Occupant(
        @Nullable PlayerRef player,
        @Nullable String name,
        @Nullable BotSettings bot) {
    static final Occupant ANONYMOUS = new Occupant(null, null, null);

    boolean is(String handle) {
        return player != null && player.handle().equals(handle);
    }

    /** What a record or a picture calls them. */
    public Optional<String> displayName() {
        if (name != null) {
            return Optional.of(name);
        }
        if (bot != null) {
            return Optional.of(bot.adaptive() ? "Turnwise" : "Turnwise level " + (int) bot.level());
        }
        return Optional.ofNullable(player).map(PlayerRef::id);
    }
}
