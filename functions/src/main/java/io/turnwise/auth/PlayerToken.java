package io.turnwise.auth;

import io.turnwise.platform.Secrets;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A player's token, as yet unchecked.
 *
 * @param player the id of the player's item
 */
public record PlayerToken(String player, Instant expiresAt, String signature) {
    private static final Pattern FORM = Pattern.compile("twp_(\\w{32})_([1-9]\\d{0,14})_(\\w{32})");

    public static PlayerToken signed(String player, Instant expiresAt, String secret) {
        return new PlayerToken(player, expiresAt, Secrets.sign(secret, claim(player, expiresAt)));
    }

    static Optional<PlayerToken> parse(String credential) {
        Matcher parts = FORM.matcher(credential);
        return parts.matches()
                ? Optional.of(new PlayerToken(
                        parts.group(1), Instant.ofEpochMilli(Long.parseLong(parts.group(2))), parts.group(3)))
                : Optional.empty();
    }

    public boolean isGood(String secret, Instant now) {
        return Secrets.same(signature, signed(player, expiresAt, secret).signature) && now.isBefore(expiresAt);
    }

    public String text() {
        return claim(player, expiresAt) + "_" + signature;
    }

    @Override
    public String toString() {
        return "a token of player " + player;
    }

    private static String claim(String player, Instant expiresAt) {
        return "twp_" + player + "_" + expiresAt.toEpochMilli();
    }
}
