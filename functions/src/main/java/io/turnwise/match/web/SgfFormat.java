package io.turnwise.match.web;

import io.turnwise.http.Request;
import io.turnwise.platform.ErrorCode;
import io.turnwise.sgf.GameRecord;

/** The form in which {@code ?format=} asks for a record. */
public enum SgfFormat {
    SGF,
    DAGAZ;

    public static final String MEDIA_TYPE = "application/x-go-sgf";

    public static SgfFormat of(Request request) {
        return request.query("format")
                .optional(format -> format.choice(SgfFormat.class))
                .orElse(SGF);
    }

    public String write(GameRecord record) {
        if (this == SGF) {
            return record.write();
        }
        return record.writeDagaz()
                .orElseThrow(() -> ErrorCode.INVALID_REQUEST.because(
                        "?format=dagaz needs a game that Dagaz plays, begun from its usual start"));
    }
}
