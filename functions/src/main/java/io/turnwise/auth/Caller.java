package io.turnwise.auth;

import java.util.Optional;

/** Who a request comes from, going by its credential. */
public sealed interface Caller {
    /** The site that the caller acts within; empty for a stranger and for a match's token. */
    default Optional<String> ownSite() {
        return Optional.empty();
    }

    /** The site, on a route that admits only site keys and player tokens. */
    default String site() {
        return ownSite().orElseThrow();
    }

    /** No credential. */
    record Stranger() implements Caller {}

    /** A site's server, by its key. */
    record SiteServer(String id) implements Caller {
        @Override
        public Optional<String> ownSite() {
            return Optional.of(id);
        }
    }

    /** A player's browser, by a player token. */
    record SignedIn(String siteId, PlayerRef player) implements Caller {
        @Override
        public Optional<String> ownSite() {
            return Optional.of(siteId);
        }
    }

    /** The holder of a seat's or a spectator's token. Only its match can tell whether the token is good. */
    record TokenHolder(String match, String token) implements Caller {
        @Override
        public String toString() {
            return "a token of match " + match;
        }
    }
}
