package io.turnwise.cli.gtp;

import io.turnwise.rules.TypedText;
import org.jspecify.annotations.Nullable;

/** A command's failure. It begins with the protocol's own words, which controllers look for. */
final class GtpFailure extends RuntimeException {
    GtpFailure(String standard) {
        super(standard);
    }

    GtpFailure(String standard, @Nullable String cause) {
        // An empty line in the cause would end the response.
        super(standard + ": " + TypedText.tidy(String.valueOf(cause)));
    }
}
